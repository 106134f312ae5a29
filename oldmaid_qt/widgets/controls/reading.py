"""A screen that is read line by line."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.lists import LinesView
from oldmaid_qt.widgets.controls.screen import Subscreen


class ReadingScreen(Subscreen):
    def __init__(self, lines: Sequence[Phrase]) -> None:
        super().__init__()
        #: The name of a list of sentences.
        self.list = LinesView(self.sheet, translate("Reading", "Sentences"))
        self.list.lines.show(lines)
        self.list.chosen.connect(self._line_chosen)

    def _line_chosen(self, row: int) -> None:
        self.message_shown.emit(self.list.lines.rows[row].words)

    def first_focus(self) -> QWidget:
        return self.list

    def arrange_body(self, column: Column) -> None:
        column.add(self.list)
