"""Sound in memory: 16-bit mono samples at one rate."""

from array import array
from typing import TypeAlias

import miniaudio  # type: ignore[import-untyped]

Samples: TypeAlias = "array[int]"

SAMPLE_RATE = 22_050  # The rate of espeak, SAPI's files and macOS's files.
QUIET = 64  # About -54 dB.
MARGIN_BEFORE = 0.005  # Seconds kept around the sound, for soft consonants.
MARGIN_AFTER = 0.03


def frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def silence(frame_count: int) -> Samples:
    return array("h", bytes(2 * frame_count))


def decode(file: bytes) -> Samples:
    """The samples of a WAV or AIFF file; none if it is empty or unreadable."""
    if file[8:12] == b"AIFC":
        # Apple's name for plain big-endian samples is one that miniaudio does not know.
        file = file[:128].replace(b"twos", b"NONE", 1) + file[128:]
    try:
        samples: Samples = miniaudio.decode(file, nchannels=1, sample_rate=SAMPLE_RATE).samples
    except miniaudio.DecodeError:
        return silence(0)
    return samples


def trim(samples: Samples) -> Samples:
    """Cut the silence from both ends."""
    indexes = range(len(samples))
    first = next((i for i in indexes if abs(samples[i]) > QUIET), None)
    if first is None:
        return silence(0)
    last = next(i for i in reversed(indexes) if abs(samples[i]) > QUIET)
    return samples[max(0, first - frames(MARGIN_BEFORE)) : last + 1 + frames(MARGIN_AFTER)]
