"""Asks for a number, by keyboard or on a pad that a finger or a switch can use."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase, live, plain, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen


class NumberPad(Subscreen):
    widest = 790

    def __init__(self, field_name: Phrase, icon: str, done: Phrase) -> None:
        super().__init__()
        self.message = TextLabel(self.sheet, live(self.advice), 20, bold=False)
        self.field = Field(self.sheet, field_name, 40)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.returnPressed.connect(self.submit)
        self._digits = [
            Button(self.sheet, None, plain(digit), partial(self._type, digit), repeats=True)
            for digit in "1234567890"
        ]
        self.done = Button(self.sheet, icon, done, self.submit, primary=True)
        self.buttons = [
            #: A button that removes the last digit.
            Button(
                self.sheet,
                "icons/erase",
                translate("DealNumber", "Erase"),
                partial(self._type, ""),
                repeats=True,
            ),
            self.done,
        ]

    def advice(self) -> Phrase:
        raise NotImplementedError

    def submit(self) -> None:
        raise NotImplementedError

    def first_focus(self) -> QWidget:
        return self.field

    def navigate(self, action: Action, digit: int = 0) -> None:
        """Digits are typed wherever the focus is."""
        if action is Action.DIGIT:
            self._type(str(digit))
        else:
            super().navigate(action)

    def _type(self, digit: str) -> None:
        if digit:
            self.field.insert(digit)
        else:
            self.field.backspace()
        self.message_shown.emit(self.field.contents())

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        column.add(self.field)
        column.grid(self._digits, 76 if column.is_narrow else 130)
        column.grid(self.buttons, 240)
