"""All that the data folder holds, joined so that what a person deletes goes from every file."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from oldmaid_qt.people.household import Household
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.storage.files import remove_all, remove_drafts
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.phones import KnownPhones
from oldmaid_qt.storage.saved_game import SavedGame
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.signals import Signal


class Stores:
    def __init__(
        self, folder: DataFolder, system_defaults: Mapping[str, Any], flags: Mapping[str, Any]
    ) -> None:
        self.folder = folder
        self.names_deleted = Signal[[]]()  # Of a person, or of cards.
        self.saved = SavedGame(folder)
        last_players = self.saved.now.setup.players if self.saved.now else ()
        self.preferences = Preferences(folder, system_defaults, flags, last_players)
        self.people = self.preferences.people
        self.shelf = DeckLibrary(folder, self.preferences, self.saved)
        self.shelf.cards_deleted.connect(self.names_deleted.emit)
        self.people.changing.connect(self._forget_removed_people)

    @cached_property
    def phones(self) -> KnownPhones:
        return KnownPhones(self.folder)

    def clean_up(self) -> None:
        """Remove what an earlier run left behind, as when it was killed."""
        recordings = self.people.recordings

        def remove_leftovers() -> None:
            for folder in (self.folder.path, self.shelf.path, recordings.path):
                remove_drafts(folder)
            recordings.remove_marked()
            remove_all([self.folder.path / "art.cache"])  # Earlier releases kept pictures there.

        self.folder.attempt("leftovers", remove_leftovers)
        self.saved.clean_up()

    def _forget_removed_people(self, household: Household) -> None:
        kept = {person.id for person in household.people}
        removed = [person for person in self.people.now.people if person.id not in kept]
        self.saved.forget({person.id for person in removed}, kept)
        for person in removed:
            self.phones.forget(person)
        if removed:
            self.names_deleted.emit()
