"""Hands sentences to the screen reader."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
)
from PySide6.QtWidgets import QWidget

from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.widgets.access.roles import RoleLabel

# A change of focus cuts an announcement off, so the reader is given time to see that first.
_SETTLE_MS = 150


class _Notification(RoleLabel):
    """Orca before 45 ignores announcements, but speaks a notification when it is shown."""

    role = QAccessible.Role.Notification


class Announcer(QObject):
    def __init__(self, window: QWidget, speaker: Speaker) -> None:
        super().__init__(window)
        self._window, self._speaker = window, speaker
        self._pending: list[str] = []
        self._label = _Notification(window, textFormat=Qt.TextFormat.PlainText)
        self._label.hide()
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._send)
        speaker.announced.connect(self._add)

    def _add(self, text: str) -> None:
        """Of several sent at once only the last would be spoken, so they go as one."""
        self._pending.append(text)
        self._timer.start()

    def _send(self) -> None:
        text, self._pending = " ".join(self._pending), []
        if self._speaker.readers.now.hears_announcements:  # Sending both kinds would speak twice.
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        else:
            self._label.set_words(text)
            QAccessible.updateAccessibility(
                QAccessibleEvent(self._label, QAccessible.Event.ObjectShow)
            )
