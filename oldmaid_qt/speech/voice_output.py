"""A listener's words, said by the game's own voice."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.language.phrases import Language, Passage, Text
from oldmaid_qt.speech.characters import PITCHES
from oldmaid_qt.speech.output import LONGEST_CUE_MS, Announcement, Cue, Route
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.speech.voice_process.protocol import Fault
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.paths import resource


class _Speech(NamedTuple):
    """The first of `passages` is under way, with this id."""

    id: int
    passages: tuple[Passage, ...]
    is_one_word: bool  # A word of some other language is not worth a notice.
    ended: Callable[[bool], None]
    is_whole: bool = True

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
        self._foreseen: list[Passage] = []
        self._music: str | None = None
        preferences.changed.connect(self._send_music)
        voice.finished.connect(self._voice_finished)
        voice.failed.connect(self._voice_failed)
        voice.became_ready.connect(self._voice_works)

    @property
    def reader(self) -> Reader:
        return Reader()

    def speak(self, text: Text, language: Language, ended: Callable[[bool], None]) -> None:
        passages = tuple(self._as_spoken(passage, language) for passage in text.passages)
        if text.voice_language:
            passages = (Passage(text.spoken, text.voice_language, passages[0].speaker),)
        self._say(_Speech(0, passages, bool(text.voice_language), ended))
        codes = (language.code, *(passage.language for passage in passages[1:]))
        if passages[1:] and (code := next(filter(self._renders_ahead, codes), "")):
            self._render_ahead(code)

    def stop_speaking(self) -> None:
        if self._speech:
            self._speech = None
            self._voice.stop()

    def prepare(self, forecast: Callable[[], list[Text]], language: Language) -> None:
        if self._renders_ahead(language.code):
            self._foreseen = [
                self._as_spoken(p, language) for text in forecast() for p in text.passages
            ]
            self._render_ahead(language.code)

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

    def _renders_ahead(self, code: str) -> bool:
        """Only Piper does. The system's voices are quick enough without."""
        voice_id = self._preferences.device.voices.get(code, "")
        return self.route is Route.GAME and voice_id.startswith("piper:")

    def _render_ahead(self, code: str) -> None:
        """The rest of this utterance goes first, so that no speaker keeps the next one waiting."""
        rest = self._speech.passages[1:] if self._speech else ()
        coming = (*rest, *self._foreseen)
        texts = [p.spoken for p in coming if p.language == code and not self._file_of(p.clip)]
        voice_id = self._preferences.device.voices[code]
        self._voice.prepare(texts, language=code, voice_id=voice_id, rate=self.way.rate)

    def _file_of(self, clip: str) -> Path | None:
        """A clip's name may come from a stranger's deck, and must not lead out of the folder."""
        if self.recordings and re.fullmatch("[0-9a-f]+", clip):
            return self.recordings / f"{clip}.wav"
        return None

    def _say(self, speech: _Speech) -> None:
        device, passage = self._preferences.device, speech.passages[0]
        voice_id = self._voice.say(
            passage.spoken,
            language=passage.language,
            voice_id=device.voices.get(passage.language, ""),
            rate=self.way.rate,
            volume=device.volume / 100,
            pitch=PITCHES.get(passage.speaker, 0),
            clip=self._file_of(passage.clip),
            runs_on=speech.runs_on,
        )
        self._speech = speech._replace(id=voice_id)

    def _go_on(self, speech: _Speech) -> None:
        """A language that has no voice does not silence the others."""
        self._speech = None
        if speech.passages[1:]:
            self._say(speech._replace(passages=speech.passages[1:]))
        else:
            speech.ended(speech.is_whole)

    def _voice_finished(self, voice_id: int) -> None:
        if (speech := self._speech) and speech.id == voice_id:
            passage = speech.passages[0]
            self._voice_works("" if speech.is_one_word or passage.clip else passage.language)
            self._go_on(speech)
            if not (speech.is_one_word or passage.is_inset):
                self.spoke.emit(passage.language)

    def _voice_failed(self, voice_id: int, fault: Fault) -> None:
        if (speech := self._speech) and speech.id == voice_id:
            if fault is Fault.NO_VOICE and speech.passages[0].is_aside:
                self._go_on(speech)
                return
            self._go_on(speech._replace(is_whole=False))
            if not speech.is_one_word:
                news = fault, speech.passages[0].language if fault is Fault.NO_VOICE else ""
                self._faults.add(news)
                self.failed.emit(*news)

    def _voice_works(self, code: str = "") -> None:
        for news in [news for news in self._faults if news[1] in ("", code)]:
            self._faults.remove(news)
            self.recovered.emit(*news)

    def _as_spoken(self, passage: Passage, listeners: Language) -> Passage:
        own = listeners.other(passage.language)
        if passage.is_aside and own.code != passage.language:  # The game lacks it; a voice may not.
            return passage
        voice_id = self._preferences.device.voices.get(own.code, "")
        spoken = respelled(
            passage.spoken, own, for_espeak=self._voice.voices.is_espeak(own.code, voice_id)
        )
        return passage._replace(spoken=spoken, language=own.code)
