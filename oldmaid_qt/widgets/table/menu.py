"""Every command as a large button, for fingers, switches and large text."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING
from oldmaid_qt.narration.variants import deal_words
from oldmaid_qt.presenter.state import GameInView, State
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Subscreen

_QUESTIONS = (Action.SAY_CARDS, Action.SAY_TURN, Action.SAY_COUNTS, Action.SAY_PAIRS)
_ANYWHERE = (
    Action.NEW_GAME,
    Action.HOW_TO_PLAY,
    Action.ASK_DEAL_NUMBER,
    Action.GAME_OPTIONS,
    Action.DECKS,
    Action.SETTINGS,
    Action.LANGUAGE,
    Action.LARGER,
    Action.SMALLER,
    Action.FULL_SCREEN,
    Action.CHILD_LOCK,
    Action.KEYS,
    Action.CHECK_COMPUTER,
    Action.QUIT,
)


def _at_table(game: GameInView) -> list[Action]:
    """All that the table offers is here too, since in large print it has few buttons."""
    offered = {
        Action.SKIP_TO_END: game.can_skip,
        Action.PICK_FOR_ME: game.state is State.YOUR_TURN,
        Action.HINT: game.state.under_way,
        Action.SAY_AGAIN: True,
    }
    return [*(action for action in offered if offered[action]), *_QUESTIONS]


class MenuScreen(Subscreen):
    title = COMMANDS[Action.MENU].words

    def __init__(self, game: GameInView | None) -> None:
        super().__init__()
        self._buttons: list[Button] = []
        if game:
            self._buttons += map(self._leading_back, _at_table(game))
            self._buttons += [self.button_for(Action.PHONES)] if game.on_phones else []
            self._buttons.append(self.button_for(Action.HISTORY))
            self._buttons.append(
                self.button_for(Action.REPLAY, detail=deal_words(game.deal) or NOTHING)
            )
        self._buttons += map(self.button_for, _ANYWHERE)
        self.back.primary = True

    def first_focus(self) -> QWidget:
        """In large print the table sends you here to read a notice, so that comes first."""
        return self.controls[0] if self.look.large_print else super().first_focus()

    def _leading_back(self, action: Action) -> Button:
        """Its answer is shown in the caption, so it leads back to the table."""

        def at_table() -> None:
            self.requested.emit(Action.BACK_TO_TABLE, None)
            self.requested.emit(action, None)

        command = COMMANDS[action]
        return Button(self.sheet, f"icons/{command.icon}", command.words, at_table)

    def arrange_body(self, column: Column) -> None:
        column.grid(self._buttons, 245)
