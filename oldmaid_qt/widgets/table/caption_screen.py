"""A screen that keeps a sentence and its cards in view together, at every size of text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING, Phrase, live
from oldmaid_qt.widgets.controls.caption import Caption
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.controls.tool_button import ToolButton
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.table.headline import Headline

_PAGE_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


class CaptionScreen(Screen):
    def __init__(self, words: Phrase, aloud: Phrase | None = None) -> None:
        super().__init__()
        self.caption = Caption(self.sheet, words, aloud)
        # A notice in large print would fill the window, so it is read on the Menu screen.
        notice = live(lambda: self.notice or NOTHING)
        self._to_notice = ToolButton(
            self.sheet, "icons/notice", notice, self.asks(Action.MENU), primary=True
        )

    @property
    def look(self) -> Look:
        return super().look.tight()

    def tool_for(self, action: Action, **style: Any) -> ToolButton:
        command = COMMANDS[action]
        picture = f"icons/{command.icon}"
        return ToolButton(self.sheet, picture, command.words, self.asks(action), **style)

    def headline(self, needed: Sequence[QWidget], spare: Sequence[QWidget]) -> Headline:
        return Headline(self.caption, [*needed, self._to_notice] if self.notice else needed, spare)

    def arrange_notice(self, column: Column) -> None:
        if not column.look.large_print:
            super().arrange_notice(column)

    def arrange(self, column: Column) -> None:
        if column.look.large_print:
            self.arrange_large(column)
        else:
            self.arrange_usual(column)

    def arrange_usual(self, column: Column) -> None:
        raise NotImplementedError

    def arrange_large(self, column: Column) -> None:
        raise NotImplementedError

    def entered(self) -> None:
        self.caption.start_over()

    def navigate(self, action: Action, digit: int = 0) -> None:
        if action in _PAGE_TURNS and self.caption.page_count > 1:
            self.caption.turn(_PAGE_TURNS[action])
            self.reveal(self.caption.geometry())
        else:
            super().navigate(action, digit)
