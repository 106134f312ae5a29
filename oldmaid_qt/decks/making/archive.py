"""A deck as one file: a zip of a manifest, JPEGs and WAVs."""

from __future__ import annotations

from pathlib import Path

from oldmaid_qt.decks.making.bare_jpeg import bare_jpeg
from oldmaid_qt.decks.making.errors import DeckError, Fault
from oldmaid_qt.decks.making.manifest import FORMAT_VERSION as FORMAT_VERSION
from oldmaid_qt.decks.making.manifest import Listed, Manifest, read_manifest, write_manifest
from oldmaid_qt.decks.making.recordings import samples_in, wav_of
from oldmaid_qt.decks.making.sources import content_of
from oldmaid_qt.decks.making.zips import Zip, zip_of
from oldmaid_qt.decks.own import OwnCard, OwnDeck

EXTENSION = ".oldmaid"
MOST_FILE_BYTES = 48_000_000
MOST_UNPACKED_BYTES = 48_000_000
MOST_MANIFEST_BYTES = 32_000
MOST_PICTURE_BYTES = 2_000_000
MOST_RECORDING_BYTES = 200_000
MOST_FOREIGN_PIXELS = 2_000_000
_MANIFEST = "deck.json"


def pack(deck: OwnDeck) -> bytes:
    """Raises DeckError rather than make a file that would not open."""
    files: dict[str, bytes] = {}

    def add(stem: str, card: OwnCard) -> Listed:
        listed = Listed(card.name, f"{stem}.jpg", f"{stem}.wav" if card.recording else "")
        files[listed.picture] = card.picture
        if card.recording:
            files[listed.recording] = card.recording
        return listed

    cards = tuple(add(f"{number:02}", card) for number, card in enumerate(deck.cards, 1))
    manifest = Manifest(deck.title, cards, add("odd", deck.odd) if deck.odd else None)
    content = zip_of({_MANIFEST: write_manifest(manifest), **files})
    unpack(content)
    return content


def unpack(source: Path | bytes) -> OwnDeck:
    """For a file that the game wrote for itself. Its pictures are not looked into."""
    archive = _unwrapped(Zip(content_of(source, MOST_FILE_BYTES)))
    found = [name for name in archive.names if name.rpartition("/")[2] == _MANIFEST]
    if len(found) != 1:
        raise DeckError(Fault.NOT_A_DECK)
    folder = found[0].removesuffix(_MANIFEST)  # Unzipped and zipped again, it gains one.
    manifest = read_manifest(archive.read(found[0], MOST_MANIFEST_BYTES))
    if archive.unpacked_bytes > MOST_UNPACKED_BYTES:
        raise DeckError(Fault.TOO_LARGE)

    def card(listed: Listed) -> OwnCard:
        picture, recording = archive.read(folder + listed.picture, MOST_PICTURE_BYTES), b""
        if not picture:
            raise DeckError(Fault.NOT_A_DECK)
        if listed.recording:
            recording = archive.read(folder + listed.recording, MOST_RECORDING_BYTES)
            samples_in(recording)
        return OwnCard(listed.name, picture, recording)

    odd = card(manifest.odd) if manifest.odd else None
    return OwnDeck(manifest.title, tuple(map(card, manifest.cards)), odd)


def open_foreign(source: Path | bytes) -> OwnDeck:
    """For a file from anyone else. Every picture and recording is made afresh."""
    deck = unpack(source)
    odd = _afresh(deck.odd) if deck.odd else None
    return OwnDeck(deck.title, tuple(map(_afresh, deck.cards)), odd)


def _unwrapped(archive: Zip) -> Zip:
    """Mail and cloud drives put a zip around a file. One is taken off, and no more."""
    decks = [name for name in archive.names if name.lower().endswith(EXTENSION)]
    return Zip(archive.read(decks[0], MOST_FILE_BYTES)) if len(decks) == 1 else archive


def _afresh(card: OwnCard) -> OwnCard:
    from oldmaid_qt.decks.making.photos import read_picture  # Pillow is slow to import.

    try:
        picture = read_picture(bare_jpeg(card.picture), most_pixels=MOST_FOREIGN_PIXELS)
    except DeckError as error:
        if error.fault is Fault.NOT_A_PICTURE:  # It was a deck that they opened.
            raise DeckError(Fault.NOT_A_DECK) from error
        raise
    return OwnCard(card.name, picture, card.recording and wav_of(samples_in(card.recording)))
