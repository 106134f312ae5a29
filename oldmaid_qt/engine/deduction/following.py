"""Following a card that left the seat's hand, as a child would: by watching, without counting."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from oldmaid_qt.engine.cards import Card
from oldmaid_qt.engine.events import Drew

if TYPE_CHECKING:
    from oldmaid_qt.engine.view import SeatView


class Trail(NamedTuple):
    holders: frozenset[int]
    risky_places: frozenset[int]
    just_taken: bool  # Whoever took her from the seat has lost no card since.


def follow(view: SeatView, maid: Card) -> Trail | None:
    """Where `maid` can have gone since the seat last gave her away, if it ever did."""
    draws = [event for event in view.events if isinstance(event, Drew)]
    last_seen = max((n for n, draw in enumerate(draws) if draw.card == maid), default=None)
    if last_seen is None or draws[last_seen].giver != view.seat:
        return None
    first, *later = draws[last_seen:]
    counts = list(view.counts)
    for draw in later:
        counts[draw.giver] += 1
        counts[draw.taker] += 1 if draw.pair else -1

    may_be_her = [[False] * count for count in counts]
    may_be_her[first.taker][-1] = True
    for draw in later:
        giver, taker = may_be_her[draw.giver], may_be_her[draw.taker]
        for seat in (draw.giver, draw.taker):
            if view.mixes(seat):
                _mix(may_be_her[seat])
        drawn = giver.pop(draw.place)
        if draw.pair:
            del taker[draw.partner_place or 0]
        else:
            taker.append(drawn and draw.card is None)

    offered = [] if view.giver is None else may_be_her[view.giver]
    if view.giver is not None and view.mixes(view.giver):
        _mix(offered)
    return Trail(
        frozenset(seat for seat, hand in enumerate(may_be_her) if any(hand)),
        frozenset(place for place, risky in enumerate(offered) if risky),
        not any(first.taker in (draw.giver, draw.taker if draw.pair else None) for draw in later),
    )


def _mix(hand: list[bool]) -> None:
    hand[:] = [any(hand)] * len(hand)
