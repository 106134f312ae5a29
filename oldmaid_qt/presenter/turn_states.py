"""One listener at one game: the state machine. The table may run ahead of it."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Sequence
from functools import partial

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration import answers, coaching
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter import questions
from oldmaid_qt.presenter.advice import Advice
from oldmaid_qt.presenter.answering import Answering
from oldmaid_qt.presenter.audience import concerned_by
from oldmaid_qt.presenter.child_play import ChildPlay
from oldmaid_qt.presenter.cues import cue_for, cue_for_task
from oldmaid_qt.presenter.forecast import forecast
from oldmaid_qt.presenter.last_game import LastGameWarning
from oldmaid_qt.presenter.narrator import Narrator
from oldmaid_qt.presenter.pacing import A_WHOLE_GAME, Pacing
from oldmaid_qt.presenter.playthings import Playthings
from oldmaid_qt.presenter.questions import Question
from oldmaid_qt.presenter.state import NEXT_STATES, GameInView, Hold, State
from oldmaid_qt.presenter.timekeeper import Timekeeper
from oldmaid_qt.presenter.viewpoint import Viewpoint
from oldmaid_qt.speech.output import Cue, Route
from oldmaid_qt.system.clock import Clock, Timer
from oldmaid_qt.table.table import OutOfTurnError

LONG_SILENCE_MS = 20_000
LONGEST_WAIT_MS = 8_000  # For a phone or a headset to finish its sentence.
_FOLLOWING = (State.TELLING, State.OTHERS_TURN)


class TurnStates:
    """The presenter's timers call `gap_ended` and `remind`. `wake` has it call `stop_waiting`."""

    def __init__(
        self,
        view: Viewpoint,
        way: Way,
        narrator: Narrator,
        clock: Clock,
        gap: Timer,
        long_silence: Timer,
        wake: Callable[[], None],
        last_lines: dict[str, int],
    ) -> None:
        self.view, self.way, self.state = view, way, State.TELLING
        self._narrator, self._clock = narrator, clock
        self._gap, self._long_silence = gap, long_silence
        self._holds: set[Hold] = set()
        self._advice, self._warning = Advice(), LastGameWarning()
        self._opening: Sequence[Phrase] = ()
        self._missed: list[Phrase] = []  # Already in the story, but still to be said.
        self._is_timing_silence = False
        self._picked_at = -math.inf
        self.time = Timekeeper(view, lambda: self._sets_the_pace, lambda: self._can_go_on, wake)
        self.answers = Answering(self, narrator)
        self.child = ChildPlay(self, narrator)
        self.playthings = Playthings(self, self.answers, narrator, last_lines)

    @property
    def is_paused(self) -> bool:
        return Hold.PAUSED in self._holds

    @property
    def _paused_words(self) -> Phrase:
        return answers.PAUSED_FOR_A_SWITCH if self.way.switches else answers.PAUSED

    @property
    def is_held(self) -> bool:
        return bool(self._holds)

    @property
    def plays_by_itself(self) -> bool:
        return (self.state is State.TELLING or self.state.waits_for_the_disk) and not self._holds

    @property
    def chooser(self) -> int:
        """The screen may still have a child's cards while a by-ear player picks."""
        seat = self.in_view.chooser
        return self.view.viewer if seat is None else seat

    @property
    def in_view(self) -> GameInView:
        view, setup = self.view, self.view.table.setup
        return GameInView(
            view.table.identity,
            view.shown_scene,
            self.state,
            setup.place,
            setup.practice,
            frozenset(setup.on_phones),
            setup.deal_at_the_end if self.state is State.OVER else setup.open_deal,
            self._can_skip,
            view.style() == "little",
            self.child.pointed,
            view.table.is_last,
            self.way.dwell_ms > 0,
        )

    @property
    def _can_skip(self) -> bool:
        view = self.view.scene.view
        return self.state.under_way and view.people <= set(view.safe)

    @property
    def pacing(self) -> Pacing:
        has_nobody_to_press = self.way.pace == "step" and not self.view.seats
        pace = "normal" if has_nobody_to_press else self.way.pace
        pace = "instant" if self.view.is_only_watching else pace
        return Pacing(pace, self._narrator.route is Route.READER and not self._narrator.is_timed)

    @property
    def _must_keep_up(self) -> bool:
        """A screen shows another person's move at once, even if its voice is behind."""
        is_led = self.pacing.pace != "step" and not (self.way.is_by_ear and self.view.seats)
        return (is_led and self.view.is_overtaken) or self.time.is_called

    @property
    def _sets_the_pace(self) -> bool:
        """Nobody waits for a listener that is away, is told all at once, or may never press."""
        may_have_left = self.pacing.pace == "step" and not self.view.seats_still_in
        return self.state.under_way and not (self._holds or self.pacing.at_once or may_have_left)

    @property
    def _can_go_on(self) -> bool:
        return self.state in (*_FOLLOWING, State.BETWEEN_MOVES) and not self._holds

    def _enter(self, state: State) -> None:
        assert state is self.state or state in NEXT_STATES[self.state], (self.state, state)
        self.state = state

    # The story.

    def take_up(self, told: int | None) -> None:
        """Begin where the story stands, with what was missed since `told` events, if known."""

        def step() -> bool:
            if may := self.view.scene.event is None or self.time.may_go_on():
                self.time.show_next()
            return may

        self.view.catch_up(told, step)
        self.time.fall_behind()
        scene = self.view.heard_scene
        is_back = told is not None or scene.event is None
        self.begin([scene.say(answers.WELCOME_BACK) if is_back else answers.welcome_back(scene)])

    def begin(self, opening: Sequence[Phrase] = ()) -> None:
        self._opening = opening
        self._stand_still()
        self._narrator.follow((), ())
        self.advance()

    def fell_silent(self) -> None:
        if not self._narrator.was_cut_short:
            self._warning.note_told()
        if self.state.awaits_a_card:
            # Idle taps must not put help off for ever.
            if not (self._narrator.was_a_remark and self._is_timing_silence):
                self._time_the_silence()
        elif self.state is State.TELLING and not self._holds:
            self._gap.start(self.pacing.gap_ms(self.view))
        if not self.plays_by_itself:
            self.answers.give_what_was_put_off()

    def _time_the_silence(self) -> None:
        self._is_timing_silence = True
        self._long_silence.start(self.child.patience_ms or LONG_SILENCE_MS)

    def gap_ended(self) -> None:
        if self._look_ms is not None:
            self._narrator.let_it_finish()
            self.advance()
        elif self.state is State.TELLING and not (self._holds or self._narrator.is_speaking):
            self.advance()

    def began_to_speak(self) -> None:
        if (look_ms := self._look_ms) is not None:
            self._gap.start(look_ms)

    @property
    def _look_ms(self) -> int | None:
        """A child who goes by the pictures need not wait for the voice."""
        narrator = self._narrator
        is_aloud = narrator.route is Route.GAME and narrator.is_in_mid_sentence
        may_go_on = is_aloud and self.state is State.TELLING and not self._holds
        return self.pacing.look_ms(self.view) if may_go_on and self.child.points else None

    def stop_waiting(self) -> None:
        if self._can_go_on and self.time.is_due:
            self.advance()

    def remind(self) -> None:
        self._is_timing_silence = False
        is_busy = self._narrator.is_speaking and not self._narrator.is_remarking
        if self.view.is_only_watching:
            return
        if self.time.is_waiting:
            self.view.table.story_clock.go_on_without_the_slow()
        elif self.state.awaits_a_card and not (self._holds or is_busy):
            self._encourage()

    def _encourage(self) -> None:
        if self.child.is_helped_along:
            self._time_the_silence()  # The voice may never rest, for a child who keeps touching.
            self.child.help_after_a_wait()
        elif reminder := self._advice.after_a_long_silence(self.view, self.way):
            self._narrator.answer(reminder)

    def follow_table(self) -> None:
        if self.view.upcoming is None:
            return
        has_moved_by_headset = self.view.is_shared and self.state is State.YOUR_TURN
        if has_moved_by_headset and not (self.pacing.at_once or self._holds):
            self._narrator.hush()  # The call to pick, or an answer about it, is out of date.
        if self.state is State.SKIPPING:
            self._skip_on()
        elif self.state is State.STORING:
            self.advance()
        elif self._must_keep_up and self.state in _FOLLOWING and not self._holds:
            if self._narrator.route is Route.CAPTIONS:  # Otherwise what is owed is still said.
                self._narrator.hush()
            self.advance()
        elif self.state in (State.OTHERS_TURN, State.YOUR_TURN, State.CURTAIN):
            self._enter(State.TELLING)  # Someone has moved through another presenter.
            self._narrator.end_remark()
            self.fell_silent()

    def route_changed(self) -> None:
        if self._holds:
            return
        if self.state is State.TELLING and self.pacing.by_reader:
            self.advance()
        elif self.state.awaits_a_card and not self._narrator.is_speaking:
            self._narrator.tell_latest()

    def language_changed(self) -> None:
        if self.state.under_way and self._narrator.was_cut_short and not self._holds:
            self._narrator.hush()
            self._narrator.tell(resumes=not self.state.calls_for_a_choice)

    def advance(self) -> None:
        """Show the next event; or, where nothing can be paced, all up to the next stop."""
        view, pacing, time = self.view, self.pacing, self.time
        self._enter(State.TELLING)
        time.wait(waits=False)
        if view.table.story_clock.is_skipping and self._can_skip:
            self._skip()
            return
        while True:
            if view.upcoming is None:
                view.table.play_on(pacing.computer_moves(view))
            if view.upcoming is None:
                self._enter(State.STORING)
                return
            if not time.may_go_on():
                has_news = bool(view.untold_events or self._opening or self._missed)
                time.wait(waits=pacing.at_once or not has_news)
                self._long_silence.start(LONGEST_WAIT_MS)
                if not has_news:
                    return
                break
            if view.begin_task():
                self._enter(State.HANDS_ON)
                break
            time.show_next()
            self._enter(pacing.state_at(view))
            if self.state is not State.TELLING or not (pacing.runs_on(view) or self._must_keep_up):
                break
        cue = cue_for(view.untold_events, view.heard_scene) or cue_for_task(view.scene)
        if self.state is State.OVER and view.style() == "little":
            cue = Cue("party")
        lines, self._opening = [*self._opening, *view.news()], ()
        if self.state is State.CURTAIN:
            lines.append(questions.at_the_curtain(view))
        self._present(lines, cue)

    def say_first(self, lines: Sequence[Phrase]) -> None:
        """Before the next news."""
        self._opening = lines

    def tell_a_beat(self, cue: Cue | None = None) -> None:
        """A line that no event has, after which the story goes on."""
        if self.pacing.at_once:
            self.advance()
        else:
            self._enter(State.TELLING)
            lines, self._opening = [*self._opening, *self.view.news()], ()
            self._present(lines, cue)

    def _catch_up(self) -> None:
        """Go on to where the others are. Only what concerns this listener's people is said."""
        view, clock = self.view, self.view.table.story_clock
        while clock.has_begun(view.next_number + 1) and (event := view.upcoming):
            self.time.show_next()
            self._narrator.note(lines := view.news())
            is_theirs = {*concerned_by(event, ())} & {*view.seats}
            self._missed += lines if is_theirs else ()
        self.advance()

    def _present(self, lines: Sequence[Phrase], cue: Cue | None = None) -> None:
        narrator, view, advice = self._narrator, self.view, None
        self.child.start_over()
        if self.state in (State.CURTAIN, State.OVER):
            self._end_pause()
        if self.state is State.CURTAIN:
            narrator.leave_no_trace()
        elif self.state is State.BETWEEN_MOVES:
            advice = self._advice.between_moves(view, self.way, narrator.route)
        elif self.state is State.OVER and self.pacing.by_reader:
            advice = self._advice.after_the_result(view)
        elif self.state.awaits_a_card and self.child.must_listen:
            advice = self._advice.to_a_listening_child(view, self.chooser, self.child.way)
        elif self.state is State.OTHERS_TURN and not view.scene.is_public:
            advice = questions.TURN.put_to(view)  # A seat's own story has no line for it.
        # Someone who is safe straight from the deal is never called to pick.
        has_time = self.state.awaits_a_card or self._can_skip
        is_due = view.table.is_last and self.state.under_way and self.state is not State.CURTAIN
        lines = self._warning.added_to(lines, is_due=is_due, has_time=has_time)
        if self.pacing.at_once:  # Nothing says when such a telling has ended.
            self._warning.note_told()
        narrator.note(lines)
        narrator.end_remark()
        narrator.follow(view.lines, [*self._missed, *lines], advice)
        self._missed = []
        if self.is_paused:
            narrator.caption = self._paused_words
        elif not self._holds:
            self._carry_on(cue)
        if self.state not in (State.CURTAIN, State.OVER):
            narrator.expect(partial(forecast, view))

    def _carry_on(self, cue: Cue | None = None) -> None:
        """Say what is owed: news, a sentence that was cut short, or the call to choose."""
        narrator, choosing = self._narrator, self.state.calls_for_a_choice
        cut_short = narrator.was_cut_short and not (choosing or self.pacing.by_reader)
        if self.view.is_only_watching:
            narrator.pass_over()
            self.fell_silent()
        elif narrator.is_unheard or cut_short:
            narrator.tell(resumes=not choosing, cue=cue)
        elif choosing:
            narrator.tell_latest()
        elif self.state is State.BETWEEN_MOVES:
            narrator.remind(answers.HOW_TO_GO_ON)
        else:
            self.fell_silent()

    # Moves.

    def take(self, place: int | None = None) -> None:
        """Take a card, or any card, if it is your turn; otherwise the press means "go on"."""
        view, seen = self.view, self.view.scene.view
        if view.scene.finding:  # To touch the card drawn is to keep it.
            self.child.touch_own_card(len(view.scene.hand))
        elif self.state is not State.YOUR_TURN or seen.turn is None:
            is_a_stray_tap = view.style() == "little" and self.state is State.TELLING
            if self.is_paused or not is_a_stray_tap:
                self.go_on()
        elif place in (None, *range(seen.counts[seen.giver or 0])) and self.accept_pick():
            self._enter(State.STORING)
            with contextlib.suppress(OutOfTurnError):  # Another presenter was quicker.
                view.table.take(seen.turn, place, self.pacing.computer_moves_after_a_pick(view))

    def pick_for_me(self) -> None:
        if self.state is State.YOUR_TURN:
            self.take()
        elif self.state is State.HANDS_ON:
            if self.accept_pick():
                self.child.do_the_task()
        elif self.is_paused:
            self.go_on()
        else:
            self.answers.remark(
                questions.PASS_TO if self.state is State.CURTAIN else questions.TURN
            )

    def go_on(self) -> None:
        """End a pause or a wait, lift the curtain, or move on without hearing the sentence out."""
        if self.view.scene.step is Step.OFFERING and not self.is_paused:
            self.pick_for_me()
        elif self.state is State.CURTAIN:
            if self.accept_pick():
                self.view.lift()
                self._enter(State.YOUR_TURN)
                self._present(self.view.news(), Cue("turn"))
        elif self.is_paused or self.state is State.HANDS_ON:
            self._act_early()
            if not self._holds:
                self._carry_on()
        elif self.state in (State.TELLING, State.BETWEEN_MOVES):
            self._act_early()
            self.advance()
        elif not self.state.waits_for_the_disk:
            self.answers.remark(questions.TURN)

    def skip_to_end(self) -> None:
        if self._can_skip:
            self._act_early()
            self._skip()
        else:
            self.answers.ask(questions.STILL_PLAYING if self.state.under_way else questions.TURN)

    def _skip(self) -> None:
        self.view.table.story_clock.is_skipping = True
        self.time.wait(waits=False)
        self._enter(State.SKIPPING)
        self._skip_on()

    def _skip_on(self) -> None:
        self.view.table.play_on(A_WHOLE_GAME)
        if not self.view.table.is_storing:
            while self.view.upcoming:
                self.time.show_next()
            *skipped, last = self.view.news()
            self._enter(State.OVER)
            self._narrator.note(skipped)
            self._present([last])

    def accept_pick(self, *, may_be_quick: bool = False) -> bool:
        self.child.note_press()
        if not may_be_quick and self._clock.now_ms() - self._picked_at < self.way.guard_ms:
            return False
        self._picked_at = self._clock.now_ms()
        self._act_early()
        return True

    def _act_early(self) -> None:
        self.answers.forget()
        self._end_pause()
        self._gap.stop()
        self.time.wait(waits=False)
        self._narrator.make_way()

    # Questions.

    def hint(self, asker: int | None = None) -> None:
        if self.state is State.HANDS_ON and asker in (None, self.view.viewer):
            self.child.show_the_card()
        elif self.child.picks_by_pointing:
            self.answers.ask(questions.HINT_WITHOUT_PLACES, asker=asker)
        else:
            self.answers.ask(questions.HINT, asker=asker)

    def point_at_card(self, place: int) -> None:
        scene = self.view.scene
        if self.state is State.YOUR_TURN and place in (scene.giggles or ()):
            self._narrator.mention(coaching.giggle(scene.players[scene.view.giver or 0]))

    # Standing still.

    def pause(self) -> None:
        self._stand_still()
        if self.state.under_way and self.state is not State.CURTAIN:
            self._holds.add(Hold.PAUSED)
            self._narrator.caption = self._paused_words

    def hush(self) -> None:
        """Drop what the game's voice is saying. The story goes on as if that had ended."""
        if self._narrator.route is Route.GAME and self._narrator.is_speaking:
            self._narrator.skip()
            self.fell_silent()

    def move_along_cards(self) -> None:
        """This ends a pause in your own turn, with nothing to say."""
        if self.state.awaits_a_card:
            self._end_pause()
            if self._narrator.is_unheard and not (self._holds or self._narrator.is_speaking):
                self._carry_on()
            self._time_the_silence()

    def leave(self) -> None:
        if self.state.under_way and Hold.AWAY not in self._holds:
            self._holds.add(Hold.AWAY)
            self._stand_still()

    def come_back(self, recap: Question | None = None) -> None:
        if Hold.AWAY not in self._holds:
            return
        self._holds.remove(Hold.AWAY)
        self.time.wait(waits=False)
        if self.view.table.story_clock.has_begun(self.view.next_number):
            self.time.fall_behind()
        if self.time.is_late and not self._holds and self.state is not State.SKIPPING:
            self._catch_up()
            return
        if recap and self.state.under_way and not self.view.is_only_watching:
            self.answers.ask(recap)
        if self.is_paused:
            self._narrator.remind(self._paused_words)
        elif not (recap and self.state is State.YOUR_TURN) or self._narrator.is_unheard:
            self._carry_on()

    def _end_pause(self) -> None:
        if self.is_paused:
            self._holds.remove(Hold.PAUSED)
            self._narrator.caption = self._narrator.latest

    def _stand_still(self) -> None:
        self._gap.stop()
        self.time.wait(waits=False)
        self._narrator.hush()
