"""Cuts a sentence where a recording or another language's voice takes over."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

_CLOSING = r"[^\w¿¡]*"
# A voice would spell out the "'s" of "Mia's" and the "d'" of "d'Anne", if they stood alone.
_ENDING = r"(?:['’]\w+)?"
_ELISION = r"\b\w+['’]$"


class Passage(NamedTuple):
    """Spoken words that one voice says. An empty language is the listener's."""

    spoken: str
    language: str = ""
    speaker: str = ""  # The character who says them, in a voice of their own pitch.
    clip: str = ""  # The recording that is played in place of the words, if it can be.
    is_aside: bool = False  # In a second language, and so left out if that has no voice.

    @property
    def is_inset(self) -> bool:
        """Whether it is set into a sentence that another voice says."""
        return bool(self.clip) or self.is_aside


def passages_of(parts: Iterable[Passage]) -> tuple[Passage, ...]:
    """Join the parts that one voice says, and keep punctuation with the words that it follows."""
    passages: list[Passage] = []
    opening = ""
    for part in _runs(parts):
        words = opening + part.spoken
        if passages and not part.clip:
            last = passages[-1]
            found = re.match(_ENDING + _CLOSING if last.clip else _CLOSING, words)
            cut = found.end() if found else 0
            passages[-1], words = last._replace(spoken=last.spoken + words[:cut]), words[cut:]
        elif passages and not passages[-1].is_inset:
            last = passages[-1]
            if found := re.search(_ELISION, last.spoken):
                passages[-1] = last._replace(spoken=last.spoken[: found.start()])
                words = found[0] + words
        if part.clip or has_words(words):
            passages.append(part._replace(spoken=words))
            opening = ""
        else:
            opening = words
    heard = (passage for passage in passages if passage.clip or has_words(passage.spoken))
    return tuple(passage._replace(spoken=passage.spoken.strip()) for passage in heard)


def _runs(parts: Iterable[Passage]) -> Iterable[Passage]:
    for manner, run in groupby(parts, lambda part: part._replace(spoken="")):
        if manner.clip:
            yield from run
        else:
            yield manner._replace(spoken="".join(part.spoken for part in run))


def has_words(text: str) -> bool:
    return any(map(str.isalnum, text))
