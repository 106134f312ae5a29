"""Writes a zip, and reads one in memory without trusting it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from io import BytesIO
from itertools import islice
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from oldmaid_qt.decks.making.errors import DeckError, Fault, failing_as

MOST_ENTRIES = 200  # A deck has 81 at most, and a Mac adds a shadow of each.
MOST_EXTRA_BYTES = 256_000
_LISTED = re.compile(b"PK\x01\x02")


def zip_of(files: Mapping[str, bytes]) -> bytes:
    """The same bytes on any day and system. So nothing is compressed: zlibs differ."""
    made = BytesIO()
    with ZipFile(made, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content)
    return made.getvalue()


class Zip:
    """A name in it is only ever a key, and never a path on the disk."""

    def __init__(self, content: bytes) -> None:
        _check_listing(content)
        with failing_as(Fault.NOT_A_DECK):
            self._archive = ZipFile(BytesIO(content))
        listed = self._archive.infolist()
        # Some Windows archivers write backslashes.
        self._entries = {entry.filename.replace("\\", "/"): entry for entry in listed}
        if len(self._entries) < len(listed):
            raise DeckError(Fault.NOT_A_DECK)
        self.unpacked_bytes = sum(entry.file_size for entry in listed)
        self.names = [
            name for name in self._entries if not re.search(r"(^|/)(__MACOSX/|\._)", name)
        ]

    def read(self, name: str, most_bytes: int) -> bytes:
        entry = self._entries.get(name)
        # Python puts no bound on what the other methods unpack in one step.
        if entry is None or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise DeckError(Fault.NOT_A_DECK)
        if entry.file_size > most_bytes:
            raise DeckError(Fault.TOO_LARGE)
        with failing_as(Fault.NOT_A_DECK), self._archive.open(entry) as file:
            return file.read(entry.file_size)  # With no size, a lying header is found too late.


def _check_listing(content: bytes) -> None:
    """ZipFile parses every entry and its extra fields at once, whatever count the zip claims."""
    starts = [found.start() for found in islice(_LISTED.finditer(content), MOST_ENTRIES + 1)]
    extra = sum(int.from_bytes(content[at + 30 : at + 32], "little") for at in starts)
    if len(starts) > MOST_ENTRIES or extra > MOST_EXTRA_BYTES:
        raise DeckError(Fault.TOO_LARGE)
