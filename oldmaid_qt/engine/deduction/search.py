"""Tries ways of laying out the unseen cards, to learn which claims cannot be true."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from oldmaid_qt.engine.deduction.piles import (
    KIND,
    Bounds,
    Claim,
    ContradictionError,
    Piles,
    kinds_of,
)

T = TypeVar("T")

Case = tuple[Claim, ...]  # Claims that are to hold together.


class Search:
    """Depth-first search. Work is counted in steps, so equal views get equal answers."""

    def __init__(self, piles: Piles, last_step: int) -> None:
        piles.settle((), last_step)
        self._piles = piles
        self._known = piles.bounds
        self._worlds: list[list[Bounds]] = []
        self._order = [p for p, (may, must, _, _) in enumerate(self._known) if may != must][::-1]

    def may_hold(self, pile: int) -> int:
        """The cards that are not ruled out of a pile before any search."""
        return self._known[pile][0]

    def possible(self, questions: Mapping[T, Iterable[Case]], last_step: int) -> set[T]:
        """The questions that have a case which could not be ruled out by `last_step`."""
        cases = {question: list(its_cases) for question, its_cases in questions.items()}
        # Quick refutations come first, so that one hard question cannot starve the rest.
        for its_cases in cases.values():
            while its_cases and self._piles.steps < last_step:
                if self._fits(self._known, its_cases[-1], last_step):
                    break
                its_cases.pop()
        for _ in range(2):
            unsettled = [each for each in cases.values() if each and not self._seen(each)]
            for done, its_cases in enumerate(unsettled):
                steps = self._piles.steps
                stop = steps + (last_step - steps) // min(len(unsettled) - done, 3)
                while its_cases and not self._seen(its_cases):
                    if not self._refutes(its_cases[-1], stop):
                        break
                    its_cases.pop()
        return {question for question, its_cases in cases.items() if its_cases}

    def _seen(self, cases: Sequence[Case]) -> bool:
        """Whether a world found earlier already bears out one of the cases."""
        return any(
            all(
                not (kinds & ~world[pile][3] or without & world[pile][0])
                for pile, kinds, without in case
            )
            for world in self._worlds
            for case in cases
        )

    def _fits(self, bounds: list[Bounds], case: Case, last_step: int) -> bool:
        self._piles.bounds = bounds.copy()
        self._piles.steps += 2 + len(bounds) // 100
        try:
            self._piles.settle(case, last_step)
        except ContradictionError:
            return False
        return True

    def _refutes(self, case: Case, last_step: int) -> bool:
        piles, order = self._piles, self._order
        untried = [(self._known, case)]
        while untried:
            if piles.steps >= last_step:
                return False
            bounds, claims = untried.pop()
            if not self._fits(bounds, claims, last_step):
                if claims is not case:
                    # Deciding first the pile that last caused trouble finds dead ends soonest.
                    order.remove(claims[0].pile)
                    order.insert(0, claims[0].pile)
                continue
            bounds = piles.bounds
            if choices := self._choices(bounds):
                untried += [(bounds, (claim,)) for claim in choices]
                continue
            if piles.steps < last_step:  # Otherwise some ties were never checked.
                self._worlds.append(bounds)
            return False
        return True

    def _choices(self, bounds: list[Bounds]) -> tuple[Claim, ...]:
        """Two claims of which exactly one is true, or none once every card has its place.

        Every kind is placed before any suit, because suits seldom matter.
        """
        self._piles.steps += len(self._order) // 100
        for pile in self._order:
            _, _, may_kinds, kinds = bounds[pile]
            if may_kinds != kinds:
                kind = _lowest(may_kinds & ~kinds)
                return Claim(pile, without=kind * KIND), Claim(pile, kinds=kind)
        for pile in self._order:
            may, must, _, _ = bounds[pile]
            if may != must:
                card = _lowest(may & ~must)
                return Claim(pile, without=card), Claim(pile, without=kinds_of(card) * KIND ^ card)
        return ()


def _lowest(bits: int) -> int:
    return bits & -bits
