"""Why a voice could not be had."""

from enum import Enum, auto


class Failure(Enum):
    OFFLINE = auto()
    DAMAGED = auto()
    NO_ROOM = auto()
    NO_BUILD = auto()  # Of Piper, for this computer and its Python.
    NO_LIBRARY = auto()  # pip failed for some other reason.
