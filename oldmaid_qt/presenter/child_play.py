"""A small child's touches, and the help that they get. The story waits until each task is done."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from oldmaid_qt.language.phrases import Phrase, joined
from oldmaid_qt.narration import tasks
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter import answering, hands_on, questions
from oldmaid_qt.presenter.child_help import HELP_AFTER_MS, MOST_MISSES, ChildHelp
from oldmaid_qt.presenter.narrator import Narrator
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Cue, Route
from oldmaid_qt.table.setup import A_CLASS

_MOST_CALLS = 3


class Turns(answering.Turns, Protocol):
    way: Way
    answers: answering.Answering

    @property
    def chooser(self) -> int: ...

    def accept_pick(self, *, may_be_quick: bool = False) -> bool: ...

    def take(self, place: int | None = None) -> None: ...

    def go_on(self) -> None: ...

    def say_first(self, lines: Sequence[Phrase]) -> None: ...

    def advance(self) -> None: ...

    def tell_a_beat(self, cue: Cue | None = None) -> None: ...


class ChildPlay:
    def __init__(self, turns: Turns, narrator: Narrator) -> None:
        self._turns, self._view, self._narrator = turns, turns.view, narrator
        self.help = ChildHelp()
        self._at_the_screen: int | None = None  # The seat whose child last touched a card.
        self._calls = 0

    @property
    def pointed(self) -> int | None:
        """The place at which the helping hand points. In Show Me it does so from the start."""
        if not self._turns.state.awaits_a_card:
            return None
        is_shown = self.help.is_shown or (self._view.table.setup.practice and self.points)
        return hands_on.right_place(self._view.scene) if is_shown else None

    @property
    def is_helped_along(self) -> bool:
        return self._view.is_little(self._turns.chooser) and self.way.is_reminded

    @property
    def patience_ms(self) -> int | None:
        """None for someone who is not helped along, or who must listen first."""
        return HELP_AFTER_MS if self.is_helped_along and not self._is_by_ear else None

    @property
    def _is_by_ear(self) -> bool:
        return self._narrator.route is Route.READER or self.way.is_by_ear

    @property
    def must_listen(self) -> bool:
        """Whether a small child who cannot see the cards is to choose."""
        return self._is_by_ear and self._view.is_little(self._turns.chooser)

    @property
    def _is_on_the_way(self) -> bool:
        """In a class, whoever has yet to touch the board may still be walking up to it."""
        return len(self._view.seats) >= A_CLASS and self._at_the_screen != self._turns.chooser

    @property
    def picks_by_pointing(self) -> bool:
        """Whether a small child, to whom a place's number means nothing, is to pick now."""
        is_theirs = self._turns.state is State.YOUR_TURN and self._view.is_little(
            self._turns.chooser
        )
        return is_theirs and self.points

    @property
    def points(self) -> bool:
        return not (self._is_by_ear or self.way.moves_with == "keys")

    @property
    def _advice(self) -> Phrase:
        return self.help.words(self._view.scene, names_the_place=not self.points)

    def start_over(self) -> None:
        """Something new is asked or told."""
        self.help.start_over()
        self._calls = 0

    def note_press(self) -> None:
        self.help.only_waits, self._at_the_screen = False, self._turns.chooser

    @property
    def way(self) -> Way:
        """That of the child who is to choose."""
        return self._view.way_at(self._turns.chooser) if self._view.is_shared else self._turns.way

    @property
    def _has_first_pairs_ahead(self) -> bool:
        view = self._view
        is_the_deal = view.scene.view.turn is None
        return is_the_deal and view.does_by_hand(view.viewer, Step.PAIRING)

    def touch_own_card(self, place: int) -> None:
        turns, scene = self._turns, self._view.scene
        if turns.state is State.TELLING and self._has_first_pairs_ahead:
            turns.go_on()  # An eager child need not wait for the deal to be told.
        elif turns.state is not State.HANDS_ON or scene.task is None:
            turns.answers.remark(questions.OWN_CARD, place, asker=self._view.viewer)
        elif place in range(hands_on.place_count(scene)):
            is_the_second_of_two = scene.task.chosen not in (None, place)
            outcome = (hands_on.look if self.way.dwell_ms else hands_on.touch)(scene, place)
            if outcome is None:
                turns.answers.remark(questions.OWN_CARD, place, asker=self._view.viewer)
            elif turns.accept_pick(may_be_quick=is_the_second_of_two):
                self._follow_up(outcome)

    def join_cards(self, places: tuple[int, int]) -> None:
        scene = self._view.scene
        if scene.step is Step.PAIRING and max(places) < len(scene.hand):
            self._view.change_scene(hands_on.with_chosen(scene, places[0]))
            self.touch_own_card(places[1])

    def mix_cards(self) -> None:
        view, state, answers = self._view, self._turns.state, self._turns.answers
        if not (view.is_little(view.viewer) and self._turns.chooser == view.viewer):
            answers.remark(questions.ALWAYS_MIXED)
        elif view.scene.hand and state.under_way and not state.waits_for_the_disk:
            view.change_scene(hands_on.mixed(view.scene))
            answers.remark(questions.MIXED, cue=Cue("mix"))
        else:
            answers.remark(questions.TURN)

    def show_the_card(self) -> None:
        self.help.show()
        self._answer(self._advice)

    def do_the_task(self, *opening: Phrase) -> None:
        self.help.show()
        outcome = hands_on.Outcome(self._view.scene)
        while not (outcome.is_done or outcome.is_a_pair):
            outcome = hands_on.touch(outcome.scene, hands_on.right_place(outcome.scene))
        self._follow_up(outcome, *opening)

    def help_after_a_wait(self) -> None:
        turns, view = self._turns, self._view
        if self._is_on_the_way:
            self._calls += 1
            if self._calls <= _MOST_CALLS:
                call = tasks.call_again(view.scene, turns.chooser)
                self._answer(joined([call, self._advice]), Cue("turn"))
            return
        self.help.note_wait()
        if not self.help.is_done_together:
            self._answer(self._advice)
            return
        together = view.told_to([turns.chooser], tasks.TOGETHER)
        if turns.state is State.HANDS_ON:
            self.help.only_waits = True
            self.do_the_task(together)
        else:
            turns.say_first([together])
            turns.take(hands_on.right_place(view.scene))
            self.help.only_waits = True

    def _follow_up(self, outcome: hands_on.Outcome, *opening: Phrase) -> None:
        turns, view, before = self._turns, self._view, self._view.scene
        view.change_scene(outcome.scene)
        turns.say_first(opening)
        is_a_search = before.step is Step.PAIRING or (
            before.finding and not before.is_maid(before.finding.card)
        )
        if is_a_search and (outcome.is_a_pair or outcome.is_done):
            effort = view.table.effort
            effort[view.viewer] = effort[view.viewer].with_task(was_helped=self.help.was_given)
        if outcome.is_a_pair and outcome.words:
            view.add_line(outcome.words)
            view.let_a_friend_go_next(turns.time.is_anothers_task)
            turns.tell_a_beat(Cue("pair"))
        elif outcome.is_done:
            turns.advance()
        elif view.scene.task and view.scene.task.misses >= MOST_MISSES:
            self.do_the_task(view.told_to([turns.chooser], tasks.TOGETHER))
        else:
            if outcome.is_a_miss:
                self.help.note_miss()
            advice = self._advice if outcome.is_a_miss or self.help.is_shown else None
            cue = Cue("miss" if outcome.is_a_miss else "touch")
            self._answer(joined([outcome.words, advice]), cue)

    def _answer(self, words: Phrase, cue: Cue | None = None) -> None:
        words = self._view.told_to([self._turns.chooser], words)
        self._narrator.note([words])
        self._narrator.answer(words, cue)
