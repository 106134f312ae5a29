"""A saved game's copy of a family's own deck, which lets the game outlast changes to that deck."""

from __future__ import annotations

import re
from collections.abc import Iterable, Set
from pathlib import Path

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.making.archive import pack
from oldmaid_qt.decks.own_faces import deck_of
from oldmaid_qt.storage.deck_files import DeckFile
from oldmaid_qt.storage.files import remove_all, write_whole
from oldmaid_qt.storage.folder import DataFolder


class GameDecks:
    """Each is named by its contents."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._sound: dict[Path, Deck] = {}  # Those that have been read whole, or written.
        self._spared: set[Path] = set()

    def named(self, name: str) -> Deck:
        """A game goes on with the usual pictures if its own are gone."""
        if name == USUAL.id:
            return USUAL
        is_there = re.fullmatch("own-[0-9a-f]{1,64}", name) and self._path(name) in self._all()
        return self._read(self._path(name)) if is_there else DECKS.get(name, USUAL)

    def spare_the_unread(self) -> None:
        """A game that could not be read may need them."""
        self._spared |= self._all() - self._sound.keys()

    def store(self, deck: Deck) -> None:
        path = self._path(deck.id)
        if deck.own and not (path in self._sound and path.exists()):
            write_whole(path, pack(deck.own))
            self._sound[path] = deck

    def keep_only(self, decks: Iterable[Deck]) -> None:
        used = {self._path(deck.id) for deck in decks}
        remove_all(self._all() - used - self._spared)
        self._sound = {path: deck for path, deck in self._sound.items() if path in used}

    def holding(self, contents: Set[object]) -> list[Path]:
        """Those with any of these pictures and recordings."""
        copies = ((path, DeckFile(path).read()) for path in self._all())
        return [path for path, own in copies if own and own.contents & contents]

    def _read(self, path: Path) -> Deck:
        if path not in self._sound:
            whole = DeckFile(path).read(self._folder.report)
            if not (own := whole and Draft.of(whole).deck):
                self._spared.add(path)
                return USUAL
            self._sound[path] = deck_of(own)
        return self._sound[path]

    def _path(self, name: str) -> Path:
        return self._folder.path / f"game-{name}.oldmaid"

    def _all(self) -> set[Path]:
        return set(self._folder.path.glob("game-own-*.oldmaid"))
