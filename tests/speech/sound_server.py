"""A private PulseAudio with a null sink, which a test can record, stop, freeze and restart.

with SoundServer() as server:       # skips the test where PulseAudio is missing
    server.route(monkeypatch)       # processes started from now on play here, or nowhere
    with server.record() as recording:
        ...
    recording.bursts()              # [(start, end), ...] in seconds
    server.add_sink("headphones")   # plugs in another output; "test" stays the default
    server.add_microphone()         # plugs one in, which hears server.say_into_microphone(...)
"""

import io
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import threading
import time
import wave
from array import array
from itertools import groupby
from pathlib import Path

import pytest

from tests.processes import send_signal

RATE = 22_050
WINDOW = RATE // 200
LOUD = 200
SHORTEST_BREAK = 8  # Samples. Fewer zeros in a row are part of a wave.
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
        self._sink_modules = {}
        self._talkers = []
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
        while self._talkers:
            talker = self._talkers.pop()
            talker.kill()
            talker.wait()
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None
        self._socket.unlink(missing_ok=True)

    def restart(self):
        self.stop()
        self.start()

    def freeze(self):
        send_signal(self._process.pid, signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def add_sink(self, name, description=None, channels=2):
        escaped = (description or name).replace("'", r"\'")
        self._pactl("set-default-sink", "test")
        self._sink_modules[name] = self._pactl(
            *("load-module", "module-null-sink", f"sink_name={name}", "norewinds=1"),
            *(f"rate={RATE}", f"channels={channels}"),
            f"sink_properties='device.description=\"{escaped}\"'",
        ).strip()

    def remove_sink(self, name):
        """Unplug a sink that was added. A recording of it goes on with the default sink."""
        self._pactl("unload-module", self._sink_modules.pop(name))

    def add_microphone(self):
        """It is fed by a sink of its own, "mouth", which is listed among the outputs."""
        self.add_sink("mouth", channels=1)
        self._pactl(
            *("load-module", "module-remap-source"),
            *("master=mouth.monitor", "source_name=microphone"),
        )
        self.set_default_source("microphone")

    def remove_microphone(self):
        self.remove_sink("mouth")

    def set_default_source(self, name):
        self._pactl("set-default-source", name)

    def say_into_microphone(self, samples_or_wav):
        """Returns at once. Takes 16-bit mono samples at RATE, or such a WAV's bytes or path."""
        sound = samples_or_wav
        if isinstance(sound, str | Path):
            sound = Path(sound).read_bytes()
        if isinstance(sound, bytes):
            sound = samples_of(sound)
        with tempfile.TemporaryFile() as file:
            file.write(array("h", sound).tobytes())
            file.seek(0)
            command = ["pacat", "--device=mouth", "--raw", "--format=s16ne", "--channels=1"]
            environment = os.environ | self.environment
            talker = subprocess.Popen([*command, f"--rate={RATE}"], stdin=file, env=environment)
        self._talkers.append(talker)

    def listener_names(self):
        """Those of the programs that are recording, from any source."""
        return re.findall(r'application.name = "(.*?)"', self._pactl("list", "source-outputs"))

    def record(self, sink="test", side=None):
        """Both sides mixed, or only the "left" or the "right" of a stereo sink."""
        return Recording(os.environ | self.environment, f"{sink}.monitor", side)

    def stream_names(self, sink=None):
        """Those of the programs that have this sink open, or any sink."""
        sinks = dict(re.findall(r"(?m)^(\d+)\t(\S+)", self._pactl("list", "short", "sinks")))
        listed = self._pactl("list", "sink-inputs")
        streams = re.findall(r'(?s)\tSink: (\d+).*?application.name = "(.*?)"', listed)
        return [name for number, name in streams if sink in (None, sinks.get(number))]

    def _pactl(self, *arguments):
        environment = os.environ | self.environment | {"LC_ALL": "C.UTF-8"}
        return subprocess.check_output(["pactl", *arguments], env=environment).decode()

    def _accepts(self):
        with socket.socket(socket.AF_UNIX) as client:
            return client.connect_ex(str(self._socket)) == 0


class Recording:
    """What the sink plays during a `with` block."""

    def __init__(self, environment, device="test.monitor", side=None):
        self._environment, self._device = environment, device
        self._side = (f"--channel-map=front-{side}", "--no-remix") if side else ()
        self._bytes = bytearray()

    def __enter__(self):
        self._process = subprocess.Popen(
            [
                *("parec", f"--device={self._device}", "--raw", "--latency-msec=5"),
                *("--format=s16ne", "--channels=1", f"--rate={RATE}", *self._side),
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

    @property
    def unbroken(self):
        """The samples without their stretches of pure silence.

        A busy machine feeds the sink late, and the sink plays silence meanwhile. That would move
        any measurement of pitch, of tone, or of what is heard when.
        """
        samples = array("h")
        for is_sound, run in groupby(self.samples, key=bool):
            stretch = array("h", run)
            if is_sound or len(stretch) < SHORTEST_BREAK:
                samples += stretch
        return samples

    def last(self, seconds):
        end = len(self._bytes) // 2 * 2
        return array("h", self._bytes[max(0, end - 2 * int(seconds * RATE)) : end])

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


def samples_of(wav):
    with wave.open(io.BytesIO(wav)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def loud_moments(samples):
    """The start, in seconds, of each 5 ms window that holds sound."""
    starts = range(0, len(samples), WINDOW)
    return [i / RATE for i in starts if max(map(abs, samples[i : i + WINDOW])) > LOUD]
