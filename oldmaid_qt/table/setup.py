"""What a table agrees on before the deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.people.players import LONE_PERSON, Person, Player, is_a_small_child, lone_table
from oldmaid_qt.people.way import PAIRS
from oldmaid_qt.table.class_deck import fitted_to, picture_rules
from oldmaid_qt.table.easy_deals import best_of, flaws_at_a_table, flaws_for_one
from oldmaid_qt.table.options import PLACES, GameOptions

FRIENDS = 2
A_CLASS = 5  # Players.


class Setup(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    level: str = "normal"
    deal: int | None = None
    dealer: int | None = None
    little_ones: bool = False
    find_pair: str = "little-ones"
    funny_faces: bool = False
    headphones: bool = False
    open_hands: bool = False
    maid_wins: bool = False
    place: str = PLACES[0]
    practice: bool = False
    deck: Deck = USUAL
    names_keys: bool = False  # In practice, the coach speaks of keys only to someone who uses them.
    is_resized: bool = False  # For a child, so its deal number would deal another game.

    @classmethod
    def chosen(cls, options: GameOptions, players: Sequence[Player] = ()) -> Setup:
        """The game that the options describe, for one person unless `players` are given."""
        seated = tuple(players) or lone_table(options.players)
        # A deal number gives the player with no name the same cards, however they play.
        named = (p for p in seated if isinstance(p, Person) and p.id != LONE_PERSON.id)
        has_a_little_one = any(person.way == "little" for person in named)
        is_shared = sum(isinstance(player, Person) for player in seated) > 1
        now = ("always", "little-ones") if has_a_little_one else ("always",)
        rules = options.rules_for(len(seated))
        if has_a_little_one and rules == Rules("pictures", rules.takes_from):
            rules = picture_rules(len(seated), rules.takes_from)
        return cls(
            rules,
            seated,
            options.level,
            find_pair=options.find_pair,
            funny_faces=options.funny_faces in now,
            headphones=is_shared and options.headphones,
            open_hands=is_shared and options.open_hands,
            maid_wins=options.maid_wins,
            place=options.place,
        )

    @classmethod
    def for_little_ones(cls, options: GameOptions, players: Sequence[Player] = ()) -> Setup:
        """One child gets a short, easy deal. Several people each play the pictures their way."""
        seated = tuple(players) or lone_table(FRIENDS + 1)
        if sum(isinstance(player, Person) for player in seated) > 1:
            return cls.chosen(options._replace(variant="pictures"), seated)
        return cls(
            Rules("pictures"),
            seated,
            "easy",
            little_ones=True,
            find_pair=options.find_pair,
            funny_faces=options.funny_faces != "never",
            maid_wins=options.maid_wins,
            place=options.place,
        )

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if isinstance(player, Person)]

    @property
    def children(self) -> dict[int, Person]:
        """Those, by seat, whom a fresh game of pictures is made to suit."""
        seated = enumerate(self.players if self.rules.variant == "pictures" else ())
        people = {seat: p for seat, p in seated if isinstance(p, Person) and not self.practice}
        return {s: p for s, p in people.items() if self.little_ones or is_a_small_child(p)}

    @property
    def on_phones(self) -> dict[int, Person]:
        seated = enumerate(self.players)
        return {seat: p for seat, p in seated if isinstance(p, Person) and p.on_phone}

    @property
    def is_played_elsewhere(self) -> bool:
        """Whether one person plays alone on a phone, so that the computer may be left or used."""
        return len(self.people) == len(self.on_phones) == 1

    @property
    def is_for_little_ones(self) -> bool:
        """Whether Little Ones would deal such a game."""
        return self.little_ones or (len(self.people) > 1 and self.rules.variant == "pictures")

    @property
    def open_deal(self) -> int | None:
        """The deal number gives every hand, so it is kept back while people have secrets."""
        return None if len(self.people) > 1 or self.on_phones else self.deal_at_the_end

    @property
    def deal_at_the_end(self) -> int | None:
        return None if self.practice or self.is_resized else self.deal

    @property
    def can_be_resized(self) -> bool:
        """A deal number keeps its deal, and a class the deck that keeps it moving."""
        return bool(self.children) and self.deal is None and len(self.players) < A_CLASS

    @property
    def fewest_pairs(self) -> int:
        """Enough for each player to have a game."""
        return PAIRS[0] if self.little_ones else 2 * len(self.players) - 1

    def resized(self, pairs: int) -> Setup:
        pairs = max(pairs, self.fewest_pairs)
        if pairs >= self.rules.ranks:
            return self
        return self._replace(rules=replace(self.rules, ranks=pairs), is_resized=True)

    def with_deck(self, deck: Deck) -> Setup:
        rules = fitted_to(self.rules, len(deck.faces), len(self.players))
        return self._replace(rules=rules, deck=deck)

    def dealt_by(self, dealer: Player | None) -> Setup:
        """With that dealer, if they are at this table and the deal is fresh."""
        ids = [player.id for player in self.players]
        if dealer and dealer.id in ids and self.deal is None:
            return self._replace(dealer=ids.index(dealer.id))
        return self

    def named_in(self, code: str) -> Setup:
        """With each person's name fixed, as it must be before the deal.

        So is each animal's, where a draw is told in more than one language, or a phone may
        choose another.
        """
        people = [player for player in self.players if isinstance(player, Person)]
        is_mixed = len({person.language or code for person in people}) > 1 or self.on_phones
        named = (p.named_in(code) if p in people or is_mixed else p for p in self.players)
        return self._replace(players=tuple(named))

    def new_game(self) -> Game:
        if self.deal is not None or not (self.little_ones or self.children):
            return self._dealt()
        if self.little_ones:
            return best_of(self._dealt, flaws_for_one, tries=600)
        return best_of(self._dealt, partial(flaws_at_a_table, [*self.children]), tries=60)

    def _dealt(self) -> Game:
        """A fresh number picks the wanted dealer itself, so that it alone gives these hands."""
        deal = partial(Game, self.rules, len(self.players), level=self.level, people=self.people)
        if self.deal is not None:
            return deal(self.deal, self.dealer)
        return next(game for game in iter(deal, None) if self.dealer in (None, game.dealer))


class GameRecord(NamedTuple):
    """A game as its set-up and its picks: the engine makes the rest again."""

    setup: Setup
    picks: tuple[int, ...] = ()

    def played(self) -> Game:
        game = self.setup.new_game()
        for place in self.picks:
            game.take(place)
        return game
