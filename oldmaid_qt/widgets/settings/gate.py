"""The child lock's question: four digits, given as words, to be entered in order."""

from __future__ import annotations

import secrets
from collections.abc import Callable

from oldmaid_qt.language.phrases import Phrase, fill, translate
from oldmaid_qt.language.words import all_of, number
from oldmaid_qt.widgets.controls.number_pad import NumberPad


class GateScreen(NumberPad):
    #: The child lock's screen.
    title = translate("Gate", "For grown-ups")
    for_grown_ups = True
    has_globe = False

    def __init__(self, passed: Callable[[], None]) -> None:
        # All different and never a run, so that neither hammering nor sliding on the keys gets in.
        self.code = [1, 2, 3, 4]
        while self.code in (sorted(self.code), sorted(self.code, reverse=True)):
            self.code = secrets.SystemRandom().sample(range(1, 10), 4)
        self._passed = passed
        #: The button that answers the child lock's question.
        super().__init__(self.title, "icons/lock", translate("Gate", "Unlock"))
        # A label takes no focus, so this is how the digits are heard a second time.
        self.done.detail = self.advice()

    def advice(self) -> Phrase:
        #: The child lock's question: "To go on, enter these digits: seven, two, nine and four."
        message = translate("Gate", "To go on, enter these digits: {digits}.")
        return fill(message, digits=all_of(map(number, self.code)))

    def submit(self) -> None:
        typed = [int(char) for char in self.field.text() if char.isdecimal()]
        self.go_back()
        if typed == self.code:
            self._passed()
