"""Sentences, one to a row, so that they can be read line by line and in braille."""

from __future__ import annotations

from oldmaid_qt.models.rows import RowsModel
from oldmaid_qt.narration.text import Line


class LinesModel(RowsModel[Line]):
    def name(self, row: int) -> str:
        return self.rows[row]().shown
