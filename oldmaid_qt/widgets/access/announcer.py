"""Hands sentences to the screen reader."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
)
from PySide6.QtWidgets import QWidget

from oldmaid_qt.speech import cues
from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.widgets.controls.roles import RoleLabel

# A change of focus cuts an announcement off, so the reader is given time to see that first.
_SETTLE_MS = 150
_FORGET_MS = 1500  # The notification may name a private card, so it does not stay in the tree.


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
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._send)
        self._forget = QTimer(self, singleShot=True, interval=_FORGET_MS)
        self._forget.timeout.connect(lambda: self._label.set_words(""))
        speaker.announced.connect(self._add)
        speaker.cued.connect(lambda: self._timer.start(cues.LONGEST_MS))

    def _add(self, text: str) -> None:
        """Of several sent at once only the last would be spoken, so they go as one."""
        self._pending.append(text)
        self._timer.start(max(_SETTLE_MS, self._timer.remainingTime()))

    def _send(self) -> None:
        text, self._pending = " ".join(self._pending), []
        if self._speaker.readers.now.hears_announcements:  # Sending both kinds would speak twice.
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
        else:
            self._label.set_words(text)
            self._forget.start()
            QAccessible.updateAccessibility(
                QAccessibleEvent(self._label, QAccessible.Event.ObjectShow)
            )
