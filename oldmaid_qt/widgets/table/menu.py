"""Every command as a large button, for fingers, switches and large text."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.narration.text import fill
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Subscreen

translate = QCoreApplication.translate

_AT_THE_TABLE = ("hand", "turn", "counts", "pairs")
_ANYWHERE = (
    "new",
    "rules",
    "deal",
    "options",
    "settings",
    "language",
    "larger",
    "smaller",
    "full",
    "lock",
    "keys",
    "check",
    "quit",
)


class MenuScreen(Subscreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        controller, commands = context.controller, context.commands
        self._buttons: list[Button] = []
        if controller.people_are_safe:
            self._add_table_command("skip")
        if controller.has_game:
            for name in _AT_THE_TABLE:
                self._add_table_command(name)
            self._buttons.append(commands["history"].button(self.sheet))
            self._buttons.append(commands["replay"].button(self.sheet, detail=self._deal_number))
        self._buttons += [commands[name].button(self.sheet) for name in _ANYWHERE]
        self.back.primary = True

    def _add_table_command(self, name: str) -> None:
        """Its answer is shown in the caption, so it leads back to the table."""
        command = self.context.commands[name]
        self._buttons.append(
            Button(
                self.sheet,
                f"icons/{command.icon}",
                command.words,
                lambda: self._at_table(command.run),
            )
        )

    def _at_table(self, run: Callable[[], object]) -> None:
        self.context.screens.back_to_root()
        run()

    def _deal_number(self) -> str:
        #: Under "Replay This Deal": "Deal 4711".
        return fill(
            translate("Window", "Deal {deal}"), deal=self.context.controller.setup.deal
        ).shown

    def title(self) -> str:
        return self.context.commands["menu"].words()

    def arrange_body(self, column: Column) -> None:
        column.grid(self._buttons, 245)
