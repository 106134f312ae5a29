"""A time limit that counts only the time for which this process runs."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_TICK_MS = 250


class Deadline(QObject):
    """Counts ticks instead of reading a clock, so that a closed laptop lid misses nothing."""

    def __init__(self, parent: QObject, missed: Callable[[], None]) -> None:
        super().__init__(parent)
        self._missed, self._ticks_left = missed, 0
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)

    def start(self, milliseconds: int) -> None:
        self._ticks_left = milliseconds // _TICK_MS
        self._ticker.start()

    def stop(self) -> None:
        self._ticker.stop()

    def _tick(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left <= 0:
            self.stop()
            self._missed()
