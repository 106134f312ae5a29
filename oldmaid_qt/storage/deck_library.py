"""The decks to choose from: those that come with the game, and each file in decks/."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from PySide6.QtCore import QDir

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.making.archive import Outline
from oldmaid_qt.decks.own import OwnCard, OwnDeck
from oldmaid_qt.decks.own_faces import deck_of
from oldmaid_qt.storage.deck_files import DeckFile
from oldmaid_qt.storage.files import remove_all
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.saved_game import SavedGame
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.signals import Signal


class _Own(NamedTuple):
    draft: Draft
    deck: Deck | None  # If it has enough pictures to be played.

    @classmethod
    def of(cls, draft: Draft) -> _Own:
        return cls(draft, deck_of(own) if (own := draft.deck) else None)


class DeckLibrary:
    """An own deck keeps its name on the shelf while its contents change. Nothing is read early."""

    def __init__(self, folder: DataFolder, preferences: Preferences, saved: SavedGame) -> None:
        self.cards_deleted = Signal[[]]()
        self._folder, self._preferences, self._saved = folder, preferences, saved
        self.path = folder.path / "decks"
        self.recordings = preferences.people.recordings
        self._files: dict[str, DeckFile] = {}
        self._read: dict[str, _Own | None] = {}  # None for one that is unreadable, or deleted.

    @property
    def own_names(self) -> list[str]:
        """The newest first. No deck is read for this."""
        unstored = [name for name in reversed(self._read) if name not in self._stored_names]
        return [name for name in (*unstored, *self._stored_names) if self._read.get(name, True)]

    def draft(self, name: str) -> Draft | None:
        return own.draft if (own := self._one(name)) else None

    def deck(self, name: str) -> Deck | None:
        """None for one that cannot be played."""
        return DECKS.get(name) or (own.deck if (own := self._one(name)) else None)

    def name_of(self, deck: OwnDeck) -> str | None:
        """Of the one that is this deck, as it is stored or as it is played."""
        alike = self._drafts_that(lambda outline: outline.title == deck.title)
        return next((name for name, draft in alike if deck in (draft.whole, draft.deck)), None)

    @property
    def chosen(self) -> Deck:
        game = self._preferences.game
        return (self.deck(game.deck) or USUAL)._replace(second_language=game.second_language)

    @property
    def chosen_name(self) -> str:
        name = self._preferences.game.deck
        return name if self.deck(name) else USUAL.id

    @property
    def second_language(self) -> str:
        return self._preferences.game.second_language

    @staticmethod
    def new_name() -> str:
        return os.urandom(8).hex()

    def lend(self, deck: Deck) -> None:
        """Play with it until the game is closed."""
        name = self.name_of(deck.own) if deck.own else deck.id
        if deck.own and name is None:
            name = self.new_name()
            self._read[name] = _Own(Draft.of(deck.own), deck)
        self._preferences.use_for_now(deck=name)

    def keep(self, name: str, draft: Draft) -> None:
        """With no pictures, it is deleted. What it loses goes from saved games too."""
        before, file = (self.draft(name) or Draft()).whole, self._file(name)
        self._read[name] = _Own.of(draft) if draft.cards else None
        kept = draft.whole.contents
        if lost := {len(content) for content in before.contents - kept}:
            for _, other in self._drafts_that(lambda outline: bool(outline.sizes & lost)):
                kept |= other.whole.contents & before.contents
        self._saved.forget(before.contents, kept)
        self.recordings.erase(before.sounds - kept)
        write = (
            partial(file.write, draft.whole) if draft.cards else partial(remove_all, [file.path])
        )
        self._folder.write(file.path, write)
        if lost:
            self.cards_deleted.emit()

    def is_in_an_unfinished_game(self, cards: Iterable[OwnCard]) -> bool:
        pictures = {card.original for card in cards}
        decks = (game.setup.deck.own for game in self._saved.to_continue)
        return any(deck and deck.contents & pictures for deck in decks)

    def keep_if_lent(self, name: str) -> None:
        if name not in self._files and (draft := self.draft(name)):
            self.keep(name, draft)

    def _file(self, name: str) -> DeckFile:
        return self._files.setdefault(name, DeckFile(self.path / f"{name}.oldmaid"))

    @cached_property
    def _stored_names(self) -> list[str]:
        files = QDir(self.path).entryList(["*.oldmaid"], sort=QDir.SortFlag.Time)
        return [name.removesuffix(".oldmaid") for name in files if not name.startswith(".")]

    def _one(self, name: str) -> _Own | None:
        if name not in self._read and name in self._stored_names:
            deck = self._file(name).read(self._folder.report)
            self._read[name] = _Own.of(Draft.of(deck)) if deck else None
        return self._read.get(name)

    def _drafts_that(self, may_be: Callable[[Outline], bool]) -> Iterator[tuple[str, Draft]]:
        """Those in memory, and the likely ones among the rest. A whole shelf is never held."""
        for name in self.own_names:
            if own := self._read.get(name):
                yield name, own.draft
                continue
            file = self._file(name)
            if (outline := file.outline()) and may_be(outline) and (deck := file.read()):
                yield name, Draft.of(deck)
