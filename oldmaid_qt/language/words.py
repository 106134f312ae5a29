"""Numbers and lists, spelled out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

from oldmaid_qt.language.phrases import (
    Language,
    Message,
    Phrase,
    Text,
    fill,
    plain,
    read_noun,
    translate,
)

#: 0 to 27, with semicolons between. Each may have forms: "un | f: une; deux; trois".
_NUMBERS = translate(
    "Words",
    "zero; one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; "
    "thirteen; fourteen; fifteen; sixteen; seventeen; eighteen; nineteen; twenty; twenty-one; "
    "twenty-two; twenty-three; twenty-four; twenty-five; twenty-six; twenty-seven",
)
#: The middle of a list: "fives, nines".
_COMMA = translate("Words", "{most}, {next}")


def number(value: int) -> Phrase:
    """A count of cards, pairs or players. No hand is larger than 27 cards."""
    return lambda language: read_noun(_NUMBERS.unfilled(language).split(";")[value])


def figure(value: float) -> Phrase:
    return lambda language: plain(language.figure(value))


def all_of(items: Iterable[Phrase]) -> Phrase:
    #: The end of a list: "fives, nines and kings".
    return _listed(list(items), translate("Words", "{most} and {last}"))


def one_of(items: Iterable[Phrase]) -> Phrase:
    #: The end of a list of choices: "Rose, Walt or June".
    return _listed(list(items), translate("Words", "{most} or {last}"))


def _listed(items: list[Phrase], ending: Message) -> Phrase:
    """A list has each form that its items have, so `{cards:the}` declines every card."""

    def phrase(language: Language) -> Text:
        texts = [item(language) for item in items]

        def in_form(name: str) -> Text:
            most, *middle, last = (text.form(name) for text in texts)
            for text in middle:
                most = fill(_COMMA, most=most, next=text)(language)
            return fill(ending, most=most, last=last)(language)

        names = {name for text in texts for name in text.forms}
        return in_form("")._replace(forms=_FormsOnDemand(names, in_form))

    return items[0] if len(items) == 1 else phrase


class _FormsOnDemand(Mapping[str, Text]):
    """A sentence uses one of a list's forms, and a language may define a dozen."""

    def __init__(self, names: set[str], make: Callable[[str], Text]) -> None:
        self._names, self._make = names, cache(make)

    def __getitem__(self, name: str) -> Text:
        if name not in self._names:
            raise KeyError(name)
        return self._make(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)
