"""The table, where the game is played."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.models.cards import FanModel
from oldmaid_qt.models.players import seats_on_show
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.presenter.state import GameInView, Showing, State
from oldmaid_qt.widgets.controls import caption
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.flights import Flight
from oldmaid_qt.widgets.controls.lists import CardsView
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.table import large_layout, usual_layout
from oldmaid_qt.widgets.table.choreography import Choreography
from oldmaid_qt.widgets.table.game_screen import GameScreen
from oldmaid_qt.widgets.table.tableau import Tableau

_QUESTIONS = (Action.HINT, Action.SAY_AGAIN)
_WAYS_OUT = (Action.HOW_TO_PLAY, Action.LANGUAGE)


class TableScreen(GameScreen):
    #: The screen on which the game is played.
    title = translate("Table", "Table")
    widest = 1400
    fan_model = FanModel

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        tableau = self.tableau = Tableau(self.sheet, self.scene, self.caption, self.fan_model)
        self.players, self.fan, self.hand = tableau.players, tableau.fan, tableau.hand
        self.take = self.tool_for(Action.TAKE)
        self._pick = self.tool_for(Action.PICK_FOR_ME)
        self._skip = self.button_for(Action.SKIP_TO_END, primary=True)
        self._phones = self.tool_for(Action.PHONES)
        self._pause = self.tool_for(Action.PAUSE)
        self._go_on = self.tool_for(Action.GO_ON, primary=True)
        self._questions = [self.tool_for(action, repeats=True) for action in _QUESTIONS]
        self._ways_out = [self.tool_for(action) for action in _WAYS_OUT]
        self._menu = self.tool_for(Action.MENU)
        for view in (self.players, self.hand):
            view.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard where it is.
        for cards in (self.fan, self.hand):
            cards.narrated = cards.keeps_arrows = True
            cards.moved.connect(self.asks(Action.MOVE_ALONG_CARDS))
        self.fan.chosen.connect(self._card_chosen)
        self.fan.row_changed.connect(self.tableau.sides.look_at)
        self.fan.entered.connect(self._point_at)
        self.hand.chosen.connect(self._own_card_chosen)
        self.players.chosen.connect(self._player_chosen)
        for seat, hand in enumerate(tableau.open_hands):
            hand.chosen.connect(partial(self._open_card_chosen, seat))

    def first_focus(self) -> QWidget:
        return self._awaited or self.fan

    @property
    def _awaited(self) -> CardsView | None:
        """The cards of which the game is waiting for one."""
        return {State.YOUR_TURN: self.fan, State.HANDS_ON: self.hand}.get(self.game.state)

    @property
    def _held(self) -> bool:
        return self.showing.paused or self.game.state is State.BETWEEN_MOVES

    @property
    def _pick_or_phones(self) -> Button:
        view = self.scene.view
        is_theirs = self.game.state is State.OTHERS_TURN or self.game.on_phones == view.people
        return self._phones if is_theirs and not self._awaited else self._pick

    def game_changed(self, before: GameInView) -> None:
        is_news = _moment(self.scene) != _moment(before.scene)
        self.tableau.show(self.scene)
        self.tableau.sides.look_at(self.fan.row)
        self.refresh()
        if self._awaited and self.game.pointed is not None:
            self._awaited.go_to(self.game.pointed)
        elif is_news and self._awaited is self.hand:  # Where the ring begins must tell nothing.
            self.hand.go_to(0)
        if is_news and (self._awaited or before.scene.task) and self.isVisible():
            self._take_focus()
        if is_news or self.scene.hand != before.scene.hand:
            self.animate()

    def _take_focus(self) -> None:
        first = self.first_focus()
        if isinstance(first, TileView):
            first.take_focus()
        else:
            first.setFocus()

    def flights(self) -> list[Flight]:
        return Choreography(self.tableau, self.flight_layer).flights()

    def caption_changed(self) -> None:
        super().caption_changed()
        if self._awaited and self.showing.caption_is_story:
            self.reveal_focus()

    def choose_focused(self) -> None:
        """While the game is held, Enter means "go on", as the caption says, and takes no card."""
        focus = self.focusWidget()
        if self._held and (isinstance(focus, TileView) or focus in (self.take, self._pick)):
            self.requested.emit(Action.GO_ON, None)
        else:
            super().choose_focused()

    def take_current(self) -> None:
        cards = self._awaited or self.fan
        self.choose(Place(cards, max(0, cards.row)))

    def navigate(self, action: Action, digit: int = 0) -> None:
        if action is Action.DIGIT and not isinstance(self.focusWidget(), TileView):
            self.first_focus().setFocus(Qt.FocusReason.TabFocusReason)
        super().navigate(action, digit)

    def scan_stops(self) -> list[Place]:
        view = None if self._held else self._awaited
        cards = [Place(view, row) for row in range(view.count)] if view else []
        if view and self.game.pointed is not None:
            cards = [Place(view, self.game.pointed)]
        elif self.scene.step is Step.OFFERING:  # Any card will do.
            cards = cards[:1]
        buttons = (c for c in self.controls if isinstance(c, Button))
        return cards + [Place(b) for b in buttons if b not in (self.take, self._pause)]

    def _card_chosen(self, row: int) -> None:
        self.requested.emit(Action.TAKE, row)

    def _own_card_chosen(self, row: int) -> None:
        self.requested.emit(Action.TOUCH_OWN_CARD, row)

    def _player_chosen(self, row: int) -> None:
        self.requested.emit(Action.SAY_PLAYER, seats_on_show(self.scene)[row])

    def _open_card_chosen(self, seat: int, row: int) -> None:
        self.requested.emit(Action.SAY_PLAYER, seat)

    def _point_at(self, index: QModelIndex) -> None:
        self.tableau.sides.look_at(index.row())
        self.requested.emit(Action.POINT_AT_CARD, index.row())

    def arrange(self, column: Column) -> None:
        awaited = None if self._held else self._awaited
        fan, hand = self.fan.delegate, self.hand.delegate
        fan.invites = awaited is self.fan
        hand.invites = awaited is self.hand
        fan.points = fan.invites and not column.look.large_print  # There the card itself is lit.
        hand.points = hand.invites and self.game.pointed is not None
        super().arrange(column)

    def arrange_usual(self, column: Column) -> None:
        buttons = [
            self._skip if self.game.can_skip else self._pick_or_phones,
            *self._questions,
            self._go_on if self._held else self._pause,
            *self._ways_out,
            self._menu,
        ]
        height, take = column.look.px(caption.HEIGHT), self.take if self._awaited else None
        usual_layout.arrange(column, self.tableau, height, buttons, take)

    def arrange_large(self, column: Column) -> None:
        needed = [self._menu, self._go_on if self._held else self._pause]
        large_layout.arrange(
            column,
            self.tableau,
            self.headline(needed, [*self._questions, self._pick_or_phones]),
            self.take if self._awaited else None,
            self._skip if self.game.can_skip else None,
        )


def _moment(scene: Scene) -> object:
    """What makes a scene news. Choosing the first of two cards, or mixing them, is none."""
    return scene.view.seat, len(scene.view.events), scene.step, scene.found
