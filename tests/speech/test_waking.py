"""No sound is played until headphones that slept have had time to wake."""

from types import SimpleNamespace

import pytest

from oldmaid_qt.speech.voice_process import sound_device
from oldmaid_qt.speech.voice_process.mixer import Mixer
from oldmaid_qt.speech.voice_process.playback import Playback
from oldmaid_qt.speech.voice_process.samples import frames
from tests.speech.sapi import sound_of

PERIOD = 0.01


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(sound_device, "time", clock)
    return clock


def seconds_before_a_word(playback, mixer, clock):
    """Pull as a device does that has just been opened. Not a sample of the word may be lost."""
    word = sound_of("Your turn.")
    mixer.add_cue(word[:], 1)
    stream = playback._stream()
    next(stream)
    for pulls in range(1000):
        clock.now += PERIOD
        if any(block := stream.send(frames(PERIOD))):
            assert block[::2][: len(word)] == word
            return pulls * PERIOD
    raise AssertionError("it never played")


def test_only_an_output_that_had_no_stream_makes_a_word_wait(clock):
    mixer = Mixer(print)
    playback = Playback(mixer, list, list, list)
    waking = pytest.approx(sound_device.WAKING_SECONDS, abs=2 * PERIOD)
    assert seconds_before_a_word(playback, mixer, clock) == waking

    for _ in range(400):  # The silent stream holds it.
        clock.now += sound_device.HOLDING_PERIOD_MS / 1000
        playback.wakefulness.note_pull()
    assert seconds_before_a_word(playback, mixer, clock) == 0

    clock.now += 60
    assert seconds_before_a_word(playback, mixer, clock) == waking
