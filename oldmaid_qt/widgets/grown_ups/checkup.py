"""Check This Computer: the same report as `oldmaid --check`."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QTimer

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.widgets.controls.reading import ReadingScreen

_POLL_MS = 250


class CheckupScreen(ReadingScreen):
    """`report` gives the lines, and whether they are final."""

    title = COMMANDS[Action.CHECK_COMPUTER].words
    is_calm = True

    def __init__(self, report: Callable[[], tuple[list[Phrase], bool]]) -> None:
        super().__init__(report()[0])
        self._report = report
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look_again)
        self._poll.start()

    def _look_again(self) -> None:
        lines, is_final = self._report()
        if is_final:
            self._poll.stop()
            self.list.lines.show(lines)
            self.refresh()
