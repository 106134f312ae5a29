"""The typefaces, which come as dependencies: Lexend, and others for the scripts that it lacks."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics, QGuiApplication

from oldmaid_qt.system.assets import LATIN_FONT, font_files

_OTHER_SCRIPTS = {
    "fontpkg_hind_siliguri": "Hind Siliguri",  # For Bengali.
    "fontpkg_noto_sans_arabic": "Noto Sans Arabic",
    "fontpkg_noto_sans_devanagari": "Noto Sans Devanagari",
    "fontpkg_rubik": "Rubik",  # For Cyrillic.
    "noto_cjk_sans_jp_bold": "Noto Sans CJK JP",  # It has Korean and Chinese too.
}
# That font draws many Chinese characters as Japanese has them, so the computer's own goes first.
_SYSTEM_FAMILIES = {
    "Hans": (
        "Noto Sans CJK SC",
        "Noto Sans SC",
        "Microsoft YaHei",
        "PingFang SC",
        "WenQuanYi Micro Hei",
    ),
    "Hant": ("Noto Sans CJK TC", "Noto Sans TC", "Microsoft JhengHei", "PingFang TC"),
}
_BEYOND_LATIN = "\u0250"
_CACHES: list[Callable[[], None]] = []

T = TypeVar("T")


def cached(most: int) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """For a function that takes or gives a font, since a font that is kept may hold files open."""

    def wrap(function: Callable[..., T]) -> Callable[..., T]:
        kept = lru_cache(most)(function)
        _CACHES.append(kept.cache_clear)
        return kept

    return wrap


def close_all() -> None:
    for empty in _CACHES:
        empty()
    QFont.cleanup()


def typeface(pixels: int, *, bold: bool, system_first: bool, script: str = "") -> QFont:
    return _typeface(QGuiApplication.font(), pixels, bold, system_first, script)


def has_own_shapes(script: str) -> bool:
    return script not in _SYSTEM_FAMILIES or bool(_system_families(script))


@cache
def _system_families(script: str) -> list[str]:
    return [
        family for family in _SYSTEM_FAMILIES.get(script, ()) if QFontDatabase.hasFamily(family)
    ]


def load_for(text: str) -> None:
    """The fonts of other scripts are large, so they are loaded once something needs them."""
    if not text.isascii() and any(c >= _BEYOND_LATIN and c.isalpha() for c in text):
        load_other_scripts()


def load_other_scripts() -> None:
    for package in _OTHER_SCRIPTS:
        _load(package)


def can_show(text: str) -> bool:
    """Whether some font on this computer has every letter, so that none would be an empty box."""
    if text.isascii():
        return True
    load_for(text)
    metrics = QFontMetrics(typeface(20, bold=False, system_first=False))
    return all(metrics.inFontUcs4(ord(letter)) for letter in text if letter.isalpha())


@cached(128)
def _typeface(system: QFont, pixels: int, bold: bool, system_first: bool, script: str) -> QFont:
    latin = system.family() if system_first else _load(LATIN_FONT) or system.family()
    font = QFont(system)
    font.setFamilies([latin, *_system_families(script), *_OTHER_SCRIPTS.values()])
    font.setPixelSize(pixels)
    weight = QFont.Weight.DemiBold if bold else QFont.Weight.Normal
    font.setWeight(weight)
    font.setVariableAxis(QFont.Tag("wght"), weight)  # Lexend has its weights in one file.
    return font


@cache
def _load(package: str) -> str | None:
    """The family of the package's font, if it could be loaded."""
    return next(iter([*filter(None, map(_add, font_files(package)))]), None)


def _add(path: str) -> str | None:
    font = QFontDatabase.addApplicationFont(path)
    if font < 0:  # FreeType on Windows cannot open a path with letters outside the code page.
        with contextlib.suppress(OSError):
            font = QFontDatabase.addApplicationFontFromData(Path(path).read_bytes())
    return next(iter(QFontDatabase.applicationFontFamilies(font)), None)
