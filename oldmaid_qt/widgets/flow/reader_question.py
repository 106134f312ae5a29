"""Asks whether a screen reader is in use, where the signs leave that in doubt, until answered."""

from PySide6.QtCore import QObject, QTimer

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.grown_ups.reader_question import SPOKEN, ReaderQuestionScreen

_TOO_SOON_MS = 500  # A press this early was meant for the screen before.


class ReaderQuestion(QObject):
    def __init__(
        self,
        window: Window,
        output: DeviceOutput,
        preferences: Preferences,
        guide: Guide,
        clock: Clock,
    ) -> None:
        super().__init__(window)
        self._screens, self._output, self._clock = window.screens, output, clock
        self._preferences, self._guide = preferences, guide
        self._screen: Screen | None = None
        self._said_at: float | None = None  # None unless the question is on show.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._look)
        for change in (output.reader_changed, preferences.changed, self._screens.changed):
            change.connect(self._look_soon)
        window.requested.connect(self._requested)

    def _look_soon(self) -> None:
        self._soon.start()

    def _look(self) -> None:
        screens, in_doubt = self._screens, self._output.is_in_doubt
        if in_doubt and screens.top and not (self._screen and screens.holds(type(self._screen))):
            self._screen, self._said_at = ReaderQuestionScreen(self._answer), None
            screens.push(self._screen)
        if self._screen is None or screens.top is not self._screen:
            self._said_at = None
        elif not in_doubt:
            screens.back()
        elif self._said_at is None:
            self._said_at = self._clock.now_ms()
            self._say()

    def _say(self) -> None:
        self._guide.say_by_both(SPOKEN)

    def _requested(self, action: Action) -> None:
        if self._said_at is not None and action is Action.SAY_AGAIN:
            self._say()
        elif self._said_at is not None and action is Action.PAUSE:  # Esc must lead out.
            self._answer(uses_one=False)

    def _answer(self, *, uses_one: bool) -> None:
        if self._said_at is not None and self._clock.now_ms() - self._said_at >= _TOO_SOON_MS:
            self._preferences.choose(unknown_reader="used" if uses_one else "unused")
