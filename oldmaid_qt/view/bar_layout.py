"""The top of every screen of a game: the sentence, between as many buttons as there is room for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from oldmaid_qt.view.buttons import TableButton
from oldmaid_qt.view.measures import Box, Room

SMALLEST_LETTERS = 18
USUAL_EMS = 33  # The length of the call to pick, in the wordiest language.
_TOOL, _LARGEST_TOOL = 72, 88
_LINE = 30  # The height that is kept for a line of words.
_LEAST_WIDTH, _ROOMY, _WIDEST = 430, 620, 760  # Of the sentence.


class Bar(NamedTuple):
    height: int
    caption: Box
    buttons: dict[TableButton, Box]  # From the left.


def lay_out_bar(
    room: Room, buttons: Sequence[TableButton], most_height: int, *, has_signs: bool = False
) -> Bar:
    """The height does not depend on the words or the moment, so that nothing below moves."""
    height, tool = _height(room, len(buttons), most_height, has_signs), room.px(_TOOL)
    rows = height // tool
    needed = [button for button in buttons if button.is_needed]
    spare = room.width - room.text_px(_LEAST_WIDTH)
    columns = max(1, -(-len(needed) // rows), spare // tool)
    largest = min(room.px(_LARGEST_TOOL), height // rows, spare // columns)
    side = max(tool, largest) if room.large_print else tool
    shown = [*needed, *(button for button in buttons if not button.is_needed)][: rows * columns]
    top, places = (height - side * min(rows, len(shown))) // 2, {}
    for number, button in enumerate(shown):
        (inward, at_the_end), row = divmod(number // rows, 2), number % rows
        left = room.width - (inward + 1) * side if at_the_end else inward * side
        places[button] = Box(left, top + row * side, side, side)
    columns = -(-len(shown) // rows)
    free = Box(0, 0, room.width, height).narrowed((columns + 1) // 2 * side, columns // 2 * side)
    caption = free.centered(min(free.width, room.text_px(_WIDEST)), height)
    return Bar(height, caption, dict(sorted(places.items(), key=lambda place: place[1])))


def _height(room: Room, buttons: int, most_height: int, has_signs: bool) -> int:
    if not room.large_print:
        is_narrow = buttons > 2 and room.width < room.px(_ROOMY + 6 * _TOOL)
        return room.px(96 if is_narrow or has_signs else 76)
    usual = USUAL_EMS * room.text_px(SMALLEST_LETTERS)
    lines = max(2, -(-usual // (room.width - room.px(2 * _TOOL))))
    wanted = lines * room.text_px(_LINE) + room.px(16)
    return int(max(room.px(_TOOL), min(wanted, most_height)))
