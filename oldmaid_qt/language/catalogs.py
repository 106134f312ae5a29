"""The languages that the game speaks, each read from its own compiled catalog."""

from __future__ import annotations

import re
from functools import cache

from PySide6.QtCore import QLocale, Qt, QTranslator

from oldmaid_qt.language.phrases import Language
from oldmaid_qt.system import paths
from oldmaid_qt.system.sharing import when_free

ENGLISH = "en"


def available() -> tuple[str, ...]:
    """The language codes, English first. Needs no application object."""
    return (ENGLISH, *sorted(paths.catalog_codes() - {ENGLISH}))


def match(text: str) -> str | None:
    """The available language nearest to a tag such as "FR", "pt-br" or "es_MX.UTF-8"."""
    language, *rest = re.split("[-_]", re.split("[.@]", text.strip())[0].lower())
    # QLocale reads a script only in title case: zh_Hant.
    wanted = QLocale("_".join([language, *map(str.title, rest)]))

    def nearness(code: str) -> tuple[bool, ...]:
        locale = QLocale(code)
        same_place = "_" in code and locale.territory() == wanted.territory()
        return locale.script() == wanted.script(), bool(rest) and same_place, code == language

    family = [code for code in available() if code.partition("_")[0] == language]
    return max(family, key=nearness, default=None)


def system_language() -> str:
    """The first of the user's preferred languages that the game speaks, or English."""
    return next(filter(None, map(match, QLocale.system().uiLanguages())), ENGLISH)


@cache
def load(code: str) -> Language:
    """Needs no application object, and installs nothing."""
    if code not in available():
        raise ValueError(f"no language {code!r}; choose from {', '.join(available())}")
    return _Catalog(code)


def native_name(code: str) -> str:
    """What a language calls itself, in letters that a child can read and a voice can say."""
    #: The name of your language, in your language, as a child would read it: "Français".
    return load(code).translate("Language", "English")


def english_name(code: str) -> str:
    return QLocale.languageToString(QLocale(code).language())


class _Catalog:
    def __init__(self, code: str) -> None:
        self.code, self._locale = code, QLocale(code)
        self.is_right_to_left = self._locale.textDirection() is Qt.LayoutDirection.RightToLeft
        # English lies beneath, so that an untranslated plural still reads well.
        self._translators = [_translator(each) for each in dict.fromkeys((code, ENGLISH))]

    def translate(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str:
        found = (each.translate(context, source, disambiguation, n) for each in self._translators)
        words = next(filter(None, found), source)
        return words if n < 0 else words.replace("%n", str(n))

    def figure(self, value: float) -> str:
        """With the language's separators, but always in the digits that the cards show."""
        locale = self._locale if self._locale.zeroDigit() == "0" else QLocale(ENGLISH)
        return locale.toString(value)

    def other(self, code: str) -> Language:
        try:
            return load(code) if code else self
        except ValueError:
            return self


def _translator(code: str) -> QTranslator:
    translator, catalog = QTranslator(), paths.compiled_catalog(code)

    def load_it() -> None:
        if not translator.load(str(catalog)):
            raise PermissionError  # Qt gives no reason, and another copy may be replacing it.

    try:
        when_free(load_it)
    except PermissionError:
        raise paths.CatalogError(f"cannot load {catalog}") from None
    return translator
