"""The private desktop: its servers, and a user's hands, eyes and ears."""

import contextlib
import functools
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path

from .processes import DeskError, Processes
from .speech_tap import SpeechTap
from .tree import centre, outline, showing

SYSTEM_PYTHON = "/usr/bin/python3"
ATSPI = (SYSTEM_PYTHON, "-I", Path(__file__).with_name("atspi_script.py"))
SPEECH_SETTINGS = Path("/etc/speech-dispatcher")
PROGRAMS = (
    "Xvfb", "dbus-daemon", "dbus-send", "import", "openbox", "orca", "pactl", "parecord", "pgrep",
    "pulseaudio", "setxkbmap", "speech-dispatcher", "xdotool", "xprop", "xrandr", "xwininfo",
)  # fmt: skip

# Orca's own defaults, but at the speed of a practised listener, which keeps the tests short.
_FAST_TALKER = {
    "general": {},
    "profiles": {
        "default": {"profile": ["Default", "default"], "voices": {"default": {"rate": 100}}}
    },
    "pronunciations": {},
    "keybindings": {},
}


class OrcaBusyError(DeskError):
    """This user already runs Orca, which allows one copy."""


@functools.cache
def missing_programs():
    """What a desk needs and this machine lacks."""
    missing = [program for program in PROGRAMS if not shutil.which(program)]
    probe = [SYSTEM_PYTHON, "-Ic", "import importlib.util as u; assert u.find_spec('pyatspi')"]
    if not shutil.which(SYSTEM_PYTHON) or subprocess.run(probe, capture_output=True).returncode:
        missing.append("pyatspi")
    return missing


