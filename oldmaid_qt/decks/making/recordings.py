"""The one kind of WAV that a deck holds: 16 bits, one channel."""

from __future__ import annotations

import wave
from io import BytesIO

from oldmaid_qt.decks.making.errors import DeckError, Fault, Unit, failing_as, too_large

RATE = 22050
LONGEST_SECONDS = 4
_WIDTH = 2


def wav_of(samples: bytes) -> bytes:
    made = BytesIO()
    with wave.open(made, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(_WIDTH)
        writer.setframerate(RATE)
        writer.writeframes(samples)
    return made.getvalue()


def samples_in(recording: bytes) -> bytes:
    with failing_as(Fault.NOT_A_DECK), wave.open(BytesIO(recording), "rb") as reader:
        channels, width, rate, frames, *_ = reader.getparams()
        if (channels, width, rate) != (1, _WIDTH, RATE):
            raise DeckError(Fault.NOT_A_DECK)
        if frames > RATE * LONGEST_SECONDS:
            raise too_large(LONGEST_SECONDS, Unit.SECONDS)
        samples = reader.readframes(frames)
        if not samples or len(samples) != frames * _WIDTH:
            raise DeckError(Fault.NOT_A_DECK)
        return samples
