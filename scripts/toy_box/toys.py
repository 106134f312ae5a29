"""What things say when a child touches them. Heard again and again, so softer than the cues."""

from collections.abc import Iterable, Sequence

import numpy as np

from toy_box.cues import CARDS, LOUDNESS, cue
from toy_box.instruments import (
    bubble,
    china,
    felt_piano,
    kalimba,
    marimba,
    music_box,
    ocarina,
    saucepan,
    sliding,
    steel_pan,
    swish,
    tap,
    toy_horn,
    ukulele,
    whistle,
)
from toy_box.score import hertz, played
from toy_box.studio import RATE, Placed, Sound, eased, noise, softened, times

SOFTER = 3  # Decibels, than a cue of the same kind.

# The levels of a voice's harmonics.
PURE = (1, 0.1)
HOLLOW = (1, 0.05, 0.3, 0.02, 0.1)
NASAL = (0.6, 1, 0.5, 0.15)
BUZZY = (0.7, 1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.12, 0.06)


def toys() -> dict[str, Sound]:
    """By their paths under resources/sounds/."""
    things = _kitchen() | _garden() | _beach() | _moon() | _parties()
    return {f"toys/{name}": sound for name, sound in things.items()} | {
        "surprise": _tuned(
            1.0,
            played(toy_horn, "G4+D5:1.3 -:.3 C5+E5+G5:7", 0.1, 0.5),
            played(music_box, "G5:4 C6 E6 G6 A6 G6 C7", 0.045, 0.45),
        ),
        "dress": _tuned(0.4, played(bubble, "E4", 1), played(music_box, "-:2 G6 E6 C7", 0.04, 0.2)),
    }


def _kitchen() -> dict[str, Sound]:
    steam = softened(whistle(_wobbly(_glide(0.42, 800, 1150, 1250, 1270), 0.012, 22)), 0.06, 0.1)
    spring = _voice(_wobbly(_glide(0.2, 220, 520, 620), 0.12, 28), HOLLOW)
    squeaks = [(0.12 * n, _voice(_glide(0.09, 1500, 2000 + 120 * n, 1750))) for n in range(2)]
    return {
        "teapot": _tuned(0.45, [(0, steam), (0, 0.2 * swish(0.4, 900, 1800, 10))]),
        # The lid comes off, and then munch, munch.
        "cookies": _noisy(
            0.5,
            played(bubble, "C4", 1, 2),
            [(start, _crinkle(0.11, 1700, seed)) for seed, start in enumerate((0.12, 0.28))],
        ),
        "toaster": _tuned(
            0.55, [(0, tap(200, seed=11)), (0.03, 0.7 * spring)], played(music_box, "- A6", 0.22)
        ),
        "mouse": _high(0.3, squeaks),
        "clock": _noisy(0.6, [(0.15 * n, tap((1050, 700)[n % 2], seed=n % 2)) for n in range(4)]),
        "pan": _tuned(0.45, played(saucepan, "A4", 1), [(0, tap(500, seed=12))]),
        # A switch, and a glow.
        "lamp": _tuned(
            0.35,
            [(0, tap(1300, seed=13)), (0.04, tap(900, seed=14))],
            played(ocarina, "- A5:4", 0.06, 0.5),
        ),
    }


def _garden() -> dict[str, Sound]:
    buzz = _voice(_wobbly(_glide(0.5, 190, 250, 205, 270, 220), 0.025, 31), BUZZY)
    wings = _fluttering(_voice(_glide(0.45, 1050, 1400, 1200, 1600)), 0.95, 15)
    return {
        "ladybug": _tuned(0.35, played(marimba, "C6 E6 D6 F6 E6 G6", 0.042)),
        "snail": _tuned(0.6, [(0, _voice(_glide(0.58, 520, 390, 430, 660), HOLLOW))]),
        "mushroom": _tuned(0.35, [(0, _voice(_wobbly(_glide(0.33, 260, 480, 520), 0.16, 13)))]),
        "flower": _tuned(0.45, played(ukulele, "G4 C5 E5 A5", 0.055)),
        "can": _noisy(
            0.5, _drips(0.42, 12, 900, 1200, 15), [(0, 0.1 * swish(0.45, 2000, 2400, 5))]
        ),
        "bee": _tuned(0.5, [(0, buzz)]),
        "butterfly": _high(0.45, [(0, wings)]),
        "sun": _tuned(0.5, played(steel_pan, "C5+E5+G5+C6", 1, strum=0.03)),
        # Two puffs, the second with a sigh in it.
        "cloud": _noisy(
            0.45,
            [(0, swish(0.14, 600, 400, 16)), (0.14, swish(0.3, 700, 300, 17))],
            [(0.16, 0.7 * _voice(_glide(0.26, 520, 390)))],
        ),
    }


