"""A phone's own voice, or its screen reader, as a place for a presenter's words."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import groupby
from unicodedata import east_asian_width

from PySide6.QtCore import QLocale

from oldmaid_qt.language.phrases import Language, Passage, Text
from oldmaid_qt.phones.files import sound_path, tag_of
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.speech.characters import PITCHES
from oldmaid_qt.speech.output import CUE_LEAD_MS, Announcement, Cue, Route
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.system.clock import Clock

_USUAL_RATE = 150
_MOST_MS_A_LETTER, _MOST_MS_TO_BEGIN = 160, 4000
_LETTERS_A_SYLLABLE = 3  # Chinese, Japanese and Korean write one with a single sign.


class PhoneOutput:
    """A page cannot tell if a reader is on, so what the voice fails to say is announced too."""

    reader = Reader(running=True)

    def __init__(self, send: Callable[[Message], None], clock: Clock) -> None:
        self.route, self.rate = Route.GAME, _USUAL_RATE
        self.loudness = 0.0  # Of the sounds.
        self._send = send
        self._number = 0
        self._ended: Callable[[bool], None] | None = None
        self._without_asides: list[Passage] = []
        self._route_changed: Callable[[], None] = lambda: None
        self._deadline = clock.timer(self._give_up)

    def watch_route(self, changed: Callable[[], None]) -> None:
        self._route_changed = changed

    def choose_route(self, route: Route) -> None:
        before, self.route = self.route, route
        if route is not before:
            self._route_changed()

    def speak(self, text: Text, language: Language, ended: Callable[[bool], None]) -> None:
        passages = [p._replace(language=p.language or language.code) for p in text.passages]
        rest = [passage for passage in passages if not passage.is_aside]
        self._ended, self._without_asides = ended, rest if rest != passages else []
        self._say(passages)

    def spoken(self, number: int, *, heard: bool) -> bool:
        """Whether that was the end of the sentence."""
        if number != self._number or not (ended := self._ended):
            return False
        rest, self._without_asides = self._without_asides, []
        if rest and not heard:  # A page says nothing at all if it lacks one of the voices.
            self._say(rest)
            return False
        self._ended = None
        self._deadline.stop()
        ended(heard)
        return True

    def stop_speaking(self) -> None:
        if self._ended:
            self._ended = None
            self._deadline.stop()
            self._send({"type": "hush"})

    def announce(self, announcement: Announcement) -> None:
        self._send({"type": "announce", "words": announcement.words})

    def _say(self, passages: list[Passage]) -> None:
        self._number += 1
        said, speed = _for_the_page(passages), round(self.rate / _USUAL_RATE, 2)
        self._send({"type": "say", "id": self._number, "passages": said, "speed": speed})
        signs = " ".join(passage.spoken for passage in passages)
        letters = sum(_LETTERS_A_SYLLABLE if east_asian_width(sign) == "W" else 1 for sign in signs)
        self._deadline.start(_MOST_MS_TO_BEGIN + int(letters * _MOST_MS_A_LETTER / speed))

    def _give_up(self) -> None:
        self._without_asides = []
        self._send({"type": "hush"})
        self.spoken(self._number, heard=False)

    def prepare(self, forecast: Callable[[], list[Text]], language: Language) -> None:
        """A forecast knows cards that have not been drawn yet, so it never leaves the computer."""

    def play_cue(self, cue: Cue) -> None:
        if self.loudness:
            path = sound_path(cue.name)
            self._send(
                {"type": "sound", "path": path, "volume": self.loudness, "lead": CUE_LEAD_MS}
            )

    def stop_announcing(self) -> None:
        """The page hands each announcement on as it comes."""

    def erase_announcements(self) -> None:
        """A phone never changes hands."""


def _for_the_page(passages: Iterable[Passage]) -> list[Message]:
    """A phone plays no recordings, so one voice says their words and those around them."""
    return [
        {
            "words": " ".join(passage.spoken for passage in run),
            "language": tag_of(code),
            "names": _names_of(code),
            "pitch": round(2 ** (PITCHES.get(speaker, 0) / 12), 2),
        }
        for (code, speaker), run in groupby(passages, lambda p: (p.language, p.speaker))
    ]


def _names_of(code: str) -> list[str]:
    """Android's own names for languages have three letters, and Firefox passes them on."""
    language, kinds = QLocale(code).language(), QLocale.LanguageCodeType
    longer = (
        QLocale.languageToCode(language, kind) for kind in (kinds.ISO639Part2T, kinds.ISO639Part2B)
    )
    return [*dict.fromkeys([code.partition("_")[0], *filter(None, longer)])]
