"""Fills in translated messages. The grammar lives in the catalogs: see docs/translating.md."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from string import Formatter

GENDERS = ("she", "he", "neither")
_SHOWN_OR_SPOKEN = re.compile(r"\[([^][=]*)=([^][]*)\]")


@dataclass(frozen=True)
class Text:
    """Words as they are shown and as they are spoken. A noun also has forms and a gender."""

    shown: str
    spoken: str
    forms: Mapping[str, Text] = field(default_factory=dict, hash=False)
    gender: str = "neither"
    language: str = ""  # Only where it is not the game's.

    def form(self, name: str) -> Text:
        """A typed name has no forms, so any form falls back on the plain one."""
        return self.forms.get(name, self)


# Called again whenever it is needed, so that it is always in the current language.
Line = Callable[[], Text]


def plain(words: str) -> Text:
    """Words that are taken as they are, whatever signs they hold."""
    return Text(words, words)


def fill(message: str, **fields: object) -> Text:
    """Fill `{field}`, `{noun:form}`, `{noun:she/he/neither}` and `[shown=spoken]`."""
    shown, spoken = _both_forms(message)
    return Text(
        _Filler(spoken=False).format(shown, **fields), _Filler(spoken=True).format(spoken, **fields)
    )


@lru_cache(maxsize=512)
def _both_forms(message: str) -> tuple[str, str]:
    return _SHOWN_OR_SPOKEN.sub(r"\1", message), _SHOWN_OR_SPOKEN.sub(r"\2", message)


@lru_cache(maxsize=512)
def noun(definition: str, **fields: object) -> Text:
    """Read `plain form | name: another form | gender: she`."""
    first, *rest = definition.split("|")
    named = {name.strip(): words.strip() for name, _, words in (r.partition(":") for r in rest)}
    gender = named.pop("gender", "neither")
    base = fill(first.strip(), **fields)
    forms = {name: fill(words, **fields) for name, words in named.items()}
    return Text(base.shown, base.spoken, forms, gender)


def joined(sentences: Iterable[Text | None]) -> Text:
    present = [sentence for sentence in sentences if sentence and sentence.shown]
    return Text(" ".join(s.shown for s in present), " ".join(s.spoken for s in present))


def one_after_another(lines: Iterable[Line]) -> Line:
    kept = tuple(lines)
    return lambda: joined(line() for line in kept)


class _Filler(Formatter):
    def __init__(self, spoken: bool) -> None:
        self._spoken = spoken

    def format_field(self, value: object, format_spec: str) -> str:
        if not isinstance(value, Text):
            return str(value)
        if "/" in format_spec:
            choices = format_spec.split("/")
            return choices[min(GENDERS.index(value.gender), len(choices) - 1)]
        form = value.form(format_spec.lower())
        words = form.spoken if self._spoken else form.shown
        return words[:1].upper() + words[1:] if format_spec[:1].isupper() else words
