"""A phrase is words in no language yet: `phrase(language)` gives its text."""

from __future__ import annotations

import contextlib
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from oldmaid_qt.language.passages import Passage as Passage
from oldmaid_qt.language.patterns import SLIPS, filled, read_noun
from oldmaid_qt.language.text import GENDERS as GENDERS
from oldmaid_qt.language.text import NOTHING as NOTHING
from oldmaid_qt.language.text import Language as Language
from oldmaid_qt.language.text import Phrase as Phrase
from oldmaid_qt.language.text import Text as Text
from oldmaid_qt.language.text import parts_of
from oldmaid_qt.language.text import plain as plain

ENGLISH = "en"


class Message(NamedTuple):
    """An entry of the catalogs. One with no fields is a phrase as it stands."""

    context: str
    source: str
    disambiguation: str | None = None
    n: int = -1

    def __call__(self, language: Language) -> Text:
        return _translated(self, language, filled, {})


# Qt's extractor finds messages by this name, with literal and positional arguments only.
translate = Message


def isolated(name: str) -> Phrase:
    """Words that run the other way are isolated, or they would pull their neighbors along."""

    def phrase(language: Language) -> Text:
        directions = {unicodedata.bidirectional(letter) for letter in name}
        contrary = directions & ({"L"} if language.is_right_to_left else {"R", "AL"})
        return Text(f"\u2068{name}\u2069" if contrary else name, name)

    return phrase


def live(choose: Callable[[], Phrase]) -> Phrase:
    """A phrase that is chosen afresh each time, for words that follow something that changes."""
    return lambda language: choose()(language)


def fill(message: Message | str, **fields: object) -> Phrase:
    """A message with its fields, which may be phrases themselves."""
    if isinstance(message, str):
        return lambda language: _read(filled, message, language, fields)
    return lambda language: _translated(message, language, filled, fields)


class Noun(NamedTuple):
    """A message that defines a noun. A card's has the field `{suit}`."""

    definition: Message
    suit: Noun | None = None

    def __call__(self, language: Language) -> Text:
        return _noun_in(self, language)


@lru_cache(maxsize=1024)
def _noun_in(noun: Noun, language: Language) -> Text:
    return noun_with(noun.definition, language, suit=noun.suit or NOTHING)


def noun_with(definition: Message, language: Language, **fields: object) -> Text:
    return _translated(definition, language, read_noun, fields)


def _translated(
    message: Message, language: Language, read: Callable[..., Text], fields: Mapping[str, object]
) -> Text:
    """A message that is missing, or has a slip in it, is in English and in an English voice."""
    pattern, english = language.translation(*message), language.fallback
    if english is language:
        return _read(read, pattern or message.source, language, fields)
    if pattern is not None:
        with contextlib.suppress(*SLIPS):
            return _read(read, pattern, language, fields)
    return _as_aside(_translated(message, english, read, fields), ENGLISH, english, language)


def _read(
    read: Callable[..., Text], pattern: str, language: Language, fields: Mapping[str, object]
) -> Text:
    """Most patterns use few of the fields that they are offered."""
    texts = {
        name: value(language) if callable(value) else value
        for name, value in fields.items()
        if "{" + name in pattern
    }
    return read(pattern, language, **texts)


def joined(phrases: Iterable[Phrase | None], separator: str | None = None) -> Phrase:
    """One after another, as sentences by default, without those that are missing or empty."""
    present = [phrase for phrase in phrases if phrase]

    def phrase(language: Language) -> Text:
        between = language.grammar.between_sentences if separator is None else separator
        texts = [text for text in (part(language) for part in present) if text.shown]
        shown, spoken = between.join(t.shown for t in texts), between.join(t.spoken for t in texts)
        retold = any(text.retellings for text in texts)
        passages = tuple(passage for text in texts for passage in text.passages) if retold else ()
        cut_up = parts_of([piece for text in texts for piece in (between, text)][1:])
        parts = tuple(part._replace(spoken=part.spoken.replace("\n", " ")) for part in cut_up)
        return Text(shown, spoken.replace("\n", " "), retellings=passages, parts=parts)

    return phrase


def told_in(languages: Iterable[Language], words: Phrase) -> Phrase:
    """In each of these languages, on a line of its own, whatever the listener's is."""

    def retelling(own: Language, listeners: Language) -> Text:
        text = words(own)
        passages = tuple(p if p.is_aside else p._replace(language=own.code) for p in text.passages)
        shown = _shown_among(text, own, listeners)
        return Text(shown, text.spoken, retellings=passages, parts=text.parts)

    return joined([partial(retelling, language) for language in dict.fromkeys(languages)], "\n")


def said_by(speaker: str, words: Phrase) -> Phrase:
    def phrase(language: Language) -> Text:
        text = words(language)
        passages = text._replace(retellings=()).passages
        return text._replace(retellings=tuple(p._replace(speaker=speaker) for p in passages))

    return phrase


def recorded(clip: str, words: Phrase) -> Phrase:
    """The recording is played in place of the words, which are spoken if it cannot be."""

    def mark(text: Text) -> Text:
        first, *others = text.passages
        whole = Passage(text.spoken) if others else first._replace(spoken=text.spoken)
        return text._replace(retellings=(), parts=(whole._replace(clip=clip),))

    return (lambda language: _in_each_form(words(language), mark)) if clip else words


def in_language(code: str, words: Phrase) -> Phrase:
    """In that language and its voice. With no such voice, the sentence is said without them."""

    def phrase(language: Language) -> Text:
        own = language.other(code)
        return _as_aside(words(own), code, own, language)

    return phrase


def _as_aside(text: Text, code: str, own: Language, listeners: Language) -> Text:
    def mark(form: Text) -> Text:
        parts = tuple(
            part if part.is_aside else part._replace(language=code, is_aside=True)
            for part in form.parts or (Passage(form.spoken),)
        )
        return Text(_shown_among(form, own, listeners), form.spoken, parts=parts)

    return _in_each_form(text, mark)


def _in_each_form(text: Text, mark: Callable[[Text], Text]) -> Text:
    forms = {name: mark(form) for name, form in text.forms.items()}
    return mark(text)._replace(forms=forms, gender=text.gender)


def _shown_among(text: Text, own: Language, listeners: Language) -> str:
    turns = own.is_right_to_left != listeners.is_right_to_left
    return isolated(text.shown)(listeners).shown if turns else text.shown
