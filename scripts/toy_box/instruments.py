"""The instruments. A tuned one takes a pitch in hertz, and the seconds for which it is held."""

from collections.abc import Callable, Sequence

import numpy as np

from toy_box.studio import RATE, Sound, eased, noise, softened, times

Instrument = Callable[[float, float], Sound]
Partial = tuple[float, float, float]  # A multiple of the pitch, its level, and its decay time.

HIGHEST_PARTIAL = 6000  # Above this, a tone turns sharp on a small speaker.


def _struck(pitch: float, partials: Sequence[Partial], attack: float) -> Sound:
    """It rings for as long as it will, however long it is held."""
    time = times(6 * max(decay for _, _, decay in partials))
    tone = np.zeros_like(time)
    for multiple, level, decay in partials:
        if multiple * pitch < HIGHEST_PARTIAL:
            tone += level * np.sin(2 * np.pi * multiple * pitch * time) * np.exp(-time / decay)
    return softened(tone, attack, 0.03)


def marimba(pitch: float, _held: float) -> Sound:
    ring = 0.16 * (523 / pitch) ** 0.6  # Long bars ring longer.
    bar = [(1, 1, ring), (2, 0.05, ring / 2), (3.98, 0.25, ring / 4), (9.2, 0.05, 0.015)]
    return _struck(pitch, [*bar, (0.47, 0.2, 0.012)], 0.006)  # The last is the mallet's knock.


def kalimba(pitch: float, _held: float) -> Sound:
    tine = [(1, 1, 0.3), (2, 0.12, 0.16), (3, 0.05, 0.1), (5.9, 0.12, 0.03)]
    return _struck(pitch, [*tine, (210 / pitch, 0.2, 0.02)], 0.006)  # The last is the box.


def music_box(pitch: float, _held: float) -> Sound:
    # Two teeth, a hair apart, shimmer.
    teeth = [(1, 1, 0.45), (1.003, 0.3, 0.6), (2, 0.2, 0.25), (3, 0.07, 0.15), (6.27, 0.06, 0.04)]
    return _struck(pitch, teeth, 0.005)


def felt_piano(pitch: float, _held: float) -> Sound:
    strings = [(n * (1 + 0.0003 * n * n), n**-1.5, 0.6 / n**0.7) for n in range(1, 7)]
    return _struck(pitch, strings, 0.014)


def ukulele(pitch: float, _held: float) -> Sound:
    return _struck(
        pitch, [(n, np.sin(0.9 * n) / n**1.5, 0.35 / n**0.6) for n in range(1, 8)], 0.007
    )


def steel_pan(pitch: float, _held: float) -> Sound:
    dent = [(1, 1, 0.4), (2, 0.4, 0.3), (2.008, 0.15, 0.35), (3, 0.14, 0.18), (4.02, 0.05, 0.1)]
    return _struck(pitch, dent, 0.012)


def china(pitch: float, _held: float) -> Sound:
    return _struck(pitch, [(1, 1, 0.07), (1.51, 0.4, 0.05), (2.32, 0.2, 0.03)], 0.004)


def saucepan(pitch: float, _held: float) -> Sound:
    metal = [(1, 1, 0.25), (1.02, 0.5, 0.25), (1.59, 0.6, 0.18), (2.3, 0.4, 0.12), (3.6, 0.2, 0.07)]
    return _struck(pitch, metal, 0.005)


def sliding(pitches: Sound, harmonics: Sequence[float]) -> Sound:
    """A tone whose pitch is given for each sample."""
    turn = 2 * np.pi * np.cumsum(pitches) / RATE
    tone: Sound = np.sum([level * np.sin(n * turn) for n, level in enumerate(harmonics, 1)], axis=0)
    return tone


def bubble(pitch: float, _held: float) -> Sound:
    """It rises by nearly an octave as it pops."""
    time = times(0.1)
    pitches = pitch * (1 + 380 / 420 * eased(time / 0.04))
    return softened(sliding(pitches, [1, 0.12]) * np.exp(-time / 0.022), 0.006, 0.03)


def _wavering(pitch: float, seconds: float) -> Sound:
    time = times(seconds)
    return pitch * (1 + 0.005 * np.minimum(1, time / 0.4) * np.sin(2 * np.pi * 5 * time))


def whistle(pitches: Sound) -> Sound:
    breath = noise(len(pitches) / RATE, 20, 250, seed=3)
    return sliding(pitches, [1, 0.1, 0.06]) * (1 + 0.03 * breath)


def ocarina(pitch: float, held: float) -> Sound:
    return softened(whistle(_wavering(pitch, held + 0.05)), 0.07, 0.6 * held)


def toy_horn(pitch: float, held: float) -> Sound:
    return softened(sliding(_wavering(pitch, held), [1, 0.5, 0.25, 0.1, 0.04]), 0.025, 0.6 * held)


def hum(pitch: float, held: float) -> Sound:
    """It swells and ebbs into the next chord."""
    steady = np.full_like(times(held + 1.2), pitch)
    choir = sliding(steady, [1, 0.25, 0.08]) + 0.4 * sliding(steady * 1.003, [1, 0.2])
    return softened(choir, 1.0, 1.4)


def swish(seconds: float, low: float, high: float, seed: int) -> Sound:
    """A card that slides: noise that swells, moves from one band to another, and fades."""
    share = times(seconds) / seconds
    first, last = (noise(seconds, hertz / 2, hertz * 1.5, seed) for hertz in (low, high))
    return softened(first * (1 - share) + last * share, 0.4 * seconds, 0.6 * seconds)


def tap(pitch: float, seed: int) -> Sound:
    """A card that lands on felt."""
    time = times(0.08)
    paper = 0.4 * noise(0.08, 500, 2600, seed) * np.exp(-time / 0.014)
    return softened(paper + np.sin(2 * np.pi * pitch * time) * np.exp(-time / 0.016), 0.005, 0.02)
