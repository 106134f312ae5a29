"""The questions that a hint puts to the search."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from oldmaid_qt.engine.cards import Card
from oldmaid_qt.engine.deduction.history import History
from oldmaid_qt.engine.deduction.piles import KIND, Claim, kinds_of
from oldmaid_qt.engine.deduction.search import Case, Search
from oldmaid_qt.engine.events import Dealt, Drew
from oldmaid_qt.engine.hints import Hint, Reason

if TYPE_CHECKING:
    from oldmaid_qt.engine.view import SeatView

STEPS = 8_000  # For a whole hint. What is not ruled out by then stays possible.
# Of those, the share for which card she is in hidden-card. Labels pay this after every event,
# so it is small until so few cards are left that she can often be named.
EARLY_NAMING_SHARE, LATE_NAMING_SHARE, FEW_CARDS = 0.2, 0.6, 11


def nameable(view: SeatView) -> dict[Card, Card]:
    """In hidden-card, each card that might be known to be her, with the card then set aside.

    They are the last two of their rank, and the seat has held only the first.
    """
    held: set[Card | None] = set()
    for event in view.events:
        if isinstance(event, Drew):
            held.add(event.card)
        elif isinstance(event, Dealt):
            held.update(event.hands[view.seat] or ())
    left = sorted(set(view.rules.deck) - view.down)
    of_rank = Counter(card.rank for card in left)
    unseen = {card.rank: card for card in left if card not in held and of_rank[card.rank] == 2}
    return {card: unseen[card.rank] for card in left if card in held and card.rank in unseen}


class Count:
    """One seat's count of the cards, from the moment that the first pairs are down."""

    def __init__(self, view: SeatView, steps: int = STEPS) -> None:
        self._view, self._steps = view, steps
        self._history = History(view)
        self._search = Search(self._history.piles, steps)

    def name_her(self) -> Card | None:
        """In hidden-card, the card whose only partner must be the one set aside."""
        history, aside = self._history, self._history.set_aside
        assert aside is not None
        something_else = {
            card: [(Claim(aside, without=history.bit(partner)),)]
            for card, partner in nameable(self._view).items()
            if history.bit(partner) & self._search.may_hold(aside)
        }
        share = LATE_NAMING_SHARE if sum(self._view.counts) <= FEW_CARDS else EARLY_NAMING_SHARE
        last_step = min(self._steps, history.piles.steps + int(self._steps * share))
        doubtful = self._search.possible(something_else, last_step)
        return next((card for card in something_else if card not in doubtful), None)

    def locate(self, suspects: tuple[Card, ...]) -> Hint:
        """Where `suspects` may be; or, given none, a card of the rank that is set aside."""
        view, history = self._view, self._history
        undecided = len(suspects) > 1
        kinds = self._kinds(suspects)
        own_kinds = kinds_of(sum(map(history.bit, view.hand)))
        questions: dict[tuple[str, int], list[Case]] = {
            ("holds", view.seat): [case for kind, case in kinds.items() if kind & own_kinds]
        }
        for seat, hand in history.hands.items():
            questions["holds", seat] = self._holding(hand, kinds)
            if undecided:
                questions["lacks", seat] = [(Claim(hand, without=sum(kinds) * KIND),)]
        places = [] if view.giver is None else history.places.get(view.giver, [])
        for place, card in enumerate(places):
            questions["place", place] = self._holding(card, kinds)
        possible = self._search.possible(questions, self._steps)

        holders = frozenset(seat for seat in range(view.players) if ("holds", seat) in possible)
        sure = holders if len(holders) == 1 else frozenset()
        if undecided:
            sure = frozenset(seat for seat in holders if ("lacks", seat) not in possible)
        risky = frozenset(
            place
            for place in range(view.counts[view.giver] if view.giver in holders else 0)
            if not places or ("place", place) in possible
        )
        card_known = suspects[0] if len(suspects) == 1 else None
        return Hint(holders, sure, Reason.COUNTED, risky, card_known, undecided)

    def _kinds(self, suspects: tuple[Card, ...]) -> dict[int, Case]:
        """Each kind that may be hers, with what must be true for it to be."""
        aside = self._history.set_aside
        may = kinds_of(self._history.bit(suspects[0])) if suspects else -1
        if aside is None:
            return {may: ()}
        may &= kinds_of(self._search.may_hold(aside))
        kinds = [1 << shift for shift in range(0, may.bit_length(), 4) if may >> shift & 1]
        return {kind: (Claim(aside, kinds=kind),) for kind in kinds}

    def _holding(self, pile: int, kinds: dict[int, Case]) -> list[Case]:
        may = kinds_of(self._search.may_hold(pile))
        return [(*case, Claim(pile, kinds=kind)) for kind, case in kinds.items() if kind & may]
