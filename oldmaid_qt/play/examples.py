"""The worked examples of How to Play, played by the real engine and told by the real narrator."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.engine import Card, Game, Rules, TurnBegan
from oldmaid_qt.narration.cast import lone_table
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.text import Line, Text
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.play.trail import Trail

translate = QCoreApplication.translate

_YOU_GO_FIRST = 3  # June deals.


class Step(NamedTuple):
    scene: Scene
    line: Line


@dataclass(frozen=True)
class Example:
    """`hands` are yours, Rose's, Walt's and June's. `draws` are each card taken, and its place."""

    title: Callable[[], str]
    opening: Callable[[], str]
    closing: Callable[[], str]
    hands: tuple[str, str, str, str]
    draws: tuple[tuple[str, int], ...] = ()
    up_to_your_turn: bool = False

    def steps(self) -> list[Step]:
        hands = [[Card.parse(card) for card in hand.split()] for hand in self.hands]
        game = Game.from_hands(Rules(), hands, _YOU_GO_FIRST)
        trail = Trail(Setup(game.rules, lone_table(4)), game)
        trail.show_next()
        while self.draws and trail.upcoming:
            trail.show_next()
        steps = [_remark(trail.scene, self.opening)]
        if not self.draws:
            lines = trail.show_next()
            steps += [Step(trail.scene, line) for line in lines]
        for number, (card, place) in enumerate(self.draws, 1):
            game.hold_out_at(Card.parse(card), place)
            trail.take(place)
            stops = number == len(self.draws) and not self.up_to_your_turn
            while trail.upcoming and not (stops and isinstance(trail.upcoming, TurnBegan)):
                lines = trail.show_next()
                steps += [Step(trail.scene, line) for line in lines]
        return [*steps, _remark(trail.scene, self.closing)]


def _remark(scene: Scene, message: Callable[[], str]) -> Step:
    def line() -> Text:
        rose, walt, june = scene.names(range(4))
        return scene.say(message(), rose=rose, walt=walt, june=june)

    return Step(scene, line)


EXAMPLES = {
    "first pairs": Example(
        #: The name of an example.
        lambda: translate("Example", "First pairs"),
        #: Opens an example.
        lambda: translate("Example", "You are dealt thirteen cards. Can you spot the pairs?"),
        #: Closes an example.
        lambda: translate(
            "Example", "You had three nines. Two of them make a pair, and one stays in your hand."
        ),
        (
            "2♠ 5♥ 5♣ 7♦ 9♠ 9♥ 9♦ J♣ Q♥ K♠ K♦ A♣ A♥",
            "2♥ 3♠ 4♥ 6♠ 7♣ 8♠",
            "3♥ 6♥ 9♣ 10♠ Q♠",
            "4♠ 8♥ 10♥ J♥ Q♦",
        ),
    ),
    "a pair": Example(
        #: The name of an example.
        lambda: translate("Example", "A pair"),
        #: Opens an example. {rose}, {walt} and {june} are the names of the fox, bear and cat.
        lambda: translate(
            "Example", "{rose} sits on your left, and holds out six cards. You pick the third one."
        ),
        #: Closes an example.
        lambda: translate(
            "Example",
            "You had five cards, and now you have four. "
            "Every pair brings you closer to being safe.",
        ),
        ("2♠ 7♦ 9♦ J♣ Q♥", "2♥ 3♠ 4♥ 6♠ 7♣ 8♠", "3♥ 6♥ 9♣ 10♠ Q♠", "4♠ 8♥ 10♥ J♥ Q♦"),
        (("7♣", 2),),
    ),
    "no pair": Example(
        #: The name of an example.
        lambda: translate("Example", "No pair"),
        #: Opens an example.
        lambda: translate(
            "Example",
            "You take a card from {rose}. Then {june}, on your right, takes one from you.",
        ),
        #: Closes an example.
        lambda: translate(
            "Example",
            "{june} made no pair, so now {june} has the worry. "
            "If two queens had gone down, the third would be {maid:the}.",
        ),
        ("2♠ 9♦ J♣ Q♥", "2♥ 3♠ 4♥ 8♠ Q♦", "3♥ 9♣ 10♠ Q♠", "4♠ 8♥ 10♥ J♥"),
        (("4♥", 1), ("Q♥", 3)),
    ),
    "skipping": Example(
        #: The name of an example: passing over a player who is out.
        lambda: translate("Example", "Skipping"),
        #: Opens an example.
        lambda: translate(
            "Example", "{rose} has no cards, and is safe. So you take from {walt} instead."
        ),
        #: Closes an example.
        lambda: translate("Example", "Everyone skips {rose}, and it is your turn again."),
        ("2♠ 4♥ 9♦", "", "2♥ 8♠ J♣ Q♠", "4♠ 8♥ 9♣ J♥"),
        (("J♣", 0), ("2♠", 1), ("4♠", 2)),
        up_to_your_turn=True,
    ),
    "last two": Example(
        #: The name of an example: only two players still have cards.
        lambda: translate("Example", "The last two"),
        #: Opens an example.
        lambda: translate("Example", "Only you and {walt} still have cards, and it is your turn."),
        #: Closes an example.
        lambda: translate(
            "Example", "If {walt} had gone first, there was an even chance of taking your queen."
        ),
        ("6♥ Q♠", "", "6♣", ""),
        (("6♣", 0),),
    ),
}
