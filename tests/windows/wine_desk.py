"""A private desktop with Wine on it, and a game that is followed there."""

import json
import shutil
import threading
import time

from scripts.wine import set_up
from scripts.wine.session import USER_FOLDER, Wine
from tests.desktop.desk import Desk
from tests.desktop.watching import GUARD_S, Followed

COMMANDS = set_up.CHECKOUT / ".venv-scripts/Scripts"
DATA = USER_FOLDER / "AppData/Roaming/oldmaid"
TRANSCRIPT = USER_FOLDER / "said.txt"
AUTOMATION_LOG = USER_FOLDER / "automation.log"


class WineDesk(Desk):
    def __init__(self):
        super().__init__(orca=False, size="1280x900")
        self._programs, self._printed = [], []

    def _start(self):
        super()._start()
        shared = {name: self.env[name] for name in ("DISPLAY", "PULSE_SERVER")}
        self.wine = self._cleanup.enter_context(Wine(shared))
        set_up.ensure(self.wine)

    def log(self, program="*"):
        return "".join(self._printed)

    def open(self, *command, **options):
        """Start a Windows program, and wait until a new window has the keyboard."""
        before, program = self.active_window(), self.start(*command, **options)
        self.wait_for("a window", lambda: self.active_window() not in ("", before), timeout=90)
        return program

    def start(self, *command, **options):
        program = self.wine.start(*command, **options)
        self._programs.append(program)
        threading.Thread(target=self._printed.extend, args=(program.stdout,), daemon=True).start()
        return program

    def pretend(self, what):
        """Have a Windows program of our own do what a screen reader would."""
        return COMMANDS / "python.exe", set_up.CHECKOUT / "tests/windows/as_a_reader.py", what

    def forget_everything(self):
        """End what the last test left open, and be a user who has never played."""
        for program in self._programs:
            program.kill()
            program.wait()
        self._programs.clear()
        self.wine.end_programs()
        self.wait_for("an empty desktop", lambda: not self.active_window())
        self._printed.clear()
        shutil.rmtree(DATA, ignore_errors=True)
        for file in (TRANSCRIPT, AUTOMATION_LOG):
            file.unlink(missing_ok=True)


class WindowsGame(Followed):
    """It keeps its files where it does for a real user."""

    def __init__(self, desk, flags, command=(COMMANDS / "python.exe", "-m", "oldmaid_qt"), **more):
        super().__init__(desk, TRANSCRIPT)
        self._earlier = len(self.lines)
        self.process = desk.open(*command, "--transcript", TRANSCRIPT, *flags.split(), **more)

    def wait_until_it_waits(self):
        self.wait_for("a decision", lambda: len(self.lines) > self._earlier and self.waits(), 120)

    def quit(self):
        time.sleep(GUARD_S)
        self.desk.key("ctrl+q")
        assert self.process.wait(60) == 0


def stored(name):
    return json.loads((DATA / name).read_bytes())
