"""The table, where every game is played: what has the keyboard, and what a press asks for."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.flights import Flight
from oldmaid_qt.drawing.moves import has_just_missed, is_news
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import offers
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.presenter.state import Played, Showing
from oldmaid_qt.view.buttons import Spot, TableButton
from oldmaid_qt.view.table import TableView
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.focus import give_keys
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.table.dragging import Dragging
from oldmaid_qt.widgets.table.friends import FriendsView
from oldmaid_qt.widgets.table.game_screen import GameScreen
from oldmaid_qt.widgets.table.tableau import Tableau


class TableScreen(GameScreen):
    #: The screen on which the game is played.
    title = translate("Table", "Table")

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        table = self.tableau = Tableau(self, self.bar, self.view)
        self.players, self.fan, self.hand = table.friends, table.fan, table.hand
        table.you.is_for_fun = True
        self._dragging = Dragging(self, table)
        for cards in (self.fan, self.hand):
            cards.narrated = cards.keeps_arrows = True
            cards.moved.connect(self.asks(Action.MOVE_ALONG_CARDS))
            cards.moved.connect(table.show_ring)
            cards.chosen.connect(partial(self.requested.emit, cards.shown.action))
        self.fan.moved.connect(lambda: table.look_at(self.fan.row))
        self.fan.pointed.connect(self._point_at)
        self.hand.pointed.connect(lambda row: table.tempt(self.hand.card_rect(row)))
        self.hand.moved.connect(lambda: table.tempt(self.hand.card_rect(self.hand.row)))
        for friends in (table.friends, table.you):
            friends.chosen.connect(partial(self._friend_chosen, friends))
        for seat, hand in enumerate(table.open_hands):
            hand.chosen.connect(partial(self._open_card_chosen, seat))

    def first_focus(self) -> QWidget:
        if party := _party_button(self.view):
            return self.bar.button(party)
        return self.tableau.awaited or (self.fan if self.fan in self.controls else self.hand)

    def arrange(self, column: Column) -> None:
        self.tableau.arrange(column)

    def refresh(self) -> None:
        super().refresh()
        self.tableau.pose()

    def flights(self) -> list[Flight]:
        return self.tableau.flights()

    def game_changed(self, before: TableView) -> None:
        view, is_new = self.view, is_news(self.scene, before.scene)
        self.tableau.show(view)
        self.refresh()
        awaited = self.tableau.awaited
        if awaited and awaited.shown.pointed is not None:
            awaited.go_to(awaited.shown.pointed)
        elif is_new and awaited is self.hand:  # Where the ring begins must tell nothing.
            self.hand.go_to(0)
        is_party_time = _party_button(view) and not _party_button(before)
        if (is_party_time or (is_new and (awaited or before.scene.task))) and self.isVisible():
            self._take_focus()
        if is_new or self.scene.hand != before.scene.hand:
            self.animate()
        elif has_just_missed(self.scene, before.scene):
            self.hand.shake_heads()

    def toy_played(self, played: Played) -> None:
        self.tableau.toys.play(played)

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        super().draw_ground(painter, area)
        self.tableau.toys.draw(painter, area)

    def caption_changed(self) -> None:
        self.tableau.view = self.view
        super().caption_changed()
        self.tableau.show_faces()
        if self.view.awaited and self.view.caption_is_story:
            self.reveal_focus()

    def choose_focused(self) -> None:
        """While the game is held, Enter means "go on", as the caption says, and takes no card."""
        focus = self.focus
        is_in_play = isinstance(focus, TileView) or offers(focus, Action.PICK_FOR_ME, Action.PAUSE)
        if self.view.is_held and is_in_play:
            self.requested.emit(Action.GO_ON, None)
        else:
            super().choose_focused()

    def take_current(self) -> None:
        cards = self.tableau.awaited or self.fan
        self.choose(Place(cards, max(0, cards.row)))

    def navigate(self, action: Action, digit: int = 0) -> None:
        self.tableau.show_ring()
        if action is Action.DIGIT and not isinstance(self.focus, TileView):
            give_keys(self.first_focus())
        super().navigate(action, digit)

    def scan_stops(self) -> list[Place]:
        row = self.tableau.awaited
        cards = [Place(row, place) for place in self.view.scanned_cards] if row else []
        buttons = (control for control in self.controls if isinstance(control, Button))
        skipped = (Action.TAKE, Action.PAUSE, *[Action.PLAY_WITH_TOY] * bool(cards))
        stops = cards + [Place(button) for button in buttons if not offers(button, *skipped)]
        may_dress = _party_button(self.view) and self.tableau.you in self.controls
        return [*stops, Place(self.tableau.you)] if may_dress else stops

    def takes_gaze(self, control: QWidget) -> bool:
        """Cards that are not asked for, and players, can be looked at. In a pause, so can all."""
        view, table = self.view, self.tableau
        if view.is_held:
            return isinstance(control, Button) and control in self.controls
        if control is table.you:
            return bool(_party_button(view))
        return not isinstance(control, TileView) or control is table.awaited

    def carry(self, place: Place, to: QPoint | None) -> bool:
        return self._dragging.carry(place, to)

    def drop(self, place: Place, at: QPoint) -> None:
        self._dragging.drop(place, at)

    def _take_focus(self) -> None:
        first = self.first_focus()
        if isinstance(first, TileView):
            first.take_focus()
        else:
            give_keys(first)

    def _friend_chosen(self, friends: FriendsView, row: int) -> None:
        friends.hop_up(row)
        seat = friends.seats.rows[row]
        self.requested.emit(self.view.touch_of(seat), seat.number)

    def _open_card_chosen(self, seat: int, row: int) -> None:
        self.requested.emit(self.view.open_hands[seat].action, seat)

    def _point_at(self, row: int) -> None:
        if self.view.middle.is_awaited:
            self.tableau.look_at(row)
            self.requested.emit(Action.POINT_AT_CARD, row)


def _party_button(view: TableView) -> TableButton | None:
    """A small child who is safe has nothing else to do, so it takes the keyboard."""
    return next((b for b in view.buttons if view.is_little and b.spot is Spot.CENTER), None)
