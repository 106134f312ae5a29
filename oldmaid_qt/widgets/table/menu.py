"""Every command as a large button, for fingers, switches and large text."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING
from oldmaid_qt.narration.variants import deal_words
from oldmaid_qt.presenter.state import GameInView
from oldmaid_qt.view.buttons import Moment, Offer, TableButton, To, buttons_for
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


_ONLY_ON_THE_TABLE = (Action.MENU, Action.TAKE, Action.PAUSE, Action.GO_ON, Action.PLAY_AGAIN)
_LISTED_BELOW = (Action.PHONES, Action.HISTORY, Action.REPLAY, *_QUESTIONS, *_ANYWHERE)


def _at_table(game: GameInView) -> list[TableButton]:
    """All that the table offers is here too, since in large print it has few buttons."""
    offered = buttons_for(Moment(game), To.WINDOW)
    asked = (Offer(action).button(game) for action in _QUESTIONS)
    return [*(b for b in offered if b.action not in (*_ONLY_ON_THE_TABLE, *_LISTED_BELOW)), *asked]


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

    def _leading_back(self, button: TableButton) -> Button:
        """Its answer is shown in the caption, so it leads back to the table."""

        def at_table() -> None:
            self.requested.emit(Action.BACK_TO_TABLE, None)
            self.requested.emit(button.action, None)

        return Button(self.sheet, f"icons/{button.icon}", button.words, at_table)

    def arrange_body(self, column: Column) -> None:
        column.grid(self._buttons, 245)
