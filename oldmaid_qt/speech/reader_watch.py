"""Notices a screen reader that starts or stops, without ever holding up the window."""

from __future__ import annotations

import threading
from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, Signal

from oldmaid_qt.speech.readers import Reader

_POLL_S = 1.0
_FIRST_ANSWER_S = 0.5


class ReaderWatch(QObject):
    changed = Signal()
    _sighted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.now = self._latest = Reader()
        self._answered, self._closed = threading.Event(), threading.Event()
        self._sighted.connect(self.report, Qt.ConnectionType.QueuedConnection)

    def start(self, sightings: Iterator[Reader]) -> None:
        threading.Thread(target=self._watch, args=(sightings,), daemon=True).start()

    def await_first_answer(self) -> None:
        """Call before the first sentence, so that it is not begun in the wrong voice."""
        self._answered.wait(_FIRST_ANSWER_S)
        self.report(self._latest)

    def report(self, reader: Reader) -> None:
        if reader != self.now:
            self.now = reader
            self.changed.emit()

    def close(self) -> None:
        self._closed.set()

    def _watch(self, sightings: Iterator[Reader]) -> None:
        for reader in sightings:
            if reader != self._latest and not self._closed.is_set():
                self._latest = reader
                self._sighted.emit(reader)
            self._answered.set()
            if self._closed.wait(_POLL_S):
                return
