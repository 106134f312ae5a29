"""A private PulseAudio with a null sink, which a test can record, stop, freeze and restart.

with SoundServer() as server:       # skips the test where PulseAudio is missing
    server.route(monkeypatch)       # processes started from now on play here, or nowhere
    with server.record() as recording:
        ...
    recording.bursts()              # [(start, end), ...] in seconds
"""

import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
from array import array
from pathlib import Path

import pytest

RATE = 22_050
WINDOW = RATE // 200
LOUD = 200
PATIENCE_SECONDS = 20


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.01)


class SoundServer:
    def __init__(self):
        for program in ("pulseaudio", "parec", "pactl"):
            if shutil.which(program) is None:
                pytest.skip(f"{program} is not installed")
        # Not tmp_path: a socket's path may have only about 100 bytes.
        self._home = Path(tempfile.mkdtemp(prefix="sound-"))
        self._socket = self._home / "socket"
        self._process = None
        (self._home / "alsa.conf").touch()
        self.environment = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_COOKIE": str(self._home / "cookie"),
            # With this server down, nothing may fall back to the machine's own speakers.
            "ALSA_CONFIG_PATH": str(self._home / "alsa.conf"),
            "JACK_DEFAULT_SERVER": self._home.name,
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._home)

    def route(self, monkeypatch):
        for name, value in self.environment.items():
            monkeypatch.setenv(name, value)

    def start(self):
        home = str(self._home)
        self._process = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"),
                *("--use-pid-file=no", "--realtime=no", "--high-priority=no"),
                # Without norewinds, an idle null sink renders two seconds ahead.
                *("-L", f"module-null-sink sink_name=test rate={RATE} channels=1 norewinds=1"),
                *("-L", f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"),
            ],
            env={
                "PATH": os.environ["PATH"],
                "HOME": home,
                "XDG_RUNTIME_DIR": home,
                "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus",
                "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={home}/no-bus",
            },
            stderr=subprocess.DEVNULL,
        )
        wait_for(self._accepts, "PulseAudio")

    def stop(self):
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None
        self._socket.unlink(missing_ok=True)

    def restart(self):
        self.stop()
        self.start()

    def freeze(self):
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def record(self):
        return Recording(os.environ | self.environment)

    def stream_names(self):
        """Those of the programs that have the sink open."""
        environment = os.environ | self.environment | {"LC_ALL": "C"}
        listed = subprocess.check_output(["pactl", "list", "sink-inputs"], env=environment)
        return re.findall(r'application.name = "(.*)"', listed.decode())

    def _accepts(self):
        with socket.socket(socket.AF_UNIX) as client:
            return client.connect_ex(str(self._socket)) == 0


class Recording:
    """What the sink plays during a `with` block."""

    def __init__(self, environment, device="test.monitor"):
        self._environment, self._device = environment, device
        self._bytes = bytearray()

    def __enter__(self):
        self._process = subprocess.Popen(
            [
                *("parec", f"--device={self._device}", "--raw", "--latency-msec=5"),
                *("--format=s16ne", "--channels=1", f"--rate={RATE}"),
            ],
            env=self._environment,
            stdout=subprocess.PIPE,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        wait_for(lambda: self._bytes, "the recording to begin")
        return self

    def __exit__(self, error_type, *_):
        try:
            if error_type is None:
                self.run_on(0.1)  # For sound that is still on its way here.
        finally:
            self._process.kill()
            self._process.wait()
            self._reader.join()
            self._process.stdout.close()

    @property
    def seconds(self):
        """How much has been recorded so far."""
        return len(self._bytes) / 2 / RATE

    @property
    def samples(self):
        return array("h", self._bytes[: len(self._bytes) // 2 * 2])

    def run_on(self, seconds):
        end = self.seconds + seconds
        wait_for(lambda: self.seconds >= end, "more of the recording")

    def bursts(self, gap=0.3):
        """The start and end of each sound, where `gap` seconds of silence part two sounds."""
        bursts = []
        for start in loud_moments(self.samples):
            end = start + WINDOW / RATE
            if bursts and start - bursts[-1][1] < gap:
                start = bursts.pop()[0]
            bursts.append((start, end))
        return bursts

    def _read(self):
        while block := self._process.stdout.read1():
            self._bytes += block


def loud_moments(samples):
    """The start, in seconds, of each 5 ms window that holds sound."""
    starts = range(0, len(samples), WINDOW)
    return [i / RATE for i in starts if max(map(abs, samples[i : i + WINDOW])) > LOUD]
