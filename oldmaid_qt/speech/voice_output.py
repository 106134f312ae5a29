"""A listener's words, said by the game's own voice."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.language.phrases import Language, Passage, Text
from oldmaid_qt.speech.characters import PITCHES
from oldmaid_qt.speech.natural.listener import Listener, passages_in
from oldmaid_qt.speech.natural_process.job import Job
from oldmaid_qt.speech.output import LONGEST_CUE_MS, Announcement, Cue, Forecast, Route
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_process.protocol import ENGINES, Fault, Rendered
from oldmaid_qt.storage.recordings import file_of_clip
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.paths import resource


class _Speech(NamedTuple):
    """The first of `passages` is under way, with this id."""

    id: int
    passages: tuple[Passage, ...]
    language: Language
    is_one_word: bool  # A word of some other language is not worth a notice.
    ended: Callable[[bool], None]
    is_whole: bool = True
    jobs: tuple[Job, ...] = ()  # Those of the first passage.

    @property
    def runs_on(self) -> bool:
        """Whether the next passage goes on with the same clause."""
        this, *rest = self.passages
        return bool(rest) and (this.is_inset or rest[0].is_inset) and this.spoken[-1:].isalnum()


class VoiceOutput(QObject):
    """On its own it serves a person's headphones, where nothing may reach a screen reader."""

    cued = Signal()  # A sound has begun. The game's voice gives it a lead by itself.
    failed = Signal(object, str)  # A Fault, and the language if it is only that one's.
    recovered = Signal(object, str)
    spoke = Signal(str)  # The language of a sentence that has been said.

    def __init__(self, preferences: Preferences, voice: Voice) -> None:
        super().__init__()
        self.route, self.way = Route.GAME, preferences.way
        self.recordings: Path | None = None  # The folder in which clip "ab12" is "ab12.wav".
        self._preferences, self._voice = preferences, voice
        self._speech: _Speech | None = None
        self._faults: set[tuple[Fault, str]] = set()
        self._natural = Listener(voice.voices.natural, preferences)
        self._natural.settled.connect(self._see_what_is_left)
        self._music: str | None = None
        preferences.changed.connect(self._send_music)
        voice.finished.connect(self._voice_finished)
        voice.failed.connect(self._voice_failed)
        voice.became_ready.connect(self._voice_works)

    @property
    def reader(self) -> Reader:
        return Reader()

    def speak(self, text: Text, language: Language, ended: Callable[[bool], None]) -> None:
        self._say(_Speech(0, passages_in(text), language, bool(text.voice_language), ended))

    def stop_speaking(self) -> None:
        if self._speech:
            self._speech = None
            self._voice.stop()
            self._natural.need(())

    def prepare(self, topic: str, forecast: Forecast, language: Language) -> None:
        if self.route is Route.GAME:
            self._natural.expect(topic, forecast, language, self.way.rate)

    def play_cue(self, cue: Cue) -> None:
        if loudness := self._preferences.device.sounds:
            side = 0 if self.way.mono else cue.side
            quiet_after = LONGEST_CUE_MS / 1000 if self.route is Route.READER else None
            path = resource("sounds", f"{cue.name}.wav")
            self._voice.play_cue(path, loudness / 100, side, quiet_after)
            self.cued.emit()

    def play_music(self, name: str | None) -> None:
        """Start or change the loop, or with None stop it. The same name again changes nothing."""
        self._music = name
        self._send_music()

    def watch_route(self, changed: Callable[[], None]) -> None:
        """It never changes."""

    def choose_route(self, route: Route) -> None:
        """There is no other."""

    def announce(self, announcement: Announcement) -> None:
        """There is no reader."""

    def stop_announcing(self) -> None:
        """There is no reader."""

    def erase_announcements(self) -> None:
        """There is no reader."""

    def _send_music(self) -> None:
        path = resource("music", f"{self._music}.flac") if self._music else None
        self._voice.play_music(path, self._preferences.device.sounds / 100)

    def _say(self, speech: _Speech) -> None:
        device, rate, language = self._preferences.device, self.way.rate, speech.language
        passage, clip = speech.passages[0], file_of_clip(self.recordings, speech.passages[0].clip)
        code = _code_of(passage, language)
        sentences = [] if clip else self._natural.sentences_of(passage, language, rate)
        jobs = tuple(sentence.job for sentence in sentences)
        patience = self._natural.need(
            jobs,
            self._natural.jobs_of(speech.passages[1:], language, rate),
            is_the_only_voice=not self._voice.voices.system_voice(code, ""),
        )
        files = [
            (self._for_the_system(words, code, language), str(self._natural.renderer.file_of(job)))
            for words, job in sentences
        ]
        voice_id = self._voice.say(
            self._for_the_system(passage.spoken, code, language),
            language=code,
            voice_id=device.voices.get(code, ""),
            rate=rate,
            volume=device.volume / 100,
            pitch=PITCHES.get(passage.speaker, 0),
            clip=clip,
            natural=Rendered(files, patience) if files else None,
            runs_on=speech.runs_on,
        )
        self._speech = speech._replace(id=voice_id, jobs=jobs)
        self._see_what_is_left()

    def _see_what_is_left(self) -> None:
        if self._speech and not all(map(self._natural.renderer.can_render, self._speech.jobs)):
            self._voice.stop_waiting()

    @staticmethod
    def _for_the_system(words: str, code: str, listeners: Language) -> str:
        own = listeners.other(code)
        return respelled(words, own, for_espeak="espeak" in ENGINES) if own.code == code else words

    def _go_on(self, speech: _Speech) -> None:
        """A language that has no voice does not silence the others."""
        self._speech = None
        if speech.passages[1:]:
            self._say(speech._replace(passages=speech.passages[1:]))
        else:
            self._natural.need(())
            speech.ended(speech.is_whole)

    def _voice_finished(self, voice_id: int) -> None:
        if (speech := self._speech) and speech.id == voice_id:
            passage = speech.passages[0]
            code = _code_of(passage, speech.language)
            self._voice_works("" if speech.is_one_word or passage.clip else code)
            self._go_on(speech)
            if not (speech.is_one_word or passage.is_inset):
                self.spoke.emit(code)

    def _voice_failed(self, voice_id: int, fault: Fault) -> None:
        if (speech := self._speech) and speech.id == voice_id:
            if fault is Fault.NO_VOICE and speech.passages[0].is_aside:
                self._go_on(speech)
                return
            self._go_on(speech._replace(is_whole=False))
            if not speech.is_one_word:
                code = _code_of(speech.passages[0], speech.language)
                news = fault, code if fault is Fault.NO_VOICE else ""
                self._faults.add(news)
                self.failed.emit(*news)

    def _voice_works(self, code: str = "") -> None:
        for news in [news for news in self._faults if news[1] in ("", code)]:
            self._faults.remove(news)
            self.recovered.emit(*news)


def _code_of(passage: Passage, listeners: Language) -> str:
    """The game may lack an aside's language, though a voice has it."""
    return passage.language if passage.is_aside else listeners.other(passage.language).code
