"""Notices a screen reader that starts or stops, without ever holding up the window."""

from __future__ import annotations

import threading
from collections.abc import Iterator

from PySide6.QtCore import QObject, Qt, Signal

from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.system.deadline import Deadline

_POLL_S = 1.0
_FIRST_ANSWER_MS = 5_000


class ReaderWatch(QObject):
    """`now` is None until the first answer, so that nothing is begun in the wrong voice."""

    changed = Signal()
    _answer_came = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.now: Reader | None = None
        self._closed = threading.Event()
        self._answer_came.connect(self.report, Qt.ConnectionType.QueuedConnection)
        self._patience = Deadline(self, lambda: self.report(self.now or Reader()))

    def start(self, answers: Iterator[Reader]) -> None:
        self._patience.start(_FIRST_ANSWER_MS)
        threading.Thread(target=self._watch, args=(answers,), daemon=True).start()

    def report(self, reader: Reader) -> None:
        self._patience.stop()
        if reader != self.now:
            self.now = reader
            self.changed.emit()

    def close(self) -> None:
        self._closed.set()

    def _watch(self, answers: Iterator[Reader]) -> None:
        latest = None
        for reader in answers:
            if reader != latest and not self._closed.is_set():
                latest = reader
                self._answer_came.emit(reader)
            if self._closed.wait(_POLL_S):
                return
