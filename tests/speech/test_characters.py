"""Each character speaks at a pitch of their own."""

import math
from array import array
from itertools import pairwise

import pytest

from oldmaid_qt.language.phrases import joined, plain, said_by
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.speech.characters import PITCHES
from oldmaid_qt.speech.voice_process.mixer import Speech
from oldmaid_qt.speech.voice_process.pitch import shifted
from oldmaid_qt.speech.voice_process.samples import SAMPLE_RATE, frames
from tests.speech.measuring import fundamental, spectrum
from tests.speech.rig import MANNER, Beeper, Rig

LINE = plain("Rose puts down four pairs of sevens")


def semitones(hertz, base):
    return 12 * math.log2(hertz / base)


def tone(hertz):
    turns = (2 * math.pi * hertz * n / SAMPLE_RATE for n in range(frames(1)))
    return array("h", [round(32_000 * math.sin(turn)) for turn in turns])


def whole(samples, pitch):
    return sum(shifted(samples, pitch), array("h"))


def test_everyone_has_a_pitch_well_apart_from_the_others_and_the_narrators():
    assert set(PITCHES) == {*ANIMALS, "maid"}
    assert min(b - a for a, b in pairwise(sorted([0, *PITCHES.values()]))) >= 1.5


@pytest.mark.parametrize("pitch", PITCHES.values())
def test_a_shifted_tone_is_as_long_as_before_and_has_no_splice_to_be_heard(pitch):
    sound = whole(tone(110), pitch)
    power, hertz = spectrum(sound)
    assert len(sound) == frames(1)
    assert power[abs(hertz - 110 * 2 ** (pitch / 12)) < 4].sum() > 0.999 * power.sum()


@pytest.mark.parametrize("length", [1, 5, 400])
@pytest.mark.parametrize("pitch", [min(PITCHES.values()), max(PITCHES.values())])
def test_even_a_scrap_of_sound_keeps_its_length(pitch, length):
    assert len(whole(array("h", [1000] * length), pitch)) == length


def test_an_engine_with_no_pitch_control_renders_once_and_is_shifted():
    class Hummer(Beeper):
        def render(self, *request):
            super().render(*request)
            return tone(110)

    synthesizer = Hummer()
    rig = Rig(synthesizer)
    rig.speak("Hello")
    rig.mixer.set_speech(speech := Speech(1.0))
    rig.builder.speak(speech, "Hello", MANNER._replace(pitch=PITCHES["cat"]))
    assert synthesizer.rendered == ["Hello"]
    assert semitones(fundamental(speech.samples), 110) == pytest.approx(PITCHES["cat"], abs=0.2)


@pytest.mark.slow
def test_espeak_is_heard_at_each_pitch_and_at_one_speed(room, sound):
    def heard(speaker):
        with sound.record() as recording:
            room.tell(said_by(speaker, LINE))
        return fundamental(recording.unbroken), len(recording.unbroken)

    narrator, usual_length = heard("")
    for speaker, pitch in PITCHES.items():
        hertz, length = heard(speaker)
        assert semitones(hertz, narrator) == pytest.approx(pitch, abs=1), speaker
        assert length == pytest.approx(usual_length, rel=0.15), speaker


@pytest.mark.slow
def test_one_utterance_passes_from_speaker_to_speaker(room, sound):
    starts = []
    with sound.record() as recording:
        room.voice.started.connect(lambda _: starts.append(frames(recording.seconds)))
        room.tell(joined([said_by("bear", LINE), LINE, said_by("rabbit", LINE)]))
    bear, narrator, rabbit = (
        fundamental(recording.samples[start:end]) for start, end in pairwise([*starts, None])
    )
    assert semitones(bear, narrator) < -4 and semitones(rabbit, narrator) > 4
