"""Writes a zip, and reads one without trusting it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from oldmaid_qt.decks.making.errors import DeckError, Fault, Unit, failing_as, too_large
from oldmaid_qt.decks.making.sources import opened

MOST_ENTRIES = 5_000
MOST_EXTRA_BYTES = 256_000
_MOST_LISTING_BYTES = 2_000_000
_LISTED = re.compile(b"PK\x01\x02")
_IS_UTF_8 = 0x800


def is_zip(path: Path) -> bool:
    with suppress(DeckError, OSError), opened(path) as file:
        return file.read(4) == b"PK\x03\x04"
    return False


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
    """A name in it is only ever a key, and never a path on the disk. Only what is asked is read."""

    def __init__(self, source: Path | bytes) -> None:
        self._file = _Checked(BytesIO(source) if isinstance(source, bytes) else opened(source))
        try:
            with failing_as(Fault.NOT_A_DECK):
                self._archive = ZipFile(self._file)
            listed = self._archive.infolist()
            self._entries = {_name_of(entry): entry for entry in listed}
            if len(self._entries) < len(listed):
                raise DeckError(Fault.NOT_A_DECK)
        except DeckError:
            self.close()
            raise
        self._file.is_listed = True
        self.names = [
            name for name in self._entries if not re.search(r"(^|/)(__MACOSX/|\.(?!/))|/$", name)
        ]

    @property
    def sizes(self) -> list[int]:
        return [entry.file_size for entry in self._entries.values()]

    def read(self, name: str, most_bytes: int) -> bytes:
        entry = self._entries.get(name)
        # Python puts no bound on what the other methods unpack in one step.
        if entry is None or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise DeckError(Fault.NOT_A_DECK)
        if entry.file_size > most_bytes:
            raise too_large(most_bytes, Unit.BYTES)
        with failing_as(Fault.NOT_A_DECK), self._archive.open(entry) as file:
            return file.read(entry.file_size)  # With no size, a lying header is found too late.

    def close(self) -> None:
        self._file.close()


class _Checked:
    """ZipFile parses every entry and its extra fields at once, whatever count the zip claims."""

    def __init__(self, file: BinaryIO) -> None:
        self.is_listed, self._read = False, file.read
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable
        self.close = file.close

    def read(self, size: int = -1, /) -> bytes:
        if self.is_listed:
            return self._read(size)
        if size > _MOST_LISTING_BYTES:
            raise too_large(MOST_ENTRIES, Unit.FILES)
        content = self._read(size)
        starts = [found.start() for found in islice(_LISTED.finditer(content), MOST_ENTRIES + 1)]
        if len(starts) > MOST_ENTRIES:
            raise too_large(MOST_ENTRIES, Unit.FILES)
        extra = sum(int.from_bytes(content[at + 30 : at + 32], "little") for at in starts)
        if extra > MOST_EXTRA_BYTES:
            raise DeckError(Fault.TOO_LARGE)
        return content


def _name_of(entry: ZipInfo) -> str:
    """Some Windows archivers write backslashes, and a Mac writes UTF-8 without saying so."""
    name = entry.filename
    if not entry.flag_bits & _IS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")
