"""The --transcript file: each sentence on a line of its own."""

from __future__ import annotations

import contextlib
import queue
import threading
from pathlib import Path
from typing import BinaryIO

from oldmaid_qt.storage.files import Report, Trouble

_LAST_LINES_SECONDS = 1


class Transcript:
    """It has a thread of its own, since a pipe blocks until somebody reads it."""

    def __init__(self, path: Path, report: Report) -> None:
        self._path, self._report = path, report
        self._file: BinaryIO | None = None
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def add(self, line: str) -> None:
        self._lines.put(line)

    def close(self) -> None:
        self._lines.put(None)
        self._thread.join(_LAST_LINES_SECONDS)

    def _work(self) -> None:
        for line in iter(self._lines.get, None):
            try:
                self._file = self._file or self._path.open("ab")
                self._file.write(f"{line}\n".encode(errors="replace"))
                self._file.flush()
            except OSError:
                self._report(Trouble.UNWRITABLE, self._path)
                self._close_file()
        self._close_file()

    def _close_file(self) -> None:
        file, self._file = self._file, None
        with contextlib.suppress(OSError):
            if file:
                file.close()
