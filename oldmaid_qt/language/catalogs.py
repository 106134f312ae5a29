"""The languages that the game speaks, each read from its own compiled catalog."""

from __future__ import annotations

import re
from functools import cache, cached_property

from PySide6.QtCore import QLocale, QRegularExpression, Qt, QTranslator

from oldmaid_qt.language.grammar import Grammar
from oldmaid_qt.language.phrases import ENGLISH as ENGLISH
from oldmaid_qt.language.phrases import Language, translate
from oldmaid_qt.system import paths
from oldmaid_qt.system.sharing import when_free

#: Copy this as it is, or write rules that give a typed name its endings, one to a line:
#: "from: {word}den after e i | {word}dan after a o u". The translator's guide explains them.
FORM_RULES = translate("Grammar", "(no rules for forms)")
#: Copy this as it is, or list the letters whose capitals are special, one to a line: "i = İ".
CAPITALS = translate("Grammar", "(no special capitals)")
#: Two sentences, one after the other. Take out the space if your language has none.
_TWO_SENTENCES = translate("Grammar", "{first} {second}")
#: The name of your language, in your language, as a child would read it: "Français".
_OWN_NAME = translate("Language", "English")
_MIXED_SCRIPTS = {"Hans": "Hani", "Hant": "Hani", "Jpan": "Hani Hira Kana", "Kore": "Hang"}
_ENGLISH_LISTS = "en_GB"  # With no comma before "and".


def available() -> tuple[str, ...]:
    """The language codes, English first. Needs no application object."""
    return (ENGLISH, *sorted(paths.catalog_codes(paths.TRANSLATIONS) - {ENGLISH}))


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
    return _English(code) if code == ENGLISH else _Catalog(code)


def native_name(code: str) -> str:
    """What a language calls itself, in letters that a child can read and a voice can say."""
    return load(code).translation(*_OWN_NAME) or QLocale(code).nativeLanguageName()


def english_name(code: str) -> str:
    return QLocale.languageToString(QLocale(code).language())


class _Catalog:
    def __init__(self, code: str, words_of: str = "") -> None:
        self.code, self._locale = code, QLocale(words_of or code)
        self.is_right_to_left = self._locale.textDirection() is Qt.LayoutDirection.RightToLeft
        self._translator = _translator(words_of or code)

    @cached_property
    def script(self) -> str:
        return QLocale.scriptToCode(self._locale.script())

    @cached_property
    def grammar(self) -> Grammar:
        messages = (FORM_RULES, CAPITALS, _TWO_SENTENCES)
        return Grammar.read(*(self.translation(*each) or each.source for each in messages))

    @cached_property
    def fallback(self) -> Language:
        return _English(self.code)

    def translation(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str | None:
        words = self._translator.translate(context, source, disambiguation, n)
        return (words if n < 0 else words.replace("%n", str(n))) if words else None

    def can_read(self, sign: str) -> bool:
        return sign.isascii() or _letters_of(self.script).match(sign).hasMatch()

    def list_joints(self, count: int) -> list[str]:
        return self._locale.createSeparatedList(["|"] * count).split("|")[1:-1]

    def figure(self, value: float) -> str:
        """With the language's separators, but always in the digits that the cards show."""
        locale = self._locale if self._locale.zeroDigit() == "0" else QLocale(ENGLISH)
        return locale.toString(value)

    def other(self, code: str) -> Language:
        try:
            return load(code) if code else self
        except ValueError:
            return self


@cache
def _letters_of(script: str) -> QRegularExpression:
    """Qt's expressions know Unicode's scripts, and Python's do not."""
    scripts = ("Latn", "Zyyy", "Zinh", *_MIXED_SCRIPTS.get(script, script).split())
    return QRegularExpression("|".join(rf"\p{{{each}}}" for each in scripts))


class _English(_Catalog):
    """The words of the source, and a catalog of their plurals. `code` may be another language's."""

    def __init__(self, code: str) -> None:
        super().__init__(code, ENGLISH)
        self._locale = QLocale(_ENGLISH_LISTS)
        self.fallback = self
        self.grammar = Grammar.read("plural: {word}es after x | {word}s", "", _TWO_SENTENCES.source)

    def translation(
        self, context: str, source: str, disambiguation: str | None = None, n: int = -1
    ) -> str:
        if n < 0:
            return source
        return super().translation(context, source, disambiguation, n) or source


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
