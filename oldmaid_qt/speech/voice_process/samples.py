"""Sound in memory: 16-bit samples at one rate, mono until they go to the device."""

import operator
from array import array
from pathlib import Path
from typing import TypeAlias

from oldmaid_qt.speech.voice_process.sound_library import miniaudio

Samples: TypeAlias = "array[int]"

SAMPLE_RATE = 22_050  # The rate of espeak, SAPI's files and macOS's files.
CHANNELS = 2  # The device's.
LOUDEST = 32_767
QUIET = 64  # About -54 dB.
MARGIN_BEFORE = 0.005  # Seconds kept around the sound, for soft consonants.
MARGIN_AFTER = 0.03


def frames(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def silence(frame_count: int) -> Samples:
    return array("h", bytes(2 * frame_count))


def stereo_silence(frame_count: int) -> Samples:
    return silence(CHANNELS * frame_count)


def stereo(samples: Samples, left: float, right: float, frame_count: int) -> Samples:
    """A block for the device, at a volume for each ear, padded with silence."""
    block, end = stereo_silence(frame_count), CHANNELS * len(samples)
    if samples:
        block[0:end:CHANNELS] = scaled = _scaled(samples, left)
        block[1:end:CHANNELS] = scaled if right == left else _scaled(samples, right)
    return block


def _scaled(samples: Samples, volume: float) -> Samples:
    return samples if volume == 1 else array("h", [int(sample * volume) for sample in samples])


def glided(level: float, target: float, seconds: float, frame_count: int) -> float:
    """A volume one block later, at a speed that would take it from 0 to 1 in `seconds`."""
    most = frame_count / frames(seconds)
    return max(level - most, min(level + most, target))


def ramped(samples: Samples, start: float, end: float) -> Samples:
    """From one volume to another. A jump between two blocks would click."""
    if start == end or not samples:
        return _scaled(samples, end)
    step = (end - start) / len(samples)
    return array("h", [int(sample * (start + step * i)) for i, sample in enumerate(samples)])


def mixed(blocks: list[Samples], frame_count: int) -> Samples:
    """The sum of stereo blocks."""
    total = blocks[0] if blocks else stereo_silence(frame_count)
    for block in blocks[1:]:
        sums = list(map(operator.add, total, block))
        try:
            total = array("h", sums)
        except OverflowError:  # A natural voice's peaks are near full scale by themselves.
            total = array("h", [max(-LOUDEST, min(LOUDEST, sample)) for sample in sums])
    return total


def resampled(samples: Samples, speed: float) -> Samples:
    """As if played at this multiple of its speed: higher and shorter, or lower and longer."""
    whole, rate = miniaudio.SampleFormat.SIGNED16, round(SAMPLE_RATE * speed)
    sound = miniaudio.convert_frames(whole, 1, rate, samples.tobytes(), whole, 1, SAMPLE_RATE)
    return array("h", sound)


def read(path: str) -> Samples:
    """The samples of a sound file; none if it cannot be read."""
    try:
        return decode(Path(path).read_bytes())
    except (OSError, ValueError):
        return silence(0)


def decode(file: bytes) -> Samples:
    """The samples of a WAV, AIFF or FLAC file; none if it is empty or unreadable."""
    if file[8:12] == b"AIFC":
        # Apple's name for plain big-endian samples is one that miniaudio does not know.
        file = file[:128].replace(b"twos", b"NONE", 1) + file[128:]
    try:
        samples: Samples = miniaudio.decode(file, nchannels=1, sample_rate=SAMPLE_RATE).samples
    except miniaudio.DecodeError:
        return silence(0)
    return samples


def trim(samples: Samples, quiet: int = QUIET) -> Samples:
    """Cut the silence from both ends."""
    indexes = range(len(samples))
    first = next((i for i in indexes if abs(samples[i]) > quiet), None)
    if first is None:
        return silence(0)
    last = next(i for i in reversed(indexes) if abs(samples[i]) > quiet)
    return samples[max(0, first - frames(MARGIN_BEFORE)) : last + 1 + frames(MARGIN_AFTER)]
