"""Sound as arrays: noise, laying sounds on a track, a room, and loudness."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]
Placed = tuple[float, Sound]  # A sound, and the second at which it begins.

RATE = 22_050


def times(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE)) / RATE


def eased(share: Sound) -> Sound:
    """From 0 to 1 with no corner, since a corner clicks."""
    return np.sin(np.pi / 2 * np.clip(share, 0, 1)) ** 2


def softened(sound: Sound, attack: float, release: float) -> Sound:
    time = np.arange(len(sound)) / RATE
    return sound * eased(time / attack) * eased(time[::-1] / release)


def noise(seconds: float, low: float, high: float, seed: int) -> Sound:
    """A band of noise with gentle edges, at a power of 1. Its end joins its start."""
    white = np.random.default_rng(seed).standard_normal(round(seconds * RATE))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)
    shape = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    band = np.fft.irfft(np.fft.rfft(white) * shape, len(white))
    return band / float(band.std())


def track(sounds: Iterable[Placed], seconds: float) -> Sound:
    """What rings past the end comes round to the start, so a loop has no seam."""
    total = np.zeros_like(times(seconds))
    for start, sound in sounds:
        np.add.at(total, (round(start * RATE) + np.arange(len(sound))) % len(total), sound)
    return total


def in_room(sound: Sound, ring: float, share: float) -> Sound:
    """With echoes that die in `ring` seconds. These come round to the start too."""
    time = times(ring)
    echoes = noise(ring, 200, 3000, seed=0) * 1000 ** (-time / ring) * eased(time / 0.02)
    echoes *= share / np.linalg.norm(echoes)
    wet = np.fft.irfft(np.fft.rfft(sound) * np.fft.rfft(echoes, len(sound)), len(sound))
    return sound + wet


def at_loudness(sound: Sound, decibels: float, window: float) -> Sound:
    """Scaled so that its loudest `window` seconds have this level. Deep notes count for less."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(sound) * hertz / np.hypot(hertz, 200), len(sound))
    size = round(window * RATE)
    energy = np.cumsum(np.pad(heard**2, size))
    loudest = np.sqrt((energy[size:] - energy[:-size]).max() / size)
    scaled: Sound = sound * 10 ** (decibels / 20) / loudest
    return scaled
