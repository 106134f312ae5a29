"""The host with real files, but no window, voice or server."""

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.play.headset import Headset
from oldmaid_qt.play.host import Devices, Host
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Route
from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.speech.voice_process.protocol import SoundOutput
from oldmaid_qt.system.signals import Signal
from tests.clock import FakeClock
from tests.presenter.listening import NotedOutput
from tests.storage.opening import Opened


class NotedScreens:
    """`asked` has what the host put before the players, in place of the table."""

    shows_the_table, shows_the_phones, shows_home, keys_are_used = True, False, False, False

    def __init__(self):
        self.asked = []

    def back_to_the_table(self):
        self.asked.append("table")

    def ask_to_replace_the_game(self):
        self.asked.append("replace?")

    def say_goodbye(self):
        self.asked.append("goodbye")


class SoundCard:
    """Stands for a voice, of which the host uses only the outputs."""

    fault = None

    def __init__(self, *names):
        self.outputs = tuple(SoundOutput(name, name, not n) for n, name in enumerate(names))
        self.outputs_changed, self.fault_changed = Signal(), Signal()
        self.watch_outputs = self.use_output = self.hold_awake = lambda _: None
        self.start = self.close = lambda: None


class Evening:
    def __init__(self, folder, outputs=("Speakers",)):
        self._folder, self._outputs = folder, outputs
        self._open()

    def _open(self):
        self.clock, self.stores, self.board = FakeClock(), Opened(self._folder), NoticeBoard()
        self.screens, self.output = NotedScreens(), NotedOutput(self.clock, Route.GAME)
        self.room = self._presenter(self.output)
        devices = Devices(self.room, self.screens, SoundCard(*self._outputs), self._headset, None)
        self.host = Host(devices, self.stores, self.board, self.clock)
        self.host.notices.open()
        self.host.dealing.table_made.connect(lambda *_: self._show(home=False))

    def restart(self):
        self.close()
        self._open()
        self.go_home()

    def go_home(self):
        self._show(home=True)
        self.host.screen_changed()

    def _show(self, *, home):
        self.screens.shows_home, self.screens.shows_the_table = home, not home

    def have(self, *people, playing=None):
        """These are the household, and all of them play unless `playing` names some."""
        chosen = frozenset(person.id for person in (people if playing is None else playing))
        self.stores.people.keep(self.stores.people.now._replace(people=people, chosen=chosen))
        self.stores.settle()

    @property
    def setup(self):
        return self.table.setup

    @property
    def seated(self):
        return [player.id for player in self.setup.players]

    @property
    def table(self):
        return self.host.dealing.table

    def do(self, action, *target):
        self.host.handlers()[action](*target)
        self.stores.settle()

    def start(self, setup):
        self.host.dealing.start(setup)
        self.stores.settle()

    def wait_until(self, ready):
        for _ in range(20_000):
            if ready():
                return
            self.clock.advance(250)
            if self.stores.folder.busy:
                self.stores.settle()
        raise AssertionError("it never happened")

    def play_until(self, ready):
        def press():
            if not (is_ready := ready()):
                self.room.act(Action.PICK_FOR_ME if self.room.state.awaits_a_card else Action.GO_ON)
            return is_ready

        self.wait_until(press)
        self.stores.settle()

    def finish(self):
        self.play_until(lambda: self.room.state is State.OVER)

    def close(self):
        self.host.close()
        self.stores.folder.close()

    def _presenter(self, output):
        preferences, speaker = self.stores.preferences, Speaker(output, self.clock)
        return Presenter(
            speaker, self.clock, "en", preferences.way, catalogs.load, preferences.way_of
        )

    def _headset(self):
        output = NotedOutput(self.clock, Route.GAME)
        return Headset(SoundCard(), output, self._presenter(output))
