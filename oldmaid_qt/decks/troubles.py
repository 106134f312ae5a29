"""Says why a picture or a deck could not be used."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.decks.making.errors import DeckError, Fault, Limit, Unit
from oldmaid_qt.decks.own import MOST_PICTURES
from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.phrases import Phrase, fill, isolated, joined, translate

_FILES_NAMED = 3
#: When a folder or a zip has none.
NO_PICTURES = translate("OwnDeck", "No pictures were found there.")


def fault_words(error: DeckError) -> Phrase:
    """Of a deck, a zip or a folder as a whole."""
    if error.fault is Fault.NEWER:
        #: About a deck file from another family.
        return translate("OwnDeck", "That deck is from a newer version of the game.")
    if error.limit:
        #: About a deck file, a zip or a folder. {limit} is like "100 MB" or "5000 files".
        message = translate("OwnDeck", "That is too large, or something in it is. Limit: {limit}.")
        return fill(message, limit=limit_words(error.limit))
    if error.fault is Fault.UNREADABLE:
        #: About a file or a folder.
        return translate("OwnDeck", "That cannot be read. It may be missing, or not yours to open.")
    if error.fault is Fault.NOT_A_PICTURE:
        return NO_PICTURES
    #: About a deck file from another family.
    return translate("OwnDeck", "That file is not a deck, or it is damaged. Ask for it again.")


def limit_words(limit: Limit) -> Phrase:
    most, unit = limit
    if unit is Unit.SECONDS:
        #: A whole number: "2 seconds".
        return translate("Options", "%n seconds", None, most)
    if unit is Unit.FILES:
        #: A limit. The number is 5000 or 50000.
        return fill(translate("OwnDeck", "{number} files"), number=most)
    if most < 1_000_000:
        #: A limit, in kilobytes.
        return fill(translate("OwnDeck", "{number} KB"), number=most // 1000)
    message = {
        #: A limit, in megabytes.
        Unit.BYTES: translate("OwnDeck", "{number} MB"),
        #: A limit. The number is 2, 20, 70 or 210.
        Unit.PIXELS: translate("OwnDeck", "{number} megapixels"),
        #: A limit on what reading one picture may take.
        Unit.MEMORY: translate("OwnDeck", "{number} MB of memory"),
    }[unit]
    return fill(message, number=most // 1_000_000)


def unusable(files: Sequence[tuple[str, DeckError]]) -> Phrase:
    """A sentence for each limit that was passed, and one for the rest."""
    by_limit: dict[Limit | None, list[str]] = {}
    for name, error in files:
        by_limit.setdefault(error.limit, []).append(name)
    #: {names} are files, like "dog.jpg and cat.png".
    broken = translate("OwnDeck", "This could not be read as a picture: {names}.")
    #: {names} are files, like "dog.jpg and cat.png". {limit} is like "70 megapixels".
    large = translate("OwnDeck", "This is too large: {names}. Limit: {limit}.")
    return joined(
        fill(large, names=_listed(names), limit=limit_words(limit))
        if limit
        else fill(broken, names=_listed(names))
        for limit, names in by_limit.items()
    )


def in_the_deck_already(files: Sequence[str]) -> Phrase | None:
    #: {names} are files, like "dog.jpg and cat.png".
    message = translate("OwnDeck", "This picture is in the deck already: {names}.")
    return fill(message, names=_listed(files)) if files else None


def no_room_from(file: str) -> Phrase:
    #: {file} is like "dog.jpg". {number} is 40.
    message = translate(
        "OwnDeck",
        "There is no room for {file} or the pictures after it. A deck keeps {number} at the most.",
    )
    return fill(message, file=isolated(file), number=MOST_PICTURES)


def _listed(names: Sequence[str]) -> Phrase:
    named = [isolated(name) for name in names[:_FILES_NAMED]]
    #: The end of a long list: "dog.jpg, cat.png and others".
    others = [translate("OwnDeck", "others")] if names[_FILES_NAMED:] else []
    return all_of([*named, *others])
