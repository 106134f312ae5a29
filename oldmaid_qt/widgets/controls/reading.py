"""Screens that are read line by line: the history, and the list of keys."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from oldmaid_qt.narration import answers
from oldmaid_qt.narration.text import Line, Text, fill
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.commands import Command
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.controls.views import LinesView

translate = QCoreApplication.translate


class ReadingScreen(Subscreen):
    def __init__(self, context: Context, lines: Sequence[Line]) -> None:
        super().__init__(context)
        #: The name of a list of sentences.
        self.list = LinesView(self.sheet, lambda: translate("Reading", "Sentences"))
        self.list.lines.set_rows(lines)
        self.list.chosen.connect(self._line_chosen)

    def _line_chosen(self, row: int) -> None:
        if self.context.preferences.now.switches:  # A long list must not trap a switch.
            self.focusNextPrevChild(True)
        else:
            self.context.speaker.cut_in(self.list.lines.rows[row], captioned=False)

    def first_focus(self) -> QWidget:
        return self.list

    def arrange_body(self, column: Column) -> None:
        column.add(self.list)


class HistoryScreen(ReadingScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, context.controller.history.lines or [answers.no_game])
        self.list.go_to(self.list.count - 1)

    def title(self) -> str:
        return self.context.commands["history"].words()


class KeysScreen(ReadingScreen):
    def __init__(self, context: Context) -> None:
        lines: list[Line] = [
            #: In the list of keys.
            lambda: fill(translate("Keys", "Arrows, Home, End or a digit: move along the cards")),
            #: In the list of keys.
            lambda: fill(translate("Keys", "Enter or Space: take this card, or go on")),
            #: In the list of keys.
            lambda: fill(translate("Keys", "Tab: move to your cards, the buttons and the players")),
            #: In the list of keys.
            lambda: fill(translate("Keys", "Escape: stop talking and pause, or go back")),
        ]
        commands = (c for name, c in context.commands.items() if c.keys and name != "pause")
        super().__init__(context, lines + [partial(_key_line, command) for command in commands])

    def title(self) -> str:
        return self.context.commands["keys"].words()


def _key_line(command: Command) -> Text:
    # Voices and readers pass over signs in silence.
    signs = {
        #: The name of a key.
        ",": translate("Keys", "Comma"),
        #: The name of a key.
        ".": translate("Keys", "Full stop"),
        #: The name of a key.
        "+": translate("Keys", "Plus"),
        #: The name of a key.
        "-": translate("Keys", "Minus"),
    }
    key = command.key_text[:-1] + signs.get(command.key_text[-1], command.key_text[-1])
    #: In the list of keys: "P: Pick for Me".
    return fill(translate("Keys", "{key}: {command}"), key=key, command=command.words())
