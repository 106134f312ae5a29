"""The cues. Each shows what it is in its first moments, since the voice then comes in over it."""

from collections.abc import Iterable

import numpy as np

from toy_box.instruments import (
    bubble,
    felt_piano,
    kalimba,
    marimba,
    music_box,
    sliding,
    swish,
    tap,
    toy_horn,
    whistle,
)
from toy_box.score import hertz, played
from toy_box.studio import (
    RATE,
    Placed,
    Sound,
    at_loudness,
    eased,
    in_room,
    softened,
    times,
    track,
)

LOUDNESS = -21  # Decibels, of the loudest tenth of a second.
CARDS = -24  # Taps and noise seem louder than a tone that measures the same.
TOUCH = -28  # It is heard at every touch.


def cues() -> dict[str, Sound]:
    dealt = [(0.075 * n, tap(300 + 25 * n, seed=n)) for n in range(6)]
    return {
        "touch": cue(0.12, [(0, bubble(420, 0.1))], loudness=TOUCH),
        "deal": cue(0.6, dealt, [(0, 0.12 * swish(0.45, 900, 1600, 1))], loudness=CARDS),
        "mix": cue(0.8, _riffle(), loudness=CARDS),
        "draw": cue(
            0.4,
            [(0, swish(0.17, 700, 2200, 2))],
            played(kalimba, "- G5", 0.1, 0.8),
            loudness=CARDS,
        ),
        "taken": cue(
            0.5, [(0, 0.2 * swish(0.15, 2000, 700, 3))], played(marimba, "-:.4 G4 C4", 0.09)
        ),
        "pair": cue(
            0.9, played(music_box, "E5 G5 C6+E6", 0.06), played(marimba, "C5 - C5", 0.06, 0.6)
        ),
        "miss": cue(0.55, played(kalimba, "D4", 0.11, 0.9), [(0.11, _question())]),
        "turn": cue(0.7, played(kalimba, "G5 G5", 0.11), played(felt_piano, "C4+E4", 1, 0.35)),
        "offer": cue(0.7, played(felt_piano, "C4+G4+A4+D5", 1, strum=0.035)),
        "safe": cue(
            1.1,
            played(marimba, "C5 E5 G5 C6", 0.05),
            played(music_box, "-:4 E6:2 G5+C6", 0.05, 0.6),
        ),
        "maid": cue(0.85, [(0, _whoop())], played(marimba, "C4:3 G4 F4 G4 E4", 0.08, 0.7)),
        "bye": cue(0.7, [(0, _slide_whistle())]),
        "poke": cue(0.42, [(0, _boing())]),
        "end": cue(
            1.2, played(felt_piano, "G3+D4+B4 C4+E4+C5", 0.14), played(kalimba, "D5 C5+G5", 0.14)
        ),
        "party": cue(
            1.5,
            played(toy_horn, "G4 C5 E5 G5:2 E5 E5+G5:8", 0.085, 0.6),
            played(marimba, "C4+G4:3 G4:3 C4+C5", 0.085, 0.7),
            played(music_box, "-:6 C6 E6 G6", 0.085, 0.3),
        ),
    }


def cue(seconds: float, *parts: Iterable[Placed], loudness: float = LOUDNESS) -> Sound:
    # The track is long enough that nothing comes round to its start.
    whole = in_room(track((sound for part in parts for sound in part), 6), 0.5, 0.2)
    return at_loudness(
        softened(whole[: round(seconds * RATE)], 0.004, 0.4 * seconds), loudness, 0.1
    )


def _riffle() -> list[Placed]:
    """Cards that fall ever faster, and then the pack is pushed together."""
    starts = 0.42 * np.linspace(0, 1, 18) ** 0.8
    flicks = [
        (float(start), (0.6 + 0.02 * n) * swish(0.022, 1100 + 40 * n, 1500 + 40 * n, seed=n))
        for n, start in enumerate(starts)
    ]
    return [*flicks, (0.44, 0.4 * swish(0.14, 1500, 700, 4)), (0.56, 1.5 * tap(280, seed=5))]


def _question() -> Sound:
    """A note that lifts, as in "hm?"."""
    time = times(0.4)
    pitches = hertz("G4") + (hertz("A4") - hertz("G4")) * eased(time / 0.12)
    return softened(sliding(pitches, [1, 0.25, 0.08]) * np.exp(-time / 0.2), 0.012, 0.1)


def _whoop() -> Sound:
    """It leaps up and wobbles, like raised eyebrows."""
    time = times(0.6)
    wobble = 1 + 0.05 * eased(time / 0.2) * np.sin(2 * np.pi * 9 * time)
    pitches = (hertz("E4") + (hertz("E5") - hertz("E4")) * eased(time / 0.11)) * wobble
    return softened(sliding(pitches, [1, 0.2, 0.3, 0.05, 0.06]) * np.exp(-time / 0.3), 0.02, 0.25)


def _slide_whistle() -> Sound:
    time = times(0.55)
    octaves = 1.1 * eased(time / 0.14) - 1.4 * eased((time - 0.14) / 0.45)
    return softened(whistle(hertz("C5") * 2**octaves), 0.03, 0.25)


def _boing() -> Sound:
    """A rubber toy's squeak, which drops into a spring's wobble."""
    time = times(0.38)
    squeak = 1.3 * eased(time / 0.03) * (1 - eased((time - 0.04) / 0.06))
    spring = 0.3 * np.exp(-time / 0.2) * np.sin(2 * np.pi * 15 * time) + 0.9 * time
    tone = sliding(hertz("G4") * 2 ** (squeak + spring), [1, 0.35, 0.15, 0.04])
    return softened(tone * np.exp(-time / 0.2), 0.012, 0.12)
