"""A gentle word to a player who has not moved for a while: twice at most."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from oldmaid_qt.narration import coaching
from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.storage.settings import Preferences

if TYPE_CHECKING:
    from oldmaid_qt.controller import Controller

WAIT_MS = 20_000
MOST = 2


class Reminder(QObject):
    def __init__(self, preferences: Preferences, speaker: Speaker, controller: Controller) -> None:
        super().__init__()
        self._preferences, self._speaker, self._controller = preferences, speaker, controller
        self._given = 0
        self._scene: object = None
        self.timer = QTimer(self, singleShot=True, interval=WAIT_MS)
        self.timer.timeout.connect(self._remind)
        speaker.idle.connect(self.start_over)
        controller.moved.connect(self.start_over)

    def start_over(self) -> None:
        self.timer.start()

    def _remind(self) -> None:
        controller, now = self._controller, self._preferences.now
        if not (now.reminders and controller.awaits_a_card) or now.switches or self._speaker.busy:
            return
        scene = controller.scene
        self._given = self._given + 1 if scene is self._scene else 1
        self._scene = scene
        if self._given <= MOST:
            controller.history.answer(lambda: coaching.reminder(scene))
