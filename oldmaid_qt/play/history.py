"""The sentences of a game so far, the one on show, and the questions about them."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.narration import answers
from oldmaid_qt.narration.text import Line, one_after_another, plain
from oldmaid_qt.speech.speaker import Speaker


class History(QObject):
    narrated = Signal(object)  # A Line, the first time that it is shown.
    caption_changed = Signal()

    def __init__(self, speaker: Speaker) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self.latest: Line = lambda: plain("")
        self.caption = self.latest
        self._speaker = speaker
        self._cursor = 0
        self._told: Line | None = None
        self._last_said: Line | None = None
        speaker.began.connect(self._began)

    def follow(self, story: Sequence[Line], news: Sequence[Line]) -> None:
        """Take up this story, in which `news` have just been shown."""
        self.lines, self._cursor = story, len(story) - 1
        for line in news:
            self.narrated.emit(line)
        if news:
            self.latest = self._last_said = self.caption = news[-1]

    def tell(self, lines: Sequence[Line], *, resumes: bool, cue: str | None = None) -> None:
        """Say these sentences as one utterance, with the latest on show."""
        self._told = one_after_another(lines)
        self._speaker.say(self._told, resumes=resumes, cue=cue)

    def retell(self, *, resumes: bool) -> None:
        self.tell([self.latest], resumes=resumes)

    def keep_only_latest(self) -> None:
        """The screen changes hands, so Say Again must not repeat the last person's cards."""
        self._told, self._last_said = None, self.latest

    def answer(self, line: Line, *, noted: bool = False) -> None:
        """Show and say something that is no part of the story."""
        if noted:
            self.narrated.emit(line)
        self._last_said = line
        self.show(line)
        self._speaker.cut_in(line)

    def say_again(self) -> None:
        if self._last_said is self._told and self._told is not None:
            self._speaker.hush()  # Or a sentence under way would be said a third time.
            self._speaker.cut_in(self._told)
        else:
            self.answer(self._last_said or answers.no_game)

    def step(self, by: int) -> None:
        """Say an older (-1) or a newer (+1) sentence."""
        if not self.lines:
            self.answer(answers.no_game)
        elif 0 <= self._cursor + by < len(self.lines):
            self._cursor += by
            self.answer(self.lines[self._cursor])
        else:
            edge = answers.nothing_older if by < 0 else answers.nothing_newer
            self.answer(one_after_another([edge, self.lines[self._cursor]]))

    def show(self, line: Line) -> None:
        self.caption = line
        self.caption_changed.emit()

    def _began(self, line: Line) -> None:
        if line is self._told:
            self._last_said = line
            self.show(self.latest)
