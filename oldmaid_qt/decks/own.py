"""A deck of a family's own pictures, as plain data."""

from __future__ import annotations

import hashlib
from collections.abc import Container
from typing import NamedTuple

from oldmaid_qt.engine.rules import RANKS

FEWEST_CARDS, MOST_CARDS = RANKS[0], RANKS[-1]
MOST_PICTURES = 40  # Those after the first thirteen wait for a place.
LONGEST_NAME = 30


class OwnCard(NamedTuple):
    """`picture` is a JPEG that the game has made. `recording` is a WAV of the name, or empty."""

    name: str
    picture: bytes
    recording: bytes = b""


class OwnDeck(NamedTuple):
    """With no `odd` card, it is played with the Old Maid."""

    title: str
    cards: tuple[OwnCard, ...]
    odd: OwnCard | None = None

    @property
    def all_cards(self) -> tuple[OwnCard, ...]:
        return (*self.cards, self.odd) if self.odd else self.cards

    @property
    def sounds(self) -> set[bytes]:
        return {card.recording for card in self.all_cards if card.recording}

    @property
    def contents(self) -> set[bytes]:
        """Every picture and recording."""
        return {card.picture for card in self.all_cards} | self.sounds

    def without(self, contents: Container[object]) -> OwnDeck | None:
        """Without these recordings. It is None if it has one of these pictures."""
        if any(card.picture in contents for card in self.all_cards):
            return None

        def left(card: OwnCard) -> OwnCard:
            return card._replace(recording=b"") if card.recording in contents else card

        return OwnDeck(self.title, tuple(map(left, self.cards)), self.odd and left(self.odd))

    @property
    def id(self) -> str:
        """It changes with any change to the deck."""
        parts = [
            (card.name, key_of(card.picture), key_of(card.recording)) for card in self.all_cards
        ]
        return f"own-{key_of(ascii((self.title, len(self.cards), parts)).encode())}"


def key_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
