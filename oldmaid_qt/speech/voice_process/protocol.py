"""What the game and the voice process share: a few types, and one JSON object a line."""

import json
import sys
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from oldmaid_qt.system import python_build

Message = dict[str, Any]

# The system's synthesizers, the default one first.
ENGINES = {"win32": ("sapi5", "onecore"), "darwin": ("nsss",)}.get(sys.platform, ("espeak",))
LEFT_OUT_VARIABLE = "OLDMAID_ENGINES_LEFT_OUT"
OUTPUT_VARIABLE = "OLDMAID_OUTPUT"  # The id as JSON, which no environment can cut short to "".
SLOWEST_RATE, FASTEST_RATE = 80, 600
CUE_LEAD_MS = 150  # How long speech waits for a cue, which then rings on under it.


class VoiceInfo(NamedTuple):
    id: str
    name: str
    languages: tuple[str, ...]  # Lower-case tags, such as "pt-br".


class SoundOutput(NamedTuple):
    id: str  # Short ASCII text that outlasts a restart and replugging.
    name: str
    is_default: bool


class Rendered(NamedTuple):
    """An utterance in a natural voice, whose files may have yet to appear."""

    sentences: Sequence[tuple[str, str]]  # The words for the system's voice, and the file.
    patience: float  # The seconds to wait for the first.


class Fault(Enum):
    NO_ENGINE = auto()  # No synthesizer has a voice, and there is no natural one.
    NO_VOICE = auto()  # None for this language, or it could not say this text.
    NO_SOUND = auto()  # No device, a named one that is missing, or a dead sound server.
    CRASHED = auto()  # The child died or missed a deadline.


def piper_library(voices: Path) -> Path:
    """Where the game installs Piper for itself. Its compiled parts fit only one Python."""
    return voices / "library-{}.{}-{}".format(*python_build.VERSION, python_build.PLATFORM)


def rendered_folder(voices: Path) -> Path:
    return voices / "rendered"


def usable_rate(rate: int) -> int:
    return max(SLOWEST_RATE, min(FASTEST_RATE, rate))


def speakers_of(language: str, voices: Iterable[VoiceInfo]) -> list[VoiceInfo]:
    """Those of the exact country first, and otherwise in the same order."""
    wanted = language_tag(language)
    base = wanted.partition("-")[0]
    speakers = [v for v in voices if any(tag.partition("-")[0] == base for tag in v.languages)]
    return sorted(speakers, key=lambda voice: wanted not in voice.languages)


def language_tag(language: str) -> str:
    """Turn "pt_BR" or "pt-BR" into "pt-br"."""
    return language.strip().replace("_", "-").lower()


def encode(kind: str, **fields: Any) -> bytes:
    """One line of pure ASCII, which no locale can garble."""
    return json.dumps({"kind": kind, **fields}).encode("ascii") + b"\n"


def decode(line: bytes) -> Message | None:
    """The message on a line, or None for anything else, such as a start-up script's print."""
    try:
        message = json.loads(line)
    except ValueError:
        return None
    return message if isinstance(message, dict) and "kind" in message else None
