"""Answers to questions and touches, at a moment when they hold up nobody."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration import answers
from oldmaid_qt.presenter.narrator import Narrator
from oldmaid_qt.presenter.questions import Question
from oldmaid_qt.presenter.state import State
from oldmaid_qt.presenter.timekeeper import Timekeeper
from oldmaid_qt.presenter.viewpoint import Viewpoint
from oldmaid_qt.speech.output import Cue

_TOUCH = Cue("touch")


class Turns(Protocol):
    view: Viewpoint
    state: State
    time: Timekeeper

    @property
    def is_held(self) -> bool: ...

    @property
    def plays_by_itself(self) -> bool: ...


class Answering:
    """Of the answers that must wait, only the latest is kept."""

    def __init__(self, turns: Turns, narrator: Narrator) -> None:
        self._turns, self._view, self._narrator = turns, turns.view, narrator
        self._put_off: Callable[[], None] | None = None

    def ask(self, question: Question, *about: int, asker: int | None = None) -> None:
        self._in_turn(lambda: self._narrator.answer(self._noted(question, about, asker)))

    def say_again(self) -> None:
        self._in_turn(self._narrator.say_again)

    def step_through_story(self, by: int) -> None:
        self._in_turn(partial(self._narrator.step, by))

    def remark(
        self, question: Question, *about: int, asker: int | None = None, cue: Cue = _TOUCH
    ) -> bool:
        """Answer a touch that moves nothing. While the story goes on, it gets only a sound.

        Returns whether it gets words.
        """

        def say() -> None:
            if not self._narrator.is_saying(self._answer_to(question, about, asker)):
                self._narrator.remark(self._noted(question, about, asker))

        self._narrator.sound(cue)
        if self._turns.plays_by_itself:
            return False
        if self._is_telling_aloud:
            self._put_off = say
        else:
            say()
        return True

    def give_what_was_put_off(self) -> None:
        answer, self._put_off = self._put_off, None
        if answer:
            answer()

    def forget(self) -> None:
        self._put_off = None

    @property
    def _is_telling_aloud(self) -> bool:
        return self._narrator.is_telling and self._narrator.is_timed

    def _in_turn(self, answer: Callable[[], None]) -> None:
        """A question cuts into the story only where that costs nobody else, and no small child."""
        turns, view = self._turns, self._view
        if turns.state.calls_for_a_choice or turns.is_held:
            answer()
        elif not (view.is_shared or view.style() == "little"):
            turns.time.fall_behind()
            answer()
        elif turns.plays_by_itself or self._is_telling_aloud:
            self._put_off = partial(self._in_turn, answer)
        else:
            answer()
            self._narrator.give_way()

    def _answer_to(self, question: Question, about: Sequence[int], asker: int | None) -> Phrase:
        if self._view.scene.event is None:  # The deal is still being stored.
            return answers.NO_GAME
        return question.put_to(self._view, *about, asker=asker)

    def _noted(self, question: Question, about: Sequence[int], asker: int | None) -> Phrase:
        """The answer, which is also given to the transcript."""
        answer, view = self._answer_to(question, about, asker), self._view
        is_public = not (question.private and view.is_shared)
        if self._turns.state.under_way and view.scene.event and is_public:
            self._narrator.note([answer])
        return answer
