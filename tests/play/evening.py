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

    shows_the_table, shows_the_phones = True, False

    def __init__(self):
        self.asked = []

    def back_to_the_table(self):
        self.asked.append("table")

    def ask_to_replace_the_game(self):
        self.asked.append("replace?")

    def ask_which_game(self, games):
        self.asked.append([game.deal for game in games])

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
        self.clock, self.stores, self.board = FakeClock(), Opened(folder), NoticeBoard()
        self.screens, self.output = NotedScreens(), NotedOutput(self.clock, Route.GAME)
        self.room = self._presenter(self.output)
        devices = Devices(self.room, self.screens, SoundCard(*outputs), self._headset, None)
        self.host = Host(devices, self.stores, self.board, self.clock)
        self.host.notices.open()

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

    def finish(self):
        def press():
            state = self.room.state
            self.room.act(Action.PICK_FOR_ME if state.awaits_a_card else Action.GO_ON)
            return state is State.OVER

        self.wait_until(press)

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
