"""The real clock."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from oldmaid_qt.system.clock import Timer


class SystemClock(QObject):
    def now_ms(self) -> float:
        return time.monotonic() * 1000

    def timer(self, ring: Callable[[], None]) -> Timer:
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(ring)
        return timer
