"""Notices for a grown-up: shown one at a time above the screen, and blocking nothing."""

from __future__ import annotations

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.narration import notices
from oldmaid_qt.narration.text import Line
from oldmaid_qt.storage.files import Trouble


class NoticeBoard(QObject):
    posted = Signal(object)  # A Line.
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._reported: set[tuple[Trouble, Path]] = set()

    def post(self, line: Line) -> None:
        self.lines = [*(other for other in self.lines if other() != line()), line]
        self.changed.emit()
        self.posted.emit(line)

    def report(self, trouble: Trouble, path: Path) -> None:
        if (trouble, path) not in self._reported:
            self._reported.add((trouble, path))
            self.post(lambda: notices.storage_trouble(trouble, path))

    def text(self) -> str:
        return self.lines[0]().shown if self.lines else ""

    def dismiss(self) -> None:
        del self.lines[:1]
        self.changed.emit()
