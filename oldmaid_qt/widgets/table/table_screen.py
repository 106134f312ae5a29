"""The table, where the game is played."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.controller import State
from oldmaid_qt.narration import answers, coaching, pair_search
from oldmaid_qt.widgets.access.keys import digit_of
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.flights import Flight
from oldmaid_qt.widgets.controls.views import CardsView
from oldmaid_qt.widgets.table.choreography import Choreography
from oldmaid_qt.widgets.table.game_screen import GameScreen
from oldmaid_qt.widgets.table.tableau import Tableau

translate = QCoreApplication.translate


class TableScreen(GameScreen):
    widest = 1400

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        sheet, commands = self.sheet, context.commands
        self.tableau = Tableau(sheet, self.scene, self.caption)
        self.players, self.fan, self.hand = (
            self.tableau.players,
            self.tableau.fan,
            self.tableau.hand,
        )
        self.fan.narrated = self.hand.narrated = True
        self.take = commands["take"].button(sheet)
        self._pick = commands["pick"].button(sheet)
        self._skip = commands["skip"].button(sheet, primary=True)
        self._pause = commands["pause"].button(sheet)
        self._go_on = commands["go_on"].button(sheet, primary=True)
        self._questions = [commands[name].button(sheet, repeats=True) for name in ("hint", "again")]
        self._ways_out = [commands[name].button(sheet) for name in ("rules", "language", "menu")]
        self.fan.keeps_arrows = self.hand.keeps_arrows = True
        for view in (self.players, self.hand):
            view.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard where it is.
        for view in (self.fan, self.hand):
            view.moved.connect(self.controller.wake)
        self.fan.chosen.connect(self.controller.take)
        self.fan.selectionModel().currentChanged.connect(self._look_at)
        self.fan.entered.connect(self._point_at)
        self.hand.chosen.connect(self.controller.touch_own_card)
        self.players.chosen.connect(self._player_chosen)

    def title(self) -> str:
        #: The screen on which the game is played.
        return translate("Table", "Table")

    def first_focus(self) -> QWidget:
        return self._awaited or self.fan

    @property
    def _awaited(self) -> CardsView | None:
        """The cards of which the game is waiting for one."""
        return {State.YOUR_TURN: self.fan, State.FINDING: self.hand}.get(self.controller.state)

    @property
    def _held(self) -> bool:
        return self.controller.paused or self.controller.state is State.WAITING

    def follow(self) -> None:
        moved_on, was_finding = self.scene is not self.controller.scene, self.scene.finding
        self.scene = self.controller.scene
        self.tableau.show(self.scene)
        self._look_at(self.fan.currentIndex())
        self.refresh()
        if self.scene.finding and self.controller.partner_shown:
            self.hand.go_to(pair_search.partner_place(self.scene))
        if moved_on and (self._awaited or was_finding) and self.isVisible():
            self.first_focus().setFocus()
        if moved_on:
            self.animate()

    def flights(self) -> list[Flight]:
        return Choreography(self.tableau, self.flight_layer).flights()

    def show_caption(self) -> None:
        super().show_caption()
        history = self.controller.history
        if self._awaited and history.caption is history.latest:
            self.reveal_focus()

    def goes_on_at(self, focus: QWidget | None) -> bool:
        """Whether Enter here means "go on", as the caption says, and must not take a card."""
        return self._held and focus in (self.first_focus(), self.take, self._pick)

    def take_current(self) -> None:
        if self.scene.finding:
            self.controller.touch_own_card(self.hand.row)
        else:
            self.controller.take(self.fan.row)

    def scan_stops(self) -> list[tuple[QWidget, int]]:
        view = None if self._held else self._awaited
        cards: list[tuple[QWidget, int]] = (
            [(view, row) for row in range(view.count)] if view else []
        )
        buttons = (c for c in self.controls if isinstance(c, Button))
        return cards + [(b, 0) for b in buttons if b not in (self.take, self._pause)]

    def _player_chosen(self, row: int) -> None:
        seat = self.scene.others[row]
        self.controller.ask(lambda scene: answers.player(scene, seat))

    def _look_at(self, index: QModelIndex) -> None:
        self.tableau.sides.look_at(index.row())

    def _point_at(self, index: QModelIndex) -> None:
        self._look_at(index)
        scene = self.scene
        if index.row() in (scene.giggles or ()):
            self.context.speaker.mention(lambda: coaching.giggle(scene))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if digit_of(event) is None:
            super().keyPressEvent(event)
        else:
            cards = self.first_focus()
            cards.setFocus(Qt.FocusReason.TabFocusReason)
            cards.keyPressEvent(event)

    def arrange(self, column: Column) -> None:
        awaited = None if self._held else self._awaited
        self._pick.primary = awaited is self.fan
        self.fan.invites = self.fan.points = awaited is self.fan
        self.hand.invites = awaited is self.hand
        self.hand.points = self.hand.invites and self.controller.partner_shown
        buttons = [
            self._skip if self.controller.people_are_safe else self._pick,
            *self._questions,
            self._go_on if self._held else self._pause,
            *self._ways_out,
        ]
        self.tableau.arrange(column, buttons, self.take if self._awaited else None)
