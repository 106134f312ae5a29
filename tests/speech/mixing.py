"""Steady sounds, and what the mixer makes of them."""

from array import array

from oldmaid_qt.speech.voice_process.samples import frames

BLOCK = frames(0.01)


def steady(value, seconds=2):
    return array("h", [value]) * frames(seconds)


def pulled(mixer, seconds):
    """The left ear's, in the blocks that the device asks for."""
    return [sample for _ in range(round(100 * seconds)) for sample in mixer.pull(BLOCK)[::2]]


def greatest_step(sound):
    return max(abs(sound[n + 1] - sound[n]) for n in range(len(sound) - 1))
