"""This computer's output: the game's voice, or its screen reader."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal

from oldmaid_qt.language.phrases import Language, Text
from oldmaid_qt.people.way import Way, together
from oldmaid_qt.speech.output import Announcement, Cue, Route
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_output import VoiceOutput
from oldmaid_qt.storage.settings import Preferences

_CHOSEN_ROUTES = {"game": Route.GAME, "reader": Route.READER, "off": Route.CAPTIONS}


class DeviceOutput(VoiceOutput):
    announced = Signal(object)
    announcing_stopped = Signal()
    announcements_erased = Signal()
    reader_changed = Signal()
    _route_changed = Signal()

    def __init__(self, preferences: Preferences, voice: Voice, readers: ReaderWatch) -> None:
        super().__init__(preferences, voice)
        self._readers = readers
        self._reader_is_everyones, self.is_muted = True, False
        self.is_for_braille = self._is_reading = False
        self.route = self._wanted_route()
        readers.changed.connect(self._reroute)
        readers.changed.connect(self.reader_changed)
        preferences.changed.connect(self._reroute)

    @property
    def reader(self) -> Reader:
        """What NVDA and JAWS are told directly goes from a braille display after some seconds."""
        reader = self._readers.now or Reader()
        return reader._replace(direct=None, tells_the_end=False) if self.is_for_braille else reader

    @property
    def is_in_doubt(self) -> bool:
        """Whether only the player can tell who should speak. Until then the game's voice does."""
        device, reader = self._preferences.device, self.reader
        unsure = reader.running and not reader.certain
        return unsure and device.speech == "auto" and device.unknown_reader == "ask"

    @property
    def has_reader(self) -> bool:
        """Whether one is known to be running, or the player has vouched for the signs of one."""
        trusted = self.reader.certain or self._preferences.device.unknown_reader == "used"
        return self.reader.running and trusted

    @property
    def _automatic_route(self) -> Route:
        return Route.READER if self.has_reader and self._reader_is_everyones else Route.GAME

    def serve(self, ways: Sequence[Way]) -> None:
        """A screen reader is a by-ear player's own, so a room with others gets the game's voice."""
        self.way = together(ways)
        self.is_for_braille = any(way.reads_braille for way in ways)
        self._reader_is_everyones = len(ways) == 1 or not any(way.is_by_ear for way in ways)
        self._reroute()

    def mute(self, is_muted: bool) -> None:
        """A screen reader has a key of its own for that, and goes on speaking."""
        self.is_muted = is_muted
        self._reroute()

    def play_cue(self, cue: Cue) -> None:
        if not self.is_muted:
            super().play_cue(cue)

    def watch_route(self, changed: Callable[[], None]) -> None:
        self._route_changed.connect(changed)

    def speak(self, text: Text, language: Language, ended: Callable[[bool], None]) -> None:
        """Someone who cannot hear the room's voice gets its words in braille."""
        super().speak(text, language, ended)
        if self.is_for_braille and self.has_reader and self.route is Route.GAME:
            self.announce(Announcement(text.shown, is_news=True))

    def stop_speaking(self) -> None:
        super().stop_speaking()
        if self._is_reading:
            self.stop_announcing()

    def announce(self, announcement: Announcement) -> None:
        def note_end(was_heard: bool) -> None:
            self._is_reading = False
            assert announcement.ended
            announcement.ended(was_heard)

        self._is_reading |= announcement.ended is not None
        self.announced.emit(announcement._replace(ended=announcement.ended and note_end))

    def stop_announcing(self) -> None:
        self._is_reading = False
        self.announcing_stopped.emit()

    def erase_announcements(self) -> None:
        self.announcements_erased.emit()

    def choose_route(self, route: Route) -> None:
        """Keep the choice as automatic where that gives the same."""
        self.is_muted = False
        automatic = route is self._automatic_route
        chosen = next(name for name in _CHOSEN_ROUTES if _CHOSEN_ROUTES[name] is route)
        self._preferences.choose(speech="auto" if automatic else chosen)

    def _wanted_route(self) -> Route:
        speech, reader = self._preferences.device.speech, self._readers.now
        if reader is None and speech != "off":
            return Route.UNDECIDED
        route = _CHOSEN_ROUTES.get(speech, self._automatic_route)
        return Route.CAPTIONS if self.is_muted and route is Route.GAME else route

    def _reroute(self) -> None:
        before, self.route = self.route, self._wanted_route()
        if self.route is not before:
            self._route_changed.emit()
