"""Where the Old Maid can be, worked out from one seat's view alone."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from oldmaid_qt.engine.cards import Card
from oldmaid_qt.engine.deduction.counting import Count, nameable
from oldmaid_qt.engine.deduction.following import follow
from oldmaid_qt.engine.events import Ended, PairsLaid
from oldmaid_qt.engine.hints import Hint, Label, Reason

if TYPE_CHECKING:
    from oldmaid_qt.engine.view import SeatView


def labels(view: SeatView) -> dict[Card, Label]:
    """The label of each of the seat's own cards that has one."""
    suspects = _plain_suspects(view)
    may_be_named = not suspects and _first_pairs_are_down(view)
    if may_be_named and not nameable(view).keys().isdisjoint(view.hand):
        suspects = _named(Count(view))
    label = Label.CERTAIN if len(suspects) == 1 else Label.MAYBE
    return {card: label for card in suspects if card in view.hand}


def hint(view: SeatView) -> Hint:
    suspects = _plain_suspects(view)
    in_own_hand = len(suspects) == 1 and suspects[0] in view.hand
    if in_own_hand or view.loser is not None or not _first_pairs_are_down(view):
        found = _at_a_glance(view, suspects)
    else:
        count = Count(view)
        found = count.locate(suspects or _named(count))
    return replace(found, reason=_simplest_reason(view, found))


def _plain_suspects(view: SeatView) -> tuple[Card, ...]:
    """The cards that the table shows may be her: none in hidden-card, until the end."""
    if view.events and isinstance(last := view.events[-1], Ended):
        return (last.card,)
    return tuple(card for card in view.rules.odd_cards if card not in view.down)


def _named(count: Count) -> tuple[Card, ...]:
    card = count.name_her()
    return () if card is None else (card,)


def _first_pairs_are_down(view: SeatView) -> bool:
    opening = view.events[: 2 * view.players + 1]
    return sum(isinstance(event, PairsLaid) for event in opening) == view.players


def _at_a_glance(view: SeatView, suspects: tuple[Card, ...]) -> Hint:
    """What the seat's own cards say, which holds even while hands still have pairs in them."""
    own = [card for card in suspects if card in view.hand]
    holders = {seat for seat, count in enumerate(view.counts) if count}
    if suspects and not own:
        holders.discard(view.seat)
    elif suspects and len(own) == len(suspects):
        holders = {view.seat}
    sure = {view.seat} if own else holders if len(holders) == 1 else set()
    risky = range(view.counts[view.giver] if view.giver in holders else 0)
    card = suspects[0] if len(suspects) == 1 else None
    return Hint(
        frozenset(holders),
        frozenset(sure),
        Reason.COUNTED,
        frozenset(risky),
        card,
        undecided=len(suspects) > 1,
    )


def _simplest_reason(view: SeatView, found: Hint) -> Reason:
    if view.seat in found.sure_holders:
        return Reason.IN_HAND
    others = {seat for seat, count in enumerate(view.counts) if count and seat != view.seat}
    if len(others) == 1 and found.holders == others:
        return Reason.ONLY_OTHER
    a_place_is_safe = view.giver in others and len(found.risky_places) < view.counts[view.giver]
    if others <= found.holders and not a_place_is_safe:
        return Reason.UNKNOWN
    trail = follow(view, found.card) if found.card else None
    if trail and (trail.holders, trail.risky_places) == (found.holders, found.risky_places):
        return Reason.TAKEN_FROM_YOU if trail.just_taken else Reason.FOLLOWED
    return Reason.COUNTED
