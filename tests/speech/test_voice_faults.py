"""The voice under faults: every utterance ends, and speech comes back by itself."""

import gc
import os
import signal
import subprocess
import sys
import time

import pytest

from oldmaid_qt.speech import retry_timer, watchdog
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.voice import Fault, Voice
from tests.processes import send_signal
from tests.speech.faults import GAME, is_alive, keep_asking
from tests.speech.listening import NO_VOICES, Listener, sounding_seconds, write_tone
from tests.speech.sound_server import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs espeak and PulseAudio")


@pytest.fixture
def server(sound):
    return sound


@pytest.fixture
def listener(qtbot, server):
    listener = Listener(qtbot)
    yield listener
    listener.voice.close()


def assert_recovers(listener, server):
    listener.wait(lambda: listener.voice.ready)
    with server.record() as recording:
        assert listener.say("Old Maid") == "finished"
    assert sounding_seconds(recording) > 0.1
    ended = [number for number, event in listener.events if event != "started"]
    assert len(ended) == len(set(ended))


@pytest.mark.slow
def test_no_sound_server_until_one_starts(listener, server):
    server.stop()
    assert listener.say() is Fault.NO_SOUND
    assert listener.say() is Fault.NO_SOUND
    assert listener.voice.voices.speaking("en")
    server.start()
    assert_recovers(listener, server)


@pytest.mark.slow
def test_a_killed_child(listener, server):
    utterance = listener.begin()
    send_signal(listener.voice.process_id, signal.SIGKILL)
    assert listener.outcome(utterance) is Fault.CRASHED
    assert listener.say() is Fault.CRASHED
    assert_recovers(listener, server)


@pytest.mark.slow
def test_a_frozen_child(listener, server):
    utterance = listener.begin()
    child = listener.voice.process_id
    send_signal(child, signal.SIGSTOP)
    assert listener.outcome(utterance) is Fault.CRASHED
    assert_recovers(listener, server)
    assert not is_alive(child)


