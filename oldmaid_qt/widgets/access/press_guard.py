"""Takes a press that comes hard on the heels of the same press for a slip."""

from __future__ import annotations

from PySide6.QtCore import QElapsedTimer, QPointF
from PySide6.QtGui import QKeyEvent

from oldmaid_qt.storage.settings import Preferences

_SAME_SPOT_PX = 40
_QUICKEST_FINGER_MS = 20


class PressGuard:
    """Works across screens, so a double click on one never presses what comes up on the next."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._last: int | QPointF | None = None
        self._since = QElapsedTimer()
        self._release: tuple[int, int] | None = None
        self._since_release = QElapsedTimer()

    def note_release(self, event: QKeyEvent) -> None:
        place = event.nativeScanCode()
        self._release = (place, event.timestamp()) if place else None
        self._since_release.start()

    def is_held(self, press: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant. Under load Qt misses some."""
        if self._release != (press.nativeScanCode(), press.timestamp()):
            return press.isAutoRepeat()
        # A key that has been past a screen reader has lost its timestamp.
        at_once = press.timestamp() != 0 or self._since_release.elapsed() < _QUICKEST_FINGER_MS
        return at_once or press.isAutoRepeat()

    def is_slip(self, press: int | QPointF) -> bool:
        """`press` is a key, or the place of a click."""
        if isinstance(press, QPointF) and isinstance(self._last, QPointF):
            same = (press - self._last).manhattanLength() < _SAME_SPOT_PX
        else:
            same = type(press) is type(self._last) and press == self._last
        if same and self._since.elapsed() < self._preferences.now.guard_ms:
            return True
        self._last = press
        self._since.start()
        return False

    def forget(self) -> None:
        self._last = None
