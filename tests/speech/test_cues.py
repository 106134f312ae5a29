"""The sound cues that ship, and how they give way to words."""

from itertools import combinations

import numpy as np
import pytest

from oldmaid_qt.language.phrases import plain
from oldmaid_qt.speech.output import CUE_LEAD_MS, LONGEST_CUE_MS, Cue, Route
from oldmaid_qt.speech.voice_process import samples
from oldmaid_qt.speech.voice_process.mixer import Mixer, Speech
from oldmaid_qt.speech.voice_process.samples import frames
from oldmaid_qt.system.paths import resource
from tests.speech.measuring import level, loudest, spectrum
from tests.speech.mixing import BLOCK, greatest_step, pulled, steady

TUNED = ["bye", "end", "maid", "miss", "offer", "pair", "party", "poke", "safe"]
TUNED += ["taken", "turn"]
NAMES = [*TUNED, "deal", "draw", "mix", "touch"]
THINGS = ["teapot", "cookies", "toaster", "mouse", "clock", "pan", "lamp", "ladybug", "snail"]
THINGS += ["mushroom", "flower", "can", "bee", "butterfly", "sun", "cloud", "crab", "castle"]
THINGS += ["shell", "ball", "gull", "kite", "fish", "plane", "alien", "robot", "flag", "rock"]
THINGS += ["earth", "planet", "saucer", "star"]
PARTIES = ["balloons", "cake", "rocket", "rainbow", "parade", "tea", "dance", "present"]
TOYS = {f"toys/{name}": (0.25, 0.7) for name in THINGS}  # The least and most seconds.
TOYS |= {f"toys/{name}": (0.6, 1.2) for name in PARTIES}
TOYS |= {"surprise": (0.9, 1.1), "dress": (0.3, 0.5)}
LEAD = frames(CUE_LEAD_MS / 1000)


def cue(name):
    return samples.read(str(resource("sounds", f"{name}.wav")))


@pytest.fixture
def mixer():
    return Mixer(lambda *_: None)


@pytest.mark.parametrize("name", [*NAMES, *TOYS])
def test_a_cue_is_short_and_soft_and_has_no_click_at_either_end(name):
    sound = cue(name)
    peak, (power, hertz) = max(map(abs, sound)), spectrum(sound)
    assert frames(0.1) < len(sound) <= frames(1.5)
    assert (0.07 if name in TOYS else 0.1) < peak / 32_767 < 0.41
    assert max(map(abs, sound[: frames(0.002)])) < 0.2 * peak
    assert max(abs(sound[0]), abs(sound[-1])) < samples.QUIET
    assert power[hertz > 5000].sum() < 0.01 * power.sum()
    assert loudest(sound[:LEAD]) > loudest(sound) - 6, "it must be heard before the voice comes"


def test_the_cues_are_matched_in_loudness_and_a_touch_is_the_softest():
    levels = {name: loudest(cue(name)) for name in NAMES}
    tuned = [levels[name] for name in TUNED]
    assert max(tuned) - min(tuned) < 2
    assert max(levels.values()) == max(tuned)
    assert min(levels, key=levels.get) == "touch"


def test_every_sound_that_ships_is_checked_here():
    folder = resource("sounds")
    found = {path.relative_to(folder).as_posix() for path in folder.rglob("*.wav")}
    assert found == {f"{name}.wav" for name in [*NAMES, *TOYS]}


@pytest.mark.parametrize("name", TOYS)
def test_a_toy_is_brief_and_softer_than_the_cues(name):
    sound, (least, most) = cue(name), TOYS[name]
    assert frames(least) <= len(sound) <= frames(most)
    assert 2 < loudest(cue("pair")) - loudest(sound) < 7


