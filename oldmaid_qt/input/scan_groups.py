"""Which stops a switch is offered together, on a screen with too many to go through in turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

_MOST_ON_A_SCREEN, _MOST_IN_A_GROUP, _MOST_GROUPS = 7, 4, 4

Stop = TypeVar("Stop")


def offers_on_a_screen(stops: Sequence[Stop], apart: Sequence[Stop]) -> list[list[Stop]]:
    """Those that stand `apart` come first, and need only one press."""
    if len(stops) <= _MOST_ON_A_SCREEN:
        return [[stop] for stop in stops]
    first = [[stop] for stop in dict.fromkeys(apart) if stop in stops]
    return first + offers_in([stop for stop in stops if stop not in apart])


def offers_in(group: Sequence[Stop]) -> list[list[Stop]]:
    size = len(group)
    count = size if size <= _MOST_IN_A_GROUP else min(_MOST_GROUPS, -(-size // _MOST_IN_A_GROUP))
    return [[*group[size * n // count : size * (n + 1) // count]] for n in range(count)]
