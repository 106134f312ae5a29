"""The sentences of a game so far, the one on show, and the questions about them."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.narration import answers
from oldmaid_qt.narration.text import Line, one_after_another, plain
from oldmaid_qt.speech.speaker import Speaker


class History(QObject):
    cleared = Signal()
    added = Signal(object)  # A Line of the story.
    answered = Signal(object)  # A Line that is shown and said, but is no part of the story.
    caption_changed = Signal()

    def __init__(self, speaker: Speaker) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.caption: Line = lambda: plain("")
        self._speaker = speaker
        self._cursor = 0
        self._told: Line | None = None
        self._last_said: Line | None = None
        speaker.began.connect(self._began)

    def clear(self) -> None:
        self.lines = []
        self._told = self._last_said = None
        self.cleared.emit()

    def record(self, line: Line) -> None:
        self.lines.append(line)
        self._cursor = len(self.lines) - 1
        self.added.emit(line)

    def tell(self, lines: Sequence[Line], *, resumes: bool) -> None:
        """Say the newest sentences as one utterance, with the last of them on show."""
        self._told = one_after_another(lines)
        self._speaker.say(self._told, resumes=resumes)

    def retell(self, *, resumes: bool) -> None:
        if self.lines:
            self.tell(self.lines[-1:], resumes=resumes)

    def answer(self, line: Line) -> None:
        self.answered.emit(line)
        self._repeat(line)

    def say_again(self) -> None:
        if self._last_said is self._told and self._told is not None:
            self._speaker.hush()  # Or a sentence under way would be said a third time.
            self._speaker.cut_in(self._told)
        else:
            self._repeat(self._last_said or answers.no_game)

    def step(self, by: int) -> None:
        """Say an older (-1) or a newer (+1) sentence."""
        if not self.lines:
            self._repeat(answers.no_game)
        elif 0 <= self._cursor + by < len(self.lines):
            self._cursor += by
            self._repeat(self.lines[self._cursor])
        else:
            edge = answers.nothing_older if by < 0 else answers.nothing_newer
            self._repeat(one_after_another([edge, self.lines[self._cursor]]))

    def show(self, line: Line) -> None:
        self.caption = line
        self.caption_changed.emit()

    def _repeat(self, line: Line) -> None:
        self._last_said = line
        self.show(line)
        self._speaker.cut_in(line)

    def _began(self, line: Line) -> None:
        if line is self._told:
            self._last_said = line
            self.show(self.lines[-1])
