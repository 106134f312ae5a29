"""The table: the players, the fan, the caption, your hand, and the buttons."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.controller import State
from oldmaid_qt.models.cards import FanModel, HandModel
from oldmaid_qt.models.players import PlayersModel
from oldmaid_qt.narration import answers
from oldmaid_qt.widgets.access.keys import digit_of
from oldmaid_qt.widgets.column import Column
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.views import CardsView, PlayersView
from oldmaid_qt.widgets.screens.game_screen import GameScreen
from oldmaid_qt.widgets.screens.table_sides import Sides

translate = QCoreApplication.translate

_BUTTON_WIDTH = 118
_SIDE_WIDTH = 104


class TableScreen(GameScreen):
    widest = 1400

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        sheet, commands = self.sheet, context.commands
        self._fan, self._hand, self._players = FanModel(), HandModel(), PlayersModel()
        #: The list of the other players.
        self.players = PlayersView(sheet, self._players, lambda: translate("Table", "Players"))
        self.players.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Left stays left.
        #: The list in the middle of the table, from which you pick.
        self.fan = CardsView(
            sheet, self._fan, lambda: translate("Table", "Cards to pick from"), numbered=True
        )
        self.fan.narrated = True
        #: The list of the cards in your hand.
        self.hand = CardsView(sheet, self._hand, lambda: translate("Table", "Your cards"))
        self.sides = Sides(sheet, lambda: self.scene)
        self.take = commands["take"].button(sheet)
        self._pick = commands["pick"].button(sheet)
        self._skip = commands["skip"].button(sheet, primary=True)
        self._pause = commands["pause"].button(sheet)
        self._go_on = commands["go_on"].button(sheet, primary=True)
        self._questions = [commands[name].button(sheet, repeats=True) for name in ("hint", "again")]
        self._ways_out = [commands[name].button(sheet) for name in ("menu",)]
        for view in (self.players, self.hand):
            view.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard with the fan.
        self.fan.chosen.connect(self._fan_chosen)
        self.fan.moved.connect(self.controller.wake)
        self.hand.chosen.connect(self._hand_chosen)
        self.players.chosen.connect(self._player_chosen)
        self._show_scene()

    def title(self) -> str:
        #: The screen on which the game is played.
        return translate("Table", "Table")

    def first_focus(self) -> QWidget:
        return self.fan

    @property
    def _your_turn(self) -> bool:
        return self.controller.state is State.YOUR_TURN

    @property
    def _held(self) -> bool:
        return self.controller.paused or self.controller.state is State.WAITING

    def follow(self) -> None:
        moved_on = self.scene is not self.controller.scene
        self.scene = self.controller.scene
        self._show_scene()
        self.refresh()
        if moved_on and self._your_turn and self.isVisible():
            self.fan.setFocus()

    def show_caption(self) -> None:
        super().show_caption()
        history = self.controller.history
        if self._your_turn and history.caption is history.lines[-1]:
            self.reveal_focus()

    def take_current(self) -> None:
        self._fan_chosen(self.fan.row)

    def scan_stops(self) -> list[tuple[QWidget, int]]:
        cards = [
            (self.fan, row) for row in range(self.fan.count * (self._your_turn and not self._held))
        ]
        others = [
            c for c in self.controls if isinstance(c, Button) and c not in (self.take, self._pause)
        ]
        return [*cards, *((button, 0) for button in others)]

    def _show_scene(self) -> None:
        for model in (self._players, self._fan, self._hand):
            model.show(self.scene)

    def _fan_chosen(self, row: int) -> None:
        if self.controller.paused and not self.fan.underMouse():
            self.controller.go_on()
        else:
            self.controller.take(row)

    def _hand_chosen(self, row: int) -> None:
        if row < self.hand.count:
            card = self._hand.rows[row].faces[0]
            self.controller.ask(lambda scene: answers.own_card(scene, card))
        else:
            self.controller.ask(answers.hand)

    def _player_chosen(self, row: int) -> None:
        seat = self._players.rows[row].number
        self.controller.ask(lambda scene: answers.player(scene, seat))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if digit_of(event) is None:
            super().keyPressEvent(event)
        else:
            self.fan.setFocus(Qt.FocusReason.TabFocusReason)
            self.fan.keyPressEvent(event)

    def arrange(self, column: Column) -> None:
        look = column.look
        self._pick.primary = self._your_turn and not self._held
        buttons = [
            self._skip if self.controller.you_are_safe else self._pick,
            *self._questions,
            self._go_on if self._held else self._pause,
            *self._ways_out,
        ]
        column.add(self.players)
        fixed = self.caption.heightForWidth(column.width) + column.grid_height(
            buttons, _BUTTON_WIDTH
        )
        room = max(column.room_left - fixed, look.px(230 if look.zoom == 1 else 280))
        middle = column.width - (0 if column.is_narrow else 2 * look.px(_SIDE_WIDTH))
        # Where one row of cards has to wrap, the other gives up what room it can.
        fan_room = min(room // 2, room - self.hand.fit(middle, room // 2))
        fan_room = max(fan_room, self.fan.fit(middle, fan_room))
        taker = self.take if self._your_turn else self.sides.taker
        if column.is_narrow:  # Little is in view at once, so the words go right above the fan.
            column.add(self.caption)
        self._place_cards(column, self.fan, fan_room, self.sides.giver, taker)
        if not column.is_narrow:
            column.add(self.caption)
        self._place_cards(column, self.hand, room - fan_room, self.sides.you, self.sides.lost)
        column.grid(buttons, _BUTTON_WIDTH)

    def _place_cards(
        self, column: Column, cards: CardsView, room: int, before: QWidget, after: QWidget
    ) -> None:
        look = column.look
        if column.is_narrow:
            column.add(cards, cards.fit(column.width, room))
            half, height = (
                column.width // 2,
                max(look.px(112), self.take.heightForWidth(column.width // 2)),
            )
            column.put(before, 0, half, height)
            column.put(after, half, half, height)
            column.skip(height)
            return
        side = look.px(_SIDE_WIDTH)
        middle = column.width - 2 * side
        needed = cards.fit(middle, room)
        height = max(room, needed)
        beside = min(height, look.px(132))
        column.put(before, 0, side, beside, (height - beside) // 2)
        column.put(cards, side, middle, needed, (height - needed) // 2)
        column.put(after, side + middle, side, beside, (height - beside) // 2)
        column.skip(height)
