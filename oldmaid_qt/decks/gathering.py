"""Reads whatever a person has brought: pictures, folders or zips of them, or a deck."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from oldmaid_qt.decks.draft import Draft, Found
from oldmaid_qt.decks.making import archive, photos
from oldmaid_qt.decks.making.crops import card_of
from oldmaid_qt.decks.making.errors import DeckError, Fault
from oldmaid_qt.decks.making.file_names import has_a_pictures_name, name_from, pictures_among
from oldmaid_qt.decks.making.sources import Files, Folder, content_of
from oldmaid_qt.decks.making.zips import Zip, is_zip
from oldmaid_qt.decks.own import MOST_PICTURES
from oldmaid_qt.language.typed import tidy_name

_READERS = min(4, os.cpu_count() or 1)  # Pillow lets go of Python's lock while it decodes.

Brought = Sequence[Path | bytes]  # A pasted picture has no file.
Progress = Callable[[int, int], bool]


class Gathered(NamedTuple):
    found: Sequence[Found] = ()
    title: str = ""
    deck: Draft | None = None


class _Picture(NamedTuple):
    file_name: str
    read: Callable[[int], bytes]  # Given the most bytes that it may have.


def gather(brought: Brought, go_on: Progress = lambda *_: True) -> Gathered:
    """`go_on` is told which picture of how many is next. Raises DeckError."""
    pictures = [_Picture("", partial(content_of, b)) for b in brought if isinstance(b, bytes)]
    title, loose = "", []
    with ExitStack() as still_open:
        for path in (each for each in brought if isinstance(each, Path)):
            if (files := _files_of(path, still_open)) is None:
                loose.append(path)
                continue
            names = {PurePosixPath(name): name for name in files.names}
            inside = pictures_among(names)
            if archive.has_a_manifest(files) or (archive.packed_decks(files) and not inside):
                return Gathered(deck=Draft.of(archive.open_foreign(files)))
            pictures += (_Picture(each.name, partial(files.read, names[each])) for each in inside)
            title = title or name_from(path.resolve().name if path.is_dir() else path.stem)
        pictures += (_Picture(p.name, partial(content_of, p)) for p in pictures_among(loose))
        if not pictures:
            raise DeckError(Fault.NOT_A_PICTURE)
        found = list(_read(pictures[:MOST_PICTURES], go_on))
    unread = (Found(tidy_name(each.file_name), None) for each in pictures[MOST_PICTURES:][:1])
    return Gathered([*found, *unread], title)


def found_in(file_name: str, read: Callable[[int], bytes], *, is_foreign: bool = False) -> Found:
    try:
        source = photos.read_picture(read(photos.MOST_BYTES), is_foreign=is_foreign)
        return Found(tidy_name(file_name), card_of(name_from(file_name), source))
    except DeckError as error:  # A new one, since its traceback would keep the picture's memory.
        return Found(tidy_name(file_name), DeckError(error.fault, error.limit))


def pictures_to_pick(folder: Path) -> list[Path]:
    """Raises DeckError."""
    named = filter(has_a_pictures_name, map(PurePath, Folder(folder).names))
    return [folder / name for name in pictures_among(named)]


def _files_of(path: Path, still_open: ExitStack) -> Files | None:
    """A deck is known by what is in it, since mail and browsers change its name."""
    if path.name == archive.MANIFEST:
        return Folder(path.parent)
    if os.path.isdir(path):  # noqa: PTH112 (it is also false for a name that is too long)
        top = Folder(path)
        has_pictures = any(map(has_a_pictures_name, map(PurePath, top.names)))
        return top if has_pictures else Folder(path, deep=True)
    if is_zip(path) or archive.EXTENSION in path.name.lower():
        return still_open.enter_context(closing(Zip(path)))
    return None


def _read(pictures: Sequence[_Picture], go_on: Progress) -> Iterator[Found]:
    """Few are begun ahead, so that giving up or quitting is quick."""
    begun: deque[Future[Found]] = deque()
    with ThreadPoolExecutor(_READERS) as readers:
        for number in range(len(pictures)):
            if not go_on(number + 1, len(pictures)):
                return
            ahead = pictures[number + len(begun) : number + _READERS + 1]
            begun += (readers.submit(found_in, *picture) for picture in ahead)
            yield begun.popleft().result()
