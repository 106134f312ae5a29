"""One by-ear player's own presenter. It has no screen, so it keeps their place among the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oldmaid_qt.input.actions import MOVES_THE_FOCUS, Action
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.view.cards import Slot, middle_cards, own_cards

if TYPE_CHECKING:
    from oldmaid_qt.speech.voice import Voice
    from oldmaid_qt.speech.voice_output import VoiceOutput

_ONWARD = (Action.RIGHT, Action.DOWN, Action.NEXT_CONTROL)


class Headset:
    def __init__(self, voice: Voice, output: VoiceOutput, presenter: Presenter) -> None:
        self.voice, self.output, self.presenter = voice, output, presenter
        self._place = 0
        self._state = presenter.state
        presenter.moved_on.connect(self._moved_on)

    @property
    def is_seated(self) -> bool:
        return self.presenter.state is not State.NO_GAME

    @property
    def has_more_to_tell(self) -> bool:
        return self.presenter.plays_by_itself or self.presenter.is_telling

    def act(self, action: Action, target: int | None, *, is_waited_for: bool) -> None:
        """Enter hurries the story only while the room waits, so an early one loses no sentence."""
        presenter, state = self.presenter, self.presenter.state
        if action in MOVES_THE_FOCUS:
            self._move(action, target or 10)
        elif action is not Action.CHOOSE:
            presenter.act(action)
        elif state.awaits_a_card:
            taking = Action.TAKE if state is State.YOUR_TURN else Action.TOUCH_OWN_CARD
            presenter.act(taking, min(self._place, len(self._cards) - 1))
        elif is_waited_for or not self.has_more_to_tell:
            presenter.act(Action.GO_ON)

    @property
    def _cards(self) -> tuple[Slot, ...]:
        """Those that are held out to them, or else their own."""
        if (game := self.presenter.showing.game) is None:
            return ()
        return (middle_cards if self.presenter.state is State.YOUR_TURN else own_cards)(game.scene)

    def _move(self, action: Action, digit: int) -> None:
        cards = self._cards
        if not cards or self.presenter.plays_by_itself:
            return
        ends = {Action.FIRST: 0, Action.PAGE_UP: 0, Action.DIGIT: digit - 1}
        ends |= dict.fromkeys((Action.LAST, Action.PAGE_DOWN), len(cards))
        place = ends.get(action, self._place + (1 if action in _ONWARD else -1))
        self._place = max(0, min(place, len(cards) - 1))
        self.presenter.act(Action.MOVE_ALONG_CARDS)
        self.presenter.guide.answer(cards[self._place].words)

    def _moved_on(self) -> None:
        before, self._state = self._state, self.presenter.state
        if self._state is not before:
            self._place = 0
        if (game := self.presenter.showing.game) and game.pointed is not None:
            self._place = game.pointed
