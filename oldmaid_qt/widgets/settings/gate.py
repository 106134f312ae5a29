"""The child lock's question: four digits, given as words, to be entered in order."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.narration.text import Text, fill
from oldmaid_qt.narration.words import all_of, number
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.number_pad import NumberPad

translate = QCoreApplication.translate


class GateScreen(NumberPad):
    has_globe = False

    def __init__(self, context: Context, passed: Callable[[], None]) -> None:
        # All different and never a run, so that neither hammering nor sliding on the keys gets in.
        self.code = [1, 2, 3, 4]
        while self.code in (sorted(self.code), sorted(self.code, reverse=True)):
            self.code = secrets.SystemRandom().sample(range(1, 10), 4)
        self._passed = passed
        #: The button that answers the child lock's question.
        super().__init__(context, self.title, "icons/lock", lambda: translate("Gate", "Unlock"))
        # A label takes no focus, so this is how the digits are heard a second time.
        self.done.detail = lambda: self.advice().shown

    def title(self) -> str:
        #: The child lock's screen.
        return translate("Gate", "For grown-ups")

    def advice(self) -> Text:
        #: The child lock's question: "To go on, enter these digits: seven, two, nine and four."
        message = translate("Gate", "To go on, enter these digits: {digits}.")
        return fill(message, digits=all_of(map(number, self.code)))

    def submit(self) -> None:
        typed = [int(char) for char in self.field.text() if char.isdecimal()]
        self.context.screens.back()
        if typed == self.code:
            self._passed()
