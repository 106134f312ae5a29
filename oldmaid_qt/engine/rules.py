"""The variants, as data, and the rules that a table agrees on."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cache

from oldmaid_qt.engine.cards import PICTURES, SUITED_RANKS, SUITS, Card, Rank, Suit
from oldmaid_qt.engine.errors import ImpossibleTableError, is_whole, require_one_of, require_whole

PLAYERS = range(2, 9)
RANKS = range(3, 14)
COPIES = range(2, 13, 2)
DEALS = range(1, 1_000_000_000)
DIRECTIONS = ("left", "right")
LEVELS = ("easy", "normal", "hard")


@dataclass(frozen=True)
class Variant:
    """How a full deck is changed so that one card is left over."""

    odd_rank: Rank | None  # None: an unseen card is set aside, so it could be any rank.
    removed: tuple[Card, ...] = ()
    added: tuple[Card, ...] = ()
    pictures: bool = False
    pairs_by_color: bool = False


_QUEEN_OF_CLUBS = Card(Rank.QUEEN, Suit.CLUBS)


def _all_but_the_spade(rank: Rank) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for suit in SUITS if suit is not Suit.SPADES)


VARIANTS = {
    "classic": Variant(Rank.QUEEN, removed=(_QUEEN_OF_CLUBS,)),
    "color-pairs": Variant(Rank.QUEEN, removed=(_QUEEN_OF_CLUBS,), pairs_by_color=True),
    "joker": Variant(Rank.JOKER, added=(Card(Rank.JOKER),)),
    "old-boy": Variant(Rank.JACK, removed=_all_but_the_spade(Rank.JACK)),
    "hidden-card": Variant(None),
    "pictures": Variant(Rank.OLD_MAID, added=(Card(Rank.OLD_MAID),), pictures=True),
    "old-king": Variant(Rank.KING, removed=_all_but_the_spade(Rank.KING)),
}


@dataclass(frozen=True)
class Rules:
    """A variant, the direction of play, and how many ranks or pictures the deck has.

    `copies` is how many cards there are of each picture, in the picture deck.
    """

    variant: str = "classic"
    takes_from: str = "left"
    ranks: int = 13
    copies: int = 2

    def __post_init__(self) -> None:
        require_one_of("variant", self.variant, tuple(VARIANTS))
        require_one_of("takes_from", self.takes_from, DIRECTIONS)
        require_whole("ranks", self.ranks, RANKS)
        if not is_whole(self.copies, COPIES):
            raise ImpossibleTableError(
                f"copies must be an even number from {COPIES[0]} to {COPIES[-1]}, "
                f"not {self.copies!r}"
            )
        if self.copies != Rules.copies and not VARIANTS[self.variant].pictures:
            raise ImpossibleTableError(
                f"only the pictures variant can have {self.copies} copies, not {self.variant}"
            )

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card, sorted. In `hidden-card` that includes the one to be set aside."""
        return _deck(self.variant, self.ranks, self.copies)

    @property
    def odd_rank(self) -> Rank | None:
        """The Old Maid's rank, or None where it is a secret."""
        return VARIANTS[self.variant].odd_rank

    @property
    def odd_cards(self) -> tuple[Card, ...]:
        """The cards of which one will be left over, or none where that is a secret."""
        return _odd_cards(self)

    @property
    def cards_dealt(self) -> int:
        return len(self.deck) - (self.odd_rank is None)

    @property
    def most_players(self) -> int:
        return min(PLAYERS[-1], self.cards_dealt // 2)

    def pair_key(self, card: Card) -> int:
        """A number that two cards share exactly when they are a pair."""
        return card.rank * 2 + (VARIANTS[self.variant].pairs_by_color and card.is_red)

    def require_room_for(self, players: int) -> None:
        require_whole("players", players, PLAYERS)
        if players > self.most_players:
            raise ImpossibleTableError(
                f"{self.cards_dealt} cards are too few for {players} players, who need two each: "
                f"use more ranks, or 2 to {self.most_players} players"
            )


@cache
def _odd_cards(rules: Rules) -> tuple[Card, ...]:
    alike = Counter(map(rules.pair_key, rules.deck))
    return tuple(card for card in rules.deck if alike[rules.pair_key(card)] % 2)


@cache
def _deck(name: str, length: int, copies: int) -> tuple[Card, ...]:
    variant = VARIANTS[name]
    if variant.pictures:
        cards = [Card(picture) for picture in PICTURES[:length] for _ in range(copies)]
    else:
        # A short deck keeps the odd rank and the lowest numbers, which children learn first.
        ranks = sorted(SUITED_RANKS, key=lambda rank: rank is not variant.odd_rank)[:length]
        cards = [Card(rank, suit) for rank in ranks for suit in SUITS]
    return tuple(sorted(card for card in (*cards, *variant.added) if card not in variant.removed))
