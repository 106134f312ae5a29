"""Turns in which a child may do things by hand, and is helped when they miss or wait."""

from __future__ import annotations

import math
from collections.abc import Sequence

from oldmaid_qt.language.phrases import Phrase, joined
from oldmaid_qt.narration import tasks
from oldmaid_qt.narration.scene import Step, Task
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter import hands_on, questions
from oldmaid_qt.presenter.state import GameInView, State
from oldmaid_qt.presenter.turn_states import TurnStates
from oldmaid_qt.speech.output import Cue

HELP_AFTER_MS = 7_000


class HandsOnTurns(TurnStates):
    """With nobody who plays by hand, it adds nothing to `TurnStates`."""

    _helped = 0  # How far help with the choice at hand has grown.
    _only_waits = False  # The last choice was made for them, so help with the next comes sooner.

    @property
    def in_view(self) -> GameInView:
        if self.state.awaits_a_card and self._helped >= hands_on.SHOWN:
            return super().in_view._replace(pointed=hands_on.right_place(self.view.scene))
        return super().in_view

    @property
    def _chooser(self) -> int:
        """The screen may still have a child's cards while a by-ear player picks."""
        seat = super().in_view.chooser
        return self.view.viewer if seat is None else seat

    @property
    def _choosers_way(self) -> Way:
        return self.view.way_at(self._chooser) if self.view.is_shared else self.way

    @property
    def _is_helped_along(self) -> bool:
        """Waiting is how a switch user chooses, so it is no sign that they are stuck."""
        way = self._choosers_way
        return self.view.is_little(self._chooser) and way.reminders and not way.switches

    @property
    def _patience_ms(self) -> int:
        by_ear = self._pacing.by_reader or self._choosers_way.is_by_ear
        return HELP_AFTER_MS if self._is_helped_along and not by_ear else super()._patience_ms

    @property
    def _has_first_pairs_ahead(self) -> bool:
        view = self.view
        is_the_deal = view.scene.view.turn is None
        return is_the_deal and view.does_by_hand(view.viewer, Step.PAIRING)

    def _present(self, lines: Sequence[Phrase], cue: Cue | None = None) -> None:
        self._helped = hands_on.NUDGED if self._only_waits else 0
        super()._present(lines, cue)

    def _accept_pick(self) -> bool:
        self._only_waits = False
        return super()._accept_pick()

    def take(self, place: int | None = None) -> None:
        if self.view.scene.finding:  # To touch the card drawn is to keep it.
            self.touch_own_card(len(self.view.scene.hand))
        else:
            super().take(place)

    def pick_for_me(self) -> None:
        if self.state is not State.HANDS_ON:
            super().pick_for_me()
        elif self._accept_pick():
            self._do_the_task()

    def go_on(self) -> None:
        if self.view.scene.step is Step.OFFERING and not self.is_paused:
            self.pick_for_me()
        else:
            super().go_on()

    def hint(self, asker: int | None = None) -> None:
        if self.state is State.HANDS_ON and asker in (None, self.view.viewer):
            self._helped = hands_on.SHOWN
            self._answer_child(self._help())
        else:
            super().hint(asker)

    def touch_own_card(self, place: int) -> None:
        scene = self.view.scene
        if self.state is State.TELLING and self._has_first_pairs_ahead:
            self.go_on()  # An eager child need not wait for the deal to be told.
        elif self.state is not State.HANDS_ON or scene.task is None:
            self.answers.remark(questions.OWN_CARD, place, asker=self.view.viewer)
        elif place in range(hands_on.place_count(scene)):
            if scene.task.chosen not in (None, place):  # The second of two cards is no slip.
                self._picked_at = -math.inf
            if self._accept_pick():
                self._follow_up(hands_on.touch(scene, place))

    def join_cards(self, places: tuple[int, int]) -> None:
        scene = self.view.scene
        if scene.step is Step.PAIRING and max(places) < len(scene.hand):
            self.view.change_scene(hands_on.with_chosen(scene, places[0]))
            self.touch_own_card(places[1])

    def mix_cards(self) -> None:
        scene = self.view.scene
        if not (self.view.is_little(self._chooser) and self._chooser == self.view.viewer):
            self.answers.remark(questions.ALWAYS_MIXED)
        elif scene.hand and self.state.under_way and not self.state.waits_for_the_disk:
            self.view.change_scene(hands_on.mixed(scene))
            self.answers.remark(questions.MIXED, cue=Cue("mix"))
        else:
            self.answers.remark(questions.TURN)

    def greet(self, seat: int) -> None:
        self.answers.remark(questions.GREETING, seat, cue=Cue("poke"))

    def _follow_up(self, outcome: hands_on.Outcome, *opening: Phrase) -> None:
        view = self.view
        view.change_scene(outcome.scene)
        if outcome.is_a_pair and outcome.words:
            view.add_line(outcome.words)
            view.let_a_friend_go_next(self.time.is_anothers_task)
            self._tell_a_beat(opening, Cue("pair"))
        elif outcome.is_done and view.scene.step is Step.OFFERING and not self._pacing.at_once:
            view.set_task(Task(Step.WAVERING))
            self._tell_a_beat(opening)
        elif outcome.is_done:
            self._opening = opening
            self._advance()
        else:
            is_shown = self._helped >= hands_on.SHOWN
            self._helped = min(self._helped + outcome.is_a_miss, hands_on.SHOWN)
            is_astray = outcome.is_a_miss and not (is_shown and view.scene.step is Step.PAIRING)
            words = joined([outcome.words, self._help() if is_astray or is_shown else None])
            self._answer_child(words, Cue("miss" if is_astray else "touch"))

    def _tell_a_beat(self, opening: Sequence[Phrase], cue: Cue | None = None) -> None:
        """A line that no event has, after which the story goes on."""
        if self._pacing.at_once:
            self._opening = opening
            self._advance()
        else:
            self._enter(State.TELLING)
            self._present([*opening, *self.view.news()], cue)

    def _do_the_task(self, *opening: Phrase) -> None:
        outcome = hands_on.Outcome(self.view.scene)
        while not (outcome.is_done or outcome.is_a_pair):
            outcome = hands_on.touch(outcome.scene, hands_on.right_place(outcome.scene))
        self._follow_up(outcome, *opening)

    def _encourage(self) -> None:
        if not self._is_helped_along:
            super()._encourage()
            return
        self._helped += 1
        if self._helped < hands_on.DONE_TOGETHER:
            self._answer_child(self._help())
            return
        together = self.view.told_to([self._chooser], tasks.TOGETHER)
        if self.state is State.HANDS_ON:
            self._only_waits = True
            self._do_the_task(together)
        else:
            self._opening = [together]
            self.take(hands_on.right_place(self.view.scene))
            self._only_waits = True

    def _help(self) -> Phrase:
        scene = self.view.scene
        if self._helped < hands_on.SHOWN:
            return tasks.nudge(scene)
        return tasks.show(scene, hands_on.right_place(scene))

    def _answer_child(self, words: Phrase, cue: Cue | None = None) -> None:
        words = self.view.told_to([self._chooser], words)
        self._narrator.note([words])
        self._narrator.answer(words, cue)
