"""A presenter with no window, and a voice that only notes what it is given."""

from collections import deque

from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Person, lone_table, seated
from oldmaid_qt.people.way import Way
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Route
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.table.setup import Setup
from tests.clock import FakeClock

MS_A_LETTER = 60


class NotedOutput:
    """`begun` has all that the voice or the reader was given, and `heard` what it finished."""

    def __init__(self, clock, route):
        self.route, self.reader = route, Reader(running=route is Route.READER)
        self.begun, self.heard, self.cues, self.expected = [], [], [], []
        self._speaking, self._changed = None, None
        self._timer = clock.timer(self._finish)

    def watch_route(self, changed):
        self._changed = changed

    def choose_route(self, route):
        self.route = route
        self._changed()

    def speak(self, text, language, ended):
        assert self._speaking is None, "two sentences at once"
        self.begun.append(text.shown)
        self._speaking = text.shown, ended
        self._timer.start(MS_A_LETTER * len(text.spoken))

    def _finish(self):
        (words, ended), self._speaking = self._speaking, None
        self.heard.append(words)
        ended(True)

    def stop_speaking(self):
        self._speaking = None
        self._timer.stop()

    def prepare(self, topic, forecast, language):
        self.forecast = forecast

    def play_cue(self, cue):
        self.cues.append(cue)

    def announce(self, announcement):
        self.begun.append(announcement.words)
        self.heard.append(announcement.words)

    def stop_announcing(self):
        pass

    def erase_announcements(self):
        pass


class Listener:
    def __init__(self, clock=None, language="en", route=Route.GAME, **way):
        self.clock = clock or FakeClock()
        self.output = NotedOutput(self.clock, route)
        self.speaker = Speaker(self.output, self.clock)
        self.presenter = Presenter(self.speaker, self.clock, language, Way(**way), catalogs.load)
        self.narrated = []
        self.presenter.narrated.connect(self.narrated.append)

    @property
    def state(self):
        return self.presenter.state

    @property
    def scene(self):
        return self.presenter.showing.game.scene

    @property
    def caption(self):
        return self.presenter.showing.caption.shown

    @property
    def story(self):
        return [line(self.presenter.language).shown for line in self.presenter.story]

    def join(self, table, seats=None, **how):
        self.table = table
        self.presenter.join(table, table.setup.people if seats is None else seats, **how)
        return self

    def act(self, action, *target):
        """A moment later, so that it is no slip."""
        self.clock.advance(Way().guard_ms)
        self.presenter.act(action, *target)

    def listen(self):
        """Until the game has nothing more to say by itself, but for its reminders."""
        for _ in range(10_000):
            if not (self.speaker.busy or self.presenter.plays_by_itself):
                return
            self.clock.advance(250)
        raise AssertionError("it never stops")

    def play_until(self, ready):
        for _ in range(1_000):
            self.listen()
            if ready():
                return self
            assert self.state is not State.OVER, "it never happened"
            self.act(Action.PICK_FOR_ME if self.state.awaits_a_card else Action.GO_ON)
        raise AssertionError("it never happened")

    def finish(self):
        return self.play_until(lambda: self.state is State.OVER)


class SlowDisk:
    """Stores a record only when it is told to."""

    def __init__(self):
        self.stored, self.waiting = [], deque()

    def __call__(self, record, done):
        self.waiting.append((record, done))

    def finish_one(self):
        record, done = self.waiting.popleft()
        self.stored.append(record)
        done()


def alone(players=4, deal=4711, rules=None, **options):
    return Setup(rules or Rules(), lone_table(players), deal=deal, **options)


def family(*languages, computers=1, deal=4711, rules=None, **options):
    animals = zip(ANIMALS[::-1], languages, strict=False)
    people = [Person(animal, animal, language=code) for animal, code in animals]
    players = seated(people, computers, catalogs.load("en"))
    return Setup(rules or Rules(), players, deal=deal, **options)
