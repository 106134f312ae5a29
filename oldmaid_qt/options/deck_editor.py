"""One deck that is being made. Each change is stored at once."""

from __future__ import annotations

from collections.abc import Iterable

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.decks.draft import Draft, Found
from oldmaid_qt.decks.own import OwnCard
from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.storage.deck_library import DeckLibrary


class DeckEditor:
    """It also holds the name of a deck with no pictures, which is not on the shelf."""

    def __init__(self, shelf: DeckLibrary, name: str, draft: Draft) -> None:
        self._shelf, self.name, self.draft = shelf, name, draft

    @property
    def deck(self) -> Deck | None:
        return self._shelf.deck(self.name)

    def change(self, draft: Draft) -> None:
        self.draft = draft
        self.lay_out_recordings()
        self._shelf.keep(self.name, draft)

    def add(self, found: Iterable[Found]) -> Phrase:
        """Returns what a person should know."""
        draft, notes = self.draft.with_found(found)
        if draft.cards != self.draft.cards:
            self.change(draft)
        return notes

    def lay_out_recordings(self) -> None:
        self._shelf.recordings.lay_out(self.draft.whole.sounds)

    def result_of_removing(self, *cards: OwnCard) -> Phrase | None:
        #: Under the question before a picture or a deck is removed.
        result = translate("OwnDeck", "The unfinished game will go on with the usual pictures.")
        return result if self._shelf.is_in_an_unfinished_game(cards) else None

    def keep_if_lent(self) -> None:
        self._shelf.keep_if_lent(self.name)

    def delete(self) -> None:
        self.change(Draft())
