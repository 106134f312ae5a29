"""Time is handed to whatever needs it, so that a test can play an hour in a millisecond."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QObject, QTimer


class Timer(Protocol):
    def start(self, milliseconds: int, /) -> None: ...

    def stop(self) -> None: ...


class Clock(Protocol):
    def now_ms(self) -> float: ...

    def timer(self, ring: Callable[[], None]) -> Timer:
        """A timer that calls `ring` once for each start that runs out."""


class SystemClock(QObject):
    def now_ms(self) -> float:
        return time.monotonic() * 1000

    def timer(self, ring: Callable[[], None]) -> Timer:
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(ring)
        return timer
