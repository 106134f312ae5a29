"""What one seat knows, at one moment."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from oldmaid_qt.engine import deduction
from oldmaid_qt.engine.cards import Card, Pair
from oldmaid_qt.engine.events import Dealt, Drew, Ended, Event, PairsLaid, TurnBegan
from oldmaid_qt.engine.hints import Hint, Label
from oldmaid_qt.engine.rules import Rules

T = TypeVar("T")

ONLOOKER = -1  # The seat of someone who holds no cards, and sees what the whole table sees.


@dataclass(frozen=True)
class SeatView:
    """A snapshot folded from the events that a seat saw, so it has no hidden card to leak.

    It leaves out the deal number, from which every card could be worked out.
    """

    rules: Rules
    seat: int
    level: str
    people: frozenset[int]
    counts: tuple[int, ...]
    pairs: tuple[tuple[Pair, ...], ...]
    hand: tuple[Card, ...] = ()
    safe: tuple[int, ...] = ()
    turn: int | None = None
    giver: int | None = None
    loser: int | None = None
    events: tuple[Event, ...] = ()

    @classmethod
    def before_deal(
        cls, rules: Rules, players: int, seat: int, level: str, people: frozenset[int]
    ) -> SeatView:
        return cls(rules, seat, level, people, (0,) * players, ((),) * players)

    @property
    def players(self) -> int:
        return len(self.counts)

    def mixes(self, seat: int) -> bool:
        """Whether `seat` mixes its cards, so that a card's place says nothing about it."""
        return self.level != "easy" or seat in self.people

    @cached_property
    def down(self) -> frozenset[Card]:
        """Every card that is down, those left out of a set position included.

        A picture is here from its first pair on, though more copies of it may be in play.
        """
        left_out = (event.already_down for event in self.events[:1] if isinstance(event, Dealt))
        return frozenset(
            card for pairs in (*self.pairs, *left_out) for pair in pairs for card in pair
        )

    @property
    def maid_holders(self) -> frozenset[int]:
        """The seats that may hold the Old Maid, as far as this seat can know."""
        return self.hint.holders

    @cached_property
    def hint(self) -> Hint:
        """All that this seat can know about where she is, and why."""
        return deduction.hint(self)

    def label(self, card: Card) -> Label | None:
        """Whether one of this seat's own cards is, or may be, the Old Maid."""
        return self._labels.get(card)

    @cached_property
    def _labels(self) -> dict[Card, Label]:
        return deduction.labels(self)

    def after(self, event: Event) -> SeatView:
        """The view one event later. The event must already be `seen_by` this seat."""
        view = replace(self, events=(*self.events, event))
        match event:
            case Dealt():
                hand = tuple(sorted(event.hands[self.seat] or ()))
                return replace(view, counts=event.counts, hand=hand)
            case PairsLaid():
                return view._lay(event.seat, event.pairs)
            case TurnBegan():
                return replace(view, turn=event.taker, giver=event.giver)
            case Drew():
                return view._move(event)._lay(event.taker, (event.pair,) if event.pair else ())
            case Ended():
                return replace(view, turn=None, giver=None, loser=event.loser)
            case _:
                return replace(view, safe=(*self.safe, event.seat))

    def _move(self, draw: Drew) -> SeatView:
        counts = _with(self.counts, draw.giver, self.counts[draw.giver] - 1)
        counts = _with(counts, draw.taker, counts[draw.taker] + 1)
        hand = list(self.hand)
        if draw.card and draw.taker == self.seat:
            hand.append(draw.card)
        elif draw.card:
            hand.remove(draw.card)
        return replace(self, counts=counts, hand=tuple(sorted(hand)))

    def _lay(self, seat: int, pairs: tuple[Pair, ...]) -> SeatView:
        hand = list(self.hand)
        if seat == self.seat:
            for card in (card for pair in pairs for card in pair):
                hand.remove(card)
        return replace(
            self,
            hand=tuple(hand),
            counts=_with(self.counts, seat, self.counts[seat] - 2 * len(pairs)),
            pairs=_with(self.pairs, seat, self.pairs[seat] + pairs),
        )


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