class Desk(Processes):
    """A private desktop, alive for the length of a `with` block."""

    def __init__(self, orca=True, size="1280x800", layout=None):
        self._wants_orca, self._size, self._layout = orca, size, layout
        self._orca = self._tap = None
        self._reported = 0

    def _start(self):
        self._sockets = self.home / "run"
        self._sockets.mkdir(mode=0o700)
        self.env |= {
            "XDG_RUNTIME_DIR": str(self._sockets),
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self._sockets}/bus",
            "PULSE_SERVER": f"unix:{self._sockets}/sound",
            "SPEECHD_ADDRESS": f"unix_socket:{self._sockets}/speech",
        }
        self._start_display()
        self._serve("bus", [
            "dbus-daemon", "--session", "--nofork", f"--address=unix:path={self._sockets}/bus",
        ])  # fmt: skip
        # Asking for the accessibility bus starts it.
        self.run("dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                 "org.a11y.Bus.GetAddress")  # fmt: skip
        ready = shlex.join(["touch", f"{self._sockets}/openbox"])
        self._serve("openbox", ["openbox", "--startup", ready])
        self._serve("sound", [
            "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
            "--high-priority=no", "-L", "module-null-sink sink_name=desk norewinds=1",
            "-L", f"module-native-protocol-unix socket={self._sockets}/sound auth-anonymous=1",
        ])  # fmt: skip
        if self._layout:
            self.set_layout(self._layout)
        if self._wants_orca:
            self.start_orca()

    def _serve(self, name, command):
        """Start a server, and wait for the file that shows that it is ready."""
        self.wait_for(command[0], (self._sockets / name).exists, self.spawn(command))

    def _start_display(self):
        number = self.home / "display"
        with number.open("w") as file:
            options = f"-displayfd {file.fileno()} -nolisten tcp -noreset -screen 0 {self._size}x24"
            server = self.spawn(["Xvfb", *options.split()], pass_fds=[file.fileno()])
        self.wait_for("Xvfb", lambda: number.read_text().endswith("\n"), server)
        self.env["DISPLAY"] = ":" + number.read_text().strip()

    def _start_speech(self):
        config = self.home / ".config/speech-dispatcher/speechd.conf"
        config.parent.mkdir(parents=True)
        config.write_text(
            f'{(SPEECH_SETTINGS / config.name).read_text()}\nAudioOutputMethod "pulse"\n'
            f'AddModule "espeak-ng" "sd_espeak-ng" "{SPEECH_SETTINGS}/modules/espeak-ng.conf"\n'
        )
        server = self._sockets / "speech"
        self._serve(
            "speech", ["speech-dispatcher", "-s", "-t", "0", "-c", "unix_socket", "-S", server]
        )
        self._tap = SpeechTap(self._sockets / "tap", server, self.now)
        self._cleanup.callback(self._tap.close)

    def tapped_speech(self):
        """The environment in which all that a program says is noted in `utterances`."""
        if self._tap is None:
            self._start_speech()
        return {"SPEECHD_ADDRESS": f"unix_socket:{self._sockets}/tap"}

    def start_orca(self, braille_cells=0):
        """Start the screen reader, and wait for the end of its greeting."""
        others = subprocess.run(
            ["pgrep", "-r", "D,R,S,T", "-u", str(os.getuid()), "-x", "orca"], capture_output=True
        )
        if others.stdout:
            raise OrcaBusyError("Orca is already running, and allows one copy for each user")
        tapped = self.tapped_speech()
        profile = self.home / ".local/share/orca/user-settings.conf"
        profile.parent.mkdir(parents=True, exist_ok=True)
        profile.write_text(json.dumps(_FAST_TALKER))
        before = len(self.utterances)
        taps = ["key_tap.py", *["braille_tap.py"] * bool(braille_cells)]
        code = "".join(Path(__file__).with_name(tap).read_text() for tap in taps)
        profile.with_name("orca-customizations.py").write_text(code)
        (self.home / "keys-seen").touch()
        braille = ["--enable" if braille_cells else "--disable", "braille"]
        tapped["BRAILLE_CELLS"] = str(braille_cells)
        self._orca = self.spawn(["orca", "--disable", "key-echo", *braille], tapped)
        self.wait_for("Orca", lambda: self.utterances[before:], self._orca, timeout=60)
        self.wait_for("Orca's greeting", lambda: self.utterances[before].over)
        self._reported = before + 1

    def stop_orca(self):
        """End this desk's screen reader. What it said stays in `utterances`."""
        if self._orca is not None:
            self.stop(self._orca)

    @contextlib.contextmanager
    def orca_held_up(self):
        """As on a very busy machine: Orca gets no time at all."""
        self._orca.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._orca.send_signal(signal.SIGCONT)

    def active_window(self):
        """The id of the window that has the keyboard, or "" if there is none."""
        with contextlib.suppress(DeskError):
            window = self.run("xdotool", "getactivewindow")  # May name a closed window.
            if window == self.run("xdotool", "getwindowfocus"):
                return window.strip()
        return ""

    def launch(self, command, env=None, **options):
        """Start an app and wait until its window has the keyboard."""
        before = self.active_window()
        app = self.spawn(command, env, **options)
        self.wait_for(command[0], lambda: self.active_window() not in ("", before), app)
        return app

    def window_size(self):
        """The active window's width and height, without its frame."""
        lines = self.run("xdotool", "getactivewindow", "getwindowgeometry", "--shell").split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def resize(self, width, height):
        """Put the active window top left and resize it. Returns the size that it accepted."""
        self.run("xdotool", "getactivewindow", "windowmove", 0, 0, "windowsize", width, height)
        with contextlib.suppress(DeskError):  # A window may refuse to be that small.
            self.wait_for("resize", lambda: self.window_size() == (width, height), timeout=2)
        return self.window_size()

    def set_layout(self, layout):
        """Choose the keyboard layout by its setxkbmap name, such as fr, ru or us(dvorak)."""
        self.run("setxkbmap", "-layout", layout)

    def key(self, *keys):
        """Press keys by xdotool name (Tab, space, ctrl+n), or by place: an X key code above 9."""
        if not self._has_orca:
            self.run("xdotool", "key", "--delay", 60, *keys)
            return
        for *held, key in (str(chord).split("+") for chord in keys):
            for modifier in held:
                self._send_and_let_orca_see(1, "keydown", modifier)
            self._send_and_let_orca_see(2, "key", "--delay", 60, key)
            for modifier in held:
                self._send_and_let_orca_see(1, "keyup", modifier)

    @property
    def _has_orca(self):
        return self._orca is not None and self._orca.poll() is None

    def _send_and_let_orca_see(self, events, *command):
        """Keys queue on their way to a busy Orca, and a change of focus can overtake them.

        The late key then silences the very words that it caused.
        """
        seen = self.home / "keys-seen"
        wanted = seen.stat().st_size + events
        self.run("xdotool", *command)
        with contextlib.suppress(DeskError):  # A window that has closed passes on no key.
            self.wait_for("Orca", lambda: seen.stat().st_size >= wanted, timeout=5)

    def key_down(self, key):
        """Hold a key, which repeats as a real one does, until `key_up`."""
        self.run("xdotool", "keydown", key)

    def key_up(self, key):
        self.run("xdotool", "keyup", key)

    def type(self, text):
        """Type text, one key press a character."""
        if not self._has_orca:
            self.run("xdotool", "type", "--delay", 60, "--", text)
            return
        for sign in text:
            self._send_and_let_orca_see(2, "type", "--delay", 60, "--", sign)

    def move(self, x, y):
        """Move the pointer to a point on the screen."""
        self.run("xdotool", "mousemove", x, y)

    def click(self, x, y):
        """Click the left button at a point on the screen."""
        self.run("xdotool", "mousemove", x, y, "click", 1)

    def double_click(self, x, y):
        self.run("xdotool", "mousemove", x, y, "click", "--repeat", 2, "--delay", 60, 1)

    def act(self, name, action=""):
        """Perform an object's action (by default its first), as voice control would."""
        self.run(*ATSPI, name, action)

    @property
    def utterances(self):
        """Everything that Orca has said so far."""
        return list(self._tap.utterances) if self._tap else []

    @property
    def brailled(self):
        """All that the braille display has shown: where in its line, and the words."""
        log = self.home / "braille.txt"
        lines = log.read_text().split("\n")[:-1] if log.exists() else []
        return [(int(start), words) for start, _, words in (line.partition(" ") for line in lines)]

    def read_braille(self):
        """From what the display shows to the end of its line, by its key that pans right."""
        first, done = len(self.brailled) - 1, self.home / "panned"
        done.unlink(missing_ok=True)
        (self.home / "pan").touch()
        self.wait_for("panning", done.exists)
        windows, read = self.brailled[first:], ""
        for start, words in windows:  # A word that was cut comes again.
            read = read[: start - windows[0][0]] + words
        return read

    def hear(self, pattern, timeout=60):
        """Wait until Orca has said this and stopped, then return its new utterances.

        A silence proves nothing on a busy machine, where Orca may not have begun.
        """

        def new():
            return self.utterances[self._reported :]

        def said():
            finished = " ".join(u.text for u in new() if u.finished)
            return re.search(pattern, finished) and all(u.over for u in new())

        try:
            self.wait_for(pattern, said, timeout=timeout)
        except DeskError:
            raise DeskError("\n".join([f"never heard {pattern!r} in:", *map(str, new())])) from None
        return self.heard(quiet=0.2)

    def heard(self, quiet=1.0, timeout=30):
        """Wait for `quiet` seconds of silence, then return Orca's new utterances."""
        start = self.now()

        def silent():
            last_activity = max(start, self._tap.last_activity if self._tap else 0)
            latest = self.utterances[self._reported :][-1:]
            return self.now() - last_activity >= quiet and all(u.over for u in latest)

        while self.now() - start < timeout and not silent():
            time.sleep(0.02)
        new = self.utterances[self._reported :]
        self._reported += len(new)
        return new

    def tree(self):
        """The accessibility tree of every running app."""
        return json.loads(self.run(*ATSPI))

    def find_all(self, name=None, role=None):
        """The nodes showing now that have this name (a string or a pattern) and role."""
        return showing(self.tree(), name, role)

    def find(self, name=None, role=None, timeout=10):
        """Wait for such a node to show, and return the first, with its "centre" added."""

        def found():
            with contextlib.suppress(DeskError):  # A node can vanish while the tree is read.
                return self.find_all(name, role)

        try:
            node = self.wait_for("find", found, timeout=timeout)[0]
        except DeskError:
            wanted = f"{role or 'node'} named {name!r}"
            raise DeskError(f"no showing {wanted} in:\n{outline(self.tree())}") from None
        return {**node, "centre": centre(node)}

    def watch_focus(self):
        """From now on, the result gives what last took the focus, and how many seconds ago."""
        log = self.home / f"{Path(SYSTEM_PYTHON).name}.log"
        listener = self.spawn([*ATSPI, "--focus"])

        def latest():
            *_, line = re.findall(r"^\[.*\]$", log.read_text(), re.MULTILINE)
            moment, name = json.loads(line)
            return name, time.monotonic() - moment

        self.wait_for("the focus listener", lambda: "[0," in log.read_text(), listener)
        return latest

    def screenshot(self, path):
        """Save a picture of the whole screen."""
        self.run("import", "-silent", "-window", "root", path)

    def record(self, path):
        """Record all sound to a WAV file, until `stop` or the desktop's end."""
        options = ["--device=desk.monitor", "--file-format=wav", "--latency-msec=50"]
        recorder = self.spawn(["parecord", *options, Path(path).absolute()])
        self.wait_for(
            "parecord", lambda: self.run("pactl", "list", "short", "source-outputs"), recorder
        )
        return recorder
