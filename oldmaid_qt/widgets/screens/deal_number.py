"""Asks for a deal number, by keyboard or on a pad that a finger or a switch can use."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from oldmaid_qt.engine.rules import DEALS
from oldmaid_qt.narration.text import Text, fill, plain
from oldmaid_qt.table_setup import Setup, parse_deal_number
from oldmaid_qt.widgets.column import Column
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.labels import Label
from oldmaid_qt.widgets.screen import Subscreen

translate = QCoreApplication.translate


class DealNumberScreen(Subscreen):
    widest = 760

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._refused = False
        self._message = Label(self.sheet, lambda: self._advice().shown, 20, bold=False)
        self.field = QLineEdit(self.sheet, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=40)
        self.field.returnPressed.connect(self._deal)
        self._digits = [
            Button(self.sheet, None, partial(str, digit), partial(self._type, digit), repeats=True)
            for digit in "1234567890"
        ]
        self._actions = [
            #: A button that removes the last digit.
            Button(
                self.sheet,
                "icons/erase",
                lambda: translate("DealNumber", "Erase"),
                partial(self._type, ""),
                repeats=True,
            ),
            #: A button.
            Button(
                self.sheet,
                "icons/play",
                lambda: translate("DealNumber", "Play This Deal"),
                self._deal,
                primary=True,
            ),
        ]

    def title(self) -> str:
        return self.context.commands["deal"].words()

    def first_focus(self) -> QWidget:
        return self.field

    def scan_stops(self) -> list[tuple[QWidget, int]]:
        return [stop for stop in super().scan_stops() if stop[0] is not self.field]

    def _advice(self) -> Text:
        if self._refused:
            #: {most} is 999,999,999.
            message = translate(
                "DealNumber", "That is not a deal number. Use a whole number from 1 to {most}."
            )
        else:
            #: Above the box in which the number is typed.
            message = translate("DealNumber", "The same number always deals the same cards.")
        return fill(message, most=QLocale().toString(DEALS[-1]))

    def _type(self, digit: str) -> None:
        self.field.insert(digit) if digit else self.field.backspace()
        self.context.speaker.cut_in(partial(plain, self.field.text() or "0"), captioned=False)

    def _deal(self) -> None:
        controller, deal = self.context.controller, parse_deal_number(self.field.text())
        if deal is None:
            self._refused = True
            self.refresh()
            self.reveal(self._message.geometry())
            self.context.speaker.cut_in(self._advice, captioned=False)
            return
        setup = (
            controller.setup if controller.has_game else Setup.chosen(self.context.preferences.now)
        )
        controller.start(replace(setup, deal=deal, dealer=None))

    def arrange_body(self, column: Column) -> None:
        #: The name of the box in which the number is typed.
        self.field.setAccessibleName(translate("DealNumber", "Deal number"))
        column.add(self._message)
        column.add(self.field, column.look.px(80))
        column.grid(self._digits, 76 if column.is_narrow else 130)
        column.grid(self._actions, 240)