REQUESTS = {
    "say": lambda voice, cue: voice.say("Go", language="en"),
    "say and stop": lambda voice, cue: (voice.say("Go", language="en"), voice.stop()),
    "cue": lambda voice, cue: voice.play_cue(cue, 1),
    "hold": lambda voice, cue: voice.hold_awake(True),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", REQUESTS)
def test_no_run_of_requests_keeps_a_frozen_child(listener, server, tmp_path, kind):
    voice, cue = listener.voice, write_tone(tmp_path / "cue.wav", 0.1)
    listener.wait_until_ready()
    child = voice.process_id
    send_signal(child, signal.SIGSTOP)
    keep_asking(listener, lambda: REQUESTS[kind](voice, cue), until=lambda: not is_alive(child))
    assert_recovers(listener, server)


@pytest.mark.slow
def test_what_a_frozen_child_never_took_is_said_by_the_next(listener, server):
    listener.wait_until_ready()
    send_signal(listener.voice.process_id, signal.SIGSTOP)
    listener.begin()
    send_signal(listener.voice.process_id, signal.SIGSTOP)
    with server.record() as recording:
        assert listener.say("Old Maid") == "finished"
    assert sounding_seconds(recording) > 0.1


@pytest.mark.slow
def test_an_utterance_fails_if_the_next_child_freezes_too(listener):
    listener.wait_until_ready()
    voice = listener.voice
    send_signal(voice.process_id, signal.SIGSTOP)
    utterance = listener.begin()
    send_signal(voice.process_id, signal.SIGSTOP)
    keep_asking(listener, lambda: voice.hold_awake(True), until=lambda: voice.fault)
    assert listener.outcome(utterance) is Fault.CRASHED


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["say", "say and stop"])
def test_no_run_of_requests_keeps_a_child_whose_synthesizer_hangs(
    listener, server, tmp_path, monkeypatch, kind
):
    (tmp_path / "sitecustomize.py").write_text(
        "import time, pyttsx3.engine\n"
        "save = pyttsx3.engine.Engine.save_to_file\n"
        "def hang_or_save(engine, text, *rest):\n"
        "    time.sleep(600 if 'Hang' in text else 0)\n"
        "    save(engine, text, *rest)\n"
        "pyttsx3.engine.Engine.save_to_file = hang_or_save\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    listener.wait_until_ready()
    voice, child = listener.voice, listener.voice.process_id
    listener.begin("Go. Hang.")
    keep_asking(listener, lambda: REQUESTS[kind](voice, None), until=lambda: not is_alive(child))
    assert_recovers(listener, server)


@pytest.mark.slow
def test_a_child_that_was_stopped_at_any_point_is_kept(listener, qtbot, monkeypatch):
    listener.wait_until_ready()
    voice, child = listener.voice, listener.voice.process_id
    monkeypatch.setattr(watchdog, "PROGRESS_DEADLINE_MS", watchdog.ANSWER_DEADLINE_MS)
    listener.begin()
    listener.begin("Rendered whole, and then stopped.")
    REQUESTS["say and stop"](voice, None)
    qtbot.wait(watchdog.ANSWER_DEADLINE_MS + 1000)
    assert (voice.process_id, voice.ready) == (child, True)


@pytest.mark.slow
def test_neither_long_speech_nor_a_stalled_game_misses_the_deadline(listener, server, monkeypatch):
    utterance = listener.begin()
    monkeypatch.setattr(watchdog, "PROGRESS_DEADLINE_MS", 1500)
    with server.record() as recording:
        listener.wait(lambda: recording.seconds > 0.7)
        recording.run_on(1.7)  # No Qt events are handled meanwhile.
        listener.wait(lambda: recording.seconds > 2.7)
    assert listener.of(utterance) == ["started"]


SLEEPER = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.voice import Voice

app, voice = QCoreApplication(), Voice(NaturalVoices(Path("no such folder")))
voice.started.connect(lambda: print(voice.process_id, flush=True))
voice.finished.connect(lambda: app.exit(0))
voice.failed.connect(lambda: app.exit(1))
voice.say("Pick a card. " * 3, language="en")
sys.exit(app.exec())
"""


@pytest.mark.slow
def test_a_sentence_goes_on_after_the_lid_was_closed(server):
    with subprocess.Popen([sys.executable, "-c", SLEEPER], stdout=subprocess.PIPE) as game:
        child = int(game.stdout.readline())
        for process in (child, game.pid):
            send_signal(process, signal.SIGSTOP)
        time.sleep(watchdog.PROGRESS_DEADLINE_MS / 1000 + 2)
        for process in (game.pid, child):  # The game wakes first, and finds no word from it.
            send_signal(process, signal.SIGCONT)
            time.sleep(0.3)
        assert game.wait(60) == 0


@pytest.mark.slow
def test_a_restarted_server(listener, server):
    utterance = listener.begin()
    server.restart()
    assert listener.outcome(utterance) is Fault.NO_SOUND
    assert_recovers(listener, server)


@pytest.mark.slow
def test_a_frozen_server(listener, server):
    utterance = listener.begin()
    server.freeze()
    assert listener.outcome(utterance) is Fault.NO_SOUND
    assert listener.say() is Fault.NO_SOUND
    server.thaw()
    assert_recovers(listener, server)


@pytest.mark.slow
def test_with_no_engine_cues_play_until_one_is_installed(listener, server, tmp_path, monkeypatch):
    broken = tmp_path / "site" / "sitecustomize.py"
    missing = tmp_path / "espeak-is-missing"
    missing.touch()
    broken.parent.mkdir()
    broken.write_text(
        "import os, sys\n"
        "print('noise, with no end of line', end='', flush=True)\n"
        "def refuse(event, arguments):\n"
        "    if event == 'ctypes.dlopen' and 'espeak' in str(arguments[0]):\n"
        f"        if os.path.exists({str(missing)!r}):\n"
        "            raise OSError\n"
        "sys.addaudithook(refuse)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(broken.parent), prepend=os.pathsep)
    assert listener.say() is Fault.NO_ENGINE
    with server.record() as recording:
        listener.voice.play_cue(write_tone(tmp_path / "cue.wav", 0.2), 1)
        listener.wait(recording.bursts)
    missing.unlink()
    assert_recovers(listener, server)


@pytest.mark.slow
def test_a_child_that_always_dies_is_started_ever_less_often(qtbot, tmp_path, monkeypatch):
    starts = tmp_path / "starts"
    python = tmp_path / "python"
    python.write_text(f"#!/bin/sh\necho >> '{starts}'\n")
    python.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(python))
    listener = Listener(qtbot)
    delays = [retry_timer.FIRST_RETRY_MS * 2**n / 1000 for n in range(3)]
    assert listener.say() is Fault.CRASHED
    first = starts.stat().st_mtime
    for _ in range(100_000):
        if len(starts.read_text()) > len(delays):
            break
        assert listener.say() is Fault.CRASHED
    listener.voice.close()
    assert starts.stat().st_mtime - first > 0.7 * sum(delays)


def test_a_child_that_cannot_start(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    listener = Listener(qtbot)
    assert listener.say() is Fault.CRASHED
    listener.voice.close()


@pytest.mark.slow
def test_close_ends_even_a_frozen_child_and_the_voice_can_start_again(listener):
    utterance = listener.begin()
    child = listener.voice.process_id
    send_signal(child, signal.SIGSTOP)
    listener.voice.close()
    assert not is_alive(child)
    assert listener.say() == "finished"
    assert listener.of(utterance) == ["started"]


@pytest.mark.parametrize("deleted_by", ["Qt", "Python"])
def test_a_voice_that_is_never_closed_ends_its_child(qtbot, server, deleted_by):
    voice = Voice(NaturalVoices(NO_VOICES))
    voice.start()
    child = voice.process_id
    assert is_alive(child)
    if deleted_by == "Qt":
        voice.deleteLater()
    else:
        del voice
        gc.collect()
    qtbot.waitUntil(lambda: not is_alive(child))


@pytest.mark.parametrize("ending", ["exit", "kill", "kill with the child frozen"])
def test_nothing_outlives_the_game(server, tmp_path, ending):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"TMPDIR": str(tmp_path), "LC_ALL": "C.UTF-8"}
    with subprocess.Popen([sys.executable, "-c", GAME], env=environment, **pipes) as game:
        child = int(game.stdout.readline())
        assert is_alive(child)
        if "frozen" in ending:
            send_signal(child, signal.SIGSTOP)
        if "kill" in ending:
            game.kill()
        assert game.communicate(timeout=30) == (b"", b"")
    wait_for(lambda: not is_alive(child), "the child to end")
    assert list(tmp_path.iterdir()) == []
