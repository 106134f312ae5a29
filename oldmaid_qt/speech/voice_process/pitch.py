"""Moves the pitch of rendered speech and keeps its length, for engines that cannot.

The sound is resampled, like a tape at another speed. Then it is spliced back to its old length,
each splice where the waves on both sides are most alike (WSOLA).
"""

import math
from array import array
from collections.abc import Iterator

from oldmaid_qt.speech.voice_process.samples import Samples, frames, resampled, silence

SLICE = frames(0.016)
REACH = frames(0.01)  # To either side: together, one wave of the deepest voice.
STRIDE = 4  # The first search looks at every fourth sample.
_BLEND = [(1 - math.cos(math.pi * place / SLICE)) / 2 for place in range(SLICE)]


def shifted(samples: Samples, semitones: float, stretch: float = 1) -> Iterator[Samples]:
    """A slice at a time, so that the first can play while the rest are made.

    It comes out `stretch` times as long.
    """
    if not semitones and stretch == 1:
        yield samples
        return
    speed = 2 ** (semitones / 12)
    tape = resampled(samples, speed) + silence(2 * (SLICE + REACH))
    onward = 0  # Where the last slice would go on.
    length = round(len(samples) * stretch)
    for done in range(0, length, SLICE):
        fading = tape[onward : onward + SLICE]
        start = _most_alike(tape, fading, round(done / speed / stretch))
        pairs = zip(fading, tape[start : start + SLICE], _BLEND, strict=True)
        yield array("h", [int(a + (b - a) * share) for a, b, share in pairs])[: length - done]
        onward = start + SLICE


def _most_alike(tape: Samples, model: Samples, near: int) -> int:
    first = max(0, near - REACH)
    rough = _nearest(tape[first : near + REACH + SLICE : STRIDE], model[::STRIDE])
    first = max(0, first + (rough - 1) * STRIDE)
    return first + _nearest(tape[first : first + 2 * STRIDE + SLICE], model)


def _nearest(stretch: Samples, model: Samples) -> int:
    # math.dist is the standard library's one quick loop over two rows of numbers.
    row, wanted, size = tuple(map(float, stretch)), tuple(map(float, model)), len(model)
    return min(range(len(row) - size + 1), key=lambda i: math.dist(row[i : i + size], wanted))
