"""The loops that ship, and how they are played."""

import signal

import numpy as np
import pytest

from oldmaid_qt.language.phrases import plain
from oldmaid_qt.speech.voice_process import samples
from oldmaid_qt.speech.voice_process.mixer import Mixer, Speech
from oldmaid_qt.speech.voice_process.samples import SAMPLE_RATE, frames
from oldmaid_qt.system.paths import resource
from tests.processes import send_signal
from tests.speech.listening import LONG_TEXT, loudness, write_tone
from tests.speech.measuring import hum, level, loudest, spectrum
from tests.speech.mixing import greatest_step, pulled, steady
from tests.speech.room import HEADSET, ids_of

NAMES = ["kitchen", "garden", "beach", "moon"]


@pytest.fixture
def mixer():
    """Its music is at full strength."""
    mixer = Mixer(lambda *_: None)
    mixer.play_music(steady(4000, 0.123), 1)
    pulled(mixer, 1)
    return mixer


def is_sounding(recording):
    return level(recording.last(0.3)) > -55


def is_silent(recording):
    return recording.seconds > 0.5 and not any(recording.last(0.5))


@pytest.mark.parametrize("name", NAMES)
def test_a_loop_is_small_and_soft_and_has_no_seam(name):
    path = resource("music", f"{name}.flac")
    loop = samples.read(str(path))
    assert path.stat().st_size < 500_000
    assert frames(20) <= len(loop) <= frames(30)
    assert -34 < loudest(loop, 3) < -30
    seam = loop[-frames(0.05) :] + loop[: frames(0.05)]
    assert level(seam[: len(seam) // 2]) > -70, "the last notes ring on into the first"
    # A click has power at every frequency, and the instruments have none this high.
    power, hertz = spectrum(seam)
    assert power[hertz > 8000].sum() < 1e-5 * power.sum()


def test_a_loop_comes_round_to_the_sample_and_asking_again_does_not_restart_it():
    mixer, loop = Mixer(print), samples.silence(0)
    loop.extend(range(1000))
    mixer.play_music(loop, 1)
    pulled(mixer, 1)
    sound = pulled(mixer, 0.13)
    mixer.play_music(loop[:], 1)
    assert set(np.diff(sound + pulled(mixer, 1))) == {1, -999}


@pytest.mark.parametrize(
    ("loop", "volume", "end"),
    [(steady(-4000), 1, -4000), (steady(4000, 0.123), 0.5, 2000), (steady(0, 0), 0, 0)],
    ids=["another", "softer", "none"],
)
def test_a_change_is_a_short_fade(mixer, loop, volume, end):
    mixer.play_music(loop, volume)
    sound = pulled(mixer, 1.2)
    assert greatest_step([4000, *sound]) <= 2
    assert sound[-1] == end
    assert mixer.busy == bool(loop)


def test_it_ducks_smoothly_stays_down_between_sentences_and_comes_back_gently(mixer):
    sound = []
    for _ in range(2):
        mixer.set_speech(Speech(1, steady(0, 0.5), complete=True))
        sound += pulled(mixer, 1.5)
    assert 0 < min(sound) <= max(sound[frames(0.06) :]) < 1000
    back = pulled(mixer, 3)
    assert greatest_step([4000, *sound]) <= 4
    assert (greatest_step(back), back[-1]) == (1, 4000)


def test_speech_neither_waits_for_it_nor_takes_it_along_when_stopped(mixer):
    mixer.set_speech(Speech(1, steady(-20_000)))
    assert max(pulled(mixer, 0.1)) < 0
    mixer.set_speech(None)
    assert pulled(mixer, 4)[-1] == 4000


@pytest.mark.slow
def test_it_is_ducked_in_a_recording_for_as_long_as_the_voice_speaks(room, sound, tmp_path):
    def music(heard):
        """The level of a tone that is higher than anything that espeak says."""
        power, hertz = spectrum(heard)
        return 10 * np.log10(power[abs(hertz - 10_500) < 15].sum() + 1)

    tone = write_tone(tmp_path / "tone.wav", 1, turn=2 * np.pi * 10_500 / SAMPLE_RATE)
    full = music(hum(0.3, 10_500))  # A busy machine leaves gaps, which only lower a level.
    with sound.record() as recording:
        room.voice.play_music(tone, 1)
        room.wait(lambda: music(recording.last(0.3)) > full - 1)
        room.begin(LONG_TEXT)
        start = frames(recording.seconds + 0.3)
        room.wait(lambda: len(recording.samples) > start + frames(3))
        room.voice.stop()
        room.wait(lambda: music(recording.last(0.3)) > full - 1)
    spoken, size = recording.samples[start : start + frames(3)], frames(0.3)
    levels = [music(spoken[n * size : (n + 1) * size]) for n in range(10)]
    assert full - 18 < max(levels) < full - 12


@pytest.mark.slow
def test_it_is_well_under_the_voice_and_follows_the_volume_of_sounds(room, sound):
    with sound.record() as words:
        room.tell(plain("You found a pair of cats"))
    with sound.record() as recording:
        room.output.play_music("kitchen")
        room.wait(lambda: is_sounding(recording))
        recording.run_on(2)
        assert level(recording.last(2)) < loudest(words.samples, 1) - 12
        room.preferences.choose(sounds=0)
        room.wait(lambda: is_silent(recording))
        room.preferences.choose(sounds=50)
        room.wait(lambda: is_sounding(recording))
        room.output.play_music("no such tune")
        room.wait(lambda: is_silent(recording))
    assert room.voice.ready


@pytest.mark.slow
def test_it_outlasts_a_crash_and_a_change_of_output_and_then_lets_the_device_close(room, sound):
    sound.add_sink("phones", HEADSET)
    room.voice.watch_outputs(True)
    room.output.play_music("beach")
    room.wait(lambda: ids_of(room.voice))
    send_signal(room.voice.process_id, signal.SIGKILL)
    room.wait(lambda: room.voice.fault)
    room.wait(lambda: room.voice.ready)
    with sound.record() as recording:
        room.wait(lambda: recording.seconds > 0.5 and is_sounding(recording))
    room.voice.use_output(ids_of(room.voice)[0])
    with sound.record("phones") as ears:
        room.wait(lambda: is_sounding(ears))
    with sound.record() as speakers:
        room.output.play_music(None)
        room.wait(lambda: not sound.stream_names())
    assert loudness(speakers) == 0
