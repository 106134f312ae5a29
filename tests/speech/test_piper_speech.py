"""Real Piper behind the real voice process, heard through a private PulseAudio."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from oldmaid_qt.speech import watchdog
from oldmaid_qt.speech.voice_process import piper_link
from oldmaid_qt.speech.voice_process.protocol import Model
from tests.processes import send_signal
from tests.speech import piper_model
from tests.speech.faults import GAME, is_alive, keep_asking
from tests.speech.listening import Listener, loudness, sounding_seconds
from tests.speech.measuring import pitch_ratio
from tests.speech.piper_model import FOLDER, MODEL, VOICE_ID
from tests.speech.piper_wheel import needs_piper
from tests.speech.sound_server import wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="needs espeak and PulseAudio"),
    needs_piper,
]


@pytest.fixture(scope="module", autouse=True)
def model():
    if not piper_model.fetch():
        pytest.skip(f"{MODEL.name} could not be downloaded")


@pytest.fixture
def listen(qtbot, sound):
    listeners = []

    def listen(folder=FOLDER):
        listeners.append(Listener(qtbot, piper_folder=folder))
        listeners[-1].wait_until_ready()
        return listeners[-1]

    yield listen
    for listener in listeners:
        listener.voice.close()


def workers_of(parent):
    """The processes of Piper that a process has started."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            if f"PPid:\t{parent}\n" in (folder / "status").read_text():
                found += [int(folder.name)] * (b"piper_worker" in (folder / "cmdline").read_bytes())
    return found


def worker_of(listener):
    listener.wait(lambda: workers_of(listener.voice.process_id))
    return workers_of(listener.voice.process_id)[0]


def hear(listener, sound, text="Old Maid", **options):
    with sound.record() as recording:
        assert listener.say(text, **options) == "finished"
    assert recording.bursts()
    return recording


def test_piper_speaks_at_a_rate_and_volume_and_from_the_cache(listen, sound):
    listener = listen()
    assert [v.id for v in listener.voice.voices.speaking("en_US")][-1] == VOICE_ID
    hear(listener, sound)
    assert workers_of(listener.voice.process_id) == []

    slow = hear(listener, sound, voice_id=VOICE_ID, rate=100)
    listener.voice.prepare(["Go on. Old Maid"], language="en", voice_id=VOICE_ID, rate=300)
    fast = hear(listener, sound, voice_id=VOICE_ID, rate=300, volume=0.25)
    assert sounding_seconds(fast) < 0.7 * sounding_seconds(slow)
    assert loudness(fast) < 0.4 * loudness(slow)

    # With Piper frozen, only what was prepared can be heard, and a line begins with that.
    worker = worker_of(listener)
    send_signal(worker, signal.SIGSTOP)
    with sound.record() as recording:
        line = listener.voice.say("Go on. Walt.", language="en", voice_id=VOICE_ID, rate=300)
        listener.wait(recording.bursts)
    assert (listener.of(line)[1:], is_alive(worker)) == ([], True)
    send_signal(worker, signal.SIGCONT)
    assert listener.outcome(line) == "finished"


def test_one_rendering_of_pipers_serves_every_pitch(listen, sound):
    listener = listen()
    usual = hear(listener, sound, voice_id=VOICE_ID).unbroken
    worker = worker_of(listener)
    send_signal(worker, signal.SIGSTOP)
    for pitch in (-6, 6):
        heard = hear(listener, sound, voice_id=VOICE_ID, pitch=pitch).unbroken
        assert pitch_ratio(heard, usual) == pytest.approx(2 ** (pitch / 12), rel=0.08)
    assert is_alive(worker)


def test_a_slow_load_trips_no_deadline_and_holds_up_nothing(listen, sound, qtbot, monkeypatch):
    listener = listen()
    monkeypatch.setattr(watchdog, "PROGRESS_DEADLINE_MS", 1500)
    waiting = listener.voice.say("Old Maid", language="en", voice_id=VOICE_ID)
    worker = worker_of(listener)
    listener.wait(lambda: "onnxruntime" in Path(f"/proc/{worker}/maps").read_text())
    send_signal(worker, signal.SIGSTOP)
    qtbot.wait(1800)
    listener.voice.stop()
    hear(listener, sound)
    assert (listener.of(waiting), is_alive(worker)) == ([], True)
    send_signal(listener.voice.process_id, signal.SIGKILL)
    wait_for(lambda: not is_alive(worker), "Piper to end with the voice process")


@pytest.mark.parametrize("flaw", ["missing", "damaged", "no library"])
def test_a_voice_that_does_not_work_gives_way_to_the_systems(
    listen, sound, tmp_path, monkeypatch, flaw
):
    model = tmp_path / MODEL.name
    shutil.copy(f"{MODEL}.json", tmp_path)
    if flaw == "no library":
        model.symlink_to(MODEL)
        (tmp_path / "piper.py").write_text("raise ImportError")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    else:
        with MODEL.open("rb") as whole:
            model.write_bytes(whole.read(100_000))
    listener = listen(tmp_path)
    assert listener.voice.voices.speaking("en")[-1].id == VOICE_ID
    if flaw == "missing":
        model.unlink()
    child = listener.voice.process_id
    hear(listener, sound, voice_id=VOICE_ID)
    assert (listener.voice.process_id, workers_of(child)) == (child, [])


def test_the_systems_voice_speaks_for_a_frozen_piper_however_often_it_is_asked(listen, sound):
    listener = listen()
    hear(listener, sound, voice_id=VOICE_ID)
    worker, before = worker_of(listener), len(listener.events)
    send_signal(worker, signal.SIGSTOP)
    with sound.record() as recording:
        keep_asking(
            listener,
            lambda: listener.voice.say("Walt picks a card.", language="en", voice_id=VOICE_ID),
            until=recording.bursts,
        )
    assert is_alive(worker)  # Its own deadline is much longer.
    assert {event for _, event in listener.events[before:]} <= {"started", "finished"}


def test_a_frozen_piper_is_killed_and_started_again(monkeypatch):
    link, model = piper_link.PiperLink(), Model(str(MODEL), 0)
    try:
        assert link.begin("Go", model, 150).result()
        [worker] = workers_of(os.getpid())
        send_signal(worker, signal.SIGSTOP)
        monkeypatch.setattr(piper_link, "RENDER_SECONDS", 0)
        assert link.begin("Go", model, 150).result()
        assert not is_alive(worker)
    finally:
        link._end_worker()


def test_piper_does_not_outlive_a_killed_game(sound):
    script = GAME.replace("Voice()", "Voice(piper_folder=Path(sys.argv[1]))")
    script = "from pathlib import Path" + script.replace('"en"', f'"en", voice_id="{VOICE_ID}"')
    command = [sys.executable, "-c", script, FOLDER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        [worker] = workers_of(int(game.stdout.readline()))
        game.kill()
    wait_for(lambda: not is_alive(worker), "Piper to end")


@pytest.mark.parametrize("failure", ["raise OSError", "os._exit(11)"])
def test_piper_speaks_though_the_systems_engine_fails_or_crashes_as_it_loads(
    listen, sound, tmp_path, monkeypatch, failure
):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "def fail(event, arguments):\n"
        "    if event == 'ctypes.dlopen' and 'libespeak' in str(arguments[0]):\n"
        f"        {failure}\n"
        "sys.addaudithook(fail)\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    listener = listen()
    assert [voice.id for voice in listener.voice.voices.speaking("en")] == [VOICE_ID]
    with sound.record() as recording:
        assert listener.say("Old Maid") == "finished"
    assert sounding_seconds(recording) > 0.1
