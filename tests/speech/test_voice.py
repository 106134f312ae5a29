"""The voice at work: real espeak, heard through a private PulseAudio."""

import subprocess
import sys

import pytest

from oldmaid_qt.speech.voice import Fault
from oldmaid_qt.speech.voice_process.protocol import encode
from tests.speech.listening import (
    LONG_TEXT,
    PATIENCE_MS,
    Listener,
    loudness,
    sounding_seconds,
    write_tone,
)
from tests.speech.sound_server import SoundServer, wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs espeak and PulseAudio")


@pytest.fixture(scope="module")
def server():
    with SoundServer() as server:
        yield server


@pytest.fixture
def listener(qtbot, server, monkeypatch):
    server.route(monkeypatch)
    listener = Listener(qtbot)
    yield listener
    listener.voice.close()


@pytest.mark.slow
def test_every_sentence_in_a_row_is_heard(listener, server):
    for sentence in ("Your turn.", "A pair!", "Rose is safe.", "Your turn."):
        with server.record() as recording:
            assert listener.say(sentence) == "finished"
        assert sounding_seconds(recording) > 0.1, sentence
    assert listener.events == [(n, e) for n in (1, 2, 3, 4) for e in ("started", "finished")]


@pytest.mark.slow
def test_nothing_is_lost_if_the_child_ends_on_finished(listener, server):
    listener.wait_until_ready()
    with server.record() as whole:
        listener.say("Old Maid")
        whole.run_on(0.3)
    listener.voice.finished.connect(listener.voice.close)
    with server.record() as cut:
        listener.say("Old Maid")
    assert sounding_seconds(cut) == pytest.approx(sounding_seconds(whole), abs=0.03)


def test_voices_are_listed_best_first(listener, qtbot):
    voice = listener.voice
    assert (voice.voices.speaking("en"), voice.process_id) == ([], 0)
    with qtbot.waitSignal(voice.voices.changed, timeout=PATIENCE_MS):
        voice.start()
    best = {
        code: voice.voices.speaking(code)[0].languages[0] for code in ("en", "fr", "pt_BR", "de_AT")
    }
    assert best == {"en": "en-gb", "fr": "fr-fr", "pt_BR": "pt-br", "de_AT": "de"}
    assert all(found.languages[0].startswith("fr") for found in voice.voices.speaking("fr"))


@pytest.mark.slow
def test_french_is_never_spoken_by_an_english_voice(listener, server):
    def length(**options):
        with server.record() as recording:
            assert listener.say("100", rate=150, **options) == "finished"
        return sounding_seconds(recording)

    english = length(language="en")  # "One hundred" is far longer than "cent".
    for voice_id in ("", "no such voice", listener.voice.voices.speaking("en")[0].id):
        assert 0.1 < length(language="fr", voice_id=voice_id) < 0.7 * english


@pytest.mark.slow
def test_rate_and_volume_are_obeyed(listener, server):
    with server.record() as slow_and_loud:
        listener.say("Old Maid", rate=150)
    with server.record() as fast_and_soft:
        listener.say("Old Maid", rate=350, volume=0.25)
    assert 0 < sounding_seconds(fast_and_soft) < 0.7 * sounding_seconds(slow_and_loud)
    assert loudness(fast_and_soft) < 0.4 * loudness(slow_and_loud)


@pytest.mark.slow
def test_stop_brings_silence_and_no_more_signals(listener, server):
    with server.record() as recording:
        utterance = listener.begin()
        listener.wait(recording.bursts)
        listener.voice.stop()
        listener.wait(lambda: recording.seconds - recording.bursts()[-1][1] > 0.7)
    assert listener.say() == "finished"
    assert listener.of(utterance) == ["started"]


def test_a_stop_before_the_first_sound_is_obeyed(listener, server):
    listener.wait_until_ready()
    with server.record() as recording:
        listener.voice.say(LONG_TEXT, language="en")
        listener.voice.stop()
        listener.wait(lambda: recording.seconds > 0.6)
    assert sounding_seconds(recording) < 0.1
    assert listener.events == []


@pytest.mark.slow
def test_say_replaces_what_is_being_spoken(listener):
    first = listener.begin()
    for number in range(50):
        listener.voice.say(f"Card {number}", language="en")
    assert listener.say() == "finished"
    assert listener.of(first) == ["started"]
    assert [event for _, event in listener.events if event != "started"] == ["finished"]


@pytest.mark.slow
def test_a_language_with_no_voice_fails_alone(listener):
    assert listener.say(language="xx") is Fault.NO_VOICE
    assert listener.say() == "finished"


@pytest.mark.slow
def test_odd_text_neither_fails_nor_mutes_later_speech(listener, server):
    for text in ("", "...", "\x010A\x00\ud800", "<a>[[b]]\n"):
        assert listener.say(text, rate=450) == "finished"
    with server.record() as recording:
        listener.say("Old Maid")
    assert sounding_seconds(recording) > 0.1


@pytest.mark.slow
def test_a_cue_is_played_and_a_bad_cue_is_dropped(listener, server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cue = write_tone(tmp_path / "tön.wav", 0.5).relative_to(tmp_path)
    (tmp_path / "bad.wav").write_text("not sound")
    listener.wait_until_ready()
    child = listener.voice.process_id
    with server.record() as recording:
        listener.voice.play_cue(tmp_path / "missing.wav", 1)
        listener.voice.play_cue(tmp_path / "bad.wav", 1)
        listener.voice.play_cue(cue, 0.5)
        listener.wait(lambda: sounding_seconds(recording) > 0.45)
    assert loudness(recording) == pytest.approx(4000, rel=0.15)
    assert listener.voice.process_id == child


@pytest.mark.slow
def test_the_child_ignores_locale_and_folder_and_prints_nothing(
    listener, tmp_path, monkeypatch, capfd
):
    for module in ("json", "miniaudio", "oldmaid_qt"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    assert listener.say("Ça, Zoë", language="fr") == "finished"
    assert capfd.readouterr() == ("", "")


def test_the_device_is_closed_when_idle_and_opens_again(server, tmp_path, monkeypatch):
    script = (
        "import pathlib, sys; from oldmaid_qt.speech.voice_process import main, playback; "
        "playback.IDLE_TICKS = 2; main.main(sys.argv[1])"
    )
    server.route(monkeypatch)
    command = [sys.executable, "-c", script, tmp_path / "scratch"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert any(b"sound_flows" in line for line in child.stdout)
        wait_for(lambda: not server.stream_names(), "the device to close")
        with server.record() as recording:
            cue = write_tone(tmp_path / "cue.wav", 0.1)
            child.stdin.write(encode("cue", path=str(cue), volume=1, pan=0))
            child.stdin.flush()
            wait_for(recording.bursts, "the cue")
    assert child.returncode == 0


@pytest.mark.slow
def test_a_held_output_stays_open_and_silent_until_it_is_let_go(listener, server):
    listener.voice.hold_awake(True)
    listener.wait_until_ready()
    with server.record() as recording:
        listener.wait(lambda: server.stream_names() == ["oldmaid silence"])
    assert loudness(recording) == 0
    assert listener.say() == "finished"
    listener.voice.hold_awake(False)
    listener.wait(lambda: "oldmaid silence" not in server.stream_names())
