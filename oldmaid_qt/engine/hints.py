"""What deduction finds, in the terms that the table and the narrator use."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from oldmaid_qt.engine.cards import Card


class Label(Enum):
    MAYBE = auto()
    CERTAIN = auto()


class Reason(Enum):
    """The simplest way to see what a hint says."""

    UNKNOWN = auto()  # Nothing narrows it down.
    IN_HAND = auto()  # She is among the seat's own cards.
    ONLY_OTHER = auto()  # The seat does not have her, and just one other player has cards.
    TAKEN_FROM_YOU = auto()  # Her one holder took her from this seat, and has lost no card since.
    FOLLOWED = auto()  # She left this seat's hand, and was followed from draw to draw.
    COUNTED = auto()  # Counting the cards and the pairs rules the other players out.


@dataclass(frozen=True)
class Hint:
    """Where the Old Maid can be.

    `holders` may hold her, and `card` is she, once that is certain. While three queens are
    left, `undecided` is true and `holders` are those who may hold a queen. `sure_holders`
    certainly hold her or, while undecided, a queen. `risky_places` are the places among the
    giver's cards where she (or a queen) may be: all of them, some, or none.
    """

    holders: frozenset[int]
    sure_holders: frozenset[int]
    reason: Reason
    risky_places: frozenset[int] = frozenset()
    card: Card | None = None
    undecided: bool = False
