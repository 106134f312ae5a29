"""What happens in a game. `seen_by` blanks out whatever a seat could not have seen."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

from oldmaid_qt.engine.cards import Card, Pair


class _Public:
    __slots__ = ()

    def seen_by(self, seat: int) -> Self:
        return self


@dataclass(frozen=True, slots=True)
class Dealt:
    """Every card is dealt. `already_down` holds the pairs left out of a set position."""

    dealer: int
    counts: tuple[int, ...]
    hands: tuple[tuple[Card, ...] | None, ...]
    already_down: tuple[Pair, ...] = ()

    def seen_by(self, seat: int) -> Self:
        hands = tuple(hand if owner == seat else None for owner, hand in enumerate(self.hands))
        return replace(self, hands=hands)


@dataclass(frozen=True, slots=True)
class PairsLaid(_Public):
    """A player puts down the pairs that they were dealt, which may be none."""

    seat: int
    pairs: tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class TurnBegan(_Public):
    """The giver holds out their cards to the taker."""

    taker: int
    giver: int


@dataclass(frozen=True, slots=True)
class Drew:
    """The taker takes the card at `place`, counted from 0. Only those two see `card`.

    A `pair` is sorted, so that it does not tell which of its cards was drawn. `partner_place`
    is where the taker's own half of it lay, and is given only for a hand that is never mixed.
    """

    taker: int
    giver: int
    place: int
    card: Card | None
    pair: Pair | None = None
    partner_place: int | None = None

    def seen_by(self, seat: int) -> Self:
        if seat in (self.taker, self.giver):
            return self
        return type(self)(self.taker, self.giver, self.place, None, self.pair, self.partner_place)


@dataclass(frozen=True, slots=True)
class WentOut(_Public):
    """A player has no cards left, and is safe."""

    seat: int


@dataclass(frozen=True, slots=True)
class Ended(_Public):
    """One player alone has a card. `set_aside` is the secret card of `hidden-card`."""

    loser: int
    card: Card
    set_aside: Card | None = None


Event = Dealt | PairsLaid | TurnBegan | Drew | WentOut | Ended
