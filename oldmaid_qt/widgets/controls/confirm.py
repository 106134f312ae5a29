"""Questions that come before something is lost. The harmless answer has the focus."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button, Words
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Heading
from oldmaid_qt.widgets.controls.screen import Screen

translate = QCoreApplication.translate


class Confirm(Screen):
    centered = True

    def __init__(self, context: Context, question: Words) -> None:
        super().__init__(context)
        self._question = Heading(self.sheet, question, 30)
        self.answers: list[Button] = []
        self._language = context.commands["language"].button(self.sheet)

    def title(self) -> str:
        return self._question.words()

    def arrange(self, column: Column) -> None:
        for answer in self.answers:
            answer.poster = 0 if column.is_narrow else 90
        column.add(self._question)
        column.skip(column.look.px(16))
        column.grid(self.answers, 260)
        column.add_centered(self._language, 220)


class ConfirmNewGame(Confirm):
    def __init__(self, context: Context, start: Callable[[], None]) -> None:
        #: Asked before a new game replaces an unfinished one.
        super().__init__(
            context,
            lambda: translate("Confirm", "Your last game is not finished. Start a new one?"),
        )
        commands = context.commands
        self.answers = [
            #: The answer that keeps the unfinished game.
            Button(
                self.sheet,
                "icons/play",
                lambda: translate("Confirm", "Finish That Game"),
                commands["continue"].run,
                primary=True,
            ),
            Button(self.sheet, "icons/cards", commands["new"].words, start),
        ]


class ConfirmRemoval(Confirm):
    def __init__(self, context: Context, question: Words, remove: Callable[[], None]) -> None:
        super().__init__(context, question)
        self.answers = [
            #: The answer that does not remove a person.
            Button(
                self.sheet,
                "icons/back",
                lambda: translate("Confirm", "No, Go Back"),
                context.screens.back,
                primary=True,
            ),
            #: The answer that removes a person.
            Button(
                self.sheet,
                "icons/close",
                lambda: translate("Confirm", "Yes, Remove"),
                remove,
            ),
        ]
