"""A deck as one file: a zip of a manifest, JPEGs and WAVs."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import NamedTuple, TypeVar

from oldmaid_qt.decks.framing import WHOLE
from oldmaid_qt.decks.making.bare_jpeg import bare_jpeg
from oldmaid_qt.decks.making.errors import DeckError, Fault, Unit, too_large
from oldmaid_qt.decks.making.manifest import FORMAT_VERSION as FORMAT_VERSION
from oldmaid_qt.decks.making.manifest import Listed, Manifest, read_manifest, write_manifest
from oldmaid_qt.decks.making.recordings import samples_in, wav_of
from oldmaid_qt.decks.making.sources import Files, content_of
from oldmaid_qt.decks.making.zips import Zip, zip_of
from oldmaid_qt.decks.own import OwnCard, OwnDeck

EXTENSION, MANIFEST = ".oldmaid", "deck.json"
MOST_FILE_BYTES = 100_000_000  # Packed or unpacked.
MOST_MANIFEST_BYTES = 32_000
MOST_PICTURE_BYTES = 2_000_000
MOST_RECORDING_BYTES = 200_000
MOST_FOREIGN_PIXELS = 2_000_000

SomeFiles = TypeVar("SomeFiles", bound=Files)


class Outline(NamedTuple):
    """What can be told of a deck without reading its pictures."""

    title: str
    sizes: set[int]  # Of the files in it.


def pack(deck: OwnDeck) -> bytes:
    """Raises DeckError rather than make a file that would not open."""
    files: dict[str, bytes] = {}

    def add(name: str, content: bytes) -> str:
        files.update({name: content} if content else {})
        return name if content else ""

    def listed(stem: str, card: OwnCard) -> Listed:
        picture, recording = add(f"{stem}.jpg", card.picture), add(f"{stem}.wav", card.recording)
        source = add(f"{stem}-source.jpg", card.source)
        return Listed(card.name, picture, recording, source, card.framing if source else None)

    cards = tuple(listed(f"{number:02}", card) for number, card in enumerate(deck.cards, 1))
    manifest = Manifest(deck.title, cards, listed("odd", deck.odd) if deck.odd else None)
    content = zip_of({MANIFEST: write_manifest(manifest), **files})
    unpack(content)
    return content


def has_a_manifest(files: Files) -> bool:
    return bool(_manifests(files))


def packed_decks(files: Files) -> list[str]:
    return [name for name in files.names if name.lower().endswith(EXTENSION)]


def outline_of(path: Path) -> Outline:
    with closing(Zip(path)) as outer:
        archive = _unwrapped(outer)
        return Outline(_listing(archive)[1].title, set(archive.sizes))


def unpack(source: Path | bytes | Files) -> OwnDeck:
    """For a file that the game wrote for itself. Its pictures are not looked into."""
    if isinstance(source, Path | bytes):
        source = Zip(content_of(source, MOST_FILE_BYTES))
    files = _unwrapped(source)
    folder, manifest = _listing(files)
    if isinstance(files, Zip) and sum(files.sizes) > MOST_FILE_BYTES:
        raise too_large(MOST_FILE_BYTES, Unit.BYTES)

    def read(name: str, most_bytes: int = MOST_PICTURE_BYTES) -> bytes:
        return files.read(folder + name, most_bytes) if name else b""

    def card(listed: Listed) -> OwnCard:
        picture, recording = read(listed.picture), read(listed.recording, MOST_RECORDING_BYTES)
        if not picture:
            raise DeckError(Fault.NOT_A_DECK)
        if listed.recording:
            samples_in(recording)
        whole = read(listed.source)
        return OwnCard(listed.name, picture, recording, whole, (whole and listed.framing) or WHOLE)

    odd = card(manifest.odd) if manifest.odd else None
    return OwnDeck(manifest.title, tuple(map(card, manifest.cards)), odd)


def open_foreign(source: Path | bytes | Files) -> OwnDeck:
    """For a file from anyone else. Every picture and recording is made afresh."""
    return unpack(source).with_each(_afresh)


def _manifests(files: Files) -> list[str]:
    return [name for name in files.names if name.rpartition("/")[2] == MANIFEST]


def _listing(files: Files) -> tuple[str, Manifest]:
    """With the folder that it is in. Unzipped and zipped again, a deck gains one."""
    if len(found := _manifests(files)) != 1:
        raise DeckError(Fault.NOT_A_DECK)
    return found[0].removesuffix(MANIFEST), read_manifest(files.read(found[0], MOST_MANIFEST_BYTES))


def _unwrapped(files: SomeFiles) -> SomeFiles | Zip:
    """Mail and cloud drives put a zip around a file. One is taken off, and no more."""
    decks = [] if has_a_manifest(files) else packed_decks(files)
    return Zip(files.read(decks[0], MOST_FILE_BYTES)) if len(decks) == 1 else files


def _afresh(card: OwnCard) -> OwnCard:
    from oldmaid_qt.decks.making.photos import read_picture  # Pillow is slow to import.

    try:
        picture, source = (
            jpeg and read_picture(bare_jpeg(jpeg), most_pixels=MOST_FOREIGN_PIXELS)
            for jpeg in (card.picture, card.source)
        )
    except DeckError as error:
        if error.fault is Fault.NOT_A_PICTURE:  # It was a deck that they opened.
            raise DeckError(Fault.NOT_A_DECK) from error
        raise
    recording = card.recording and wav_of(samples_in(card.recording))
    return card._replace(picture=picture, recording=recording, source=source)
