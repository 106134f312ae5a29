"""Where everything at Home goes. Tab comes to the people first, and to the top row last."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from oldmaid_qt.drawing.look import Look
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.caption import Caption
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.round_button import RoundButton
from oldmaid_qt.widgets.home.buttons import TAG

_BAR, _LABELLED, _SWATCH = 72, 184, (96, 72)
_FIGURE, _HEAD = (96, 170), (80, 92)  # The least and the most width; the width and the height.
_TILE, _LEAST_TILE, _WIDEST_TILE = 220, 132, 260


class Parts(NamedTuple):
    caption: Caption
    has_names: bool
    people: Sequence[Button]
    games: Sequence[Button]
    swatches: Sequence[Button]
    before: Sequence[RoundButton]  # The sentence.
    after: Sequence[RoundButton]


def arrange(column: Column, parts: Parts) -> int:
    """Returns the height of the table's edge, or 0 if there is no table."""
    top, px = column.y, column.look.px
    for button in parts.after:
        button.is_labelled = not column.look.large_print
    if column.look.large_print:
        _arrange_as_rows(column, parts)
        return 0
    column.skip(px(_BAR))
    edge = _arrange_place(column, parts)
    _put_caption(column, parts, top, px(_BAR))
    return edge + px(4)


def _arrange_bar(column: Column, parts: Parts, top: int, height: int) -> tuple[int, int]:
    """Returns where the room between its buttons begins and ends."""
    wide = column.look.px(_LABELLED) if parts.after[0].is_labelled else height
    start, end = height * len(parts.before), column.width - wide * len(parts.after)
    for place, button in enumerate(parts.before):
        column.put(button, place * height, height, height, top - column.y)
    for place, button in enumerate(parts.after):
        column.put(button, end + place * wide, wide, height, top - column.y)
    return start, end


def _arrange_as_rows(column: Column, parts: Parts) -> None:
    """Little is in view at once, so the games come first unless there are people to choose."""
    look, top = column.look, column.y
    height = look.px(_BAR * min(look.zoom, 1.4))
    column.skip(height)
    for tile in parts.games:
        tile.poster = 0
    rows = (parts.people, parts.games) if parts.has_names else (parts.games, parts.people)
    for buttons in (*rows, parts.swatches):
        column.fill(buttons, round((250 if buttons is parts.swatches else 185) * look.zoom))
    _put_caption(column, parts, top, height)


def _put_caption(column: Column, parts: Parts, top: int, height: int) -> None:
    start, end = _arrange_bar(column, parts, top, height)
    bar, width = column.part(0, column.width), min(end - start, column.look.text_px(440))
    bar.y, left = top, min(max(start, (column.width - width) // 2), end - width)
    parts.caption.put(bar, width, height, left)


def _arrange_place(column: Column, parts: Parts) -> int:
    look, width = column.look, column.width
    px, tall = look.px, 1.4 if column.room > width else 1
    swatches = px(_SWATCH[1] * tall) if parts.swatches else px(16)
    free = column.room_left - swatches
    fewest_rows = -(-len(parts.people) // max(1, width // px(_HEAD[0])))
    least = max(px(170), fewest_rows * px(_HEAD[1]))
    tiles = max(px(_LEAST_TILE), min(px(_TILE * tall), free - least, free * 9 // 20))
    across, cell, height = _grid(len(parts.people), width, max(least, free - tiles), look)
    people = -(-len(parts.people) // across) * height
    spare = max(0, free - tiles - people) // 3  # Above the people, and around the games.
    column.skip(max(0, free - tiles - people - 2 * spare))
    for first in range(0, len(parts.people), across):
        _add_row(column, parts.people[first : first + across], cell, height)
    edge = column.y - min(px(TAG), height // 4) // 2 - px(7)
    column.skip(spare)
    cell = min(width // len(parts.games), px(_WIDEST_TILE))
    for tile in parts.games:
        tile.poster = 1
        tile.poster = max(1, int((tiles - tile.heightForWidth(cell)) / look.unit))
    _add_row(column, parts.games, cell, tiles)
    _add_row(column, parts.swatches, px(_SWATCH[0] * tall), swatches)
    return edge


def _grid(count: int, width: int, height: int, look: Look) -> tuple[int, int, int]:
    """How many go across, and the width and height of each: whole animals, or else heads."""
    if (cell := min(width // count, look.px(_FIGURE[1]))) >= look.px(_FIGURE[0]):
        return count, cell, min(height, cell * 8 // 7 + look.px(TAG + 20))

    def size(across: int) -> tuple[int, int]:
        cell = min(width // across, look.px(130))
        return cell, min(height // -(-count // across), cell * _HEAD[1] // _HEAD[0])

    most = min(count, max(1, width // look.px(_HEAD[0])))
    across = max(range(1, most + 1), key=lambda across: size(across)[1])
    return across, *size(across)


def _add_row(column: Column, buttons: Sequence[Button], cell: int, height: int) -> None:
    for place, button in enumerate(buttons):
        column.put(button, (column.width - cell * len(buttons)) // 2 + place * cell, cell, height)
    column.skip(height)
