"""What the game asks of the natural voices' process."""

from hashlib import blake2b
from typing import NamedTuple

from oldmaid_qt import __version__


class Model(NamedTuple):
    """A voice's network. Its time tells a file that was added again from the one before."""

    path: str
    modified_ns: int


class Job(NamedTuple):
    """One sentence, as one character says it."""

    model: Model
    speaker: str  # Which of Kokoro's. A Piper voice has none.
    language: str
    text: str
    rate: int  # In words a minute.
    pitch: float = 0  # In semitones.

    @property
    def file_name(self) -> str:
        return f"{blake2b(ascii((__version__, self)).encode(), digest_size=16).hexdigest()}.wav"
