"""Where each part of the table goes, for a view, a window and a size of text.

From the top: the sentence, the friends, any open hands, the middle of the table, and your hand.
The sentence and the cards have first call on the room. The friends and the buttons give way.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from oldmaid_qt.engine import Drew
from oldmaid_qt.narration.toys import Toy
from oldmaid_qt.view.bar_layout import Bar, bar_height, largest_bar_height, lay_out_bar
from oldmaid_qt.view.buttons import Spot, TableButton
from oldmaid_qt.view.measures import ASPECT, Box, Room, Tiles, card_tiles
from oldmaid_qt.view.table import TableView
from oldmaid_qt.view.toy_layout import lay_out_toys

_MIDDLE, _HAND = 0.31, 0.32  # Shares of the height under the sentence.
_DRAWN = 0.5  # The same, of the middle row in large print, while it has the card that was drawn.
_LARGE_BAR, _LARGE_OPEN_BAR, _LARGE_OPEN_MIDDLE = 0.42, 0.29, 0.16  # Shares of the whole height.
_LEDGE = 30  # The row of friends goes on this far over the table, for their names.
_LEAST_FRIENDS, _WIDEST_SEAT, _ROOMY_SEAT = 96, 330, 210
_SIDE, _PAWS = 104, 22
_BUTTON, _MAIN_BUTTON, _WIDE_BUTTON = 104, 160, 300
_OPEN_ROW, _LARGE_OPEN_ROW, _MOST_IN_ONE_ROW = 72, 94, 3
_LEAST_BAR = 72
_LEAST_STAGE = 600  # In the lengths of an animal's art.
_EIGHT_CARDS = 8 * 72


class Area(Enum):
    YOU = auto()
    FRIENDS = auto()
    GIVER = auto()  # Beside the middle, where there is no room for the row of friends.
    MIDDLE = auto()
    TAKER = auto()
    HAND = auto()
    NOBODYS_HAND = auto()  # Whoever is taking, while no hand may be shown.
    LOST = auto()
    PILE = auto()
    PICTURE = auto()  # Of the curtain or the ending.

    __hash__ = object.__hash__  # A layout looks these up all the time, and Enum's own is slow.


@dataclass
class Layout:
    """`boxes` has each part, open hand (by its seat), button and toy, in the order of Tab."""

    bar: Bar
    table_edge: int
    height: int
    boxes: dict[Area | int | TableButton | Toy, Box] = field(default_factory=dict)
    tiles: dict[Area, Tiles] = field(default_factory=dict)
    labelled: set[TableButton] = field(default_factory=set)  # These show their words.
    within_reach: bool = False  # The friends sit right behind the middle, and use their arms.

    @property
    def has_edge(self) -> bool:
        """Whether the friends sit behind the table."""
        return self.table_edge > self.bar.height and Area.FRIENDS in self.boxes


class _Heights(NamedTuple):
    friends: int
    open_hands: int
    middle: int
    hand: int


def _ledge(room: Room, seat_width: int, seat_height: int) -> int:
    """How much of a seat lies over the table, for a name."""
    most = min(seat_width * 3 // 10, seat_height // 4, room.text_px(_LEDGE))
    return max(room.px(_LEDGE), most)


def lay_out_table(view: TableView, room: Room) -> Layout:
    return _Table(view, room).layout


def lay_out_picture(view: TableView, room: Room) -> Layout:
    """The curtain or the ending: a picture, and under it the main button among any others."""
    main = view.main_button
    assert main is not None
    others = [button for button in view.buttons if button is not main]
    beside = [b for b in others if b.spot is not Spot.BAR and not room.large_print]
    in_bar = [button for button in others if button not in beside]
    bar = lay_out_bar(
        room, in_bar, min(bar_height(room, len(in_bar)), int(room.height * _LARGE_BAR))
    )
    free, side = room.height - bar.height, room.px(128)
    row = min(room.text_px(76), free // 3) if room.large_print else side
    picture = Box(0, bar.height, room.width, max(free - row, room.px(120)))
    below = Box(0, picture.y + picture.height, room.width, row)
    layout = Layout(bar, picture.y + picture.height * 2 // 5, below.y + row)
    layout.boxes[Area.PICTURE] = picture
    width = min(room.width - len(beside) * side, room.text_px(360 if beside else 520))
    if view.is_little and not room.large_print:
        center = layout.boxes[main] = below.centered(side, side)
    else:
        center = layout.boxes[main] = below.centered(width, min(row, room.text_px(92)))
        layout.labelled = {main, *beside}
    before = [button for button in beside if button.spot is Spot.BEFORE]
    for number, button in enumerate([*before, *(b for b in beside if b not in before)]):
        left = center.x + (number - len(before)) * side + (0 if button in before else width)
        layout.boxes[button] = Box(left, below.y, side, row)
    return layout


class _Table:
    def __init__(self, view: TableView, room: Room) -> None:
        self._view, self._room = view, room
        self._is_bare = view.is_little and not room.large_print  # Open cards are in their paws.
        self._toys = view.toys if room.has_scenery else ()
        self._is_dealing = view.is_dealing and not (room.large_print and view.open_hands)
        self._open_rows = 1 + (len(view.friends) > _MOST_IN_ONE_ROW)
        self._open_rows *= bool(view.open_hands) and not self._is_bare
        self._ends = {0: self._wanting(Spot.BEFORE), 1: self._wanting(Spot.AFTER)}
        self._center = None if view.hand.slots else self._wanting(Spot.CENTER)
        open_row = _LARGE_OPEN_ROW if room.large_print and self._open_rows == 1 else _OPEN_ROW
        least_cards = self._middle_tiles(0).size[1], self._hand_tiles(0)[0].size[1]
        self._least = _Heights(0, self._open_rows * room.px(open_row), *least_cards)
        placed = (*self._ends.values(), self._center)
        in_bar = [button for button in view.buttons if button not in placed]
        top = bar_height(room, len(in_bar), has_signs=self._is_bare)
        top, heights = self._large_heights(top) if room.large_print else (top, self._heights(top))
        self._has_portraits = room.large_print and not (heights.friends or self._is_dealing)
        if room.large_print and not heights.friends:  # It is in the Menu.
            self._ends[0] = None
            if self._givers_end and not view.is_little:  # Their picture needs that end.
                self._ends = {0: self._ends[1], 1: None}
        self.layout = Layout(lay_out_bar(room, in_bar, top), top, top + sum(heights))
        self.layout.within_reach = bool(heights.friends) and not (
            self._open_rows or room.large_print
        )
        friends, open_hands, middle, hand = (
            Box(0, top + sum(heights[:row]), room.width, heights[row]) for row in range(4)
        )
        if friends.height:
            self._put_friends(friends)
            self.layout.table_edge = top + friends.height - self.layout.tiles[Area.FRIENDS].foot
            row, seats = self.layout.boxes[Area.FRIENDS], self.layout.tiles[Area.FRIENDS]
            self.layout.boxes.update(lay_out_toys(self._toys, room, row, seats).items())
        self._put_open_hands(open_hands)
        if self._is_dealing:
            self._put_deal(middle, hand)
        else:
            self._put_middle(middle, friends.height)
            self._put_hand(hand, hand.height)
        # Tab goes from the cards to pick from, by the button that takes one, to your hand.
        after = self._wanting(Spot.AFTER)
        for first in (Area.HAND, after, Area.MIDDLE, *self._seats, Area.FRIENDS, Area.YOU):
            if first is not None and first in self.layout.boxes:
                self.layout.boxes = {first: self.layout.boxes[first]} | self.layout.boxes

    @property
    def _seats(self) -> list[int]:
        """From the right."""
        return [seat.number for seat in reversed(self._view.friends)]

    @property
    def _givers_end(self) -> int:
        """The side that you take from, whichever way the language runs."""
        return int((self._view.scene.view.rules.takes_from == "right") != self._room.is_mirrored)

    def _wanting(self, spot: Spot) -> TableButton | None:
        return next((button for button in self._view.buttons if button.spot is spot), None)

    def _heights(self, top: int) -> _Heights:
        room, (_, open_hands, least_middle, least_hand) = self._room, self._least
        free = room.height - top - open_hands
        middle, hand = int(free * _MIDDLE), int(free * _HAND)
        if self._is_dealing:
            least_hand = max(least_middle, least_hand - max(middle, least_middle))
            least_middle = max(middle, least_middle)
        usual = max(middle, least_middle), max(hand, least_hand)
        for cards in (usual, (usual[0], least_hand), (least_middle, least_hand)):
            if self._open_rows < 2 and free - sum(cards) >= room.px(_LEAST_FRIENDS):
                return _Heights(free - sum(cards), open_hands, *cards)
        spare = max(0, free - least_middle - least_hand)
        # The hand gets no more than its usual share, which large print could not outdo.
        hand = max(least_hand, min(least_hand + spare // 2, int((room.height - top) * _HAND)))
        return _Heights(0, open_hands, least_middle + least_hand + spare - hand, hand)

    def _large_heights(self, least_top: int) -> tuple[int, _Heights]:
        """No row of cards is lower than at a smaller size. Once the friends go, none changes."""
        room, rows = self._room, self._open_rows
        _, open_hands, least_middle, least_hand = self._least
        usual = room.height - bar_height(room._replace(zoom=1), 0, has_signs=self._view.is_little)
        most = min(
            room.height * (_LARGE_OPEN_BAR if rows else _LARGE_BAR), room.height - sum(self._least)
        )
        if self._view.is_little and not rows:  # Its sentences are short, and its cards large.
            most = min(most, room.height - usual * (_DRAWN + _HAND))
        top = max(room.px(_LEAST_BAR), min(largest_bar_height(room), int(most)))
        free = room.height - top - open_hands
        if rows:
            middle = int(room.height * _LARGE_OPEN_MIDDLE)
        elif self._view.scene.finding:
            middle = min(int(usual * _DRAWN), free - int(usual * _HAND))
        else:
            middle = int(usual * _MIDDLE)
        middle = max(least_middle, min(middle, free - least_hand))
        hand = max(free - middle, least_hand)
        grown = max(least_hand, min(hand, int(usual * _HAND * room.zoom)))
        friends = room.height - least_top - middle - grown
        if rows or friends < room.text_px(_LEAST_FRIENDS):
            return top, _Heights(0, open_hands, middle, hand)
        return least_top, _Heights(friends, 0, middle, grown)

    def _end_widths(self, height: int) -> tuple[int, int]:
        """What the two ends of the middle row keep. They are alike at every moment of a game."""
        room, button = self._room, self._ends[1]
        if self._view.is_little:
            size = room.px(_MAIN_BUTTON if button and button.is_main else _BUTTON)
            return room.px(_PAWS), min(size, height or size) if button else room.px(_PAWS)
        return room.px(_SIDE), room.px(_SIDE)

    def _middle_tiles(self, height: int) -> Tiles:
        view, room = self._view, self._room
        slots, width = view.middle.slots, room.width - sum(self._end_widths(height))
        numbered = any(s.numbered for s in slots) and not (view.is_little or room.large_print)
        return card_tiles(room, len(slots), width, height, numbered=numbered)

    def _hand_tiles(self, height: int) -> tuple[Tiles, int]:
        """And the width that is left at each end. A hand that needs that width takes it."""
        room, count = self._room, len(self._view.hand.slots)
        side = room.px(_SIDE)
        between = card_tiles(room, count, room.width - 2 * side, height)
        across = card_tiles(room, count, room.width, height)
        is_narrow = room.large_print and room.width - 2 * side < room.text_px(_EIGHT_CARDS)
        needs_them = between.size[1] > max(height, across.size[1])
        if (is_narrow or needs_them) and not (self._is_dealing and any(self._ends.values())):
            return across, 0
        return between, side

    def _put_friends(self, box: Box) -> None:
        count = len(self._view.friends)
        room, most = self._room, (box.width - 1) // count
        # With room to spare they draw in from the ends, so that their cards clear the buttons.
        drawn_in = max(room.px(_ROOMY_SEAT), (box.width - 2 * room.px(_SIDE)) // count)
        width = min(most, room.px(_WIDEST_SEAT), most if self._is_bare else drawn_in)
        seats = Tiles(width, box.height, count, foot=_ledge(room, width, box.height))
        if self._toys:  # In an upright window, they would leave the toys no room.
            seats = seats._replace(most_scale=room.width / _LEAST_STAGE)
        self._put_list(Area.FRIENDS, seats, box)

    def _put_list(self, area: Area, tiles: Tiles, box: Box) -> None:
        self.layout.tiles[area], self.layout.boxes[area] = tiles, box.centered(*tiles.size)

    def _put_open_hands(self, box: Box) -> None:
        """Each lies under its owner, if they are on show. Left stays left in every language."""
        if not self._open_rows:
            return
        friends, seats = self._view.friends, self.layout.tiles.get(Area.FRIENDS)
        columns = -(-len(friends) // self._open_rows)
        width, height = (
            seats.width if seats else box.width // columns,
            box.height // self._open_rows,
        )
        left = (box.width - columns * width) // 2
        for place, seat in enumerate(friends):
            row, column = divmod(place, columns)
            column = columns - 1 - column if self._room.is_mirrored else column
            self.layout.boxes[seat.number] = Box(
                left + column * width, box.y + row * height, width, height
            )

    def _put_middle(self, row: Box, behind: int) -> None:
        room, widths = self._room, self._end_widths(row.height)
        between, tiles = row.narrowed(*widths), self._middle_tiles(row.height)
        if self._view.scene.finding and self.layout.within_reach:  # It is shown large, in front.
            tall = row.height + behind // 2
            tiles = card_tiles(room, 1, int(tall / ASPECT), tall)
            between = row._replace(y=row.y + row.height - tiles.height, height=tiles.height)
        elif self.layout.within_reach:
            width = tiles.size[0]
            left = self._under_its_owner(width) - width // 2
            left = max(between.x, min(left, between.x + between.width - width))
            between = between._replace(x=left, width=width)
        self._put_list(Area.MIDDLE, tiles, between)
        self._put_ends(row, widths)
        if self._has_portraits:
            self._put_portraits(row, widths)

    def _put_deal(self, middle: Box, hand: Box) -> None:
        """Your hand has the middle row too. A reader's keyboard waits in its empty list, aside."""
        boxes, side = self.layout.boxes, self._room.px(_SIDE)
        self._put_hand(middle._replace(height=middle.height + hand.height), hand.height)
        self._put_ends(middle, (side, side))
        if not self._is_bare and (pile := boxes.pop(Area.PILE, None)):
            self._put_list(Area.MIDDLE, self._middle_tiles(0), pile)

    def _put_ends(self, row: Box, widths: tuple[int, int]) -> None:
        room = self._room
        for end, button in self._ends.items():
            if button:
                box = row.end(end, widths[end])
                size = box.width if self._view.is_little else room.px(_SIDE)
                self.layout.boxes[button] = box.centered(size, min(size, row.height))
                if not (self._view.is_little or room.large_print):
                    self.layout.labelled.add(button)

    def _put_portraits(self, row: Box, widths: tuple[int, int]) -> None:
        """In the room that the cards and a button leave, so that names grow as far as they can."""
        room, cards = self._room, self.layout.boxes[Area.MIDDLE]
        row = row.narrowed(*(widths[end] * bool(self._ends[end]) for end in (0, 1)))
        spare = cards.x - row.x, row.x + row.width - cards.x - cards.width
        for end in (0, 1):
            portrait = Area.GIVER if end == self._givers_end else Area.TAKER
            is_wanted = portrait is Area.GIVER or not (self._ends[end] and self._view.awaited)
            if is_wanted and spare[end] >= room.px(_SIDE):
                box = row.end(end, min(spare[end], room.text_px(_SIDE)))
                self.layout.boxes[portrait] = box.centered(box.width, min(row.height, room.px(170)))

    def _under_its_owner(self, width: int) -> int:
        """Where the center of the middle row would best be."""
        view, center = self._view, self._room.width // 2
        seats = [seat.number for seat in view.friends]
        if view.watched not in seats:
            return center
        away = (seats.index(view.watched) - (len(seats) - 1) / 2) * self.layout.tiles[
            Area.FRIENDS
        ].width
        if isinstance(view.scene.event, Drew):  # An arm brings it, which must not hide a name.
            away -= (1 if away > 0 else -1) * min(width * 3 // 5, abs(away))
        return center + round(-away if self._room.is_mirrored else away)

    def _put_hand(self, row: Box, beside: int) -> None:
        """`beside` is the height that the pictures at its ends may have."""
        view, room, boxes = self._view, self._room, self.layout.boxes
        tiles, side = self._hand_tiles(row.height)
        between = row.narrowed(side, side)
        if self._center and self._is_bare:
            size = min(row.height, room.px(_MAIN_BUTTON))
            boxes[self._center] = between.centered(size, size)
        elif self._center:
            width = min(between.width, room.text_px(_WIDE_BUTTON))
            boxes[self._center] = between.centered(width, min(row.height, room.text_px(88)))
            self.layout.labelled.add(self._center)
        elif view.hand.slots:
            self._put_list(Area.HAND, tiles, between)
        elif not view.you and (Area.FRIENDS in boxes or self._open_rows):
            boxes[Area.NOBODYS_HAND] = between
        elif not view.you:
            self._put_friends(row)
        if side and view.you:
            height = max(room.fingertip, min(beside, room.px(170)))
            self._put_beside_hand(Box(0, row.y + row.height - height, row.width, height), side)

    def _put_beside_hand(self, row: Box, side: int) -> None:
        """The card that you lost lies beside your pairs, or if there is no room, in their place."""
        boxes = self.layout.boxes
        self._put_list(
            Area.YOU,
            Tiles(side - 1, row.height, foot=_ledge(self._room, side, row.height)),
            row.end(0, side),
        )
        cards = boxes.get(Area.HAND)
        has_both = not self._center and (not cards or cards.width <= row.width - 3 * side)
        if cards and has_both and self._view.lost:
            boxes[Area.HAND] = cards._replace(x=min(cards.x, row.width - 2 * side - cards.width))
        if has_both or not self._view.lost:
            boxes[Area.PILE] = row.end(1, side)
        if self._view.lost:
            boxes[Area.LOST] = row.narrowed(0, side * has_both).end(1, side)
