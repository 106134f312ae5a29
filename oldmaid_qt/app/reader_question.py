"""Asks once whether a screen reader is in use, where the signs leave that in doubt."""

from PySide6.QtCore import QObject, QTimer

from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.speech.device_output import DeviceOutput
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack


class ReaderQuestion(QObject):
    def __init__(
        self, screens: ScreenStack, output: DeviceOutput, preferences: Preferences, guide: Guide
    ) -> None:
        super().__init__(screens)
        self._screens, self._output = screens, output
        self._preferences, self._guide = preferences, guide
        self._asked: Screen | None = None
        self._asked_over: Screen | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._look)
        for change in (output.reader_changed, preferences.changed, screens.changed):
            change.connect(self._look_soon)

    def _look_soon(self) -> None:
        self._soon.start()

    def _look(self) -> None:
        screens, asked = self._screens, self._asked
        if asked and screens.holds(type(asked)):
            if screens.top is asked and not self._output.is_in_doubt:
                screens.back()
            return
        self._asked = None
        if not self._output.is_in_doubt or screens.top is None:
            return
        # Left with Esc, and not swept away by the game: the answer that is never silent.
        if asked and screens.root is self._asked_over:
            self._answer(uses_one=False)
        else:
            self._ask()

    def _ask(self) -> None:
        from oldmaid_qt.widgets.settings import reader_question

        self._asked = reader_question.ReaderQuestionScreen(self._answer)
        self._asked_over = self._screens.root
        self._screens.push(self._asked)
        self._guide.say_by_both(reader_question.SPOKEN)

    def _answer(self, *, uses_one: bool) -> None:
        self._preferences.choose(unknown_reader="used" if uses_one else "unused")
