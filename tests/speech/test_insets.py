"""A recording, or a second language, inside a spoken sentence."""

import pytest

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import fill, in_language, plain, recorded
from oldmaid_qt.speech.voice_process import clips
from oldmaid_qt.speech.voice_process.mixer import Mixer, Speech
from oldmaid_qt.speech.voice_process.samples import frames
from oldmaid_qt.system.qt_clock import SystemClock
from tests.phones.home import output_of_a_phone
from tests.speech.measuring import hum, loudest, share_at

WHISTLE = 5000  # Hertz: higher than anything that the voice holds for long.
DOG = recorded("d06", plain("dog"))


def sentence(card):
    return fill("You drew the {card} from Rose.", card=card)


def record(room, folder, seconds):
    room.output.recordings = folder
    (folder / "d06.wav").write_bytes(clips.as_wav(hum(seconds, WHISTLE)))


def heard(room, sound, phrase):
    with sound.record() as recording:
        room.tell(phrase)
    return recording


def sounding(recording):
    return sum(end - start for start, end in recording.bursts(gap=0.001))


@pytest.mark.slow
def test_a_clip_is_heard_between_the_words_at_the_voices_volume(room, sound, tmp_path):
    record(room, tmp_path, 0.5)
    room.preferences.choose(volume=50)
    samples, size = heard(room, sound, sentence(DOG)).unbroken, frames(0.02)
    starts = range(0, len(samples) - size, size)
    whistled = [at for at in starts if share_at(samples[at : at + size], WHISTLE) > 0.9]
    assert len(whistled) == pytest.approx(25, abs=3)
    first, last = whistled[0], whistled[-1]
    assert loudest(samples[first:last]) == pytest.approx(loudest(hum(1)) - 6, abs=1)
    assert loudest(samples[: first - size]) > -30 and loudest(samples[last + 2 * size :]) > -30


@pytest.mark.slow
def test_a_clip_is_stopped_like_any_words(room, sound, tmp_path):
    record(room, tmp_path, 10)
    with sound.record() as recording:
        room.output.speak(DOG(room.language), room.language, pytest.fail)
        room.wait(recording.bursts)
        room.output.stop_speaking()
        room.wait(lambda: not any(recording.last(0.3)))
    assert sounding(recording) < 9


@pytest.mark.slow
def test_the_words_stand_in_for_a_clip_that_is_missing_or_outside_the_folder(room, sound, tmp_path):
    record(room, tmp_path, 1)
    room.output.recordings = tmp_path / "inner"
    room.output.recordings.mkdir()
    for clip in ("d06", "../d06"):
        recording = heard(room, sound, recorded(clip, plain("dog")))
        assert recording.bursts() and share_at(recording.samples, WHISTLE) < 0.1


def test_a_bad_file_is_no_clip(tmp_path):
    good, file = clips.as_wav(hum(0.01)), tmp_path / "clip.wav"
    stereo, silent = good[:22] + b"\2" + good[23:], clips.as_wav(hum(1, height=0))
    for bad in (b"", b"words", good[:30], good[:45], stereo, silent):
        file.write_bytes(bad)
        assert not clips.read(str(file))
    for place in range(44):
        file.write_bytes(good[:place] + b"\xff" + good[place + 1 :])
        assert len(clips.read(str(file))) <= frames(0.01)


@pytest.mark.slow
def test_a_second_language_is_heard_in_its_voice_or_quietly_left_out(room, sound, tmp_path):
    faults, asked, say = [], [], room.voice.say
    room.output.failed.connect(lambda *fault: faults.append(fault))
    room.voice.say = lambda text, **how: (
        asked.append((text, how["language"], how["runs_on"])) or say(text, **how)
    )
    french = heard(room, sound, sentence(in_language("fr", number(24))))
    assert asked == [
        ("You drew the", "en", True),
        ("vingt-quatre", "fr", True),
        ("from Rose.", "en", False),
    ]
    without = heard(room, sound, sentence(in_language("xx", plain("word"))))
    assert sounding(french) - 0.25 > sounding(without) > 0.5
    room.output.recordings = tmp_path
    room.tell(in_language("xx", DOG))
    record(room, tmp_path, 0.2)
    assert heard(room, sound, in_language("xx", DOG)).bursts()
    assert faults == []


def test_no_silence_is_added_to_words_that_run_on():
    reports = []
    mixer = Mixer(lambda kind, _: reports.append(kind))
    mixer.set_speech(speech := Speech(1.0, hum(0.1), runs_on=True))
    mixer.complete(speech)
    mixer.pull(frames(0.1))
    assert reports == ["started", "finished"]


def test_a_phone_says_a_clips_words_and_does_without_a_voice_that_it_lacks(qtbot, tmp_path):
    sent, ends, english = [], [], catalogs.load("en")
    clock = SystemClock()
    phone = output_of_a_phone(tmp_path, sent.append, clock)
    cards = fill("{card}, {again},", card=DOG, again=in_language("fr", plain("chien")))
    phone.speak(sentence(cards)(english), english, ends.append)
    phone.spoken(sent[-1]["id"], heard=False)
    phone.spoken(sent[-1]["id"], heard=True)
    assert [[(p["words"], p["language"]) for p in each["passages"]] for each in sent] == [
        [("You drew the dog,", "en"), ("chien,", "fr"), ("from Rose.", "en")],
        [("You drew the dog, from Rose.", "en")],
    ]
    assert ends == [True]
