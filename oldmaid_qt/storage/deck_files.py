"""A deck file of the game's own."""

from __future__ import annotations

import os
from pathlib import Path

from oldmaid_qt.decks.making.archive import MOST_FILE_BYTES, Outline, outline_of, pack, unpack
from oldmaid_qt.decks.making.errors import DeckError, Fault
from oldmaid_qt.decks.making.sources import content_of
from oldmaid_qt.decks.own import OwnDeck, key_of
from oldmaid_qt.storage.files import NotStoredError, Report, Trouble, write_whole


class DeckFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._digest = ""  # Of its content, as that was last read or written.

    def read(self, report: Report = lambda *_: None) -> OwnDeck | None:
        try:
            content = content_of(self.path, MOST_FILE_BYTES)
            deck, self._digest = unpack(content), key_of(content)
        except DeckError as error:
            report(Trouble.NEWER if error.fault is Fault.NEWER else Trouble.UNREADABLE, self.path)
            return None
        return deck

    def outline(self) -> Outline | None:
        try:
            return outline_of(self.path)
        except DeckError:
            return None

    def write(self, deck: OwnDeck) -> None:
        """Raises OSError, or NotStoredError rather than replace what the game has not read."""
        try:
            is_there = os.path.lexists(self.path)
            if is_there and key_of(content_of(self.path, MOST_FILE_BYTES)) != self._digest:
                raise NotStoredError(Trouble.CHANGED, self.path)
        except DeckError as error:
            raise NotStoredError(Trouble.UNREADABLE, self.path) from error
        write_whole(self.path, content := pack(deck))
        self._digest = key_of(content)
