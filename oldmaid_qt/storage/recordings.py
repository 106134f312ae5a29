"""recordings/: names in a grown-up's voice, where the game's voice can play them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Set
from functools import partial
from pathlib import Path

from oldmaid_qt.decks.own import key_of
from oldmaid_qt.storage.files import remove_all, write_whole
from oldmaid_qt.storage.folder import DataFolder, Write

_SPARE = ".spare"  # It was erased, or it is a copy of a recording within a deck's file.
_NEW = ".new"  # people.json was about to name it.


def file_of_clip(recordings: Path | None, clip: str) -> Path | None:
    """A clip's name may come from a stranger's deck, and must not lead out of the folder."""
    return recordings / f"{clip}.wav" if recordings and re.fullmatch("[0-9a-f]+", clip) else None


class Recordings:
    """Each clip is a file that is named by its contents.

    Only a clip with a mark is ever removed: an empty hidden file beside it. The mark is made
    before the change that needs it, so that the next start can finish what a kill cut short.
    """

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self.path = folder, folder.path / "recordings"
        self._of_cards: Set[str] = frozenset()
        self._unstored: dict[str, bytes] = {}
        self._named: Set[str] = frozenset()  # By people.json, as it is on the disk.
        self._wanted: Set[str] = frozenset()  # By the people, as they were last changed.
        self._knows_every_name = False

    def add(self, sound: bytes) -> str:
        """Its clip, which is stored with the person who is given it."""
        self._unstored[clip := key_of(sound)] = sound
        return clip

    def note_people(self, clips: Set[str], *, is_whole: bool) -> None:
        self._named = self._wanted = clips
        self._knows_every_name = is_whole

    def change_people(self, clips: Set[str], write_people: Write) -> None:
        """On the writing thread. A new clip is stored first, and an old one is removed last."""
        for clip in clips - self._named:
            if sound := self._unstored.get(clip):
                self._store(clip, sound, _NEW)
        for clip in (self._named | self._wanted) - clips:
            self._mark(clip, _SPARE)
        self._wanted = clips
        try:
            write_people()
            self._named = clips
        finally:
            self.remove_marked()

    def lay_out(self, sounds: Iterable[bytes]) -> None:
        """Make the recordings of a deck's cards ready to play, until the next start."""
        for sound in sounds:
            self._of_cards |= {clip := key_of(sound)}
            self._folder.attempt(clip, partial(self._store, clip, sound, _SPARE))

    def erase(self, sounds: Iterable[bytes]) -> None:
        """Those of cards."""
        for clip in map(key_of, sounds):
            self._of_cards -= {clip}
            self._folder.write(clip, partial(self._erase, clip))

    def remove_marked(self) -> None:
        """On the writing thread."""
        for mark in list(self.path.glob(".*")):
            clip = mark.stem[1:]
            is_spare = mark.suffix == _SPARE or (mark.suffix == _NEW and self._knows_every_name)
            if clip in self._named:
                remove_all([mark])
            elif is_spare and clip not in self._wanted | self._of_cards:
                remove_all([self._file(clip), mark])

    def _file(self, clip: str) -> Path:
        return self.path / f"{clip}.wav"

    def _mark(self, clip: str, kind: str) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        (self.path / f".{clip}{kind}").touch()

    def _store(self, clip: str, sound: bytes, kind: str) -> None:
        if not self._file(clip).exists():
            self._mark(clip, kind)
            write_whole(self._file(clip), sound)

    def _erase(self, clip: str) -> None:
        if clip not in self._named | self._wanted:
            remove_all([self._file(clip), self.path / f".{clip}{_SPARE}"])
