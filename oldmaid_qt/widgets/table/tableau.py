"""The parts of the table, which a game and an example share: the players, the fan, your hand."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import Phrase, live
from oldmaid_qt.models.cards import FanModel, HandModel, cards_of, fan_name, hand_name
from oldmaid_qt.models.players import PLAYERS, PlayersModel, Seat, seats_on_show
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.widgets.controls.caption import Caption
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.controls.lists import CardsView, PlayersView
from oldmaid_qt.widgets.table.open_hands import OpenHand
from oldmaid_qt.widgets.table.sides import Sides

SIDE_WIDTH = 104


class Tableau:
    def __init__(
        self, sheet: QWidget, scene: Scene, caption: Caption, fan: type[FanModel] = FanModel
    ) -> None:
        self.scene, self.caption = scene, caption
        self._fan, self._hand, self._players = fan(), HandModel(), PlayersModel()
        self.players = PlayersView(sheet, self._players, PLAYERS)
        self.players.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Left stays left.
        self.fan = CardsView(sheet, self._fan, live(lambda: fan_name(self.scene)), numbered=True)
        self.hand = CardsView(sheet, self._hand, live(lambda: hand_name(self.scene)))
        self.sides = Sides(sheet, lambda: self.scene)
        self.open_hands = [
            OpenHand(sheet, live(partial(self._cards_of, seat)), partial(self._seat, seat))
            for seat in range(len(scene.open_hands))
        ]
        self.show(scene)

    @property
    def seated_hands(self) -> list[OpenHand]:
        return [self.open_hands[seat] for seat in seats_on_show(self.scene)]

    def show(self, scene: Scene) -> None:
        self.scene = scene
        for model in (self._players, self._fan, self._hand):
            model.show(scene)
        for seat, hand in enumerate(self.open_hands):
            hand.cards.show(scene, seat)

    def seat_center(self, seat: int) -> QPoint:
        """Where a player is to be seen, or for one who is not, the top of the fan."""
        if self.scene.is_you(seat):
            places: list[QWidget] = [self.sides.you, self.hand]
        elif self.players.isHidden():
            places = [*self.open_hands[seat : seat + 1], *self.sides.showing(seat)]
        else:
            return self.players.row_rect(seats_on_show(self.scene).index(seat)).center()
        centers = (place.geometry().center() for place in places if not place.isHidden())
        return next(centers, QPoint(self.fan.geometry().center().x(), self.fan.y()))

    def add_fan(self, column: Column, room: int, side: int, taker: QWidget | None) -> None:
        """The giver is on the side that you take from, whichever way the language runs."""
        from_right = self.scene.view.rules.takes_from == "right"
        self.sides.face_the_fan(from_right)
        swapped = from_right != self.fan.isRightToLeft()
        _add_row(
            column,
            self.fan,
            room,
            side,
            self.sides.giver,
            taker or self.sides.taker,
            swapped=swapped,
        )

    def add_hand(self, column: Column, room: int, side: int) -> None:
        """Between you and the card that you last lost, if `side` leaves them any width."""
        beside = (self.sides.you, self.sides.lost) if side else ()
        _add_row(column, self.hand, room, side, *beside)

    def _seat(self, seat: int) -> Seat:
        return Seat.of(self.scene, seat)

    def _cards_of(self, seat: int) -> Phrase:
        return cards_of(self.scene, seat)


def _add_row(
    column: Column, cards: CardsView, room: int, side: int, *beside: QWidget, swapped: bool = False
) -> None:
    look = column.look
    middle = column.width - 2 * side
    needed = cards.fit(middle, room)
    height = max(room, needed)
    tall = min(height, look.px(132))
    column.put(cards, side, middle, needed, (height - needed) // 2)
    for place, widget in enumerate(beside):
        width = side if isinstance(widget, Drawing) else look.px(SIDE_WIDTH)
        column.put(
            widget, (place != swapped) * (column.width - width), width, tall, (height - tall) // 2
        )
    column.skip(height)
