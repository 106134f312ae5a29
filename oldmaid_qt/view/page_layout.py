"""Where each part goes on a phone or tablet.

One that is wide enough has the window's own layout. A phone that is held upright is a hand: the
sentence, the friends if there is room, and rows of cards from edge to edge. Under both, for anyone
who reads, is a strip of buttons with their words.
"""

from __future__ import annotations

import math

from oldmaid_qt.view.bar_layout import Bar, largest_bar_height
from oldmaid_qt.view.buttons import Spot, TableButton
from oldmaid_qt.view.layout import Area, Layout, lay_out_picture, lay_out_table
from oldmaid_qt.view.measures import FINGERTIP, Box, Room, Tiles, card_tiles
from oldmaid_qt.view.table import TableView
from oldmaid_qt.view.toy_layout import lay_out_toys

_NARROW, _SHORT = 560, 440
_SMALL_FINGERTIP = 48
_USUAL_PHONE, _LEAST_UNIT = 400, 0.7
_STRIP, _WIDE_TOOL, _TOOL = 74, 230, 78
_SENTENCE, _LARGE_SENTENCE = 112, 0.42  # The second is a share of the height.
_LEAST_SHARE = 0.34  # Of a sentence in very large print.
_FRIENDS, _LEAST_FRIENDS, _LEDGE, _OPEN_ROW = 0.26, 92, 30, 66
_CHILDS_FRIENDS = 0.36
_LEAST_STAGE = 330  # In the lengths of an animal's art.


def unit_of(width: int, height: int, in_a_window: float) -> float:
    """A phone is held nearer than a window, but its words must not be much smaller."""
    upright = min(width / _USUAL_PHONE, height / _USUAL_PHONE / 1.6)
    return max(_LEAST_UNIT, int(upright * 20) / 20 if width < _NARROW else in_a_window)


