"""Stereo, the list of outputs, and a named output: real espeak and a private PulseAudio."""

import signal
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from oldmaid_qt.speech import retry_timer
from oldmaid_qt.speech.voice import Fault
from tests.processes import send_signal
from tests.speech.listening import Listener, loudness, sounding_seconds, write_tone
from tests.speech.room import HEADSET, ids_of

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs espeak and PulseAudio"),
    pytest.mark.slow,
]


@pytest.fixture
def server(sound):
    sound.add_sink("phones", HEADSET)
    return sound


@pytest.fixture
def listener(qtbot, server):
    listener = Listener(qtbot)
    listener.faults = []
    listener.voice.fault_changed.connect(lambda: listener.faults.append(listener.voice.fault))
    yield listener
    listener.voice.close()


@pytest.fixture
def phones(qtbot, server):
    """The headset's id, as another voice lists it."""
    other = Listener(qtbot)
    other.voice.watch_outputs(True)
    other.wait(lambda: other.voice.outputs)
    other.voice.close()
    return ids_of(other.voice)[0]


@pytest.mark.parametrize(("pan", "ears"), [(-1, (8000, 2000)), (7, (2000, 8000))])
def test_a_cue_is_louder_on_its_side(listener, server, phones, tmp_path, pan, ears):
    listener.voice.use_output(phones)
    with server.record("phones", "left") as left, server.record("phones", "right") as right:
        listener.voice.play_cue(write_tone(tmp_path / "cue.wav", 0.2), 1, pan)
        listener.wait(lambda: left.bursts() and right.bursts())
    assert (loudness(left), loudness(right)) == pytest.approx(ears, rel=0.05)


def test_speech_is_centred_and_as_loud_as_on_a_mono_output(listener, server, phones):
    with server.record() as mono:
        assert listener.say("Old Maid") == "finished"
    listener.voice.use_output(phones)
    with server.record("phones", "left") as left, server.record("phones", "right") as right:
        assert listener.say("Old Maid") == "finished"
    assert loudness(left) == loudness(right) == pytest.approx(loudness(mono), rel=0.2)


def test_outputs_are_listed_as_they_come_and_go(listener, server):
    voice, lists = listener.voice, []
    voice.outputs_changed.connect(lambda: lists.append(voice.outputs))
    assert voice.outputs is None
    voice.watch_outputs(True)
    listener.wait(lambda: voice.outputs)
    assert [(o.name == HEADSET, o.is_default) for o in voice.outputs] == [
        (False, True),
        (True, False),
    ]
    [first] = ids_of(voice)
    assert first.isascii()

    send_signal(voice.process_id, signal.SIGKILL)
    server.remove_sink("phones")
    listener.wait(lambda: not ids_of(voice))
    server.add_sink("twin", HEADSET)
    server.add_sink("phones", HEADSET)
    listener.wait(lambda: len(set(ids_of(voice))) == 2)
    assert ids_of(voice)[1] == first
    assert all(lists)
    assert all(before != after for before, after in pairwise(lists))


def test_with_no_sound_server_the_list_is_empty_until_one_starts(listener, server):
    server.stop()
    listener.voice.watch_outputs(True)
    listener.wait(lambda: listener.voice.outputs == () and listener.faults)
    server.start()
    listener.wait(lambda: listener.voice.outputs and listener.voice.ready)
    assert listener.faults == [Fault.NO_SOUND, None]


def test_with_bare_alsa_there_is_sound_but_no_list(listener, server):
    server.stop()
    Path(server.environment["ALSA_CONFIG_PATH"]).write_text("pcm.default { type null }")
    listener.voice.watch_outputs(True)
    listener.wait(lambda: listener.voice.ready and listener.voice.outputs is not None)
    assert listener.voice.outputs == ()


