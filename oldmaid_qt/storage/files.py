"""Whole-file writes, and a versioned JSON file that never replaces what the game has not read."""

from __future__ import annotations

import contextlib
import itertools
import json
import os
import re
from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from oldmaid_qt.system.sharing import when_free

MAX_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 8
_DRAFT = re.compile(r"\.(.+\.(json|oldmaid|wav|cache)\.|probe-)\d+")

T = TypeVar("T")
Record = dict[str, Any]


class Trouble(Enum):
    DAMAGED = auto()  # The file has been set aside.
    NEWER = auto()  # The file is left as it is.
    UNREADABLE = auto()  # So is this one.
    CHANGED = auto()  # And this one, which another program has written since the game read it.
    UNWRITABLE = auto()
    OPEN_TWICE = auto()  # Another copy of the game has the folder.
    BAD_VALUE = auto()  # The rest of the file is in use.


Report = Callable[[Trouble, Path], None]


class NotStoredError(Exception):
    """Writing would destroy something that the game has not read."""

    def __init__(self, trouble: Trouble, path: Path) -> None:
        super().__init__(trouble, path)
        self.trouble, self.path = trouble, path


class StoredFile:
    """Unless it `may_rename`, a damaged file stays where it is."""

    def __init__(
        self, path: Path, version: int, report: Report, *, may_rename: bool = True
    ) -> None:
        self.path = path
        self._version, self._report, self._may_rename = version, report, may_rename
        self._content: bytes | None = None  # As it was last read or written.
        self._is_left_alone = False

    @property
    def is_whole(self) -> bool:
        """Whether all that it holds is known, and no damaged copy of it may hold more."""
        damaged = self.path.parent.glob(f"{self.path.stem}.damaged-*")
        return not (self._is_left_alone or any(damaged))

    def read(self, decode: Callable[[Record], T]) -> T | None:
        """The decoded file, or None. `decode` raises ValueError for what it cannot use."""
        self._is_left_alone = False
        try:
            self._content, value = self._load(decode) or (None, None)
        except NotStoredError as error:
            self._is_left_alone = True
            self._report(error.trouble, error.path)
            return None
        return value

    def check(self) -> None:
        """Raises NotStoredError unless the file may be replaced."""
        found = self._load(dict)
        if found and found[0] != self._content:
            raise NotStoredError(Trouble.CHANGED, self.path)

    def write(self, record: Record) -> None:
        """Raises NotStoredError or OSError."""
        self.check()
        text = json.dumps({"version": self._version, **record}, ensure_ascii=False, indent=1)
        content = f"{text}\n".encode(errors="backslashreplace")
        write_whole(self.path, content)
        self._content = content

    def _load(self, decode: Callable[[Record], T]) -> tuple[bytes, T] | None:
        try:
            with when_free(lambda: self.path.open("rb")) as file:
                content = file.read(MAX_BYTES + 1)
            record = _parsed(content)
            if record["version"] > self._version:
                raise NotStoredError(Trouble.NEWER, self.path)
            return content, decode(record)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            raise NotStoredError(Trouble.UNREADABLE, self.path) from error
        except (ValueError, RecursionError):
            self._set_aside()
        return None

    def _set_aside(self) -> None:
        if not self._may_rename:
            raise NotStoredError(Trouble.UNREADABLE, self.path)
        names = (f"{self.path.stem}.damaged-{n}{self.path.suffix}" for n in itertools.count(1))
        try:
            aside = next(p for p in map(self.path.with_name, names) if not os.path.lexists(p))
            when_free(lambda: self.path.rename(aside))
        except OSError as error:
            raise NotStoredError(Trouble.UNREADABLE, self.path) from error
        self._report(Trouble.DAMAGED, aside)


def write_whole(path: Path, data: bytes) -> None:
    """By way of a hidden draft, so that nobody sees half of it. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        when_free(lambda: draft.replace(path))
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def remove_drafts(folder: Path) -> None:
    """Those that a killed game left. Nothing may be writing there meanwhile."""
    remove_all(path for path in folder.glob(".*") if _DRAFT.fullmatch(path.name))


def remove_all(paths: Iterable[Path]) -> None:
    for path in list(paths):
        when_free(partial(path.unlink, missing_ok=True))


def can_write(folder: Path) -> bool:
    probe = folder / f".probe-{os.getpid()}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            probe.write_bytes(b"probe")
        finally:
            probe.unlink(missing_ok=True)
    except OSError:
        return False
    return True


def field_of(record: object, name: str, kind: type[T], default: T | None = None) -> T:
    value = record.get(name, default) if isinstance(record, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{name} is not a {kind.__name__}")
    return value


def _parsed(content: bytes) -> Record:
    if len(content) > MAX_BYTES:
        raise ValueError("too large")
    record = json.loads(content)  # Given bytes, it sees through a BOM and UTF-16.
    _check_depth(record, MAX_DEPTH)
    if not isinstance(record, dict) or type(record.get("version")) is not int:
        raise ValueError("no version")
    return record


def _check_depth(value: object, allowed: int) -> None:
    if isinstance(value, dict | list):
        if allowed == 0:
            raise ValueError("nested too deeply")
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, allowed - 1)
