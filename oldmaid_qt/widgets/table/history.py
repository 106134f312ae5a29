"""Every sentence of the game so far."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration import answers
from oldmaid_qt.widgets.controls.reading import ReadingScreen


class HistoryScreen(ReadingScreen):
    title = COMMANDS[Action.HISTORY].words

    def __init__(self, story: Sequence[Phrase]) -> None:
        super().__init__(story or [answers.NO_GAME])
        self.list.go_to(self.list.count - 1)
