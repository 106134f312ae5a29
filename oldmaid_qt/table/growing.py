"""Little Ones grows and shrinks with how easily a child finds the pairs."""

from __future__ import annotations

from typing import NamedTuple

from oldmaid_qt.people.way import PAIRS

_EASY, _HARD = 0.2, 0.5  # Shares of the tasks that needed help.


class Effort(NamedTuple):
    """How a child got on in one game."""

    tasks: int = 0
    helped: int = 0

    def with_task(self, *, was_helped: bool) -> Effort:
        return Effort(self.tasks + 1, self.helped + was_helped)

    def next_size(self, pairs: int) -> int:
        step = (self.helped <= _EASY * self.tasks) - (self.helped > _HARD * self.tasks)
        return PAIRS[max(0, min(PAIRS.index(pairs) + step, len(PAIRS) - 1))]
