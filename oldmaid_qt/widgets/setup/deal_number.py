"""A deal by its number."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from oldmaid_qt import languages
from oldmaid_qt.engine.rules import DEALS
from oldmaid_qt.narration.text import Text, fill
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.play.typed import parse_deal_number
from oldmaid_qt.widgets import dealing
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.number_pad import NumberPad

translate = QCoreApplication.translate


class DealNumberScreen(NumberPad):
    def __init__(self, context: Context) -> None:
        self._refused = False
        super().__init__(
            context,
            #: The name of the box in which the number is typed.
            lambda: translate("DealNumber", "Deal number"),
            "icons/play",
            #: A button.
            lambda: translate("DealNumber", "Play This Deal"),
        )

    def title(self) -> str:
        return self.context.commands["deal"].words()

    def advice(self) -> Text:
        if self._refused:
            #: {most} is 999,999,999.
            message = translate(
                "DealNumber", "That is not a deal number. Use a whole number from 1 to {most}."
            )
        else:
            #: Above the box in which the number is typed.
            message = translate("DealNumber", "The same number always deals the same cards.")
        return fill(message, most=languages.figure(DEALS[-1]))

    def submit(self) -> None:
        controller, deal = self.context.controller, parse_deal_number(self.field.text())
        if deal is None:
            self._refused = True
            self.show_message(self.message, self.advice)
            return
        table = (
            controller.next_setup
            if controller.has_game
            else Setup.chosen(self.context.preferences.now)
        )
        dealing.deal(self.context, replace(table, deal=deal))
