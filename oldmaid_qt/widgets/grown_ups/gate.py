"""The child lock's question: two easy multiplications, given as words."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from itertools import product

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Phrase, fill, joined, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.number_pad import NumberPad

Factors = tuple[int, int]

#: The child lock's screen, and a button that leads to it.
FOR_GROWN_UPS = translate("Gate", "For grown-ups")

# Two questions are few enough to keep in mind, and five digits too many to hit by chance.
_TENS = [(10, other) for other in range(12, 28)]
_FIRST_ANSWER_DIGITS = 3
_TABLES = list(product((3, 4, 5), (4, 5, 6, 7, 8)))


def _digits(questions: tuple[Factors, ...]) -> str:
    return "".join(str(one * other) for one, other in questions)


# No digit comes twice, so that hammering on a few keys never gets in.
_QUESTIONS = [pair for pair in product(_TENS, _TABLES) if len(set(_digits(pair))) == 5]


def _question(factors: Factors) -> Phrase:
    #: One of the child lock's two questions: "Three times seven?"
    message = translate("Gate", "{count:Plain} times {other}?")
    return fill(message, count=number(factors[0]), other=number(factors[1]))


class GateScreen(NumberPad):
    title = FOR_GROWN_UPS
    for_grown_ups = True
    has_globe = has_gear = False

    def __init__(self, passed: Callable[[], None]) -> None:
        self._questions, self._passed = secrets.SystemRandom().choice(_QUESTIONS), passed
        #: The button that answers the child lock's question.
        super().__init__(self.title, "icons/lock", translate("Gate", "Unlock"))
        again = COMMANDS[Action.SAY_AGAIN].words
        self.buttons.insert(0, Button(self.sheet, "icons/speaker", again, self._ask_again))

    @property
    def answer(self) -> str:
        return _digits(self._questions)

    def advice(self) -> Phrase:
        #: Before the child lock's two questions.
        how = translate("Gate", "Enter both answers, one after the other.")
        return joined([how, *map(_question, self._questions)], "\n")

    def refresh(self) -> None:
        super().refresh()
        # A label takes no focus, and not every screen reader looks for it.
        self.field.setAccessibleDescription(self.message.text())

    def _ask_again(self) -> None:
        self.show_message(self.message, self.advice())

    def submit(self) -> None:
        # Spaces and commas are passed over, and the digits of any script count.
        typed = "".join(str(int(char)) for char in self.field.text() if char.isdecimal())
        if len(typed) == _FIRST_ANSWER_DIGITS:  # Right or wrong, so that it gives nothing away.
            self._ask_again()
            return
        self.go_back()
        if typed == self.answer:
            self._passed()