def test_no_two_toys_are_alike():
    def outline(name):
        """The strength of each third of an octave, in each twentieth of a second."""
        sound, size = cue(name), frames(0.05)
        moments = np.pad(sound, (0, 25 * size - len(sound))).reshape(-1, size)
        edges = 100 * 2 ** (np.arange(19) / 3)
        bands = [np.histogram(f, edges, weights=power)[0] for power, f in map(spectrum, moments)]
        strengths = np.sqrt(np.abs(bands)).ravel()
        return strengths / np.linalg.norm(strengths)

    outlines = {name: outline(name) for name in TOYS}
    for one, other in combinations(TOYS, 2):
        assert outlines[one] @ outlines[other] < 0.9, (one, other)


@pytest.mark.parametrize(("volume", "under"), [(1, 1000), (0.5, 500)])
def test_speech_begins_after_the_lead_and_the_cue_rings_on_under_it(mixer, volume, under):
    mixer.add_cue(steady(4000), 1)
    mixer.set_speech(Speech(volume, steady(-20_000, 0.5), complete=True))
    sound = pulled(mixer, 1)
    start = next(n for n, sample in enumerate(sound) if sample < 0)
    assert LEAD <= start <= LEAD + BLOCK
    assert set(sound[:start]) == {4000}
    assert sound[frames(0.4)] == under - 20_000 * volume
    assert sound[-1] == under


def test_cues_that_come_later_neither_hold_speech_up_nor_add_up(mixer):
    mixer.set_speech(speech := Speech(1, steady(0)))
    for _ in range(10):
        mixer.add_cue(steady(4000), 1)
        assert max(pulled(mixer, 0.05)) <= 2000
    assert speech.played == 50 * BLOCK


def test_a_stop_fades_a_cue_out_with_no_click(mixer):
    mixer.add_cue(steady(4000), 1)
    sound = pulled(mixer, 0.1)
    mixer.set_speech(None)
    assert greatest_step(sound + pulled(mixer, 0.1)) < 10
    assert not mixer.busy


def test_a_cue_under_the_loudest_speech_is_clipped_and_does_not_wrap(mixer):
    mixer.set_speech(Speech(1, steady(32_767)))
    mixer.add_cue(steady(4000), 1)
    assert set(pulled(mixer, 0.1)) == {32_767}


@pytest.mark.slow
def test_a_sound_comes_before_its_sentence_at_its_own_volume(room, sound):
    room.preferences.choose(sounds=100, volume=10)
    with sound.record() as recording:
        room.output.play_cue(Cue("pair"))
        room.tell(plain("You found a pair of cats"))
    heard = recording.unbroken
    assert loudest(heard[:LEAD]) == pytest.approx(loudest(cue("pair")[:LEAD]), abs=2)
    assert -50 < loudest(heard[frames(0.5) :]) < loudest(heard[:LEAD]) - 10


@pytest.mark.slow
def test_no_cues_tail_masks_the_words(room, sound, mixer):
    with sound.record() as recording:
        room.tell(plain("You found a pair of cats"))
    words = level(recording.unbroken)
    for name in [*NAMES, *TOYS]:
        mixer.add_cue(cue(name), 1)
        mixer.set_speech(Speech(1, steady(0)))
        assert loudest(pulled(mixer, 1.6)[LEAD + frames(0.05) :]) < words - 10, name


@pytest.mark.parametrize(("route", "drop"), [(Route.GAME, 0), (Route.READER, 12)])
@pytest.mark.slow
def test_a_cue_is_quiet_by_the_time_a_screen_reader_speaks(room, sound, route, drop):
    room.preferences.choose(sounds=100)
    room.output.route = route
    with sound.record() as recording:
        room.output.play_cue(Cue("party"))
        room.wait(
            lambda: recording.bursts() and recording.seconds > recording.bursts()[-1][1] + 0.5
        )
    late = frames(LONGEST_CUE_MS / 1000)
    heard = recording.unbroken[late:]
    assert loudest(heard) == pytest.approx(loudest(cue("party")[late:]) - drop, abs=2)
