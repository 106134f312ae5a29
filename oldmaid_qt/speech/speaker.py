"""One queue for all that is said, and the choice of who says it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from oldmaid_qt import languages
from oldmaid_qt.narration import notices
from oldmaid_qt.narration.respelling import respelled
from oldmaid_qt.narration.text import Line
from oldmaid_qt.speech.reader_watch import ReaderWatch
from oldmaid_qt.speech.voice import Fault, Voice
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.paths import resource

# How long a caption stays, for each letter. A screen reader's time is guessed the same way.
_READING_MS = {"slow": 110, "fast": 35}
_USUAL_READING_MS = 65


class Route(Enum):
    GAME = auto()
    READER = auto()
    CAPTIONS = auto()


class _Utterance(NamedTuple):
    line: Line
    resumes: bool  # Said again from its start if something cuts in.
    captioned: bool  # Worth waiting for even with no voice, since it is on the screen.


class Speaker(QObject):
    """Says one thing at a time: `say` waits its turn, `cut_in` goes first, `hush` drops all."""

    began = Signal(object)  # A Line.
    idle = Signal()  # Everything has been said to its end.
    announced = Signal(str)  # For the screen reader.
    cued = Signal()  # A sound has begun. The game's voice waits for it by itself.
    route_changed = Signal()
    failed = Signal(object)  # A Fault, once for each kind.

    def __init__(self, preferences: Preferences, voice: Voice, readers: ReaderWatch) -> None:
        super().__init__()
        self.voice, self.readers = voice, readers
        self._preferences = preferences
        self._waiting: deque[_Utterance] = deque()
        self._current: _Utterance | None = None
        self._voice_id: int | None = None
        self._afterwards: Callable[[], None] | None = None
        self._faults: set[tuple[Fault, str]] = set()
        self._reading = QTimer(self, singleShot=True)
        self._reading.timeout.connect(self._next)
        self.route = self._wanted_route()
        voice.finished.connect(self._voice_finished)
        voice.failed.connect(self._voice_failed)
        readers.changed.connect(self._reroute)
        preferences.changed.connect(self._settings_changed)

    @property
    def busy(self) -> bool:
        return self._current is not None

    @property
    def speaks_focus(self) -> bool:
        """Whether the game names what takes the focus, as no screen reader is known to."""
        wanted = self._preferences.now.speak_focus
        return wanted and self.route is Route.GAME and not self.readers.now.certain

    def say(
        self, line: Line, *, resumes: bool = True, captioned: bool = True, cue: str | None = None
    ) -> None:
        utterance = _Utterance(line, resumes, captioned)
        # A reader has a queue of its own, and never tells when it has finished.
        if self.busy and self.route is not Route.READER:
            self._waiting.append(utterance)
            return
        loudness = self._preferences.now.sounds
        if cue and loudness and self.route is not Route.CAPTIONS:
            self.voice.play_cue(resource("sounds", f"{cue}.wav"), loudness / 100)
            self.cued.emit()
        self._begin(utterance)

    def mention(self, line: Line) -> None:
        """Name what is pointed at: at once, but never over a sentence that is on show."""
        if self._current and self._current.captioned:
            self._waiting = deque(waiting for waiting in self._waiting if waiting.resumes)
            self._waiting.append(_Utterance(line, False, False))
        else:
            self.cut_in(line, captioned=False)

    def cut_in(self, line: Line, *, captioned: bool = True) -> None:
        self._waiting = deque(waiting for waiting in self._waiting if waiting.resumes)
        if self._current and self._current.resumes and self.route is not Route.READER:
            self._waiting.appendleft(self._current)
        self._begin(_Utterance(line, False, captioned))

    def remind_reader(self, focus: str) -> None:
        """A screen reader answers a key that moves nothing with silence, so name the focus."""
        if self.readers.now.running and not self.speaks_focus:
            self.announced.emit(focus)

    def prepare(self, forecast: Callable[[], list[Line]]) -> None:
        """Let a Piper voice render ahead. The system's voices are quick enough without."""
        now, language = self._preferences.now, languages.current()
        voice_id = now.voices.get(language, "")
        if self.route is Route.GAME and voice_id.startswith("piper:"):
            texts = [respelled(line().spoken) for line in forecast()]
            self.voice.prepare(texts, language=language, voice_id=voice_id, rate=now.rate)

    def hush(self) -> None:
        self._waiting.clear()
        self._stop()

    def switch_speaker(self) -> None:
        """Hand over between the game's voice and the reader, and say so by one, then the other."""
        to_reader = self.route is Route.GAME
        automatic = to_reader == self.readers.now.running
        # First, or the reader would be handed a sentence while the game's voice says this one.
        self._begin_handover(lambda: notices.who_speaks(to_reader))
        self._preferences.choose(speech="auto" if automatic else "reader" if to_reader else "game")

    def _begin_handover(self, line: Line) -> None:
        if self._current and self._current.resumes:
            self._waiting.appendleft(self._current)
        self._begin(_Utterance(line, False, True), Route.GAME)

        def through_reader() -> None:
            self._begin(_Utterance(line, False, self.readers.now.running), Route.READER)

        self._afterwards = through_reader

    def _begin(self, utterance: _Utterance, route: Route | None = None) -> None:
        route = route or self.route
        self._stop()
        self._current = utterance
        self.began.emit(utterance.line)
        text, now = utterance.line(), self._preferences.now
        if route is Route.GAME:
            language = text.language or languages.current()
            self._voice_id = self.voice.say(
                text.spoken if text.language else respelled(text.spoken),
                language=language,
                voice_id=now.voices.get(language, ""),
                rate=now.rate,
                volume=now.volume / 100,
            )
            return
        if route is Route.READER:
            # The shown form, since it also goes to braille and readers have their own voices.
            self.announced.emit(text.shown)
        self._allow_reading_time(utterance)

    def _allow_reading_time(self, utterance: _Utterance) -> None:
        per_letter = _READING_MS.get(self._preferences.now.pace, _USUAL_READING_MS)
        letters = len(utterance.line().shown) + 10
        self._reading.start(letters * per_letter if utterance.captioned else 0)

    def _stop(self) -> None:
        if self._voice_id is not None:
            self.voice.stop()
        self._reading.stop()
        self._current = self._voice_id = self._afterwards = None

    def _next(self) -> None:
        afterwards = self._afterwards
        self._voice_id = None
        self._stop()
        if afterwards:
            afterwards()
        elif self._waiting:
            self._begin(self._waiting.popleft())
        else:
            self.idle.emit()

    def _voice_finished(self, voice_id: int) -> None:
        if voice_id == self._voice_id:
            self._next()

    def _voice_failed(self, voice_id: int, fault: Fault) -> None:
        if voice_id != self._voice_id or self._current is None:
            return
        self._voice_id = None
        if self.readers.now.running and not self._afterwards:
            self.announced.emit(self._current.line().shown)
        self._allow_reading_time(self._current)
        news = (fault, languages.current() if fault is Fault.NO_VOICE else "")
        if news not in self._faults and not self._current.line().language:
            self._faults.add(news)
            self.failed.emit(fault)

    def _wanted_route(self) -> Route:
        speech = self._preferences.now.speech
        if speech == "auto":
            return Route.READER if self.readers.now.running else Route.GAME
        return {"game": Route.GAME, "reader": Route.READER, "off": Route.CAPTIONS}[speech]

    def _settings_changed(self, names: frozenset[str]) -> None:
        if "speech" in names:
            self.route = self._wanted_route()
            self.route_changed.emit()
        speaking = self._voice_id is not None and not self._afterwards
        if names & {"speech", "language"} and self._current and speaking:
            self._begin(self._current)

    def _reroute(self) -> None:
        """A reader came or went: the sentence under way starts again in the new voice."""
        route, self.route = self.route, self._wanted_route()
        if route is not self.route:
            if self._current:
                self._begin(self._current)
            self.route_changed.emit()
