"""Questions that come before something is lost. The harmless answer has the focus."""

from __future__ import annotations

from collections.abc import Callable

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Heading, TextLabel
from oldmaid_qt.widgets.controls.screen import Screen

#: The answer that does not remove a person, let a phone join, or quit.
_NO = translate("Confirm", "No, Go Back")
#: A button that removes a person, or a picture.
REMOVE = translate("Family", "Remove")
#: The button that ends a task.
DONE = translate("Family", "Done")


class Confirm(Screen):
    centered = True

    def __init__(self, question: Phrase, reason: Phrase | None = None) -> None:
        super().__init__()
        self.title = question
        self._question = Heading(self.sheet, question, 24)
        self._reason = reason and TextLabel(self.sheet, reason, 20, bold=False)
        self.answers: list[Button] = []
        self._language = self.button_for(Action.LANGUAGE)

    def arrange(self, column: Column) -> None:
        for answer in self.answers:
            answer.poster = 0 if column.is_narrow else 90
        column.add(self._question)
        if self._reason:
            column.add(self._reason)
        column.skip(column.look.px(16))
        column.grid(self.answers, 260)
        column.add_centered(self._language, 220)


class ConfirmNewGame(Confirm):
    def __init__(self) -> None:
        #: Asked before a new game replaces an unfinished one.
        super().__init__(translate("Confirm", "Your last game is not finished. Start a new one?"))
        #: The answer that keeps the unfinished game.
        finish = translate("Confirm", "Finish That Game")
        go_on = self.asks(Action.FINISH_GAME)
        replace = self.asks(Action.REPLACE_GAME)
        self.answers = [
            Button(self.sheet, "icons/play", finish, go_on, primary=True),
            Button(self.sheet, "icons/cards", COMMANDS[Action.PLAY_AGAIN].words, replace),
        ]


class ConfirmRemoval(Confirm):
    for_grown_ups = True

    def __init__(
        self, question: Phrase, remove: Callable[[], None], result: Phrase | None = None
    ) -> None:
        super().__init__(question, result)
        self.answers = [
            Button(self.sheet, "icons/back", _NO, self.go_back, primary=True),
            #: The answer that removes a person.
            Button(self.sheet, "icons/close", translate("Confirm", "Yes, Remove"), remove),
        ]


class ConfirmQuit(Confirm):
    for_grown_ups = True

    def __init__(self, cause: Phrase, quit_anyway: Callable[[], None]) -> None:
        #: Asked before the game closes. The cause is shown under it.
        question = translate("Confirm", "Some changes are not saved. Quit and lose them?")
        super().__init__(question, cause)
        self.answers = [
            Button(self.sheet, "icons/back", _NO, self.go_back, primary=True),
            #: The answer that closes the game, though something is not saved.
            Button(self.sheet, "icons/exit", translate("Confirm", "Yes, Quit"), quit_anyway),
        ]

    def arrange_notice(self, column: Column) -> None:
        """The question says the same."""
