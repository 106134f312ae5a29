"""A deck of a family's own pictures, as plain data."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Container
from typing import NamedTuple

from oldmaid_qt.decks.framing import WHOLE, Framing
from oldmaid_qt.engine.rules import RANKS

FEWEST_CARDS, MOST_CARDS = RANKS[0], RANKS[-1]
MOST_PICTURES = 40  # Those after the first thirteen wait for a place.
LONGEST_NAME = 30


class OwnCard(NamedTuple):
    """`picture` is a JPEG that the game has made. Each of the others may be empty.

    `recording` is a WAV of the name. `source` is the JPEG that `framing` cut the picture from.
    """

    name: str
    picture: bytes
    recording: bytes = b""
    source: bytes = b""
    framing: Framing = WHOLE

    @property
    def original(self) -> bytes:
        """It stays the same however the card is framed."""
        return self.source or self.picture

    @property
    def has_a_name(self) -> bool:
        return bool(self.name or self.recording)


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
        return {card.original for card in self.all_cards} | self.sounds

    @property
    def to_send(self) -> OwnDeck:
        """Without what was cut off its pictures."""
        return self.with_each(lambda card: card._replace(source=b"", framing=WHOLE))

    def with_each(self, change: Callable[[OwnCard], OwnCard]) -> OwnDeck:
        return OwnDeck(self.title, tuple(map(change, self.cards)), self.odd and change(self.odd))

    def without(self, contents: Container[object]) -> OwnDeck | None:
        """Without these recordings. It is None if it has one of these pictures."""
        if any(card.original in contents for card in self.all_cards):
            return None
        return self.with_each(
            lambda card: card._replace(recording=b"") if card.recording in contents else card
        )

    @property
    def id(self) -> str:
        """It changes with any change that can be seen or heard."""
        parts = [
            (card.name, key_of(card.picture), key_of(card.recording)) for card in self.all_cards
        ]
        return f"own-{key_of(ascii((self.title, len(self.cards), parts)).encode())}"


def key_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
