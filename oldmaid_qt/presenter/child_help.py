"""Help for a small child, which grows when they miss or wait."""

from __future__ import annotations

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration import tasks
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.hands_on import right_place

HELP_AFTER_MS = 7_000
MOST_MISSES = 4  # At the last of these, the task is done together.
_NUDGED, _SHOWN, _DONE_TOGETHER = 1, 2, 3


class ChildHelp:
    def __init__(self) -> None:
        self._level = 0
        self.only_waits = False  # The last choice was made for them, so help comes sooner.

    @property
    def was_given(self) -> bool:
        return self._level >= _NUDGED

    @property
    def is_shown(self) -> bool:
        """Whether a hand points at the right card."""
        return self._level >= _SHOWN

    @property
    def is_done_together(self) -> bool:
        return self._level >= _DONE_TOGETHER

    def start_over(self) -> None:
        self._level = _NUDGED if self.only_waits else 0

    def show(self) -> None:
        self._level = _SHOWN

    def note_miss(self) -> None:
        self._level = min(self._level + 1, _SHOWN)

    def note_wait(self) -> None:
        self._level += 1

    def words(self, scene: Scene, *, names_the_place: bool) -> Phrase:
        if not self.is_shown:
            return tasks.nudge(scene)
        return tasks.show(scene, right_place(scene) if names_the_place else None)
