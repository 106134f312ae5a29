"""The --transcript file: each narrated sentence on a line of its own."""

from __future__ import annotations

from pathlib import Path

from oldmaid_qt.storage.files import Report, Trouble


class Transcript:
    def __init__(self, path: Path, report: Report) -> None:
        self._path = path
        self._report = report
        self._failed = False

    def add(self, line: str) -> None:
        try:
            with self._path.open("a", encoding="utf-8", newline="\n") as file:
                file.write(f"{line}\n")
        except OSError:
            if not self._failed:
                self._failed = True
                self._report(Trouble.UNWRITABLE, self._path)
