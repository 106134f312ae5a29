"""The typefaces, which come as dependencies: Lexend, and Noto for Arabic and Japanese."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics, QGuiApplication

_PACKAGES = ("fontpkg_lexend", "fontpkg_noto_sans_arabic", "noto_cjk_sans_jp_bold")


def typeface(pixels: int, *, bold: bool, system_first: bool) -> QFont:
    return _typeface(QGuiApplication.font(), pixels, bold, system_first)


def can_show(text: str) -> bool:
    """Whether some font on this computer has every letter, so that none would be an empty box."""
    metrics = QFontMetrics(typeface(20, bold=False, system_first=False))
    return all(metrics.inFontUcs4(ord(letter)) for letter in text if letter.isalpha())


@lru_cache(maxsize=128)
def _typeface(system: QFont, pixels: int, bold: bool, system_first: bool) -> QFont:
    latin, *other_scripts = _own_families()
    font = QFont(system)
    font.setFamilies([system.family() if system_first else latin, *other_scripts])
    font.setPixelSize(pixels)
    weight = QFont.Weight.DemiBold if bold else QFont.Weight.Normal
    font.setWeight(weight)
    font.setVariableAxis(QFont.Tag("wght"), weight)  # Lexend has its weights in one file.
    return font


@cache
def _own_families() -> list[str]:
    specs = filter(None, map(find_spec, _PACKAGES))
    folders = (folder for spec in specs for folder in spec.submodule_search_locations or ())
    files = (file for folder in folders for file in Path(folder).rglob("*.[ot]tf"))
    loaded = (QFontDatabase.addApplicationFont(str(file)) for file in files)
    families = [QFontDatabase.applicationFontFamilies(font)[0] for font in loaded if font >= 0]
    return families or [QGuiApplication.font().family()]
