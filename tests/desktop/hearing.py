"""Finds a sentence in a recording, by comparing it with espeak's own rendering of it."""

import re
import wave
from array import array
from itertools import dropwhile

import numpy as np

from oldmaid_qt.language import catalogs
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.voice_process.engines import Engines
from oldmaid_qt.speech.voice_process.samples import trim
from oldmaid_qt.speech.voice_process.text import clean, pieces

_WINDOW, _HOP = 512, 64
_STRETCH = 120  # About a third of a second, so that a hiccup in the sound spoils only one.
_ALIKE = 0.9


def _spectrum(samples):
    frames = np.lib.stride_tricks.sliding_window_view(np.array(samples, np.float32), _WINDOW)
    sizes = np.abs(np.fft.rfft(frames[::_HOP] * np.hanning(_WINDOW)))[:, :128]
    return np.sqrt(sizes.reshape(len(sizes), 32, 4).sum(axis=2))


class Hearing:
    def __init__(self, scratch, rate):
        self._engines, self._rate = Engines.named(["espeak"], scratch), rate
        self.voices = {}
        for voice in self._engines.load():
            self.voices.setdefault(voice.languages[0].partition("-")[0], voice.id)

    def listen_to(self, samples):
        """The result gives the share of a sentence, in some language, that the recording has."""
        heard = _spectrum(samples)
        size, count = 1 << (len(heard) + _STRETCH).bit_length(), _STRETCH * heard.shape[1]
        transformed = np.fft.rfft(heard, size, axis=0)
        sums, squares = (
            np.convolve(values.sum(axis=1), np.ones(_STRETCH), "valid")
            for values in (heard.astype(float), heard.astype(float) ** 2)
        )
        spread = np.sqrt(np.maximum(squares - sums**2 / count, 1))

        def likeness(stretch):
            stretch = stretch - stretch.mean()
            product = (transformed * np.fft.rfft(stretch, size, axis=0).conj()).sum(axis=1)
            matches = np.fft.irfft(product, size)[: len(spread)]
            return (matches / spread).max() / np.linalg.norm(stretch)

        def share(sentence, code):
            found = [likeness(stretch) > _ALIKE for stretch in self._stretches(sentence, code)]
            return sum(found) / len(found)

        return share

    def _stretches(self, sentence, code):
        for piece in pieces(clean(respelled(sentence, catalogs.load(code), for_espeak=True))):
            spectrum = _spectrum(trim(self._engines.render(piece, self.voices[code], self._rate)))
            for start in range(0, len(spectrum) - _STRETCH, _STRETCH // 2):
                yield spectrum[start : start + _STRETCH]


def assert_each_heard_once(lines, utterances):
    """The sentences, in order, are exactly what was announced, and nothing was cut off.

    But Orca 48 drops the names of a new window and its first focus, once the story begins.
    """
    is_a_launch = utterances[0].text.startswith("Old Maid frame")
    told = dropwhile(lambda u: is_a_launch and lines[0] not in u.text, utterances)
    assert [str(u) for u in told if not u.finished] == []
    heard = " ".join(u.text for u in utterances)
    for line in set(filter(None, lines)):
        assert heard.count(line) == " ".join(lines).count(line), line


def sounds_in(path, gap=0.25):
    """The length in seconds of each stretch of sound."""
    with wave.open(str(path)) as recording:
        step = recording.getframerate() * recording.getnchannels() // 100
        samples = array("h", recording.readframes(recording.getnframes()))
    loud = "".join(
        "#" if max(map(abs, samples[start : start + step])) > 200 else " "
        for start in range(0, len(samples), step)
    )
    return [len(sound) / 100 for sound in re.split(" " * int(gap * 100) + "+", loud.strip())]
