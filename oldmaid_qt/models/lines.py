"""Sentences, one to a row, so that they can be read line by line and in braille."""

from __future__ import annotations

from oldmaid_qt.models.rows import RowsModel
from oldmaid_qt.narration.text import Line, Text


class LinesModel(RowsModel[Line]):
    def words(self, row: int) -> Text:
        return self.rows[row]()
