"""One thing that can be chosen."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from oldmaid_qt.language.numbers import figure
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, plain, translate
from oldmaid_qt.storage.settings import DEFAULTS

#: The value of a setting that is not in use.
OFF = translate("Options", "Off")
#: A choice that leaves it to the game.
AUTOMATIC = translate("Options", "Automatic")


class Kind(Enum):
    CHECK_BOX = auto()
    LIST = auto()
    SLIDER = auto()  # Its values are whole numbers, from the least up.
    PICTURES = auto()  # Every choice is on show.


class Choice(NamedTuple):
    """`picture` names a piece of art, or is like "theme:felt". `also_called` is for typing."""

    value: Any
    title: Phrase
    detail: Phrase = NOTHING
    picture: str | None = None
    also_called: str = ""


class Option(NamedTuple):
    """It is on show only while it `applies`. `unlisted` words a number that is not offered."""

    name: str
    kind: Kind
    title: Phrase
    value: Callable[[], Any]
    choose: Callable[[Any], None]
    choices: Callable[[], Sequence[Choice]] = tuple
    detail: Phrase = NOTHING
    applies: Callable[[], bool] = lambda: True
    unlisted: Callable[[Any], Phrase] = lambda value: plain(str(value))
    sample: Phrase | None = None  # Said after a choice from its list, so that it is heard.
    then: Callable[[Any], None] = lambda value: None  # Once its list has closed.

    def value_words(self) -> Phrase:
        value = self.value()
        if self.kind is Kind.CHECK_BOX:
            return on_or_off(value)
        listed = next((choice.title for choice in self.choices() if choice.value == value), None)
        return listed or self.unlisted(value)

    def summary(self) -> Phrase:
        #: A setting and its value: "Size of cards and words: 150%".
        message = translate("Options", "{setting}: {value}")
        return fill(message, setting=self.title, value=self.value_words())

    def only_if(self, applies: Callable[[], object]) -> Option:
        return self._replace(applies=lambda: bool(applies()))


class Settings(Protocol):
    """Whose settings: the computer's, one person's, or those of everyone who is playing."""

    def value(self, name: str) -> Any: ...

    def choose(self, **choices: Any) -> None: ...


def check_box(of: Settings, name: str, title: Phrase, detail: Phrase = NOTHING) -> Option:
    def choose(value: object) -> None:
        of.choose(**{name: value})

    return Option(name, Kind.CHECK_BOX, title, lambda: of.value(name), choose, detail=detail)


def list_of(
    of: Settings, name: str, title: Phrase, choices: Sequence[Choice], detail: Phrase = NOTHING
) -> Option:
    return check_box(of, name, title, detail)._replace(kind=Kind.LIST, choices=lambda: choices)


def slider(
    of: Settings, name: str, title: Phrase, values: Iterable[int], words: Callable[[int], Phrase]
) -> Option:
    option = list_of(of, name, title, [Choice(value, words(value)) for value in values])
    return option._replace(kind=Kind.SLIDER, unlisted=words)


def retired(option: Option) -> Option:
    """A default has replaced it. It is on show only so that a stored value can be undone."""
    return option.only_if(lambda: option.value() != DEFAULTS[option.name])


def on_or_off(on: bool) -> Phrase:
    if on:
        #: Said after the name of a check box that is ticked.
        return translate("Focus", "on")
    #: Said after the name of a check box that is not ticked.
    return translate("Focus", "off")


def seconds(milliseconds: int) -> Phrase:
    if milliseconds == 0:
        return OFF
    if milliseconds % 1000:
        #: A fraction: "1.5 seconds".
        return fill(translate("Options", "{number} seconds"), number=figure(milliseconds / 1000))
    #: A whole number: "2 seconds".
    return translate("Options", "%n seconds", None, milliseconds // 1000)
