"""Show Me: a set game in which any card that the child picks is the one that the lesson needs."""

from __future__ import annotations

from oldmaid_qt.engine import Card, Dealt, Drew, Game, Rules, TurnBegan
from oldmaid_qt.narration import coaching
from oldmaid_qt.narration.cast import lone_table
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.text import Line, joined
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.play.trail import Trail

PRACTICE = Setup(Rules("pictures"), lone_table(3), practice=True)

_HANDS = ("Sun,Sun,Apple,Duck,Tree,House", "Apple,Fish,Old Maid", "House,Tree,Duck,Fish")
# You draw a match, no match, the Old Maid and Rose's last card. Then Walt makes you safe.
_DRAWS = "Apple,House,Tree, Fish,Tree,Duck, Old Maid,Old Maid,Tree, Duck,Fish"


def _cards(names: str) -> list[Card]:
    return [Card.parse(name.strip()) for name in names.split(",")]


class PracticeTrail(Trail):
    def __init__(self) -> None:
        super().__init__(PRACTICE, Game.from_hands(PRACTICE.rules, list(map(_cards, _HANDS)), 2))

    def take(self, place: int | None = None) -> None:
        place = self._game.random_place() if place is None else place
        self._game.hold_out_at(_cards(_DRAWS)[len(self.picks)], place)
        super().take(place)

    def _tell(self, before: Scene, after: Scene) -> list[Line]:
        lines, event = super()._tell(before, after), after.event
        turn = sum(isinstance(e, Drew) and e.taker == 0 for e in before.view.events)
        if isinstance(event, Dealt):
            return [lambda: coaching.welcome(after)]
        if isinstance(event, TurnBegan) and after.is_you(event.taker) and turn == 0:
            return [lambda: coaching.first_turn(after)]
        if isinstance(event, Drew) and after.is_you(event.taker):
            return [lambda: joined([lines[0](), coaching.after_turn(after, turn)])]
        return lines
