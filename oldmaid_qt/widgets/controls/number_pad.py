"""Asks for a number, by keyboard or on a pad that a finger or a switch can use."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.narration.text import Text, plain
from oldmaid_qt.widgets.access.keys import digit_of
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button, Words
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen

translate = QCoreApplication.translate


class NumberPad(Subscreen):
    widest = 790

    def __init__(self, context: Context, field_name: Words, icon: str, done: Words) -> None:
        super().__init__(context)
        self.message = TextLabel(self.sheet, lambda: self.advice().shown, 20, bold=False)
        self.field = Field(self.sheet, field_name, 40)
        self.field.returnPressed.connect(self.submit)
        self._digits = [
            Button(self.sheet, None, partial(str, digit), partial(self._type, digit), repeats=True)
            for digit in "1234567890"
        ]
        self.done = Button(self.sheet, icon, done, self.submit, primary=True)
        self._actions = [
            #: A button that removes the last digit.
            Button(
                self.sheet,
                "icons/erase",
                lambda: translate("DealNumber", "Erase"),
                partial(self._type, ""),
                repeats=True,
            ),
            self.done,
        ]

    def advice(self) -> Text:
        raise NotImplementedError

    def submit(self) -> None:
        raise NotImplementedError

    def first_focus(self) -> QWidget:
        return self.field

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Digits are typed wherever the focus is."""
        if (digit := digit_of(event)) is None:
            super().keyPressEvent(event)
        else:
            self._type(str(digit))

    def _type(self, digit: str) -> None:
        if digit:
            self.field.insert(digit)
        else:
            self.field.backspace()
        self.context.speaker.cut_in(partial(plain, self.field.spoken_text()), captioned=False)

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        column.add(self.field)
        column.grid(self._digits, 76 if column.is_narrow else 130)
        column.grid(self._actions, 240)
