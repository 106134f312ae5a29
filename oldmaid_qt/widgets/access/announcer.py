"""Hands sentences to the screen reader."""

from __future__ import annotations

from collections import deque

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
)

from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.speech.output import LONGEST_CUE_MS
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.controls.roles import RoleLabel
from oldmaid_qt.widgets.frame.window import Window

# A change of focus cuts an announcement off, so the reader is given time to see that first.
_SETTLE_MS = 150
_NOTIFICATIONS_KEPT = 8


class _Notification(RoleLabel):
    """Orca before 45 ignores announcements, but speaks a notification when it is shown."""

    role = QAccessible.Role.Notification


class Announcer(QObject):
    def __init__(self, window: Window, output: DeviceOutput, clock: Clock) -> None:
        super().__init__(window)
        self._window, self._output, self._clock = window, output, clock
        self._pending: list[str] = []
        self._cue_ends = 0.0
        self._notifications: deque[_Notification] = deque()
        self._timer = clock.timer(self._send)
        output.announced.connect(self._add)
        output.cued.connect(self._wait_for_cue)
        output.announcing_stopped.connect(self._drop_pending)
        output.announcements_erased.connect(self._erase)
        window.activated.connect(self._wait)

    def _add(self, text: str) -> None:
        """Of several sent at once only the last would be spoken, so they go as one."""
        self._pending.append(text)
        self._wait()

    def _drop_pending(self) -> None:
        self._pending.clear()

    def _wait_for_cue(self) -> None:
        self._cue_ends = self._clock.now_ms() + LONGEST_CUE_MS

    def _wait(self) -> None:
        self._timer.start(max(_SETTLE_MS, round(self._cue_ends - self._clock.now_ms())))

    def _send(self) -> None:
        # A new window's first focus is still to come, and would cut the announcement off.
        if not self._pending or not self._window.has_been_active:
            return
        if not QAccessible.isActive():  # Until the reader first asks about us, Qt drops events.
            self._wait()
            return
        text = " ".join(self._pending)
        self._pending.clear()
        if self._output.reader.hears_announcements:  # Sending both kinds would speak twice.
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        else:
            self._notify(text)

    def _notify(self, text: str) -> None:
        """A busy reader asks for the words much later, so each keeps a label of its own."""
        label = _Notification(self._window, textFormat=Qt.TextFormat.PlainText)
        label.hide()
        label.set_words(text)
        self._notifications.append(label)
        self._erase(keeping=_NOTIFICATIONS_KEPT)
        QAccessible.updateAccessibility(QAccessibleEvent(label, QAccessible.Event.ObjectShow))

    def _erase(self, keeping: int = 0) -> None:
        while len(self._notifications) > keeping:
            self._notifications.popleft().deleteLater()
