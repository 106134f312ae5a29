"""An utterance, cut into what a phone plays or says at one go."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale

from oldmaid_qt.language.phrases import Language, Passage, Text
from oldmaid_qt.phones.files import tag_of
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.speech.characters import PITCHES
from oldmaid_qt.speech.natural.listener import Listener
from oldmaid_qt.speech.natural_process.job import Job
from oldmaid_qt.speech.voice_process import clips
from oldmaid_qt.speech.voice_process.text import pause_seconds
from oldmaid_qt.storage.recordings import file_of_clip


class Step(NamedTuple):
    """The phone's own voice says the passages, unless there is a recording or the job is done."""

    passages: tuple[Passage, ...]
    recording: bytes = b""
    job: Job | None = None
    pause_ms: int = 0  # Before it.


def steps_of(
    text: Text, language: Language, rate: int, natural: Listener, recordings: Path | None
) -> list[Step]:
    steps: list[Step] = []
    for given in text.passages:
        passage = given._replace(language=given.language or language.code)
        file = file_of_clip(recordings, passage.clip)
        if file and (samples := clips.read(str(file))):
            steps.append(Step((passage,), clips.as_wav(samples)))
        elif sentences := natural.sentences_of(passage, language, rate):
            pause_ms = round(1000 * pause_seconds(rate))
            steps += [
                Step((passage._replace(spoken=words),), b"", job, pause_ms if place else 0)
                for place, (words, job) in enumerate(sentences)
            ]
        elif steps and not (steps[-1].recording or steps[-1].job):
            steps[-1] = Step((*steps[-1].passages, passage))
        else:
            steps.append(Step((passage,)))
    return steps


def for_the_page(passages: Iterable[Passage]) -> list[Message]:
    return [
        {
            "words": " ".join(passage.spoken for passage in run),
            "language": tag_of(code),
            "names": _names_of(code),
            "pitch": round(2 ** (PITCHES.get(speaker, 0) / 12), 2),
        }
        for (code, speaker), run in groupby(passages, lambda p: (p.language, p.speaker))
    ]


@cache
def _names_of(code: str) -> list[str]:
    """Android's own names for languages have three letters, and Firefox passes them on."""
    language, kinds = QLocale(code).language(), QLocale.LanguageCodeType
    longer = (
        QLocale.languageToCode(language, kind) for kind in (kinds.ISO639Part2T, kinds.ISO639Part2B)
    )
    return [*dict.fromkeys([code.partition("_")[0], *filter(None, longer)])]
