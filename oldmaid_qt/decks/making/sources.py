"""Reads a file that may be huge, or no file at all, and a folder of such files."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Protocol

from oldmaid_qt.decks.making.errors import DeckError, Fault, Unit, failing_as, too_large

MOST_FILES = 50_000


class Files(Protocol):
    """A zip or a folder. Its names have a slash between their parts."""

    names: list[str]

    def read(self, name: str, most_bytes: int) -> bytes: ...


class Folder:
    """Its files, but for hidden ones. With `deep`, those of the folders in it too."""

    def __init__(self, path: Path, *, deep: bool = False) -> None:
        self._path, self.names = path, []
        waiting, seen = [""], 0
        while waiting:
            inner = waiting.pop()
            try:
                with os.scandir(path / inner) as entries:
                    for entry in entries:
                        if (seen := seen + 1) > MOST_FILES:
                            raise too_large(MOST_FILES, Unit.FILES)
                        if entry.name.startswith(".") or entry.name == "__MACOSX":
                            continue
                        with suppress(OSError):  # One bad link does not spoil the folder.
                            if entry.is_file():
                                self.names.append(inner + entry.name)
                            elif deep and entry.is_dir(follow_symlinks=False):
                                waiting.append(f"{inner}{entry.name}/")
            except OSError as error:
                if not inner:
                    raise DeckError(Fault.UNREADABLE) from error
        self._known = set(self.names)

    def read(self, name: str, most_bytes: int) -> bytes:
        if name not in self._known:  # A deck's list of cards could name any path.
            raise DeckError(Fault.NOT_A_DECK)
        return content_of(self._path / name, most_bytes)


def opened(path: Path) -> BinaryIO:
    with failing_as(Fault.UNREADABLE):
        if not stat.S_ISREG(path.stat().st_mode):  # Opening a pipe would wait for ever.
            raise DeckError(Fault.UNREADABLE)
        return path.open("rb")


def content_of(source: Path | bytes, most_bytes: int) -> bytes:
    if isinstance(source, bytes):
        if len(source) > most_bytes:
            raise too_large(most_bytes, Unit.BYTES)
        return source
    with failing_as(Fault.UNREADABLE), opened(source) as file:
        if (size := os.fstat(file.fileno()).st_size) > most_bytes:
            raise too_large(most_bytes, Unit.BYTES)
        return file.read(size)  # It may still be growing.
