"""What a table agrees on before the deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.engine.rules import RANKS
from oldmaid_qt.narration.cast import Player, lone_table
from oldmaid_qt.storage.settings import Settings

_LITTLE_PLAYERS = 3
_LITTLE_HAND = range(4, 7)
_LITTLE_CARDS_IN_PLAY = 15  # After the first pairs. It sets the length of the game.


@dataclass(frozen=True)
class Setup:
    rules: Rules
    players: tuple[Player, ...]
    level: str = "normal"
    deal: int | None = None
    dealer: int | None = None
    little_ones: bool = False
    find_pair: bool = False
    funny_faces: bool = False
    headphones: bool = False
    open_hands: bool = False
    practice: bool = False

    @classmethod
    def chosen(cls, settings: Settings, players: Sequence[Player] = ()) -> Setup:
        """The game that the options describe, for one person unless `players` are given."""
        seated = tuple(players) or lone_table(settings.players)
        return cls(
            roomy_rules(settings, len(seated)),
            seated,
            settings.level,
            find_pair=settings.find_pair == "always",
            funny_faces=settings.funny_faces == "always",
            headphones=bool(players) and settings.headphones,
            open_hands=bool(players) and settings.open_hands,
        )

    @classmethod
    def for_little_ones(cls, settings: Settings) -> Setup:
        return cls(
            Rules("pictures"),
            lone_table(_LITTLE_PLAYERS),
            "easy",
            little_ones=True,
            find_pair=settings.find_pair != "never",
            funny_faces=settings.funny_faces != "never",
        )

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    def dealt_by(self, animal: str | None) -> Setup:
        """With that animal as the dealer, if it is at this table and the deal is fresh."""
        seats = [seat for seat, player in enumerate(self.players) if player.animal == animal]
        return replace(self, dealer=seats[0]) if seats and self.deal is None else self

    def new_game(self) -> Game:
        while True:
            game = Game(
                self.rules,
                len(self.players),
                self.deal,
                self.dealer,
                level=self.level,
                people=self.people,
            )
            if self.deal is not None or not self.little_ones or _suits_a_little_one(game):
                return game


def _suits_a_little_one(game: Game) -> bool:
    """Few enough cards to look through and to finish soon, and two turns whatever is picked."""
    in_play = sum(len(game.hand(seat)) for seat in range(game.players))
    short = len(game.hand(0)) in _LITTLE_HAND and in_play <= _LITTLE_CARDS_IN_PLAY
    return short and _gives_turns(game.copy(), 2)


def _gives_turns(game: Game, turns: int) -> bool:
    while game.loser is None and game.turn != 0:
        game.take(game.random_place())
    if game.giver is None or turns == 1:
        return game.loser is None
    for place in range(len(game.hand(game.giver))):
        after = game.copy()
        after.take(place)
        if not _gives_turns(after, turns - 1):
            return False
    return True


def roomy_rules(settings: Settings, players: int) -> Rules:
    """The chosen rules, with the deck lengthened if it is too short for so many."""
    lengths = range(settings.ranks, RANKS.stop)
    decks = (Rules(settings.variant, settings.takes_from, ranks) for ranks in lengths)
    return next(rules for rules in decks if rules.most_players >= players)
