"""Where the Old Maid can be, worked out from one seat's view alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oldmaid_qt.engine.cards import Card
from oldmaid_qt.engine.hints import Hint, Label, Reason

if TYPE_CHECKING:
    from oldmaid_qt.engine.view import SeatView


def _suspects(view: SeatView) -> list[Card]:
    down = {card for pairs in view.pairs for pair in pairs for card in pair}
    left = [c for c in view.rules.deck if c.rank is view.rules.odd_rank and c not in down]
    keys = [view.rules.pair_key(card) for card in left]
    return [card for card, key in zip(left, keys, strict=True) if keys.count(key) % 2]


def label(view: SeatView, card: Card) -> Label | None:
    suspects = _suspects(view)
    if card not in suspects:
        return None
    return Label.CERTAIN if len(suspects) == 1 else Label.MAYBE


def maid_holders(view: SeatView) -> frozenset[int]:
    return frozenset(seat for seat, count in enumerate(view.counts) if count)


def hint(view: SeatView) -> Hint:
    places = range(0 if view.giver is None else view.counts[view.giver])
    return Hint(view.maid_holders, frozenset(), Reason.UNKNOWN, frozenset(places))
