"""What a drawing is made of. Later marks lie over earlier ones, and lengths are in pixels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.decks.deck import Art
from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.view.measures import RING

DIMMED = 0.55
_POINTING = {"icons/back", "icons/next", "icons/turn", "icons/skip", "icons/erase", "signs/to"}


class Picture(NamedTuple):
    """Art or a photo, as large as fits in the middle of its box."""

    box: QRectF
    art: Art
    color: str = "#000000"
    mood: str = "calm"
    dim: bool = False
    is_flipped: bool = False


class Panel(NamedTuple):
    box: QRectF
    radius: float
    fill: str | None
    edge: str | None = None
    thickness: float = 0
    is_dashed: bool = False


class Line(NamedTuple):
    start: QPointF
    end: QPointF
    width: float
    color: str
    is_round: bool = True


class Polygon(NamedTuple):
    corners: Sequence[QPointF]
    fill: str


class Words(NamedTuple):
    """They shrink from a size of `pixels` until they fit."""

    box: QRectF
    text: str
    pixels: float
    color: str
    is_bold: bool = True
    is_one_line: bool = False


class Rank(NamedTuple):
    """A card's rank, whose ink fills its box."""

    box: QRectF
    text: str
    color: str


class Tag(NamedTuple):
    """A name, and any count, on a ground of their own so that they can be read on any scenery."""

    box: QRectF
    name: str
    pixels: float
    cards: int | None = None


class Group(NamedTuple):
    """Its marks are scaled, turned by `angle` degrees, and then moved by `at`."""

    marks: Sequence[Mark]
    at: QPointF = QPointF()
    angle: float = 0
    scale: tuple[float, float] = (1, 1)
    opacity: float = 1


class Clipped(NamedTuple):
    box: QRectF
    marks: Sequence[Mark]


class Kept(NamedTuple):
    """Made once, with its box's corner as the origin. `state` is all that `make` depends on."""

    box: QRectF
    state: tuple[object, ...]
    make: Callable[[], Sequence[Mark]]


class Common(NamedTuple):
    """A part that many kept drawings have, so a page is sent it once. It lies where it is made."""

    state: tuple[object, ...]
    make: Callable[[], Sequence[Mark]]


Mark: TypeAlias = (
    Picture | Panel | Line | Polygon | Words | Rank | Tag | Group | Clipped | Kept | Common
)
Marks: TypeAlias = list[Mark]


def points_back(art: Art, is_mirrored: bool) -> bool:
    """An arrow is flipped where all runs from the right."""
    return is_mirrored and art in _POINTING


def badge(disc: QRectF, icon: str, look: Look) -> Marks:
    theme, size = look.theme, disc.width()
    fill = theme.text if theme.spotlight else theme.accent
    return [
        Panel(disc, size / 2, fill, theme.on_accent, max(1, size / 16)),
        Picture(inset(disc, size * 0.18), icon, theme.on_accent),
    ]


def tag(box: QRectF, name: str, look: Look, size: float = 15, cards: int | None = None) -> Tag:
    return Tag(box, name, min(size * look.text_unit, box.height() * 0.7), cards)


def ring(box: QRectF, radius: float, look: Look) -> Marks:
    """A bright band, and a dark one over the edge of what it rings: one shows on anything."""
    room, gap = look.px(RING), look.px(2.5)
    return [
        Panel(inset(box, -1), radius, None, look.theme.ring_gap, gap + 1),
        Panel(inset(box, -room), radius + room * 0.6, None, look.theme.ring, room),
    ]
