"""What the game and the voice process share: a few types, and one JSON object a line."""

import json
import sys
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from oldmaid_qt.system import python_build

Message = dict[str, Any]

# The system's synthesizers, the default one first.
ENGINES = {"win32": ("sapi5", "onecore"), "darwin": ("nsss",)}.get(sys.platform, ("espeak",))
LEFT_OUT_VARIABLE = "OLDMAID_ENGINES_LEFT_OUT"
OUTPUT_VARIABLE = "OLDMAID_OUTPUT"  # The id as JSON, which no environment can cut short to "".
CUE_LEAD_MS = 150  # How long speech waits for a cue, which then rings on under it.


class VoiceInfo(NamedTuple):
    id: str
    name: str
    languages: tuple[str, ...]  # Lower-case tags, such as "pt-br".


class SoundOutput(NamedTuple):
    id: str  # Short ASCII text that outlasts a restart and replugging.
    name: str
    is_default: bool


class Model(NamedTuple):
    """A Piper voice's file. Its time tells a voice that was added again from the one before."""

    path: str
    modified_ns: int


class Fault(Enum):
    NO_ENGINE = auto()  # No synthesizer has a voice, and neither has Piper.
    NO_VOICE = auto()  # None for this language, or it could not say this text.
    NO_SOUND = auto()  # No device, a named one that is missing, or a dead sound server.
    CRASHED = auto()  # The child died or missed a deadline.


def piper_library(voices: Path) -> Path:
    """Where the game installs Piper for itself. Its compiled parts fit only one Python."""
    return voices / "library-{}.{}-{}".format(*python_build.VERSION, python_build.PLATFORM)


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
