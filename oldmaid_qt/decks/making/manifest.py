"""A deck file's list of cards.

{"format": "oldmaid-deck", "version": 1, "title": "", "cards": [card, ...], "odd": card or null}
A card is {"name": "Dog", "picture": "01.jpg", "recording": "01.wav"}, and may have no recording.
Other keys are ignored, so a later release can add one without raising the version.
Version 1 has 3 to 13 cards. Version 2 may have fewer or more. In version 3 a card may have no name.
The lowest version that can hold a deck is written.
In the game's own folder, a card also has its "source" picture and its "framing".
"""

from __future__ import annotations

import json
import re
from itertools import accumulate
from typing import NamedTuple

from oldmaid_qt.decks.framing import MOST_ZOOM, Framing
from oldmaid_qt.decks.making.errors import DeckError, Fault, failing_as
from oldmaid_qt.decks.own import FEWEST_CARDS, LONGEST_NAME, MOST_CARDS, MOST_PICTURES
from oldmaid_qt.language.typed import folded, tidy_name

FORMAT_VERSION = 3
LONGEST_TITLE = 60
MOST_DEPTH = 8
_FITS_VERSION_1 = range(FEWEST_CARDS, MOST_CARDS + 1)
_FORMAT = "oldmaid-deck"
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"?', re.DOTALL)


class Listed(NamedTuple):
    """A card, with the names of its files."""

    name: str
    picture: str
    recording: str
    source: str = ""
    framing: Framing | None = None


class Manifest(NamedTuple):
    title: str
    cards: tuple[Listed, ...]
    odd: Listed | None


def write_manifest(manifest: Manifest) -> bytes:
    def fields(card: Listed) -> dict[str, object]:
        return {key: value for key, value in card._asdict().items() if value}

    are_named = all(card.name for card in (*manifest.cards, manifest.odd) if card)
    data = {
        "format": _FORMAT,
        "version": 3 if not are_named else 1 if len(manifest.cards) in _FITS_VERSION_1 else 2,
        "title": manifest.title,
        "cards": [fields(card) for card in manifest.cards],
        "odd": fields(manifest.odd) if manifest.odd else None,
    }
    return json.dumps(data, indent=1).encode()


def read_manifest(content: bytes) -> Manifest:
    match _parsed(content):
        case {"format": kind, "version": int(version), **data} if kind == _FORMAT:
            if version > FORMAT_VERSION:
                raise DeckError(Fault.NEWER)
        case _:
            raise DeckError(Fault.NOT_A_DECK)
    listed = data.get("cards")
    if version < 1 or version is True or not isinstance(listed, list):
        raise DeckError(Fault.NOT_A_DECK)
    if version == 1 and len(listed) not in _FITS_VERSION_1:
        raise DeckError(Fault.NOT_A_DECK)
    cards = tuple(_card(card) for card in listed)
    odd = None if data.get("odd") is None else _card(data["odd"])
    names = [folded(card.name) for card in (*cards, odd) if card]
    given = [name for name in names if name]
    if not 0 < len(names) <= MOST_PICTURES or len(given) > len(set(given)):
        raise DeckError(Fault.NOT_A_DECK)
    if version < 3 and given != names:
        raise DeckError(Fault.NOT_A_DECK)
    return Manifest(tidy_name(_text(data, "title"), LONGEST_TITLE), cards, odd)


def _parsed(content: bytes) -> object:
    with failing_as(Fault.NOT_A_DECK):
        text = content.decode(json.detect_encoding(content))  # Notepad may add a BOM.
        brackets = re.findall(r"[][{}]", _STRING.sub("", text))
        if any(
            depth > MOST_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets)
        ):
            raise DeckError(Fault.NOT_A_DECK)
        return json.loads(text)


def _card(data: object) -> Listed:
    name = tidy_name(_text(data, "name"), LONGEST_NAME)
    picture, recording, source = (_text(data, key) for key in ("picture", "recording", "source"))
    match data:
        case {"framing": [int(_) | float(_), int(_) | float(_), int(_) | float(_), int(_)] as four}:
            if all(0 <= number <= MOST_ZOOM for number in four):
                return Listed(name, picture, recording, source, Framing(*four))
    return Listed(name, picture, recording, source)


def _text(data: object, key: str) -> str:
    if isinstance(data, dict) and isinstance(value := data.get(key, ""), str):
        return value
    raise DeckError(Fault.NOT_A_DECK)
