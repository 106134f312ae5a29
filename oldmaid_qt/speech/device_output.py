"""This computer's output: the game's voice, or its screen reader."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.language.phrases import Language, Text
from oldmaid_qt.speech.output import Route
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_process.protocol import Fault
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.paths import resource

_CHOSEN_ROUTES = {"game": Route.GAME, "reader": Route.READER, "off": Route.CAPTIONS}


class DeviceOutput(QObject):
    announced = Signal(str)
    announcing_stopped = Signal()
    announcements_erased = Signal()
    cued = Signal()  # A sound has begun. The game's voice waits for it by itself.
    failed = Signal(object, str)  # A Fault, and the language if it is only that one's.
    recovered = Signal(object, str)
    reader_changed = Signal()
    _route_changed = Signal()

    def __init__(self, preferences: Preferences, voice: Voice, readers: ReaderWatch) -> None:
        super().__init__()
        self._preferences, self._voice, self._readers = preferences, voice, readers
        self._speaking: tuple[int, str, Callable[[bool], None]] | None = None
        self._faults: set[tuple[Fault, str]] = set()
        self.route = self._wanted_route()
        voice.finished.connect(self._voice_finished)
        voice.failed.connect(self._voice_failed)
        voice.became_ready.connect(self._voice_works)
        readers.changed.connect(self._reroute)
        readers.changed.connect(self.reader_changed)
        preferences.changed.connect(self._reroute)

    @property
    def reader(self) -> Reader:
        return self._readers.now or Reader()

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
        return Route.READER if self.has_reader else Route.GAME

    def watch_route(self, changed: Callable[[], None]) -> None:
        self._route_changed.connect(changed)

    def speak(self, text: Text, language: Language, ended: Callable[[bool], None]) -> None:
        device, code = self._preferences.device, text.voice_language or language.code
        voice_id = self._voice.say(
            text.spoken if text.voice_language else respelled(text.spoken, language),
            language=code,
            voice_id=device.voices.get(code, ""),
            rate=self._preferences.way.rate,
            volume=device.volume / 100,
        )
        # A word of some other language is not worth a notice.
        self._speaking = voice_id, "" if text.voice_language else code, ended

    def stop_speaking(self) -> None:
        if self._speaking:
            self._speaking = None
            self._voice.stop()

    def prepare(self, forecast: Callable[[], list[Text]], language: Language) -> None:
        """Only Piper renders ahead. The system's voices are quick enough without."""
        voice_id = self._preferences.device.voices.get(language.code, "")
        if self.route is Route.GAME and voice_id.startswith("piper:"):
            texts = [respelled(text.spoken, language) for text in forecast()]
            rate = self._preferences.way.rate
            self._voice.prepare(texts, language=language.code, voice_id=voice_id, rate=rate)

    def play_cue(self, name: str) -> None:
        if loudness := self._preferences.device.sounds:
            self._voice.play_cue(resource("sounds", f"{name}.wav"), loudness / 100)
            self.cued.emit()

    def announce(self, words: str) -> None:
        self.announced.emit(words)

    def stop_announcing(self) -> None:
        self.announcing_stopped.emit()

    def erase_announcements(self) -> None:
        self.announcements_erased.emit()

    def choose_route(self, route: Route) -> None:
        """Keep the choice as automatic where that gives the same."""
        automatic = route is self._automatic_route
        chosen = next(name for name in _CHOSEN_ROUTES if _CHOSEN_ROUTES[name] is route)
        self._preferences.choose(speech="auto" if automatic else chosen)

    def _wanted_route(self) -> Route:
        speech, reader = self._preferences.device.speech, self._readers.now
        if reader is None and speech != "off":
            return Route.UNDECIDED
        return _CHOSEN_ROUTES.get(speech, self._automatic_route)

    def _reroute(self) -> None:
        before, self.route = self.route, self._wanted_route()
        if self.route is not before:
            self._route_changed.emit()

    def _voice_finished(self, voice_id: int) -> None:
        if self._speaking and self._speaking[0] == voice_id:
            (_, code, ended), self._speaking = self._speaking, None
            self._voice_works(code)
            ended(True)

    def _voice_failed(self, voice_id: int, fault: Fault) -> None:
        if self._speaking and self._speaking[0] == voice_id:
            (_, code, ended), self._speaking = self._speaking, None
            ended(False)
            if code:
                news = fault, code if fault is Fault.NO_VOICE else ""
                self._faults.add(news)
                self.failed.emit(*news)

    def _voice_works(self, code: str = "") -> None:
        for news in [news for news in self._faults if news[1] in ("", code)]:
            self._faults.remove(news)
            self.recovered.emit(*news)
