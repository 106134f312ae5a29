"""Where each card, animal and picture of one view is, in pixels."""

from __future__ import annotations

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.drawing.boxes import flipped
from oldmaid_qt.drawing.figures import Figure
from oldmaid_qt.drawing.friends import seated
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.rows import card_box
from oldmaid_qt.narration.toys import Toy
from oldmaid_qt.view.buttons import TableButton
from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.layout import Area, Layout
from oldmaid_qt.view.measures import Box
from oldmaid_qt.view.seats import Seat
from oldmaid_qt.view.table import Row, TableView

Placed = tuple[Slot, QRectF]


class Plan:
    """`whole` is what was laid out. Its boxes are flipped for a right-to-left language."""

    def __init__(self, view: TableView, layout: Layout, look: Look, whole: QRectF) -> None:
        self.view, self.layout, self.look, self.whole = view, layout, look, whole
        self._cards: dict[tuple[Area, int], QRectF] = {}

    def rect(self, box: Box) -> QRectF:
        moved = QRectF(*box).translated(self.whole.topLeft())
        return flipped(moved, self.whole, self.look.is_mirrored)

    @cached_property
    def boxes(self) -> dict[Area | int | TableButton | Toy, QRectF]:
        boxes = (*self.layout.boxes.items(), *self.layout.bar.buttons.items())
        return {part: self.rect(box) for part, box in boxes}

    def row(self, area: Area) -> Row:
        return self.view.middle if area is Area.MIDDLE else self.view.hand

    def seats(self, area: Area) -> list[Seat]:
        if area not in self.boxes:
            return []
        return self.view.friends if area is Area.FRIENDS else [*filter(None, [self.view.you])]

    def tile(self, area: Area, place: int) -> QRectF:
        """Cards run as the language does. For the friends, left stays left."""
        box, tiles = self.boxes[area], self.layout.tiles[area]
        down, across = divmod(place, tiles.columns)
        left, top = box.x() + across * tiles.width, box.y() + down * tiles.height
        tile = QRectF(left, top, tiles.width, tiles.height)
        return flipped(tile, box, self.look.is_mirrored and area in (Area.MIDDLE, Area.HAND))

    def card(self, area: Area, place: int) -> QRectF:
        if (area, place) not in self._cards:
            box = card_box(self.tile(area, place), self.layout.tiles[area], self.look)
            self._cards[area, place] = box
        return QRectF(self._cards[area, place])

    def placed(self, area: Area) -> list[Placed]:
        slots = self.row(area).slots if area in self.boxes else ()
        return [(slot, self.card(area, place)) for place, slot in enumerate(slots)]

    def card_at(self, point: QPointF) -> tuple[Area, int] | None:
        rows = (area for area in (Area.MIDDLE, Area.HAND) if area in self.boxes)
        places = ((area, n) for area in rows for n in range(len(self.row(area).slots)))
        return next((place for place in places if self.tile(*place).contains(point)), None)

    def friend(self, seat: int | None) -> Figure | None:
        for place, friend in enumerate(self.seats(Area.FRIENDS)):
            if friend.number == seat:
                tile = self.tile(Area.FRIENDS, place)
                return seated(friend, tile, self.layout.tiles[Area.FRIENDS], self.look)
        return None

    def within_reach(self, seat: int | None) -> Figure | None:
        """Someone who sits near enough to the cards to use their arms."""
        return self.friend(seat) if self.layout.within_reach else None

    def chest(self, seat: int) -> QPointF:
        """Where a player keeps their cards. For one who is not on show, above the middle."""
        view = self.view
        sides = ((Area.GIVER, view.giver), (Area.TAKER, view.taker))
        places: list[Area | int] = [seat, *(a for a, s in sides if s and s.number == seat)]
        for place in (Area.HAND, Area.YOU) if view.scene.is_you(seat) else places:
            if place in self.boxes:
                return self.boxes[place].center()
        if figure := self.friend(seat):
            return figure.at(50, 115)
        middle = self.boxes.get(Area.MIDDLE, self.whole)
        return QPointF(middle.center().x(), middle.y())
