"""Tells one listener the story of each game that they join, and takes their actions."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Language, Phrase, Text, isolated
from oldmaid_qt.narration import answers
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter.actions import ACTIONS, SILENT_WITH_NO_GAME
from oldmaid_qt.presenter.audience import Audience, stored_way
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.presenter.narrator import Narrator
from oldmaid_qt.presenter.questions import OnlyShown
from oldmaid_qt.presenter.state import Showing, State
from oldmaid_qt.presenter.turn_states import TurnStates
from oldmaid_qt.presenter.viewpoint import Viewpoint
from oldmaid_qt.speech.speaker import Speaker, Utterance
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.system.signals import Signal
from oldmaid_qt.table.table import Table


class Presenter:
    """Each input runs to its end before `changed` is sent, and before the next input begins."""

    def __init__(
        self,
        speaker: Speaker,
        clock: Clock,
        language: str,
        way: Way,
        load_language: Callable[[str], Language],
        way_of: Callable[[Person], Way] = stored_way,
    ) -> None:
        self.changed = Signal[[]]()  # `showing` is different.
        # A sentence or a public answer, the first time that it is shown.
        self.narrated = Signal[[str]]()
        self.moved_on = Signal[[]]()  # After `changed`, if it was the game that changed.
        # The story stands still, by a pause or another screen, or goes on again.
        self.held = Signal[[bool]]()
        self.ended = Signal[[]]()
        self._speaker, self._clock, self._load_language = speaker, clock, load_language
        self.game_language = load_language(language)
        self.showing = Showing(self.game_language)
        self.guide = Guide(speaker, self.game_language)
        self._narrator = Narrator(speaker, lambda: self.language, self.narrated.emit)
        self._audience = Audience(way_of, self.language_of, lambda: self._way.style)
        self._is_held = False
        self._last_lines: dict[str, int] = {}
        self._turns: TurnStates | None = None
        self._inputs: deque[Callable[[], None]] = deque()
        self._gap = clock.timer(partial(self._pass_on, TurnStates.gap_ended))
        self._long_silence = clock.timer(partial(self._pass_on, TurnStates.remind))
        self.suit(language, way)
        speaker.began.connect(self._utterance_began)
        speaker.finished.connect(self._utterance_finished)
        speaker.idle.connect(lambda: self._pass_on(TurnStates.fell_silent))
        speaker.route_changed.connect(lambda: self._pass_on(TurnStates.route_changed))

    @property
    def state(self) -> State:
        return self._turns.state if self._turns else State.NO_GAME

    @property
    def language(self) -> Language:
        """The story's: that of the person whose turn it is or last was, or else the game's."""
        host = self._turns.view.host if self._turns else None
        return self.language_of(host) if host else self.game_language

    def language_of(self, person: Person) -> Language:
        return self._load_language(self.game_language.other(person.language).code)

    @property
    def story(self) -> Sequence[Phrase]:
        return self._narrator.lines

    @property
    def plays_by_itself(self) -> bool:
        return self._turns is not None and self._turns.plays_by_itself

    @property
    def is_telling(self) -> bool:
        """Whether a part of the story is being said, or is waiting to be."""
        return self._narrator.is_telling

    def suit(self, language: str, way: Way) -> None:
        """Follow a change in the game's language, or in the listener's way to play."""
        self._run(partial(self._suit, language, way))

    def join(
        self,
        table: Table,
        seats: Sequence[int],
        *,
        in_company: bool = False,
        opening: Sequence[Phrase] = (),
    ) -> None:
        """Tell a game from its deal, to whoever plays these seats."""
        view = Viewpoint(table, seats, self._audience, in_company=in_company)
        self._run(lambda: self._sit_down(view).begin(opening))

    def rejoin(
        self,
        table: Table,
        seats: Sequence[int],
        *,
        in_company: bool = False,
        told: int | None = None,
    ) -> None:
        """Take up a game where it stands, with what was missed since `told` events, if known."""
        view = Viewpoint(table, seats, self._audience, in_company=in_company)
        self._run(lambda: self._sit_down(view).take_up(told))

    def get_up(self) -> None:
        """Leave the table, which goes on without this listener."""
        self._run(self._get_up)

    def act(self, action: Action, *target: int) -> None:
        self._run(partial(self._act, action, *target))

    def _run(self, step: Callable[[], None]) -> None:
        self._inputs.append(step)
        if len(self._inputs) > 1:
            return
        try:
            while self._inputs:
                self._inputs[0]()
                self._publish()
                self._inputs.popleft()
        finally:
            self._inputs.clear()
        if self._turns:
            self._turns.view.table.story_clock.tick()

    def _pass_on(self, step: Callable[[TurnStates], None]) -> None:
        self._run(lambda: step(self._turns) if self._turns else None)

    def _act(self, action: Action, *target: int) -> None:
        if self._turns:
            ACTIONS[action](self._turns, *target)
        elif action in (Action.PAUSE, Action.HUSH):
            self._speaker.hush()
        elif action not in SILENT_WITH_NO_GAME:
            self._narrator.answer(answers.NO_GAME)

    def _suit(self, language: str, way: Way) -> None:
        before, self._way = self.language, way
        self.game_language = self._load_language(language)
        self._speaker.pace, self.guide.wants_names = way.pace, way.speak_focus
        if self._turns:
            self._turns.way = way
            if self.language is not before:
                self._turns.language_changed()

    def _get_up(self) -> None:
        turns, self._turns = self._turns, None
        if turns:
            turns.view.table.unwatch(self._table_has_news)
            self._speaker.hush()
            turns.time.leave()

    def _sit_down(self, view: Viewpoint) -> TurnStates:
        self._get_up()
        view.table.watch(self._table_has_news)
        timers, wake = (
            (self._gap, self._long_silence),
            partial(self._pass_on, TurnStates.stop_waiting),
        )
        self._turns = TurnStates(
            view, self._way, self._narrator, self._clock, *timers, wake, self._last_lines
        )
        return self._turns

    def _table_has_news(self) -> None:
        self._pass_on(TurnStates.follow_table)

    def _utterance_began(self, utterance: Utterance) -> None:
        self._run(partial(self._narrator.note_beginning, utterance))
        self._pass_on(TurnStates.began_to_speak)

    def _utterance_finished(self, utterance: Utterance) -> None:
        self._run(partial(self._narrator.note_end, utterance))

    def _as_caption(self, words: Phrase, screens_language: Language) -> Text:
        text = words(self.language)
        if text.retellings:
            return words(screens_language)
        if screens_language.is_right_to_left != self.language.is_right_to_left:
            return isolated(text.shown)(screens_language)
        return text

    def _publish(self) -> None:
        before, turns = self.showing, self._turns
        language, game = before.language, before.game
        if not self.state.waits_for_the_disk:  # The screen stays as it is until the move is kept.
            language = self.language if self.state.under_way else self.game_language
            game = turns.in_view if turns else None
        words, is_paused = self._narrator.caption, bool(turns and turns.is_paused)
        aloud = self._as_caption(words, language)
        drawn = self._as_caption(words.drawn, language) if isinstance(words, OnlyShown) else aloud
        played = turns.playthings.played if turns else None
        is_story = words is self._narrator.latest
        self.showing = Showing(language, game, drawn, is_story, is_paused, aloud, played)
        same_game = game is not None and before.game is not None and game.is_of(before.game)
        if self.showing != before or (game and not same_game):
            self.changed.emit()
        if game != before.game:
            self.moved_on.emit()
        was_held, self._is_held = self._is_held, bool(turns and turns.is_held)
        if self._is_held != was_held:
            self.held.emit(self._is_held)
        was_over = same_game and before.game is not None and before.game.state is State.OVER
        if self.state is State.OVER and not was_over:
            self.ended.emit()
