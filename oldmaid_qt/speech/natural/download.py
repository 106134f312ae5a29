"""Downloads a voice. What has arrived is kept, so that another try goes on from there."""

from __future__ import annotations

import contextlib
import hashlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.speech.natural.catalog import Offer, RemoteFile
from oldmaid_qt.speech.natural.failure import Failure
from oldmaid_qt.speech.natural.hub import Hub
from oldmaid_qt.system.sharing import when_free

_WHOLE, _REST = 200, 206


class Download(QObject):
    """`start()` ends in one `finished` or `failed`, unless it is cancelled."""

    progress = Signal(int)  # Percent.
    finished = Signal(str)  # The voice's id.
    failed = Signal(object)

    def __init__(self, offer: Offer, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._offer, self._folder, self._hub = offer, folder, Hub()
        self._files = offer.files
        self._percent = -1
        self._sizes: dict[RemoteFile, int] = {}

    def start(self) -> None:
        try:
            self._part(self._files[0]).parent.mkdir(parents=True, exist_ok=True)
            self._go_on()
        except OSError:
            self._fail(Failure.NO_ROOM)

    def cancel(self) -> None:
        self._hub.stop()

    def _part(self, file: RemoteFile) -> Path:
        """Named for its checksum, so that a part of an older file is never taken up."""
        return self._folder / ".parts" / file.md5

    def _size_so_far(self, file: RemoteFile) -> int:
        return self._part(file).stat().st_size if self._part(file).exists() else 0

    def _go_on(self) -> None:
        self._sizes = {file: self._size_so_far(file) for file in self._files}
        self._report()
        for file in self._files:
            if (start := self._sizes[file]) < file.size:
                self._fetch(file, start)
                return
        if damaged := [file for file in self._files if not self._is_sound(file)]:
            self._discard(damaged)
            return
        for file in self._files:
            (home := self._folder / file.place).parent.mkdir(exist_ok=True)
            when_free(partial(self._part(file).replace, home))
        self.finished.emit(self._offer.id)

    def _is_sound(self, file: RemoteFile) -> bool:
        with self._part(file).open("rb") as content:
            digest = hashlib.file_digest(content, lambda: hashlib.md5(usedforsecurity=False))
        return digest.hexdigest() == file.md5

    def _discard(self, files: list[RemoteFile]) -> None:
        for file in files:
            with contextlib.suppress(OSError):
                self._part(file).unlink()
        self._fail(Failure.DAMAGED)

    def _fetch(self, file: RemoteFile, start: int) -> None:
        is_first = True

        def keep(status: int, content: bytes) -> None:
            nonlocal is_first
            if status not in (_WHOLE, _REST):
                return
            try:  # A server may send the whole file though only the rest was asked for.
                with self._part(file).open("wb" if is_first and status == _WHOLE else "ab") as part:
                    part.write(content)
            except OSError:
                self._fail(Failure.NO_ROOM)
                return
            is_first = False
            self._sizes[file] = self._size_so_far(file)
            if self._sizes[file] > file.size:
                self._discard([file])
            else:
                self._report()

        def finish(is_whole: bool) -> None:
            if not is_whole:
                self._fail(Failure.OFFLINE)
            elif self._size_so_far(file) != file.size:
                self._discard([file])
            else:
                self.start()

        self._hub.get(file.path, start, keep, finish)

    def _report(self) -> None:
        done = sum(self._sizes.values())
        percent = 100 * done // sum(file.size for file in self._files)
        if percent != self._percent:
            self._percent = percent
            self.progress.emit(percent)

    def _fail(self, failure: Failure) -> None:
        self.cancel()
        self.failed.emit(failure)
