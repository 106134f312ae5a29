"""What a page's taps, drags and pointing ask of its presenter."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF

from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.toys import TOYS
from oldmaid_qt.phones import messages
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.stage import Stage
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import GameInView, State
from oldmaid_qt.view.layout import Area


class Presses(NamedTuple):
    """`move` is for whatever may move the game on. The computer deals again, and keeps the hats."""

    presenter: Presenter
    stage: Stage
    move: Callable[..., None]
    play_again: Callable[[], None]
    dress: Callable[[], None]

    def act(self, game: GameInView, action: Action, target: int) -> None:
        if action in messages.OF_A_PLAYER:
            if target < len(game.scene.players):
                self._touch_player(game, action, target)
        elif action is Action.PLAY_WITH_TOY:  # A number past the last asks for whichever is next.
            self.presenter.act(action, *[target] * (target < len(TOYS[game.place])))
        elif action is Action.PLAY_AGAIN:
            if game.state is State.OVER:
                self.play_again()
        elif action in messages.MOVES:
            self.move(action, *[target] * (action in messages.WITH_A_TARGET))
        else:
            self.presenter.act(action)

    def drop(self, message: Message) -> None:
        card, at = self.stage.card(message["card"]), QPointF(message["x"], message["y"])
        if card and (wish := self.stage.drop(card, at)):
            self.move(*wish)

    def point(self, name: str, *, says_it: bool) -> None:
        if card := self.stage.card(name):
            self.stage.point_at(card)
            if says_it:
                self.presenter.guide.pointed_at(self.stage.words_of(card))
            if card[0] is Area.MIDDLE:
                self.presenter.act(Action.POINT_AT_CARD, card[1])

    def _touch_player(self, game: GameInView, action: Action, seat: int) -> None:
        """A child dresses only their own animal, and greets only the computer's."""
        self.stage.motions.hop(seat)
        if action is Action.DRESS and game.scene.is_you(seat):
            self.dress()
        else:
            is_a_greeting = action is Action.GREET and seat not in game.scene.view.people
            self.presenter.act(action if is_a_greeting else Action.SAY_PLAYER, seat)
