"""The deck that --deck names."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.gathering import gather
from oldmaid_qt.decks.making.errors import DeckError
from oldmaid_qt.decks.own_faces import deck_of, title_of
from oldmaid_qt.decks.troubles import fault_words
from oldmaid_qt.language.phrases import Language, Phrase, fill, joined, translate
from oldmaid_qt.language.typed import folded
from oldmaid_qt.storage.deck_files import DeckFile


class NoDeckError(Exception):
    def __init__(self, words: Phrase) -> None:
        super().__init__()
        self.words = words


@cache
def find_deck(wanted: str, data_folder: Path, language: Language) -> tuple[Deck, Phrase | None]:
    """With what a person should know about it. A folder is only read, and is not kept."""
    if deck := DECKS.get(wanted.strip().lower()):
        return deck, None
    path = Path(wanted).expanduser()
    if os.path.exists(path):  # noqa: PTH110 (it is also false for a name that is too long)
        return _made_from(path, language)
    for file in map(DeckFile, sorted(data_folder.glob("decks/*.oldmaid"))):
        title = title_of(outline.title)(language).shown if (outline := file.outline()) else ""
        if folded(title) == folded(wanted) and (own := file.read()):
            return _playable(Draft.of(own), None, language)
    #: On the command line. {valid} is a list of names.
    message = translate("CommandLine", "{value} is no deck or folder; use a folder, or {valid}")
    raise NoDeckError(fill(message, value=repr(wanted), valid=", ".join(DECKS)))


def _made_from(path: Path, language: Language) -> tuple[Deck, Phrase | None]:
    try:
        gathered = gather([path])
    except DeckError as error:
        raise NoDeckError(fault_words(error)) from None
    if gathered.deck:
        return _playable(gathered.deck, None, language)
    return _playable(*Draft(gathered.title).with_found(gathered.found), language)


def _playable(draft: Draft, notes: Phrase | None, language: Language) -> tuple[Deck, Phrase | None]:
    words = joined([notes, draft.size_trouble])
    if draft.deck is None:
        raise NoDeckError(words)
    return deck_of(draft.deck), words if words(language).shown else None
