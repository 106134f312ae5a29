"""The top of every screen of a game: the sentence, between as many buttons as there is room for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from oldmaid_qt.people.way import TEXT_SIZES
from oldmaid_qt.view.buttons import TableButton
from oldmaid_qt.view.measures import Box, Room

SMALLEST_LETTERS = 18
USUAL_EMS = 33  # The length of the call to pick, in the wordiest language.
_TOOL, _LARGEST_TOOL = 72, 88
_LINE, _TIGHT_LINE = 30, 27  # The height that is kept for a line of words.
_LEAST_WIDTH, _ROOMY, _WIDEST = 430, 620, 760  # Of the sentence.


class Bar(NamedTuple):
    height: int
    caption: Box
    buttons: dict[TableButton, Box]  # From the left.


def lay_out_bar(room: Room, buttons: Sequence[TableButton], height: int) -> Bar:
    """The buttons go to each end in turn, so that each keeps its side at every size of text."""
    tool = room.px(_TOOL)
    height = max(height, tool)  # A phone on its side may offer less.
    rows, needed = height // tool, [button for button in buttons if button.is_needed]
    spare = 0 if room.large_print else room.width - room.px(_LEAST_WIDTH)
    columns = max(2, -(-len(needed) // rows), spare // tool)
    is_roomy = room.large_print and room.width >= room.px(_WIDEST + 2 * _LARGEST_TOOL)
    side = min(room.px(_LARGEST_TOOL), height // rows) if is_roomy else tool
    shown = [*needed, *(button for button in buttons if not button.is_needed)][: rows * columns]
    top, places, widths = 0 if room.large_print else (height - side) // 2, {}, [0, 0]
    for number, button in enumerate(shown):
        (inward, row), at_the_end = divmod(number // 2, rows), number % 2
        left = room.width - (inward + 1) * side if at_the_end else inward * side
        places[button] = Box(left, top + row * side, side, side)
        widths[at_the_end] = (inward + 1) * side
    free = Box(0, 0, room.width, height).narrowed(*widths)
    caption = free.centered(min(free.width, room.text_px(_WIDEST)), height)
    return Bar(height, caption, dict(sorted(places.items(), key=lambda place: place[1])))


def bar_height(room: Room, buttons: int, *, has_signs: bool = False) -> int:
    """It does not depend on the words or the moment, so that nothing below moves."""
    if room.large_print:
        return min(_height_of_words(room, _LINE), largest_bar_height(room))
    is_narrow = buttons > 2 and room.width < room.px(_ROOMY + 6 * _TOOL)
    return room.px(96 if is_narrow or has_signs else 76)


def largest_bar_height(room: Room) -> int:
    """What the call to pick needs at the largest size of text."""
    return _height_of_words(room._replace(zoom=TEXT_SIZES[-1] / 100), _TIGHT_LINE)


def _height_of_words(room: Room, line: int) -> int:
    usual = USUAL_EMS * room.text_px(SMALLEST_LETTERS)
    lines = max(2, -(-usual // (room.width - room.px(2 * _TOOL))))
    return lines * room.text_px(line) + room.px(16)
