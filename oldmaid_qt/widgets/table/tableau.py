"""The players, the fan, the caption and your hand, as the table and the examples lay them out."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine import Drew, TurnBegan
from oldmaid_qt.language.phrases import Phrase, live, translate
from oldmaid_qt.models.cards import CardsModel, FanModel, HandModel, on_stage
from oldmaid_qt.models.players import PlayersModel
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Caption, Heading
from oldmaid_qt.widgets.controls.lists import CardsView, PlayersView
from oldmaid_qt.widgets.table.sides import Sides

_BUTTON_WIDTH = 108
_SIDE_WIDTH = 104


class Tableau:
    def __init__(self, sheet: QWidget, scene: Scene, caption: Caption) -> None:
        self.scene, self._caption = scene, caption
        self._fan, self._hand, self._players = FanModel(), HandModel(), PlayersModel()
        #: The list of the other players.
        self.players = PlayersView(sheet, self._players, translate("Table", "Players"))
        self.players.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Left stays left.
        self.fan = CardsView(sheet, self._fan, live(self._fan_name), numbered=True)
        #: The list of the cards in your hand.
        self.hand = CardsView(sheet, self._hand, translate("Table", "Your cards"))
        self.sides = Sides(sheet, lambda: self.scene)
        names = (self._cards_of(seat) for seat in range(len(scene.open_hands)))
        self.open_hands = [
            (Heading(sheet, name), CardsView(sheet, CardsModel(), name)) for name in names
        ]
        self.show(scene)

    def show(self, scene: Scene) -> None:
        self.scene = scene
        for model in (self._players, self._fan, self._hand):
            model.show(scene)
        for (_, view), cards in zip(self.open_hands, scene.open_hands, strict=True):
            view.cards.lay_face_up(cards, scene.view.rules)

    def seat_center(self, seat: int) -> QPoint:
        if self.scene.is_you(seat):
            return self.sides.you.geometry().center()
        return self.players.row_rect(self.scene.others.index(seat)).center()

    def _fan_name(self) -> Phrase:
        event = on_stage(self.scene)
        if isinstance(event, TurnBegan | Drew) and not self.scene.is_you(event.giver):
            return self._cards_of(event.giver)
        #: The list in the middle of the table, while nobody holds out cards to you.
        return translate("Table", "Middle of the table")

    def _cards_of(self, seat: int) -> Phrase:
        #: The name of a list: "Rose's cards".
        return self.scene.say(translate("Table", "{player}'s cards"), player=self.scene.name(seat))

    def arrange(
        self,
        column: Column,
        buttons: Sequence[QWidget],
        taker: QWidget | None = None,
        under_caption: Sequence[QWidget] = (),
    ) -> None:
        """`taker` goes where the taker's picture would be."""
        look = column.look
        column.add(self.players)
        fixed = self._caption.heightForWidth(column.width) + column.grid_height(
            buttons, _BUTTON_WIDTH
        )
        shown = [
            self.open_hands[s]
            for s in self.scene.others
            if self.open_hands and self.scene.open_hands[s]
        ]
        fixed += look.px(96) * len(shown)
        room = max(column.room_left - fixed, look.px(220 if look.zoom == 1 else 280))
        middle = column.width - (0 if column.is_narrow else 2 * look.px(_SIDE_WIDTH))
        # Backs have nothing to read, so they give way before the words above them do.
        self.fan.tallest_row = max(1, column.room - self._caption.heightForWidth(column.width))
        # Where one row of cards has to wrap, the other gives up what room it can.
        fan_room = min(room // 2, room - self.hand.fit(middle, room // 2))
        fan_room = max(fan_room, self.fan.fit(middle, fan_room))
        if column.is_narrow:  # Little is in view at once, so the words go right above the fan.
            column.add(self._caption)
            column.grid(under_caption, _BUTTON_WIDTH)
        # The giver is on the side that you take from, whichever way the language runs.
        from_right = self.scene.view.rules.takes_from == "right"
        self.sides.face_the_fan(from_right)
        swapped = from_right != self.fan.isRightToLeft()
        _place(
            column, self.fan, fan_room, self.sides.giver, taker or self.sides.taker, swapped=swapped
        )
        if not column.is_narrow:
            column.add(self._caption)
        if not self.scene.is_public:
            _place(column, self.hand, room - fan_room, self.sides.you, self.sides.lost)
        elif not shown:
            column.skip(room - fan_room)
        for name, cards in shown:
            _place(column, cards, look.px(96), name)
        column.grid(buttons, _BUTTON_WIDTH)


def _place(
    column: Column, cards: CardsView, room: int, *beside: QWidget, swapped: bool = False
) -> None:
    look = column.look
    if column.is_narrow:
        column.add(cards, cards.fit(column.width, room))
        half = column.width // 2
        height = max(widget.heightForWidth(half) for widget in beside)
        for place, widget in enumerate(beside):
            column.put(widget, (place != swapped) * half, half, height)
        column.skip(height)
        return
    side = look.px(_SIDE_WIDTH)
    middle = column.width - 2 * side
    needed = cards.fit(middle, room)
    height = max(room, needed)
    tall = min(height, look.px(132))
    column.put(cards, side, middle, needed, (height - needed) // 2)
    for place, widget in enumerate(beside):
        column.put(widget, (place != swapped) * (side + middle), side, tall, (height - tall) // 2)
    column.skip(height)
