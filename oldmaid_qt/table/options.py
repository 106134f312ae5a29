"""What a family has chosen for its next game."""

from typing import NamedTuple

from oldmaid_qt.engine import Rules
from oldmaid_qt.engine.rules import PLAYERS, RANKS

WHEN = ("little-ones", "always", "never")
PLACES = ("kitchen", "garden", "beach", "moon")


def room_for_computers(people: int) -> range:
    return range(max(0, PLAYERS[0] - people), PLAYERS.stop - max(1, people))


class GameOptions(NamedTuple):
    players: int = 4
    level: str = "normal"
    variant: str = "classic"
    ranks: int = 13
    takes_from: str = "left"
    find_pair: str = "little-ones"
    funny_faces: str = "little-ones"
    loser_deals: bool = False
    computers: int = 0
    headphones: bool = False
    open_hands: bool = False
    maid_wins: bool = False
    deck: str = "pictures"
    second_language: str = ""
    place: str = PLACES[0]
    friends: str = ""  # Animals, with spaces between.

    def computers_beside(self, people: int) -> int:
        """`players` is for someone alone, and `computers` for several people."""
        wanted = self.players - 1 if people == 1 else self.computers
        return min(wanted, room_for_computers(people)[-1])

    def rules_for(self, players: int) -> Rules:
        """The chosen rules, with the deck lengthened if it is too short for so many."""
        decks = (Rules(self.variant, self.takes_from, n) for n in range(self.ranks, RANKS.stop))
        return next(rules for rules in decks if rules.most_players >= players)
