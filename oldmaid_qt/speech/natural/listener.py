"""One listener's use of the natural voices: what to have rendered, and how long to wait for it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from oldmaid_qt.language.numbers import spelled
from oldmaid_qt.language.passages import has_words
from oldmaid_qt.language.phrases import Language, Passage, Text
from oldmaid_qt.language.scripts import is_unspaced
from oldmaid_qt.speech.natural.renderer import in_turn
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.natural_process.job import Job
from oldmaid_qt.speech.output import Forecast
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.voice_process.protocol import usable_rate
from oldmaid_qt.speech.voice_process.text import clean, pieces
from oldmaid_qt.storage.settings import Preferences

PATIENCE_SECONDS = 0.22  # After that, another voice has time to begin within 0.3 s.
FIRST_PATIENCE_SECONDS = 4  # For the first words after a start, while the voice loads.
_SILENCE_SECONDS = 0.6  # Rendered around each sentence, and then cut off.
_TO_PAINT_MS = 30  # Before a forecast is worked out.
_WORDS_A_LETTER, _LETTERS_A_SIGN = 1 / 7, 3.5  # At the rate that a natural voice really speaks.


class Sentence(NamedTuple):
    words: str  # For another voice, if this one is late.
    job: Job


class Listener(QObject):
    settled = Signal()  # Some job has been rendered, or never will be.

    def __init__(self, voices: NaturalVoices, preferences: Preferences) -> None:
        super().__init__()
        self._voices, self.renderer, self._preferences = voices, voices.renderer, preferences
        self.renderer.settled.connect(self.settled)
        self._has_heard = False
        self._forecasts: dict[str, tuple[Forecast, Language, int]] = {}
        self._foreseen: dict[str, list[Job]] = {}
        self.renderer.forgot.connect(self._forget)
        self._looking_ahead = QTimer(self, singleShot=True, interval=_TO_PAINT_MS)
        self._looking_ahead.timeout.connect(self._look_ahead)

    def sentences_of(self, passage: Passage, listeners: Language, rate: int) -> list[Sentence]:
        """Empty if no natural voice is to say it."""
        own = listeners.other(passage.language)
        if passage.is_aside and own.code != passage.language:
            return []
        voice = self._voices.choose(own.code, self._preferences.device.voices.get(own.code, ""))
        if voice is None:
            return []
        sentences = []
        for words in filter(has_words, pieces(clean(passage.spoken))):
            text = _with_numbers_in_words(respelled(words, own, for_espeak=False), own)
            job = self._voices.job_for(voice, own.code, passage.speaker, text, usable_rate(rate))
            sentences.append(Sentence(words, job))
        return sentences

    def need(
        self, jobs: Sequence[Job], later: Sequence[Job] = (), *, is_the_only_voice: bool = False
    ) -> float:
        """Have these rendered first. Returns the seconds that the first is worth waiting for."""
        patience = self._patience_for(jobs[0]) if jobs else 0
        missed = 0 if patience or is_the_only_voice else 1
        self._has_heard |= bool(jobs)
        self.renderer.need(self, [*jobs[missed:], *later], jobs[:missed])
        return patience

    def _patience_for(self, job: Job) -> float:
        renderer = self.renderer
        if renderer.has(job):
            return PATIENCE_SECONDS
        if self._voices.is_too_slow(job.language) or not renderer.can_render(job):
            return 0
        if not renderer.is_loaded_for(job):
            return 0 if self._has_heard else FIRST_PATIENCE_SECONDS
        letters = sum(_LETTERS_A_SIGN if is_unspaced(sign) else 1 for sign in job.text)
        speech = letters * _WORDS_A_LETTER * 60 / job.rate
        work = self._voices.cost_of(job.model) * (speech + _SILENCE_SECONDS)
        is_hopeless = work - renderer.seconds_spent_on(job) > 1.5 * PATIENCE_SECONDS
        return 0 if is_hopeless else PATIENCE_SECONDS

    def expect(self, topic: str, forecast: Forecast, language: Language, rate: int) -> None:
        """In place of the last forecast on that topic. Topics take turns."""
        if self._voices.working:
            self._forecasts[topic] = forecast, language, rate
            self._looking_ahead.start()

    def jobs_of(self, passages: Iterable[Passage], language: Language, rate: int) -> list[Job]:
        return [
            sentence.job
            for passage in passages
            if not passage.clip
            for sentence in self.sentences_of(passage, language, rate)
        ]

    def _forget(self) -> None:
        self._forecasts, self._foreseen = {}, {}

    def _look_ahead(self) -> None:
        forecasts, self._forecasts = self._forecasts, {}
        if not self._voices.working:  # The game has closed, and its screens may be gone.
            return
        for topic, (forecast, language, rate) in forecasts.items():
            passages = dict.fromkeys(p for text in forecast() for p in passages_in(text))
            self._foreseen[topic] = self.jobs_of(passages, language, rate)
        self.renderer.foresee(self, in_turn(self._foreseen.values()))


def passages_in(text: Text) -> tuple[Passage, ...]:
    if text.voice_language:
        return (Passage(text.spoken, text.voice_language, text.passages[0].speaker),)
    return text.passages


def _with_numbers_in_words(text: str, language: Language) -> str:
    """espeak reads figures for the natural voices, but is not used for these scripts."""
    if not any(map(is_unspaced, text)):
        return text
    return re.sub(r"\d{1,12}", lambda n: spelled(int(n[0]), language.code) or "", text)
