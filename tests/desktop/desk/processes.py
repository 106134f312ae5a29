"""Programs that share a throw-away home folder, and end together."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

MARKER = "PRIVATE_DESK"
# Qt prints this for each client of the accessibility bus, whatever the app does.
NOISE = 'does not implement "GetApplicationBusAddress"'


class DeskError(RuntimeError):
    """The desktop could not do what was asked."""


class Processes:
    """Starts programs in one environment; leaving the `with` block ends every one."""

    def __enter__(self):
        self._born = time.monotonic()
        with contextlib.ExitStack() as self._cleanup:
            self.home = Path(tempfile.mkdtemp(prefix="desk-"))
            self.env = {  # The XDG folders default to places under HOME.
                "PATH": os.environ.get("PATH", os.defpath),
                "LANG": "C.UTF-8",
                "HOME": str(self.home),
                MARKER: str(self.home),
            }
            self._cleanup.callback(shutil.rmtree, self.home, ignore_errors=True)
            self._cleanup.callback(self._end_descendants)
            self._start()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def _start(self):
        """Start the programs that are always there."""

    def now(self):
        """Seconds since the start: the clock that utterances use."""
        return time.monotonic() - self._born

    def log(self, program="*"):
        """What a program (by file name; by default, every one) has printed so far."""
        paths = sorted(self.home.glob(f"{program}.log"))
        text = "".join(path.read_text(errors="replace") for path in paths)
        return "".join(line for line in text.splitlines(keepends=True) if NOISE not in line)

    def wait_for(self, what, ready, process=None, timeout=30):
        """Poll until `ready()` gives something, and return that; fail early if `process` ends."""
        deadline = self.now() + timeout
        while not (result := ready()):
            if process is not None and process.poll() is not None:
                output = self.log(Path(process.args[0]).name)
                raise DeskError(f"{what}: exited with status {process.returncode}\n{output}")
            if self.now() > deadline:
                raise DeskError(f"{what}: not ready after {timeout} s\n{self.log()[-2000:]}")
            time.sleep(0.02)
        return result

    def spawn(self, command, env=None, **options):
        """Start a program, in the home folder unless `cwd` says otherwise."""
        options.setdefault("cwd", self.home)
        with (self.home / f"{Path(command[0]).name}.log").open("ab") as log:
            process = subprocess.Popen(
                command,
                env={**self.env, **(env or {})},
                start_new_session=True,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **options,
            )
        self._cleanup.callback(self.stop, process)
        return process

    @staticmethod
    def stop(process):
        """End a program that was started here, with its process group."""
        for sign in (signal.SIGTERM, signal.SIGKILL):
            if process.poll() is None:
                os.killpg(process.pid, sign)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(timeout=2)

    def run(self, *command):
        """Run a short command and return what it printed."""
        done = subprocess.run(
            list(map(str, command)), env=self.env, capture_output=True, text=True, timeout=60
        )
        if done.returncode:
            raise DeskError(f"{command[0]}: status {done.returncode}\n{done.stderr}")
        return done.stdout

    def pids(self):
        """Every live process that inherited this environment, whoever its parent is now."""
        marker = os.fsencode(f"{MARKER}={self.home}")
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if marker in (process / "environ").read_bytes().split(b"\0"):
                    found.append(int(process.name))
        return found

    def _end_descendants(self):
        # D-Bus services and voice modules can outlive their parent and leave its group.
        def none_left():
            pids = self.pids()
            for pid in pids:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            return not pids

        self.wait_for("the end of every process", none_left)
