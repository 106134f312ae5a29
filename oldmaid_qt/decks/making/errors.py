"""Why a file could not be used. The words for it are chosen elsewhere."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple


class Fault(Enum):
    NOT_A_PICTURE = auto()  # Broken, or of a kind that the game does not read.
    TOO_LARGE = auto()
    UNREADABLE = auto()  # Missing, forbidden, or no ordinary file.
    NOT_A_DECK = auto()
    NEWER = auto()


class Unit(Enum):
    BYTES = auto()
    PIXELS = auto()
    FILES = auto()
    SECONDS = auto()
    MEMORY = auto()  # In bytes.


class Limit(NamedTuple):
    most: int
    unit: Unit


class DeckError(Exception):
    """Only a crafted file is too large with no `limit` that a person could act on."""

    def __init__(self, fault: Fault, limit: Limit | None = None) -> None:
        super().__init__(fault, limit)
        self.fault, self.limit = fault, limit


def too_large(most: int, unit: Unit) -> DeckError:
    return DeckError(Fault.TOO_LARGE, Limit(most, unit))


@contextmanager
def failing_as(fault: Fault) -> Iterator[None]:
    """For a library that parses: on a broken file it may raise anything at all."""
    try:
        yield
    except DeckError:
        raise
    except MemoryError as error:
        raise DeckError(Fault.TOO_LARGE) from error
    except Exception as error:
        raise DeckError(fault) from error
