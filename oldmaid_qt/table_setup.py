"""What a table agrees on before the deal."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass

from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.engine.rules import DEALS, RANKS
from oldmaid_qt.narration.cast import Player, lone_table
from oldmaid_qt.storage.settings import Settings

_GROUP_MARKS = ",.'’_٬、"


@dataclass(frozen=True)
class Setup:
    rules: Rules
    players: tuple[Player, ...]
    level: str = "normal"
    deal: int | None = None
    dealer: int | None = None

    @classmethod
    def chosen(cls, settings: Settings) -> Setup:
        rules = roomy_rules(settings, settings.players)
        return cls(rules, lone_table(settings.players), settings.level)

    def new_game(self) -> Game:
        people = [seat for seat, player in enumerate(self.players) if player.is_person]
        return Game(
            self.rules, len(self.players), self.deal, self.dealer, level=self.level, people=people
        )


def roomy_rules(settings: Settings, players: int) -> Rules:
    """The chosen rules, with the deck lengthened if it is too short for so many."""
    lengths = range(settings.ranks, RANKS.stop)
    decks = (Rules(settings.variant, settings.takes_from, ranks) for ranks in lengths)
    return next(rules for rules in decks if rules.most_players >= players)


def parse_deal_number(typed: str) -> int | None:
    """A deal number as people write it: "12 345", "12,345", "#12345", in any script's digits."""
    text = unicodedata.normalize("NFKC", typed)
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    text = text.strip().removeprefix("#").removeprefix("No")
    groups = text.translate(dict.fromkeys(map(ord, _GROUP_MARKS), " ")).split()
    digits = "".join(groups)
    # A mark groups thousands only if it starts nothing and three digits end it: "1.5" is no deal.
    grouped = len(groups) == 1 or (digits and len(groups[-1]) == 3)
    if not (grouped and digits.isdecimal() and text.lstrip()[0].isdecimal() and len(digits) < 20):
        return None
    return int(digits) if int(digits) in DEALS else None
