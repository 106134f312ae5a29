"""Who may press what just now, and who has the screen while it is nobody's turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine import WentOut
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import offers
from oldmaid_qt.input.owners import Owners
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.table.game_screen import GameScreen


class Turns(QObject):
    """`others_are_told` is whether anyone's own headphones still have some of the story to tell."""

    changed_hands = Signal()

    def __init__(
        self,
        screens: ScreenStack,
        presenter: Presenter,
        owners: Owners,
        others_are_told: Callable[[], bool],
    ) -> None:
        super().__init__(screens)
        self.owners, self._screens, self._presenter = owners, screens, presenter
        self._others_are_told = others_are_told
        self._pressers: Sequence[int] = ()
        self._was_a_switch = False
        presenter.ended.connect(lambda: self.note_press((), by_switch=False))

    @property
    def in_a_game(self) -> bool:
        return isinstance(self._screens.top, GameScreen)

    @property
    def in_play(self) -> bool:
        """Whether the screen is the game's, and is not open to whoever presses first."""
        state, game = self._presenter.state, self._presenter.showing.game
        waits = self._presenter.showing.paused or state is State.BETWEEN_MOVES
        party_waits = game is not None and game.is_little and game.can_skip
        return self.in_a_game and state.under_way and not (waits or party_waits)

    @property
    def chooser(self) -> int | None:
        game = self._presenter.showing.game
        return game.chooser if game and self._presenter.state.calls_for_a_choice else None

    @property
    def presser(self) -> int | None:
        """Who pressed last, at a table where that can be told."""
        is_known = len(self._pressers) == 1 < len(self.owners.ways)
        return self._pressers[0] if is_known and self._pressers[0] in self.owners.ways else None

    @property
    def user(self) -> Person | None:
        """Who has a screen that is open to anyone, such as the ending or the Menu."""
        at_the_table = self.in_a_game and self._presenter.state.under_way
        if at_the_table or self.presser is None or self._presenter.state is State.NO_GAME:
            return None
        return self.owners.people[self.presser]

    @property
    def scanned_for(self) -> int | None:
        """The switch user whose ring may move. It never moves under somebody else's hand."""
        users = [seat for seat, way in self.owners.ways.items() if way.switches]
        if self.in_play:
            return self.chooser if self.chooser in users else None
        if self._was_a_switch:
            users = [seat for seat in users if seat in self._pressers] or users
        elif self._pressers and (len(self.owners.ways) > 1 or self._screens.has_a_grown_up):
            return None
        return users[0] if users else None

    @property
    def ending_is_being_told(self) -> bool:
        """An eager press must not cost anyone the result."""
        is_over = self.in_a_game and self._presenter.state is State.OVER
        return (
            is_over and self._is_paced and (self._presenter.is_telling or self._others_are_told())
        )

    @property
    def good_news_is_being_told(self) -> bool:
        game = self._presenter.showing.game
        event = game.scene.event if game and self.in_a_game else None
        is_safe = isinstance(event, WentOut) and event.seat in self.owners.ways
        return self.ending_is_being_told or (
            is_safe and self._is_paced and self._presenter.is_telling
        )

    @property
    def _is_paced(self) -> bool:
        return any(way.pace != "instant" for way in self.owners.ways.values())

    def note_press(self, seats: Sequence[int], *, by_switch: bool) -> None:
        before, self._pressers, self._was_a_switch = self.presser, seats, by_switch
        if self.presser != before:
            self.changed_hands.emit()

    def is_everyones(self, seats: Sequence[int]) -> bool:
        return len(set(seats)) == len(self.owners.ways)

    def is_out_of_turn(self, seats: Sequence[int]) -> bool:
        under_way = self.in_a_game and self._presenter.state.under_way
        return under_way and not self.is_everyones(seats) and self.chooser not in seats

    def lets(self, seats: Sequence[int], control: QWidget | None) -> bool:
        """Whether a pointer that belongs to these seats may press this control."""
        screen = self._screens.top
        if self.ending_is_being_told and not self.is_everyones(seats):
            return not (isinstance(control, Button) and control.primary)
        if not (isinstance(screen, GameScreen) and self.is_out_of_turn(seats)):
            return True
        if control is screen.first_focus():  # The cards that are waited for, or the curtain.
            return False
        if isinstance(control, TileView):
            return self.chooser is None and screen.scene.view.seat in seats
        return not offers(control, Action.TAKE, Action.PICK_FOR_ME, Action.HINT, Action.MIX_CARDS)
