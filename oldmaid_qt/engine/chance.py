"""The engine's only source of chance, the same on every platform and in every release."""

from __future__ import annotations

import os
from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Stream(IntEnum):
    """Each use has its own numbers, so that one never shifts or gives away another."""

    DEAL = 0
    DEALER = 1
    MIX = 2
    PICK = 3
    BLUFF = 4


class Chance:
    """SplitMix64, started from `deal + stream * 2**32 + draw * 2**40`.

    Changing anything here changes what a deal number means.
    """

    __slots__ = ("_state",)

    def __init__(self, deal: int, stream: Stream, draw: int = 0) -> None:
        self._state = deal + (stream << 32) + (draw << 40)

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`: the next 64 bits, scaled down."""
        z = self._state = (self._state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((z ^ (z >> 31)) * bound) >> 64

    def shuffle(self, items: list[T]) -> None:
        """Fisher-Yates, from the last item down."""
        below = self.below
        for last in range(len(items) - 1, 0, -1):
            other = below(last + 1)
            items[last], items[other] = items[other], items[last]


def new_deal_number() -> int:
    """A fresh deal number, short enough to read out to a friend."""
    return int.from_bytes(os.urandom(8)) % 999_999 + 1
