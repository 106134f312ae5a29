"""Reads whatever a person has pointed at: pictures, folders of them, or a deck file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from oldmaid_qt.decks.draft import Draft, Found
from oldmaid_qt.decks.making.archive import EXTENSION, open_foreign
from oldmaid_qt.decks.making.errors import DeckError, Fault
from oldmaid_qt.decks.making.file_names import name_from, pictures_in
from oldmaid_qt.decks.making.photos import read_picture
from oldmaid_qt.decks.own import MOST_PICTURES
from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.language.typed import tidy_name


class Gathered(NamedTuple):
    found: Sequence[Found] = ()
    title: str = ""
    deck: Draft | None = None


def is_a_deck_file(path: Path) -> bool:
    """Mail and browsers may add .zip to its name."""
    return EXTENSION in path.name.lower() and not path.is_dir()


def gather(paths: Sequence[Path], go_on: Callable[[int, int], bool] = lambda *_: True) -> Gathered:
    """`go_on` is told which picture of how many is next. Raises DeckError."""
    if file := next(filter(is_a_deck_file, paths), None):
        return Gathered(deck=Draft.of(open_foreign(file)))
    files, found = pictures_in(paths)[: MOST_PICTURES + 1], []
    for number, file in enumerate(files, 1):
        if not go_on(number, len(files)):
            break
        found.append(Found(tidy_name(file.name), name_from(file.name), picture_or_nothing(file)))
    folder = next((path for path in paths if path.is_dir()), None)
    return Gathered(found, name_from(folder.resolve().name) if folder else "")


def picture_or_nothing(file: Path) -> bytes:
    try:
        return read_picture(file)
    except DeckError:
        return b""


def fault_words(fault: Fault) -> Phrase:
    if fault is Fault.NEWER:
        #: About a deck file from another family.
        return translate("OwnDeck", "That deck is from a newer version of the game.")
    if fault is Fault.TOO_LARGE:
        #: About a deck file from another family.
        return translate("OwnDeck", "That file is too large to be a deck.")
    if fault is Fault.UNREADABLE:
        #: About a file or a folder.
        return translate("OwnDeck", "That cannot be read. It may be missing, or not yours to open.")
    #: About a deck file from another family.
    return translate("OwnDeck", "That file is not a deck, or it is damaged. Ask for it again.")