def _beach() -> dict[str, Sound]:
    claws = [(0.14 * (n // 2) + 0.045 * (n % 2), tap(1500 + 200 * (n % 2), n)) for n in range(6)]
    bounces = [(0.5 * (1 - 0.68**n), 0.8**n * bubble(310 + 25 * n, 0.1)) for n in range(5)]
    cry = _voice(_glide(0.19, 750, 1100, 980, 840, 720), NASAL)
    gust = softened(whistle(_glide(0.48, 600, 900, 720, 1100)), 0.08, 0.15)
    engine = _fluttering(_voice(_glide(0.55, 145, 195, 205, 155), BUZZY), 0.8, 24)
    return {
        "crab": _noisy(0.42, claws),
        # A spade pats it, and sand trickles down.
        "castle": _noisy(
            0.45,
            [(0, tap(240, seed=18)), (0.12, tap(270, seed=19))],
            [(0.16, 0.16 * swish(0.28, 2400, 1400, 20))],
        ),
        # The sea, and the shell's own note.
        "shell": _noisy(
            0.55, [(0, swish(0.52, 500, 1500, 21))], played(ocarina, "E4+B4", 0.45, 0.8)
        ),
        "ball": _tuned(0.5, bounces),
        "gull": _high(0.48, [(0, cry), (0.22, 0.9 * cry)]),
        "kite": _tuned(0.48, [(0, gust), (0, 0.45 * swish(0.45, 700, 1500, 22))]),
        "fish": _tuned(0.4, played(bubble, "G4 D4 B4 E5", 0.08)),
        "plane": _tuned(0.55, [(0, engine)]),
    }


def _moon() -> dict[str, Sound]:
    babble = [(420, 800, 600), (900, 560, 700), (500, 650, 1100)]
    beeps = [_voice(_glide(0.07, hertz(note)), HOLLOW) for note in ("A5", "D5", "C6", "G4")]
    return {
        "alien": _tuned(
            0.45,
            [
                (0.13 * n, _voice(_wobbly(_glide(0.12, *word), 0.07, 38), NASAL))
                for n, word in enumerate(babble)
            ],
        ),
        "robot": _tuned(0.42, [(0.09 * n, beep) for n, beep in enumerate(beeps)]),
        # It flaps, to a small bugle.
        "flag": _tuned(
            0.42,
            [(0, 0.5 * _fluttering(swish(0.3, 800, 1100, 23), 1, 17))],
            played(toy_horn, "G4 G4 C5:3", 0.08),
        ),
        "rock": _noisy(0.3, [(0, tap(520, seed=24)), (0.08, tap(440, 25)), (0.14, tap(370, 26))]),
        "earth": _tuned(0.5, played(ocarina, "C5 A4:2", 0.15), played(felt_piano, "F4", 1, 0.5)),
        # Its ring goes round.
        "planet": _tuned(
            0.55, [(0, _fluttering(_voice(_glide(0.55, 587, 440), (1, 0.5, 0.3)), 0.85, 7))]
        ),
        "saucer": _tuned(0.5, [(0, _voice(_wobbly(_glide(0.5, 620, 1050), 0.13, 11)))]),
        "star": _high(0.5, played(music_box, "C7 G6 E6 C7", 0.06)),
    }


def _parties() -> dict[str, Sound]:
    breaths: list[Placed] = []
    for n, pitch in enumerate((300, 400, 530)):
        rubber = _voice(_glide(0.24, pitch, 1.35 * pitch), HOLLOW)
        breaths += [(0.27 * n, rubber), (0.27 * n, 0.6 * swish(0.22, 2 * pitch, 3 * pitch, n))]
    thrust = softened(noise(1.0, 250, 900, seed=26), 0.08, 0.7)
    chord = [_glide(0.5, 0.95 * hertz(note), *[hertz(note)] * 5) for note in ("E5", "G5", "A5")]
    toots = [
        (start, softened(whistle(pitches[: round(seconds * RATE)]), 0.03, 0.08))
        for start, seconds in ((0, 0.2), (0.26, 0.5))
        for pitches in chord
    ]
    return {
        "balloons": _tuned(0.9, breaths),
        # One long breath, and a wish.
        "cake": _noisy(
            0.95,
            [(0, softened(noise(0.5, 350, 1300, seed=27), 0.07, 0.35))],
            played(music_box, "-:6 G5 C6", 0.08, 0.9),
        ),
        "rocket": _tuned(1.0, [(0, thrust), (0.05, _voice(_glide(0.95, 300, 1500)))]),
        "rainbow": _tuned(1.0, played(kalimba, "C4 D4 E4 G4 A4 C5 D5 E5 G5 A5 C6 D6 E6", 0.05)),
        "parade": _tuned(
            0.9, toots, [(0.13 * n, 0.5 * swish(0.09, 1400, 900, n)) for n in range(6)]
        ),
        # The note rises as the cup fills.
        "tea": _tuned(
            1.05,
            _drips(0.52, 22, 380, 750, 28),
            [(0, 0.15 * swish(0.58, 800, 1500, 29))],
            played(china, "-:6 A6 A6", 0.11, 0.8),
        ),
        "dance": _tuned(
            1.15,
            played(marimba, "E5:2 G5 E5:2 C5 D5:2 G5 C6", 0.085),
            played(ukulele, "C4 E4+G4 G3 C4+E4+G4", 0.255, 0.5),
        ),
        "present": _noisy(
            0.8,
            [(start, _crinkle(0.25, 2400, 30 + n)) for n, start in enumerate((0, 0.2, 0.44))],
        ),
    }


def _tuned(seconds: float, *parts: Iterable[Placed]) -> Sound:
    return cue(seconds, *parts, loudness=LOUDNESS - SOFTER)


def _high(seconds: float, *parts: Iterable[Placed]) -> Sound:
    """High notes seem louder than they measure."""
    return cue(seconds, *parts, loudness=LOUDNESS - SOFTER - 1.5)


def _noisy(seconds: float, *parts: Iterable[Placed]) -> Sound:
    return cue(seconds, *parts, loudness=CARDS - SOFTER)


def _glide(seconds: float, first: float, *later: float) -> Sound:
    """A pitch for each sample, which passes through these at even intervals."""
    place = times(seconds) / seconds * len(later)
    pitches = np.full_like(place, first)
    for n, step in enumerate(np.diff([first, *later])):
        pitches += step * eased(place - n)
    return pitches


def _swinging(sound: Sound, rate: float) -> Sound:
    """As long as the sound, it swings between -1 and 1, `rate` times a second."""
    return np.sin(2 * np.pi * rate * times(len(sound) / RATE))


def _wobbly(pitches: Sound, depth: float, rate: float) -> Sound:
    return pitches * (1 + depth * _swinging(pitches, rate))


def _fluttering(sound: Sound, depth: float, rate: float) -> Sound:
    return sound * (1 - depth * (1 - _swinging(sound, rate)) / 2)


def _voice(pitches: Sound, harmonics: Sequence[float] = PURE) -> Sound:
    return softened(sliding(pitches, harmonics), 0.015, 0.4 * len(pitches) / RATE)


def _drips(seconds: float, count: int, first: float, last: float, seed: int) -> list[Placed]:
    """Water: bubbles at uneven times, scattered about a pitch that moves."""
    chance = np.random.default_rng(seed)
    return [
        (
            seconds * (n + chance.uniform(0, 0.6)) / count,
            chance.uniform(0.5, 1) * bubble(pitch * chance.uniform(0.8, 1.25), 0.1),
        )
        for n, pitch in enumerate(np.geomspace(first, last, count))
    ]


def _crinkle(seconds: float, high: float, seed: int) -> Sound:
    """Paper or crumbs: noise that comes in uneven bursts."""
    bursts = 0.15 + eased(noise(seconds, 15, 60, seed + 100) / 1.5)
    return softened(bursts * noise(seconds, high / 3, high, seed), 0.015, 0.5 * seconds)
