"""The one owner of the live game: whose turn it is, and when the next thing is shown."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from oldmaid_qt.engine import Card, Drew, SeatView, TurnBegan
from oldmaid_qt.history import History
from oldmaid_qt.narration import answers, story
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.narration.text import Line, Text
from oldmaid_qt.speech.speaker import Route, Speaker
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.table_setup import Setup

_GAP_MS = {"step": 250, "slow": 900, "normal": 300, "fast": 60, "instant": 0}


class State(Enum):
    NO_GAME = auto()
    TELLING = auto()  # The game goes on by itself when the sentence ends.
    YOUR_TURN = auto()
    WAITING = auto()  # Between two moves, for a press.
    OVER = auto()


class Controller(QObject):
    """The engine runs ahead; `scene` trails it one event at a time, paced by the voice."""

    began = Signal()
    changed = Signal()

    def __init__(self, preferences: Preferences, speaker: Speaker) -> None:
        super().__init__()
        self.history = History(speaker)
        self.state = State.NO_GAME
        self.paused = False
        self._preferences, self._speaker = preferences, speaker
        self._away = False
        self._cut_short = False
        self._last_pick = QElapsedTimer()
        self._gap = QTimer(self, singleShot=True)
        self._gap.timeout.connect(self._gap_ended)
        speaker.idle.connect(self._sentence_ended)
        speaker.route_changed.connect(self._route_changed)

    def start(self, setup: Setup) -> None:
        game = self._game = setup.new_game()
        self.setup = replace(setup, deal=game.deal, dealer=game.dealer)
        view = SeatView.before_deal(game.rules, game.players, 0, game.level, game.people)
        self.scene = Scene(view, setup.players)
        self.state, self._explained_waiting = State.TELLING, False
        self._away = self._cut_short = False
        self._act()
        self.history.clear()
        self.began.emit()
        self._advance()

    def play_again(self) -> None:
        self.start(replace(self.setup, deal=None, dealer=None))

    def replay(self) -> None:
        self.start(self.setup)

    @property
    def has_game(self) -> bool:
        return self.state is not State.NO_GAME

    @property
    def under_way(self) -> bool:
        return self.state not in (State.NO_GAME, State.OVER)

    @property
    def you_are_safe(self) -> bool:
        return self.under_way and self.scene.view.seat in self.scene.view.safe

    @property
    def plays_by_itself(self) -> bool:
        return self.state is State.TELLING and not (self.paused or self._away)

    def dealt_hands(self) -> list[tuple[Card, ...]]:
        """What each seat was dealt. Empty until the game is over."""
        seats = range(self._game.players if self.state is State.OVER else 0)
        return [tuple(sorted(self._game.dealt_hand(seat))) for seat in seats]

    def take(self, place: int) -> None:
        """Take a card if it is your turn; otherwise the same press means "go on"."""
        if self.state is not State.YOUR_TURN:
            self.go_on()
            return
        if self._last_pick.isValid() and self._last_pick.elapsed() < self._preferences.now.guard_ms:
            return
        self._last_pick.start()
        self._act()
        self._game.take(place)
        self._advance()

    def pick_for_me(self) -> None:
        if self.state is State.YOUR_TURN:
            self.take(self._game.random_place())
        else:
            self.ask(answers.turn)

    def go_on(self) -> None:
        """End a pause or a wait, or move on without hearing the sentence out."""
        if self.paused:
            self._act()
            self._carry_on()
        elif self.state in (State.TELLING, State.WAITING):
            self._act()
            self._advance()
        else:
            self.ask(answers.turn)

    def skip_to_end(self) -> None:
        if not self.you_are_safe:
            self.history.answer(answers.still_playing if self.under_way else answers.no_game)
            return
        self._act()
        while self.scene.view.loser is None:
            self._show_next_event()
        self.state = State.OVER
        self.changed.emit()
        self.history.retell(resumes=False)

    def ask(self, question: Callable[[Scene], Text]) -> None:
        if self.state is State.NO_GAME:
            self.history.answer(answers.no_game)
        else:
            scene = self.scene
            self.history.answer(lambda: question(scene))

    def pause(self) -> None:
        """Stop talking, and stay put until `go_on`."""
        self._stand_still()
        if self.under_way:
            self.paused = True
            self.history.show(answers.paused)
            self.changed.emit()
            if self._speaker.route is Route.READER:
                self._speaker.say(answers.paused)

    def wake(self) -> None:
        """Moving along the cards ends a pause in your own turn, with nothing to say."""
        if self.paused and self.state is State.YOUR_TURN:
            self.paused = False
            self.history.show(self.history.lines[-1])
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

    def _act(self) -> None:
        """Whoever acts early cuts the voice short."""
        self.paused = False
        self._gap.stop()
        self._speaker.hush()

    def _sentence_ended(self) -> None:
        if self.plays_by_itself:
            self._gap.start(_GAP_MS[self._preferences.now.pace])

    def _gap_ended(self) -> None:
        if self.plays_by_itself and not self._speaker.busy:
            self._advance()

    def _route_changed(self) -> None:
        if self.state is State.YOUR_TURN and not (self.paused or self._away or self._speaker.busy):
            self.history.retell(resumes=False)

    def _advance(self) -> None:
        """Show the next event; or all up to your next decision, where nothing can be paced."""
        at_once = self._preferences.now.pace == "instant" or self._speaker.route is Route.READER
        lines: list[Line] = []
        draws = 0
        while True:
            if line := self._show_next_event():
                lines.append(line)
            draws += isinstance(self.scene.event, Drew)
            self.state = self._state_after(draws)
            if self.state is not State.TELLING or not at_once:
                break
        self.changed.emit()
        if not lines:
            self._sentence_ended()
            return
        if self.state is State.WAITING and not self._explained_waiting:
            self._explained_waiting = True
            lines.append(answers.how_to_go_on)
        self.history.tell(lines, resumes=self.state is not State.YOUR_TURN)

    def _show_next_event(self) -> Line | None:
        shown = len(self.scene.view.events)
        if shown == len(self._game.events):
            self._game.take(self._game.random_place())
        before, self.scene = self.scene, self.scene.after(self._game.events[shown])
        line = story.tell(before, self.scene)
        if line:
            self.history.record(line)
        return line

    def _state_after(self, draws: int) -> State:
        view, event = self.scene.view, self.scene.event
        if view.loser is not None:
            return State.OVER
        if isinstance(event, TurnBegan):
            return State.YOUR_TURN if self.scene.is_you(event.taker) else State.TELLING
        upcoming = self._game.events[len(view.events)]
        if not isinstance(upcoming, TurnBegan):
            return State.TELLING
        pace = self._preferences.now.pace
        if pace == "step":
            return State.WAITING
        # A reader cannot be paced, so a safe player gets the rest a round at a time.
        watching = self._speaker.route is Route.READER and view.seat in view.safe
        round_told = not self._explained_waiting or draws >= sum(map(bool, view.counts))
        return State.WAITING if watching and round_told and pace != "instant" else State.TELLING
