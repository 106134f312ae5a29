"""The question whether a screen reader is in use."""

from functools import partial
from typing import Protocol

from oldmaid_qt.language.phrases import joined, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.confirm import Confirm

#: A screen reader is a program for blind people, such as NVDA or JAWS.
_QUESTION = translate("Confirm", "Do you use a screen reader?")
SPOKEN = joined(
    [
        _QUESTION,
        #: Said after "Do you use a screen reader?". Enter and Tab are keys.
        translate("Confirm", "If not, press Enter. If you do, press Tab and then Enter."),
    ]
)


class Answer(Protocol):
    def __call__(self, *, uses_one: bool) -> None: ...


class ReaderQuestionScreen(Confirm):
    """A child who presses the bright button, or any key that chooses, gets the game's voice."""

    narrated = True

    def __init__(self, answer: Answer) -> None:
        super().__init__(_QUESTION)
        #: An answer to "Do you use a screen reader?".
        no = translate("Confirm", "No, Let the Game Speak")
        #: An answer to "Do you use a screen reader?".
        yes = translate("Confirm", "Yes, Let My Screen Reader Speak")
        #: Under the answer "Yes, Let My Screen Reader Speak".
        meaning = translate("Confirm", "That is a program for blind people, such as NVDA or JAWS.")
        self.answers = [
            Button(self.sheet, "icons/speaker", no, partial(answer, uses_one=False), primary=True),
            Button(self.sheet, "icons/ear", yes, partial(answer, uses_one=True), detail=meaning),
        ]
