"""Fills in a catalog's patterns. docs/translating.md describes them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from string import Formatter

from oldmaid_qt.language.text import GENDERS, NOTHING, Language, Text, parts_of

_PARSER = Formatter()
_SHOWN_OR_SPOKEN = re.compile(r"\[([^][=]*)=([^][]*)\]")
# What a pattern with a slip in it raises: an unknown field, a lone brace, a rule that uses itself.
SLIPS = (LookupError, ValueError, RecursionError)
STEM = "stem"  # A form that every word has: itself without its last letter.


def filled(pattern: str, language: Language, /, **fields: object) -> Text:
    """Fill `{field}`, `{noun:form}`, `{noun:she/he/neither}` and `[shown=spoken]`."""
    shown, spoken = _both_forms(pattern) if "[" in pattern else (pattern, pattern)
    if "{" not in pattern:
        return Text(shown, spoken)
    fields.setdefault("you", NOTHING)
    shown_pieces = _filled_in(shown, language, fields)
    pieces = shown_pieces if spoken == shown else _filled_in(spoken, language, fields)
    return Text(
        "".join([piece if isinstance(piece, str) else piece.shown for piece in shown_pieces]),
        "".join([piece if isinstance(piece, str) else piece.spoken for piece in pieces]),
        parts=parts_of(pieces),
    )


def read_noun(definition: str, language: Language, /, **fields: object) -> Text:
    """Read `plain form | name: another form | gender: she`."""
    first, *rest = definition.split("|")
    named = {name.strip(): words.strip() for name, _, words in (r.partition(":") for r in rest)}
    gender = named.pop("gender", "neither")
    base = filled(first.strip(), language, **fields)
    forms = {name: filled(words, language, **fields) for name, words in named.items()}
    return Text(base.shown, base.spoken, forms, gender, parts=base.parts)


def in_form(text: Text, name: str, language: Language) -> Text:
    """The word's own form, or else one made by the catalog's rule, or else the word itself."""
    if (own := text.form(name)) is not None:
        return own
    if name == STEM:
        return Text(text.shown[:-1], text.spoken[:-1], gender=text.gender)
    if (pattern := language.grammar.pattern_for(name, text.spoken)) is None:
        return text
    made = filled(pattern, language, word=text)
    if not pattern.startswith(f"{{word:{STEM}"):
        return made
    # A rule goes by sound. A spelling that ends otherwise stays whole, and so does a recording.
    shown = made.shown if text.shown[-1:] == text.spoken[-1:] else text.shown
    parts = tuple(part._replace(spoken=made.spoken) for part in text.parts[:1])
    return Text(shown, made.spoken, parts=parts)


@lru_cache(maxsize=512)
def _both_forms(pattern: str) -> tuple[str, str]:
    return _SHOWN_OR_SPOKEN.sub(r"\1", pattern), _SHOWN_OR_SPOKEN.sub(r"\2", pattern)


def _filled_in(pattern: str, language: Language, fields: Mapping[str, object]) -> list[Text | str]:
    pieces: list[Text | str] = []
    for words, name, forms, _ in _PARSER.parse(pattern):
        pieces += (words,) if name is None else (words, _field(fields[name], forms, language))
    return pieces


def _field(value: object, forms: str | None, language: Language) -> Text | str:
    if not forms:
        return value if isinstance(value, Text) else str(value)
    text = value if isinstance(value, Text) else Text(str(value), str(value))
    if "/" in forms:
        choices = forms.split("/")
        return choices[min(GENDERS.index(text.gender), len(choices) - 1)]
    for name in forms.lower().split(":"):
        text = in_form(text, name, language)
    if not forms[0].isupper():
        return text
    capitalized = language.grammar.capitalized
    first = tuple(part._replace(spoken=capitalized(part.spoken)) for part in text.parts[:1])
    return Text(capitalized(text.shown), capitalized(text.spoken), parts=first + text.parts[1:])
