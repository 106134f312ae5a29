"""Boxes and sizes in pixels, and how large a row's cards can be."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

ASPECT = 1.4  # Of a card.
RING = 6  # Every control keeps this much room around itself for the focus ring.
# Of an animal, in the lengths of its art: its width, its height above the table, and a hat's.
SEATED_WIDTH, SEATED_HEIGHT, HEADROOM = 108, 132, 16
FINGERTIP = 64  # In pixels, whatever the size of the window.
_NUMBER = 16  # The room under a card for the number of its place.
_TALLEST = 2.0  # In large print, a card that cannot be wider grows taller.


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def centered(self, width: int, height: int) -> Box:
        left, top = (self.width - width) // 2, (self.height - height) // 2
        return Box(self.x + left, self.y + top, width, height)

    def narrowed(self, left: int, right: int) -> Box:
        return self._replace(x=self.x + left, width=self.width - left - right)

    def end(self, side: int, width: int) -> Box:
        """Its first end for side 0, and its last for side 1."""
        return self._replace(x=self.x + side * (self.width - width), width=width)


class Room(NamedTuple):
    """Lengths are written for the smallest window, and multiplied by `unit`. Text by `zoom` too."""

    width: int
    height: int
    unit: float = 1
    zoom: float = 1
    is_mirrored: bool = False  # The screen will flip every box, for a right-to-left language.
    has_scenery: bool = False
    fingertip: int = FINGERTIP

    @property
    def large_print(self) -> bool:
        return self.zoom > 1

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def text_px(self, length: float) -> int:
        return round(length * self.unit * self.zoom)


class Tiles(NamedTuple):
    """One card with the room around it, and how many of them go across and down."""

    width: int
    height: int
    columns: int = 1
    rows: int = 1
    foot: int = 0  # The part of the height that is for a number or a name.
    most_scale: float = math.inf  # Of an animal.

    @property
    def scale(self) -> float:
        """Pixels to one length of the art, for an animal that sits in a tile."""
        tall = (self.height - self.foot) / (SEATED_HEIGHT + HEADROOM)
        return min(self.width / SEATED_WIDTH, tall, self.most_scale)

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.width + 1, self.rows * self.height  # Qt wraps a pixel early.


def card_size(
    count: int, width: int, height: int, around: int, *, least: int = 1, tallest: float = ASPECT
) -> tuple[int, int]:
    """The largest cards that fit in up to four rows, if they are at least `least` wide.

    Where the width is the limit, they grow until they are `tallest` times as high as wide.
    """

    def in_rows(rows: int) -> tuple[int, int]:
        down = height // rows - around
        across = int(min((width - 1) // -(-max(1, count) // rows) - around, down / ASPECT))
        return across, int(min(down, across * tallest))

    sizes = (size for size in map(in_rows, range(1, 5)) if size[0] >= least)
    return max(sizes, key=lambda size: size[0] * size[1], default=(least, int(least * ASPECT)))


@lru_cache(maxsize=256)
def card_tiles(room: Room, count: int, width: int, height: int, *, numbered: bool = False) -> Tiles:
    """Cards as large as their room allows. They wrap before they get smaller than a fingertip."""
    around, foot = 2 * room.px(RING), room.px(_NUMBER) * numbered
    least, tallest = (
        max(room.fingertip - around, room.px(48)),
        _TALLEST if room.large_print else ASPECT,
    )
    across, down = card_size(count, width, height - foot, around, least=least, tallest=tallest)
    rows = max(1, -(-count // max(1, (width - 1) // (across + around))))
    if numbered and rows > 1:
        return card_tiles(room, count, width, height)
    return Tiles(across + around, down + around + foot, max(1, -(-count // rows)), rows, foot)
