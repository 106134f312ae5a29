"""Which languages the game speaks, and switching between them while it runs."""

import re
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator

from oldmaid_qt.system import paths

ENGLISH = "en"

_current = ENGLISH
_installed: list[QTranslator] = []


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
def native_name(code: str) -> str:
    """What a language calls itself, in letters that a child can read and a voice can say."""
    translate = text_in(code)
    #: The name of your language, in your language, as a child would read it: "Français".
    return translate("Language", "English")


def english_name(code: str) -> str:
    return QLocale.languageToString(QLocale(code).language())


def text_in(code: str) -> Callable[[str, str], str]:
    """A `translate` for one language. It needs no application, and installs nothing."""
    catalog = _game_translator(code)
    return lambda context, source: catalog.translate(context, source) or source


def figure(value: float) -> str:
    """A number with the language's separators, but always in the digits that the cards show."""
    locale = QLocale() if QLocale().zeroDigit() == "0" else QLocale(ENGLISH)
    return locale.toString(value)


def is_right_to_left() -> bool:
    return QLocale(_current).textDirection() is Qt.LayoutDirection.RightToLeft


def current() -> str:
    """The code last installed."""
    return _current


def install(code: str) -> None:
    """Switch the running application, Qt's own texts and number formats included."""
    global _current
    if code not in available():
        raise ValueError(f"no language {code!r}; choose from {', '.join(available())}")
    # Later ones win. English lies beneath, so an untranslated plural still reads well.
    translators = [_qt_translator(code), *map(_game_translator, dict.fromkeys((ENGLISH, code)))]
    # Each swap sends LanguageChange, whose handlers must already see the new language.
    _current = code
    QLocale.setDefault(QLocale(code))
    for translator in translators:
        QCoreApplication.installTranslator(translator)
    for translator in _installed:
        QCoreApplication.removeTranslator(translator)
    _installed[:] = translators


def _game_translator(code: str) -> QTranslator:
    translator, catalog = QTranslator(), paths.compiled_catalog(code)
    if not translator.load(str(catalog)):
        raise paths.CatalogError(f"cannot load {catalog}")
    return translator


def _qt_translator(code: str) -> QTranslator:
    """Standard buttons and the layout direction; empty where Qt lacks the language."""
    translator = QTranslator()
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translator.load(QLocale(code), "qtbase", "_", folder)
    return translator