def lay_out_page(view: TableView, room: Room, *, is_over: bool) -> Layout:
    is_narrow = room.width < _NARROW
    if is_narrow or room.height < _SHORT:
        room = room._replace(fingertip=_SMALL_FINGERTIP)
    lay_out = lay_out_picture if is_over else lay_out_table
    if view.is_little and not is_narrow:
        return lay_out(view, room)
    has_a_center = is_over or not view.hand.slots
    spots = (Spot.CENTER,) * has_a_center + (Spot.BEFORE, Spot.AFTER) * (not is_narrow)
    tools = _that_fit([button for button in view.buttons if button.spot not in spots], room)
    view = view._replace(buttons=tuple(b for b in view.buttons if b.spot in spots))
    is_low = not is_narrow and not room.large_print
    strip = max(room.fingertip, room.px(_STRIP * (0.8 if is_low else 1)))
    above = room._replace(height=room.height - strip)
    layout = _Hand(view, above, is_over).layout if is_narrow else lay_out(view, above)
    short = min(int(room.height * _LEAST_SHARE), largest_bar_height(room)) - layout.bar.height
    if room.zoom >= 2 and short > 0 and not (is_narrow or is_over):
        # The sentence keeps its room, and the hand may need scrolling.
        layout = lay_out(view, above._replace(height=layout.height + short))
    width = min(room.width // len(tools), room.text_px(_WIDE_TOOL))
    left = (room.width - width * len(tools)) // 2
    for number, tool in enumerate(tools):
        layout.boxes[tool] = Box(left + number * width, layout.height, width, strip)
    layout.labelled.update(tools)
    layout.height += strip
    return layout


def _that_fit(tools: list[TableButton], room: Room) -> list[TableButton]:
    """The others are in the Menu. That comes last, and the thing to do now just before it."""
    most = max(2, room.width // max(FINGERTIP, room.text_px(_TOOL)))
    kept = sorted(tools, key=lambda tool: not (tool.is_needed or tool.spot is not Spot.BAR))[:most]
    return sorted(kept, key=lambda tool: (tool.spot is Spot.BAR and tool.is_needed, tool.is_main))


class _Hand:
    def __init__(self, view: TableView, room: Room, is_over: bool) -> None:
        self._view, self._room = view, room
        top = room.px(_SENTENCE)
        if room.large_print:
            top = max(top, min(room.text_px(_SENTENCE), int(room.height * _LARGE_SENTENCE)))
        self.layout = Layout(Bar(top, Box(0, 0, room.width, top), {}), top, top)
        if is_over:
            self._put_ending()
        else:
            self._put_table()
        self.layout.height = max(self.layout.height, room.height)

    def _next_row(self, height: int) -> Box:
        self.layout.height += height
        return Box(0, self.layout.height - height, self._room.width, height)

    @property
    def _free(self) -> int:
        return self._room.height - self.layout.height

    def _put_ending(self) -> None:
        row = min(self._room.text_px(110), self._free // 3)
        picture = self._next_row(max(self._free - row, self._room.px(120)))
        self.layout.boxes[Area.PICTURE] = picture
        self.layout.table_edge = picture.y + picture.height * 2 // 5
        self._put_main(self._next_row(row))

    def _put_main(self, row: Box) -> None:
        if main := self._view.main_button:
            room = self._room
            width, height = min(row.width, room.text_px(340)), min(row.height, room.text_px(96))
            self.layout.boxes[main] = row.centered(width, height)
            self.layout.labelled.add(main)

    def _put_table(self) -> None:
        view, room = self._view, self._room
        counts = len(view.middle.slots), len(view.hand.slots)
        least = [card_tiles(room, count, room.width, 0).size[1] for count in counts]
        least[0] *= not view.is_dealing
        if view.open_hands and not view.is_little:
            self._put_open_hands()
        elif not room.large_print:
            self._put_friends(self._free - sum(least))
        # In large print the cards to pick from come first, and the rest may need scrolling.
        if room.large_print and view.middle.is_awaited:
            wanted = card_tiles(room._replace(fingertip=FINGERTIP), counts[0], room.width, 0)
            least[0] = max(least[0], min(wanted.size[1], self._free + room.px(_STRIP)))
        needs = [math.sqrt(max(3, count)) for count in counts]
        share = 0 if view.is_dealing else self._free * needs[0] / (needs[0] + needs[1] * room.zoom)
        middle = max(least[0], min(int(share), self._free - least[1]))
        if not view.is_dealing:
            self._put_cards(Area.MIDDLE, counts[0], self._next_row(middle))
        hand = self._next_row(max(least[1], self._free))
        if view.hand.slots:
            self._put_cards(Area.HAND, counts[1], hand)
        else:
            self._put_main(hand)

    def _put_cards(self, area: Area, count: int, row: Box) -> None:
        self._put_list(area, card_tiles(self._room, count, row.width, row.height), row)

    def _put_list(self, area: Area, tiles: Tiles, row: Box) -> None:
        self.layout.tiles[area], self.layout.boxes[area] = tiles, row.centered(*tiles.size)

    def _put_friends(self, spare: int) -> None:
        view, room, layout = self._view, self._room, self.layout
        height = min(spare, int(self._free * (_CHILDS_FRIENDS if view.is_little else _FRIENDS)))
        if height < room.px(_LEAST_FRIENDS):
            return
        count, toys = len(view.friends), view.toys if room.has_scenery else ()
        most_scale = room.width / _LEAST_STAGE
        seats = Tiles((room.width - 1) // count, height, count, 1, room.px(_LEDGE), most_scale)
        self._put_list(Area.FRIENDS, seats, self._next_row(height))
        layout.table_edge, layout.within_reach = layout.height - seats.foot, view.is_little
        layout.boxes.update(lay_out_toys(toys, room, layout.boxes[Area.FRIENDS], seats).items())

    def _put_open_hands(self) -> None:
        friends, room = self._view.friends, self._room
        columns = 1 + (len(friends) > 2)
        for first in range(0, len(friends), columns):
            row, width = self._next_row(room.px(_OPEN_ROW)), room.width // columns
            for place, seat in enumerate(friends[first : first + columns]):
                self.layout.boxes[seat.number] = row._replace(x=place * width, width=width)
