"""One try at recording a name: finds the words in it, and knows when they are over."""

import math
from array import array

from oldmaid_qt.speech.voice_process.samples import LOUDEST, Samples, frames, ramped, silence

WINDOW = frames(0.02)  # Sound is judged in windows of this many frames.
LONGEST = frames(4)
QUIET_AT_THE_END = frames(1)
PATIENCE = frames(5)  # For the first word.
SHORTEST_WORD = frames(0.1)  # Anything shorter is the click of a key.
LONGEST_GAP_IN_A_WORD = frames(0.2)
MARGIN = frames(0.04)  # Kept on both sides, for soft consonants.
FADE = frames(0.01)

# Levels are root mean squares.
FAINTEST_WORDS, LOUDEST_NOISE = 100, 1000  # -50 dB and -30 dB.
ABOVE_NOISE, BELOW_PEAK = 3, 30
VOICE_LEVEL = 6000  # espeak's loudest tenth of a second: -15 dB.
HIGHEST_PEAK = 0.95 * LOUDEST
METER_DECIBELS = 60


class Take:
    def __init__(self) -> None:
        self._samples = silence(0)
        self._levels: list[float] = []

    @property
    def is_empty(self) -> bool:
        return not self._samples

    @property
    def is_dead(self) -> bool:
        """A real microphone always has some noise. One that is muted or denied gives zeros."""
        return len(self._samples) >= PATIENCE and not any(self._samples)

    @property
    def meter(self) -> float:
        """How loud it is just now, from 0 to 1."""
        level = max([1.0, *self._levels[-5:]])
        return max(0.0, min(1.0, 1 + 20 * math.log10(level / LOUDEST) / METER_DECIBELS))

    @property
    def is_over(self) -> bool:
        now = len(self._samples)
        if not (words := self._words()):
            return now >= PATIENCE
        return now - words.stop >= QUIET_AT_THE_END or now - words.start >= LONGEST

    def add(self, block: Samples) -> None:
        self._samples.extend(block)
        starts = range(len(self._levels) * WINDOW, len(self._samples) - WINDOW + 1, WINDOW)
        self._levels += [_level(self._samples[start : start + WINDOW]) for start in starts]

    def clip(self) -> Samples:
        """The words alone, as loud as the game's voice. Empty if there were none."""
        if not (words := self._words()):
            return silence(0)
        sound = _as_loud_as_the_voice(
            self._samples[max(0, words.start - MARGIN) : words.stop + MARGIN][:LONGEST]
        )
        return ramped(sound[:FADE], 0, 1) + sound[FADE:-FADE] + ramped(sound[-FADE:], 1, 0)

    def _words(self) -> range:
        """Their frames. Judged afresh each time, since the room's noise is known only later."""
        if not self._levels:
            return range(0)
        noise = sorted(self._levels)[len(self._levels) // 5]
        above_noise = min(ABOVE_NOISE * noise, LOUDEST_NOISE)
        least = max(FAINTEST_WORDS, above_noise, max(self._levels) / BELOW_PEAK)
        sounds: list[list[int]] = []
        for start in (place * WINDOW for place, level in enumerate(self._levels) if level > least):
            if not sounds or start - sounds[-1][-1] > LONGEST_GAP_IN_A_WORD:
                sounds.append([])
            sounds[-1].append(start)
        words = [sound for sound in sounds if len(sound) * WINDOW >= SHORTEST_WORD]
        return range(words[0][0], words[-1][-1] + WINDOW) if words else range(0)


def _level(samples: Samples) -> float:
    middle = sum(samples) / len(samples)  # A cheap microphone's silence is not at zero.
    return math.sqrt(sum((sample - middle) ** 2 for sample in samples) / len(samples))


def _as_loud_as_the_voice(samples: Samples) -> Samples:
    middle = sum(samples) / len(samples)
    starts = range(0, len(samples) - SHORTEST_WORD + 1, WINDOW)
    loudest = max(_level(samples[start : start + SHORTEST_WORD]) for start in starts)
    peak = max(max(samples) - middle, middle - min(samples))
    gain = min(VOICE_LEVEL / loudest, HIGHEST_PEAK / peak)
    return array("h", [round((sample - middle) * gain) for sample in samples])
