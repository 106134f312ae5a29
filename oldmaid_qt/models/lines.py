"""Sentences, one to a row, so that they can be read line by line and in braille."""

from collections.abc import Sequence
from typing import NamedTuple

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.models.rows import RowsModel


class Line(NamedTuple):
    words: Phrase
    lit: bool = False  # It is being read aloud.


class LinesModel(RowsModel[Line]):
    def show(self, lines: Sequence[Phrase]) -> None:
        self.set_rows([Line(words) for words in lines])

    def light(self, row: int | None) -> None:
        self.set_rows([line._replace(lit=n == row) for n, line in enumerate(self.rows)])
