"""A deal by its number."""

from __future__ import annotations

from oldmaid_qt.engine.rules import DEALS
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.numbers import figure
from oldmaid_qt.language.phrases import Phrase, fill, translate
from oldmaid_qt.table.deal_numbers import parse_deal_number
from oldmaid_qt.widgets.controls.number_pad import NumberPad


class DealNumberScreen(NumberPad):
    title = COMMANDS[Action.ASK_DEAL_NUMBER].words
    is_calm = True

    def __init__(self) -> None:
        self._refused = False
        super().__init__(
            #: The name of the box in which the number is typed.
            translate("DealNumber", "Deal number"),
            "icons/play",
            #: A button.
            translate("DealNumber", "Play This Deal"),
        )

    def advice(self) -> Phrase:
        if self._refused:
            #: {most} is 999,999,999.
            message = translate(
                "DealNumber", "That is not a deal number. Use a whole number from 1 to {most}."
            )
        else:
            #: Above the box in which the number is typed.
            message = translate("DealNumber", "The same number always deals the same cards.")
        return fill(message, most=figure(DEALS[-1]))

    def submit(self) -> None:
        deal = parse_deal_number(self.field.text())
        if deal is None:
            self._refused = True
            self.show_message(self.message, self.advice())
        else:
            self.requested.emit(Action.DEAL_NUMBER, deal)
