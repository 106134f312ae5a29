"""The one owner of the live game: whose turn it is, and when the next thing is shown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from oldmaid_qt.engine import Card, Drew, Event, TurnBegan
from oldmaid_qt.narration import answers, hints, pair_search
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.text import Line, Text
from oldmaid_qt.play.history import History
from oldmaid_qt.play.practice import PracticeTrail
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.play.trail import Trail
from oldmaid_qt.speech.cues import cue_for
from oldmaid_qt.speech.speaker import Route, Speaker
from oldmaid_qt.storage.settings import Preferences

_GAP_MS = {"step": 250, "slow": 900, "normal": 300, "fast": 60, "instant": 0}
_LOOK_MS = 1500  # More time to see your own new card, where the voice must not name it.


class State(Enum):
    NO_GAME = auto()
    TELLING = auto()  # The game goes on by itself when the sentence ends.
    YOUR_TURN = auto()
    FINDING = auto()  # For the partner of the card just drawn.
    WAITING = auto()  # Between two moves, for a press.
    CURTAIN = auto()  # For the next person to take the screen.
    OVER = auto()


class Controller(QObject):
    """The engine runs ahead; `scene` trails it one event at a time, paced by the voice."""

    began = Signal()
    drawn = Signal()  # `setup` and `picks` have changed, and nothing of it is shown yet.
    changed = Signal()
    moved = Signal()  # The player is looking through the cards.
    ended = Signal()

    def __init__(self, preferences: Preferences, speaker: Speaker) -> None:
        super().__init__()
        self.history = History(speaker)
        self.state = State.NO_GAME
        self.paused = False
        self.partner_shown = False
        self._preferences, self._speaker = preferences, speaker
        self._away = self._cut_short = self._missed = self._explained_waiting = False
        self._last_pick = QElapsedTimer()
        self._gap = QTimer(self, singleShot=True)
        self._gap.timeout.connect(self._gap_ended)
        speaker.idle.connect(self._sentence_ended)
        speaker.route_changed.connect(self._route_changed)

    def start(self, setup: Setup) -> None:
        self._open(PracticeTrail() if setup.practice else Trail(setup))
        self.drawn.emit()
        self._advance()

    def resume(self, setup: Setup, picks: Sequence[int]) -> None:
        trail = Trail(setup)
        trail.replay(picks)
        self._open(trail)
        scene = trail.heard_scene
        self._advance([lambda: answers.welcome_back(scene)])

    def _open(self, trail: Trail) -> None:
        self._trail = trail
        trail.on_draw = self.drawn.emit
        self.state = State.TELLING
        self._away = self._cut_short = self._explained_waiting = False
        self._act()
        self.began.emit()

    @property
    def setup(self) -> Setup:
        return self._trail.setup

    @property
    def next_setup(self) -> Setup:
        """The game that Play Again deals."""
        if self.setup.practice:
            return Setup.for_little_ones(self._preferences.now)
        return replace(self.setup, deal=None, dealer=None)

    @property
    def scene(self) -> Scene:
        return self._trail.scene

    @property
    def picks(self) -> tuple[int, ...]:
        return tuple(self._trail.picks)

    @property
    def has_game(self) -> bool:
        return self.state is not State.NO_GAME

    @property
    def under_way(self) -> bool:
        return self.state not in (State.NO_GAME, State.OVER)

    @property
    def people_are_safe(self) -> bool:
        return self.under_way and not self._trail.people_still_in

    @property
    def plays_by_itself(self) -> bool:
        return self.state is State.TELLING and not (self.paused or self._away)

    @property
    def awaits_a_card(self) -> bool:
        return self.state in (State.YOUR_TURN, State.FINDING) and not (self.paused or self._away)

    def dealt_hands(self) -> list[tuple[Card, ...]]:
        return self._trail.dealt_hands()

    def take(self, place: int | None) -> None:
        """Take a card, or any card, if it is your turn; otherwise the press means "go on"."""
        if self.state is not State.YOUR_TURN:
            self.go_on()
        elif self._accept_pick():
            self._trail.take(place)
            if question := self._trail.begin_search():
                self.state, self._missed, self.partner_shown = State.FINDING, False, False
                self._present(question, cue="draw")
            else:
                self._advance()

    def touch_own_card(self, place: int) -> None:
        scene = self.scene
        if self.state is not State.FINDING:
            self.ask(lambda scene: answers.own_card(scene, place), private=True)
        elif not self._accept_pick():
            return
        elif place == pair_search.partner_place(scene):
            self._advance()
        elif self._missed:
            self.hint()
        else:
            self._missed = True
            self.changed.emit()
            self.ask(lambda scene: pair_search.nudge(scene, scene.view.hand[place]))

    def pick_for_me(self) -> None:
        if self.state is State.YOUR_TURN:
            self.take(None)
        elif self.state is State.FINDING:
            self.touch_own_card(pair_search.partner_place(self.scene))
        else:
            self.ask(answers.turn)

    def hint(self) -> None:
        if self.state is State.FINDING:
            self.partner_shown = True
            self.changed.emit()
        self.ask(pair_search.show if self.state is State.FINDING else hints.hint, private=True)

    def go_on(self) -> None:
        """End a pause or a wait, lift the curtain, or move on without hearing the sentence out."""
        if self.state is State.CURTAIN:
            if self._accept_pick():
                self.state = State.YOUR_TURN
                self._present(self._trail.lift(), cue="turn")
        elif self.paused or self.state is State.FINDING:
            self._act()
            self._carry_on()
        elif self.state in (State.TELLING, State.WAITING):
            self._act()
            self._advance()
        else:
            self.ask(answers.turn)

    def skip_to_end(self) -> None:
        if not self.people_are_safe:
            self.history.answer(answers.still_playing if self.under_way else answers.no_game)
            return
        self._act()
        lines: list[Line] = []
        while self.scene.view.loser is None:
            lines += self._trail.show_next()
        self.history.follow(self._trail.story, lines[:-1])
        self.state = State.OVER
        self._present(lines[-1:])

    def ask(self, question: Callable[[Scene], Text], *, private: bool = False) -> None:
        """Only a `private` question is put to the view of the person who has the screen."""
        if self.state is State.NO_GAME:
            self.history.answer(answers.no_game)
            return
        scene = self.scene if private else self._trail.heard_scene
        question = answers.not_yours_yet if private and scene.is_public else question
        noted = self.under_way and not (private and self._trail.shared)
        self.history.answer(lambda: question(scene), noted=noted)

    def pause(self) -> None:
        """Stop talking, and stay put until `go_on`."""
        self._stand_still()
        if self.under_way and self.state is not State.CURTAIN:
            self.paused = True
            self.history.show(answers.paused)
            self.changed.emit()
            if self._speaker.route is Route.READER:
                self._speaker.say(answers.paused)

    def wake(self) -> None:
        """Moving along the cards ends a pause in your own turn, with nothing to say."""
        self.moved.emit()
        if self.paused and self.state in (State.YOUR_TURN, State.FINDING):
            self.paused = False
            self.history.show(self.history.latest)
            self.changed.emit()

    def leave(self) -> None:
        """The table is out of sight: another screen or another window has the player."""
        if self.under_way and not self._away:
            self._stand_still()
            self._away = True

    def come_back(self, *, recap: bool = False) -> None:
        if not (self.under_way and self._away):
            return
        self._away = False
        if recap:
            self.ask(answers.recap)
        if self.paused or self.state is State.WAITING:
            self._speaker.say(answers.paused if self.paused else answers.how_to_go_on)
        elif not (recap and self.state is State.YOUR_TURN):
            self._carry_on()

    def _stand_still(self) -> None:
        if not (self.paused or self._away):
            self._cut_short = self._speaker.busy
        self._gap.stop()
        self._speaker.hush()

    def _carry_on(self) -> None:
        self.changed.emit()
        if self.state is not State.TELLING or self._cut_short:
            self.history.retell(resumes=self.state is State.TELLING)
        elif not self._speaker.busy:
            self._sentence_ended()

    def _accept_pick(self) -> bool:
        if self._last_pick.isValid() and self._last_pick.elapsed() < self._preferences.now.guard_ms:
            return False
        self._last_pick.start()
        self._act()
        return True

    def _act(self) -> None:
        """Whoever acts early cuts the voice short."""
        self.paused = False
        self._gap.stop()
        self._speaker.hush()

    def _sentence_ended(self) -> None:
        if self.plays_by_itself:
            event = self.scene.event
            unsaid = self._trail.heard_scene.is_public and isinstance(event, Drew) and event.card
            self._gap.start(_GAP_MS[self._preferences.now.pace] + (_LOOK_MS if unsaid else 0))

    def _gap_ended(self) -> None:
        if self.plays_by_itself and not self._speaker.busy:
            self._advance()

    def _route_changed(self) -> None:
        if self.awaits_a_card and not self._speaker.busy:
            self.history.retell(resumes=False)

    def _advance(self, opening: Sequence[Line] = ()) -> None:
        """Show the next event; or all up to your next decision, where nothing can be paced."""
        at_once = self._preferences.now.pace == "instant" or self._speaker.route is Route.READER
        lines = list(opening)
        events: list[Event] = []
        while not events or (at_once and self.state is State.TELLING):
            lines += self._trail.show_next()
            events += self.scene.view.events[-1:]
            self.state = self._state_after(sum(isinstance(event, Drew) for event in events))
        if self.state is State.CURTAIN:
            scene = self.scene
            lines.append(lambda: answers.pass_to(scene))
        self._present(lines, cue_for(events, self.setup.people))

    def _present(self, lines: Sequence[Line], cue: str | None = None) -> None:
        self.history.follow(self._trail.story, lines)
        self.changed.emit()
        stepping = self._explained_waiting and self._preferences.now.pace == "step"
        if self.state is State.WAITING and not stepping:
            self._explained_waiting = True
            lines = [*lines, answers.how_to_go_on]
        if lines:
            asks = self.state in (State.YOUR_TURN, State.FINDING, State.CURTAIN)
            self.history.tell(lines, resumes=not asks, cue=cue)
        else:
            self._sentence_ended()
        if self.state in (State.TELLING, State.WAITING, State.YOUR_TURN, State.FINDING):
            self._speaker.prepare(self._trail.forecast)
        elif self.state is State.CURTAIN:
            self.history.keep_only_latest()
        else:
            self.ended.emit()

    def _state_after(self, draws: int) -> State:
        view, event, pace = self.scene.view, self.scene.event, self._preferences.now.pace
        if view.loser is not None:
            return State.OVER
        if self._trail.curtained:
            return State.CURTAIN
        if isinstance(event, TurnBegan):
            return State.YOUR_TURN if self.scene.is_you(event.taker) else State.TELLING
        if not isinstance(self._trail.upcoming, TurnBegan):
            return State.TELLING
        # A reader cannot be paced, so a safe player gets the rest a round at a time.
        watching = self._speaker.route is Route.READER and self.people_are_safe
        round_told = not self._explained_waiting or draws >= sum(map(bool, view.counts))
        waits = pace == "step" or (watching and round_told and pace != "instant")
        return State.WAITING if waits else State.TELLING
