"""Where one listener's words come out."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from oldmaid_qt.language.phrases import Language, Text
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.voice_process.protocol import CUE_LEAD_MS

__all__ = ["CUE_LEAD_MS", "LONGEST_CUE_MS", "Announcement", "Cue", "Forecast", "Output", "Route"]

# The longest that a cue stays loud before a screen reader, whose speech cannot be mixed with it.
LONGEST_CUE_MS = 450


Forecast = Callable[[], list[Text]]


class Cue(NamedTuple):
    name: str
    side: float = 0  # From -1, the left, to 1.


class Announcement(NamedTuple):
    """Words for a screen reader. `ended` is only for one that `tells_the_end`."""

    words: str
    is_news: bool = False  # Of the game, so it should stay on a braille display.
    ended: Callable[[bool], None] | None = None


class Route(Enum):
    GAME = auto()
    READER = auto()
    CAPTIONS = auto()
    UNDECIDED = auto()  # It is not known yet whether a screen reader is running.


class Output(Protocol):
    @property
    def route(self) -> Route: ...

    @property
    def reader(self) -> Reader: ...

    def watch_route(self, changed: Callable[[], None]) -> None: ...

    def speak(self, text: Text, language: Language, ended: Callable[[bool], None]) -> None:
        """By the game's voice. Unless it is stopped, `ended` later learns if it was heard."""

    def stop_speaking(self) -> None: ...

    def prepare(self, topic: str, forecast: Forecast, language: Language) -> None:
        """What may be said next, likeliest first. Only a natural voice asks, a moment later."""

    def choose_route(self, route: Route) -> None: ...

    def play_cue(self, cue: Cue) -> None: ...

    def announce(self, announcement: Announcement) -> None:
        """Through the screen reader."""

    def stop_announcing(self) -> None:
        """Drop what has not reached the reader yet, and silence it if that can be done."""

    def erase_announcements(self) -> None:
        """Leave no trace of what has."""
