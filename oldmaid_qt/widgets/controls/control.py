"""What the voice, a key, a switch, a finger and a gaze need of anything that can be pressed."""

from __future__ import annotations

from PySide6.QtCore import QPoint

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase


class Control:
    """It is mixed into a widget. A control with several parts numbers them as rows."""

    words: Phrase
    repeats = False  # Presses may follow each other fast.
    is_for_fun = False  # It moves nothing, so error-free scanning may stop at it.

    def description(self) -> Phrase:
        """Name, role, state and value, as a screen reader would give them."""
        raise NotImplementedError

    def name_at(self, row: int) -> Phrase:
        return self.words

    def refresh(self) -> None:
        raise NotImplementedError

    def choose(self, row: int) -> None:
        raise NotImplementedError

    def navigate(self, action: Action, digit: int = 0) -> bool:
        """False if the move is the screen's to make."""
        return False

    def row_at(self, point: QPoint) -> int:
        return 0
