"""The real recording process, on a virtual microphone."""

import signal
import sys
from pathlib import Path

import pytest

from oldmaid_qt.speech import recorder as recorder_module
from oldmaid_qt.speech.recorder import Recorder, RecordingFault
from oldmaid_qt.speech.voice_process.samples import frames
from tests.processes import send_signal
from tests.speech.faults import keep_asking
from tests.speech.listening import PATIENCE_MS
from tests.speech.measuring import hum, loudest, share_at
from tests.speech.sound_server import samples_of

pytestmark = pytest.mark.slow


class Studio:
    def __init__(self, qtbot, sound):
        self.recorder, self.levels, self.ends = Recorder(), [], []
        self._qtbot, self._sound = qtbot, sound
        self.recorder.level.connect(self.levels.append)
        self.recorder.finished.connect(self.ends.append)
        self.recorder.failed.connect(self.ends.append)

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def listen(self):
        with self._qtbot.waitSignal(self.recorder.listening, timeout=PATIENCE_MS):
            self.recorder.start()
        assert self.recorder.is_recording

    def hear_some_of_a_long_hum(self):
        self.listen()
        self._sound.say_into_microphone(hum(10))
        self.wait(lambda: sum(level > 0.5 for level in self.levels) >= 4)

    def outcome(self):
        self.wait(lambda: self.ends)
        assert not self.recorder.is_recording
        (end,) = self.ends
        return end


@pytest.fixture
def studio(qtbot, sound):
    studio = Studio(qtbot, sound)
    yield studio
    studio.recorder.cancel()


def test_a_name_is_recorded_and_the_microphone_is_open_only_meanwhile(studio, sound):
    sound.add_microphone()
    sound.set_default_source("test.monitor")  # Even so, the microphone is what it listens to.
    assert sound.listener_names() == []
    studio.listen()
    assert sound.listener_names() == ["oldmaid"]
    sound.say_into_microphone(hum(0.6, height=1500))
    clip = samples_of(studio.outcome())
    assert frames(0.5) < len(clip) < frames(1.2)
    assert share_at(clip, 440) > 0.9
    assert loudest(clip) == pytest.approx(-15, abs=1)
    assert 0 <= min(studio.levels) < 0.1 < 0.4 < max(studio.levels) <= 1
    studio.wait(lambda: not sound.listener_names())


def test_the_computers_own_sound_is_no_microphone(studio):
    studio.recorder.start()
    assert studio.outcome() is RecordingFault.NO_MICROPHONE


def test_there_is_no_microphone_without_a_sound_server(studio, sound):
    sound.stop()
    studio.recorder.start()
    assert studio.outcome() is RecordingFault.NO_MICROPHONE


def test_a_frozen_sound_server_is_given_up(studio, sound, monkeypatch):
    monkeypatch.setattr(recorder_module, "START_DEADLINE_MS", 1000)
    sound.add_microphone()
    sound.freeze()
    studio.recorder.start()
    assert studio.outcome() is RecordingFault.NO_MICROPHONE


def test_no_run_of_presses_keeps_a_frozen_recording(studio, sound):
    sound.add_microphone()
    studio.listen()
    recorder = studio.recorder
    send_signal(recorder._process.processId(), signal.SIGSTOP)
    keep_asking(studio, lambda: (recorder.start(), recorder.stop()), until=lambda: studio.ends)
    assert studio.ends == [RecordingFault.NO_MICROPHONE]


def test_a_microphone_that_gives_only_zeros_ends_by_itself_as_shut_off(studio, sound):
    sound.add_microphone()
    studio.listen()
    assert studio.outcome() is RecordingFault.SHUT_OFF
    assert 40 <= len(studio.levels) <= 60
    studio.wait(lambda: not sound.listener_names())


@pytest.mark.parametrize("is_unplugged", [False, True])
def test_stopping_or_unplugging_keeps_what_was_heard(studio, sound, is_unplugged):
    sound.add_microphone()
    studio.hear_some_of_a_long_hum()
    (sound.remove_microphone if is_unplugged else studio.recorder.stop)()
    assert frames(0.2) < len(samples_of(studio.outcome())) < frames(4)


def test_a_cancelled_recording_says_nothing_and_another_can_begin_at_once(studio, sound):
    sound.add_microphone()
    studio.hear_some_of_a_long_hum()
    studio.recorder.cancel()
    studio.listen()
    studio.recorder.cancel()
    studio.wait(lambda: not sound.listener_names())
    assert studio.ends == [] and not studio.recorder.is_recording


@pytest.mark.skipif(sys.platform == "win32", reason="a script stands in for the app")
def test_the_standalone_app_records_as_itself(qtbot, sound, tmp_path, monkeypatch):
    entry = Path(__file__).parents[2] / "scripts/standalone/entry.py"
    app = tmp_path / "oldmaid"
    app.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{entry}" "$@"\n')
    app.chmod(0o700)
    monkeypatch.setenv("PYTHONPATH", str(entry.parents[2]))
    monkeypatch.setattr(sys, "executable", str(app))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    sound.add_microphone()
    studio = Studio(qtbot, sound)
    studio.listen()
    studio.recorder.stop()
    assert studio.outcome() is RecordingFault.NOTHING_HEARD