def test_with_no_child_the_list_is_empty(listener, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    listener.voice.watch_outputs(True)
    listener.wait(lambda: listener.voice.outputs == ())
    listener.voice.close()
    assert listener.faults == [Fault.CRASHED, None]


def test_a_named_output_is_heard_only_there(listener, server, phones, tmp_path):
    listener.voice.use_output(phones)
    listener.voice.hold_awake(True)
    with server.record() as room, server.record("phones") as ears:
        listener.voice.play_cue(write_tone(tmp_path / "cue.wav", 0.1), 1)
        assert listener.say("Queen of spades") == "finished"
        listener.wait(lambda: "oldmaid silence" in server.stream_names("phones"))
        assert server.stream_names("test") == []
    assert sounding_seconds(ears) > 0.3
    assert loudness(room) == 0
    assert listener.faults == []


@pytest.mark.parametrize("output_id", ["0123456789abcdef", "\0", " "])
def test_an_unknown_output_is_no_sound(listener, server, tmp_path, output_id):
    listener.voice.use_output(output_id)
    listener.voice.hold_awake(True)
    with server.record() as room:
        listener.voice.play_cue(write_tone(tmp_path / "cue.wav", 0.1), 1)
        assert listener.say() is Fault.NO_SOUND
        listener.wait(lambda: listener.voice.voices.speaking("en"))
        assert server.stream_names() == []
    assert loudness(room) == 0
    assert listener.faults == [Fault.NO_SOUND]
    listener.voice.use_output("")
    assert listener.say() == "finished"


def test_unplugging_leaks_nothing_and_replugging_recovers(listener, server, phones, tmp_path):
    voice = listener.voice
    voice.use_output(phones)
    voice.hold_awake(True)
    voice.watch_outputs(True)
    with server.record() as room:
        with server.record("phones") as ears:
            utterance = listener.begin()
            listener.wait(lambda: ears.bursts() and len(server.stream_names()) == 2)
        server.remove_sink("phones")
        assert server.stream_names() == []
        assert listener.outcome(utterance) is Fault.NO_SOUND
        assert listener.say() is Fault.NO_SOUND

        listener.wait(lambda: voice.process_id and not ids_of(voice))
        server.add_sink("other")
        listener.wait(lambda: "other" in [output.name for output in voice.outputs])
        voice.play_cue(write_tone(tmp_path / "late.wav", 5), 1)
        assert voice.fault is Fault.NO_SOUND

        server.add_sink("phones", HEADSET)
        with server.record("phones") as ears:
            listener.wait(lambda: voice.ready)
            assert listener.say("Old Maid") == "finished"
    assert 0.1 < sounding_seconds(ears) < 2
    assert loudness(room) == 0
    assert listener.of(utterance) == ["started", Fault.NO_SOUND]
    assert listener.faults == [Fault.NO_SOUND, None]


def test_unplugging_is_noticed_with_the_device_closed(listener, server, phones):
    listener.voice.use_output(phones)
    listener.wait_until_ready()
    listener.wait(lambda: not server.stream_names())
    server.remove_sink("phones")
    listener.wait(lambda: listener.faults == [Fault.NO_SOUND])


def test_naming_the_output_again_hastens_the_retry(listener, server, phones, monkeypatch):
    listener.voice.use_output(phones)
    listener.wait_until_ready()
    monkeypatch.setattr(listener.voice._retry, "_next_wait_ms", retry_timer.LONGEST_RETRY_MS)
    server.remove_sink("phones")
    listener.wait(lambda: listener.faults)
    server.add_sink("phones", HEADSET)
    listener.voice.use_output(phones)
    listener.wait(lambda: listener.voice.ready)


def test_speech_follows_to_a_named_output_but_never_away_from_it(listener, server, phones):
    utterance = listener.begin()
    listener.voice.use_output(phones)
    with server.record("phones") as ears:
        listener.wait(ears.bursts)
    with server.record() as room:
        listener.voice.use_output("")
        assert listener.outcome(utterance) is Fault.NO_SOUND
        listener.wait(lambda: listener.voice.ready and room.seconds > 2)
    assert loudness(room) == 0
    assert [event for event in listener.of(utterance) if event != "started"] == [Fault.NO_SOUND]
    assert listener.faults == []


def test_the_output_may_be_chosen_as_the_list_arrives(listener, server):
    voice = listener.voice
    voice.outputs_changed.connect(lambda: voice.use_output(ids_of(voice)[0]))
    voice.watch_outputs(True)
    listener.wait(lambda: voice.outputs)
    with server.record("phones") as ears:
        assert listener.say("Old Maid") == "finished"
    assert sounding_seconds(ears) > 0.1
    assert listener.faults == []
