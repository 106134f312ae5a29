"""The Menu, and the questions and moves for which the table has no room."""

from __future__ import annotations

from collections.abc import Callable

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
_ANYWHERE = (Action.HOME, Action.MUTE, Action.HOW_TO_PLAY, Action.LANGUAGE, Action.GROWN_UPS)
_ONLY_ON_THE_TABLE = (Action.MENU, Action.TAKE, Action.PAUSE, Action.GO_ON, Action.PLAY_AGAIN)
_LISTED_APART = (Action.PHONES, Action.HISTORY, Action.REPLAY, *_QUESTIONS, *_ANYWHERE)


class MenuScreen(Subscreen):
    title = COMMANDS[Action.MENU].words
    has_globe = has_gear = False

    def __init__(self, is_muted: Callable[[], bool], *, has_a_game: bool) -> None:
        super().__init__()
        actions = (*((Action.ASK, Action.PLAY_AGAIN) if has_a_game else ()), *_ANYWHERE)
        self._buttons = {action: self.button_for(action) for action in actions}
        self._buttons[Action.MUTE].make_checkable(is_muted)
        self.back.primary = True

    def first_focus(self) -> QWidget:
        """In large print the table sends you here to read a notice, so that comes first."""
        return self.controls[0] if self.look.large_print else super().first_focus()

    def arrange_body(self, column: Column) -> None:
        roomy = not column.look.large_print
        for button in self._buttons.values():
            button.poster = 64 if roomy else 0
        column.skip(max(0, column.room_left - column.look.px(400)) // 3 * roomy)
        column.grid([*self._buttons.values()], 190 if roomy else 300, column.look.px(170) * roomy)


class AskScreen(Subscreen):
    """All that the table offers is here too, since in large print it has few buttons."""

    title = COMMANDS[Action.ASK].words

    def __init__(self, game: GameInView) -> None:
        super().__init__()
        offered = buttons_for(Moment(game), To.WINDOW)
        moves = [b for b in offered if b.action not in (*_ONLY_ON_THE_TABLE, *_LISTED_APART)]
        questions = [Offer(action).button(game) for action in _QUESTIONS]
        self._buttons = [
            *map(self._leading_back, (*moves, *questions)),
            *[self.button_for(Action.PHONES)] * bool(game.on_phones),
            self.button_for(Action.HISTORY),
            self.button_for(Action.REPLAY, detail=deal_words(game.deal) or NOTHING),
        ]

    def first_focus(self) -> QWidget:
        return self._buttons[0]

    def _leading_back(self, button: TableButton) -> Button:
        """Its answer is shown in the caption, so it leads back to the table."""

        def at_table() -> None:
            self.requested.emit(Action.BACK_TO_TABLE, None)
            self.requested.emit(button.action, None)

        return Button(self.sheet, f"icons/{button.icon}", button.words, at_table)

    def arrange_body(self, column: Column) -> None:
        column.grid(self._buttons, 245, column.look.tight().px(120))
