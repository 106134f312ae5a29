"""Notices a voice process that has stopped working."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from oldmaid_qt.system.deadline import Deadline

START_DEADLINE_MS = 12_000  # On its first run, SAPI generates its bindings.
ANSWER_DEADLINE_MS = 3_000
PROGRESS_DEADLINE_MS = 5_000  # Longer than the child's own limits, which name the fault better.


class Watchdog(QObject):
    """Only a word from the child puts a deadline off, so no run of requests can keep a dead one.

    It is `unanswered` if it takes no requests, and `stalled` if it does not start or speak.
    """

    def __init__(
        self, parent: QObject, *, unanswered: Callable[[], None], stalled: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._answer, self._progress = Deadline(self, unanswered), Deadline(self, stalled)
        self._is_starting = False
        self._answers_owed = 0
        self._utterance_owed: int | None = None  # The latest that was sent, until it has ended.

    def note_new_child(self) -> None:
        self._is_starting, self._answers_owed, self._utterance_owed = True, 0, None
        self._progress.start(START_DEADLINE_MS)

    def note_child_started(self) -> None:
        self._is_starting = False
        self._progress.stop()
        self._wait_for_an_answer()

    def note_request(self) -> None:
        self._answers_owed += 1
        if self._answers_owed == 1:
            self._wait_for_an_answer()

    def note_answer(self) -> None:
        self._answers_owed -= 1
        self._wait_for_an_answer()

    def note_utterance(self, number: int) -> None:
        if self._utterance_owed is None:
            self._progress.start(PROGRESS_DEADLINE_MS)
        self._utterance_owed = number

    def note_progress(self, number: int, *, has_ended: bool) -> None:
        """Also of an utterance that has been replaced, since the next one waits for it."""
        if has_ended and number == self._utterance_owed:
            self._utterance_owed = None
            self._progress.stop()
        elif self._utterance_owed is not None:
            self._progress.start(PROGRESS_DEADLINE_MS)

    def stop(self) -> None:
        self._answer.stop()
        self._progress.stop()

    def _wait_for_an_answer(self) -> None:
        if self._answers_owed and not self._is_starting:
            self._answer.start(ANSWER_DEADLINE_MS)
        else:
            self._answer.stop()
