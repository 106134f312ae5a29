"""Tells a listener that this game is the last, so that the goodbye is no surprise."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.language.phrases import Phrase, joined, translate

_MOST_TRIES = 3
#: Said kindly to a child, in the last game that a grown-up has allowed.
_LAST_GAME = translate("Goodbye", "This is our last game today. Have fun!")


class LastGameWarning:
    """It follows a call to pick, where it holds nothing up, and comes again if it is cut short."""

    def __init__(self) -> None:
        self._tries_left, self._is_being_told = _MOST_TRIES, False

    def added_to(
        self, lines: Sequence[Phrase], *, is_due: bool, has_time: bool
    ) -> Sequence[Phrase]:
        has_time = has_time or self._tries_left < _MOST_TRIES
        self._is_being_told = is_due and bool(lines) and self._tries_left > 0 and has_time
        if not self._is_being_told:
            return lines
        self._tries_left -= 1
        return [*lines[:-1], joined([lines[-1], _LAST_GAME])]

    def note_told(self) -> None:
        """The latest lines have been said to their end."""
        if self._is_being_told:
            self._tries_left = 0
