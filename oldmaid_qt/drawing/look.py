"""The theme, typeface, scale and language in force in a window or on a page."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.drawing.fonts import typeface
from oldmaid_qt.language.phrases import Language, Phrase
from oldmaid_qt.people.themes import PAPER, THEMES, Theme
from oldmaid_qt.people.way import Way
from oldmaid_qt.view.measures import Room

SMALLEST_WINDOW = QSize(800, 600)  # Unless the screen is smaller, as with system scaling.
_LEAST_SCALE = 0.6


class Look(NamedTuple):
    """Lengths are written for the smallest window at 100%, and multiplied by `unit`.

    Sizes of text are multiplied by `text_unit`, which is the same unless the look is `tight`.
    """

    language: Language
    theme: Theme
    zoom: float
    unit: float
    text_unit: float
    four_colors: bool
    system_font: bool
    motion: bool
    words_a_minute: int
    deck: Deck = USUAL
    is_calm: bool = False  # For a grown-up: smaller, lighter words, and no decoration.

    @classmethod
    def chosen(cls, way: Way, language: Language, window: QSize) -> Look:
        room = min(
            window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height()
        )
        zoom = way.text_size / 100
        unit = zoom * max(_LEAST_SCALE, int(room * 20) / 20)
        theme = theme_named(way.theme)
        likes = (way.four_colors, way.system_font, way.motion, way.rate)
        return cls(language, theme, zoom, unit, unit, *likes)

    @property
    def large_print(self) -> bool:
        return self.zoom > 1

    @property
    def is_decorated(self) -> bool:
        """The high-contrast themes and Plain have nothing that is only there to please."""
        return self.theme.pattern is not None

    @property
    def has_scenery(self) -> bool:
        return self.is_decorated and self.motion and not self.large_print

    @property
    def is_mirrored(self) -> bool:
        return self.language.is_right_to_left

    def room(self, width: int, height: int) -> Room:
        return Room(width, height, self.unit, self.zoom, self.is_mirrored, self.has_scenery)

    def calm(self) -> Look:
        return self._replace(theme=PAPER if self.is_decorated else self.theme, is_calm=True)

    def tight(self) -> Look:
        """For a screen that must not scroll: its words grow, but its margins and frames do not."""
        return self._replace(unit=self.text_unit / self.zoom)

    def shown(self, words: Phrase) -> str:
        return words(self.language).shown

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def text_px(self, length: float) -> int:
        """A length that keeps in step with the words."""
        return round(length * self.text_unit)

    def font(self, size: float, *, bold: bool = True) -> QFont:
        return self.exact_font(size * self.text_unit, bold=bold)

    def exact_font(self, pixels: float, *, bold: bool = True) -> QFont:
        return typeface(
            max(1, round(pixels)),
            bold=bold,
            system_first=self.system_font,
            script=self.language.script,
        )


def contrast(one: str | QColor, other: str | QColor) -> float:
    """The contrast ratio of WCAG 2, from 1 to 21."""
    darker, lighter = sorted(_luminance(QColor(color)) for color in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: QColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (color.redF(), color.greenF(), color.blueF())
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def theme_named(name: str) -> Theme:
    return theme_from_palette(QGuiApplication.palette()) if name == "system" else THEMES[name]


def theme_from_palette(palette: QPalette) -> Theme:
    """The desktop's colors, each moved toward black or white as far as 7:1 needs."""
    role = QPalette.ColorRole
    ground = palette.color(role.Window)
    dark = contrast(ground, "white") > contrast(ground, "black")
    far, near = ("#ffffff", "#000000") if dark else ("#000000", "#ffffff")
    table = _apart(ground, far, toward=near, ratio=10)
    text = _apart(palette.color(role.WindowText), table, toward=far)
    accent = _apart(palette.color(role.Highlight), table, toward=far)
    inks = THEMES["white-on-black" if dark else "light"].inks
    spades, hearts, diamonds, clubs = (_apart(QColor(ink), table, toward=far) for ink in inks)
    return THEMES["system"]._replace(
        table=table, panel=table, line=text, text=text, accent=accent, on_accent=table,
        ring=accent, ring_gap=table, caption=table, on_caption=text,
        card=table, card_edge=text, inks=(spades, hearts, diamonds, clubs),
        back=table, on_back=accent,
    )  # fmt: skip


def _apart(color: QColor, other: str, toward: str, ratio: float = 7) -> str:
    start, goal = ((c.red(), c.green(), c.blue()) for c in (color, QColor(toward)))
    for step in range(20):
        mixed = QColor(*(a + (b - a) * step // 20 for a, b in zip(start, goal, strict=True)))
        if contrast(mixed, other) >= ratio:
            return mixed.name()
    return toward
