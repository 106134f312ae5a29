"""Finds the slips in a catalog. Each report names the message, and says how to mend it."""

import re
from collections.abc import Iterator
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree

from oldmaid_qt.engine.rules import VARIANTS
from oldmaid_qt.language import catalogs, lists, numbers
from oldmaid_qt.language.customs import OWN_VARIANT
from oldmaid_qt.language.grammar import entries
from oldmaid_qt.language.patterns import STEM
from oldmaid_qt.language.text import GENDERS

_UNTRANSLATED = "Translate it, in every plural form. Until then it is said in English."
_UNREAD = "Read it, and mark it as finished."
_ALWAYS_GIVEN = {"you"}
_IN_A_GAME = ("Draw", "Example", "Hint", "Little", "Remark", "Story")  # Each is given {maid}.
_CARD_FIELDS = ("card", "cards", "hidden")
_NEVER_IN_A_PAIR = ("joker |", "Old Maid |", "Old Boy |", "Old King |")
_OPTIONAL_FIELDS = {
    catalogs.FORM_RULES.source: {"word"},
    lists.USUAL_END.source: {"most", "last"},
    lists.USUAL_MIDDLE.source: {"most", "last"},
}


class Entry(NamedTuple):
    context: str
    source: str
    texts: list[str]  # One for each plural form.
    is_plural: bool
    is_finished: bool


class Slip(NamedTuple):
    mend: str
    context: str = ""
    source: str = ""

    def __str__(self) -> str:
        return f'{self.context}, "{self.source}": {self.mend}' if self.context else self.mend

    @property
    def is_only_unfinished(self) -> bool:
        return self.mend in (_UNTRANSLATED, _UNREAD)


def entries_of(catalog: bytes) -> list[Entry]:
    return [
        Entry(
            context.findtext("name", ""),
            message.findtext("source", ""),
            [form.text or "" for form in translation] or [translation.text or ""],
            bool(message.get("numerus")),
            translation.get("type") is None,
        )
        for context in ElementTree.fromstring(catalog).iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
    ]


def fields_in(text: str) -> list[tuple[str, str]]:
    """Each field's name, and what follows its colon. Raises ValueError for a lone brace."""
    found = Formatter().parse(text)
    return [(name, forms or "") for _, name, forms, _ in found if name is not None]


def slips_in(catalog: bytes, code: str) -> list[Slip]:
    try:
        checker = _Checker(entries_of(catalog), code)
    except ElementTree.ParseError as error:
        return [Slip(f"It is not sound XML: {error}. Write & as &amp; and < as &lt;.")]
    return [
        Slip(slip, entry.context, entry.source)
        for entry in checker.entries
        for slip in dict.fromkeys(checker.slips(entry))
    ]


class _Checker:
    def __init__(self, found: list[Entry], code: str) -> None:
        self.entries, self._code = found, code
        rules = (e.texts[0] for e in found if e.source == catalogs.FORM_RULES.source)
        self._made = {"plain", STEM, *(name for text in rules for name, _ in entries(text, ":"))}
        listed = {name for e in found if _is_a_noun(e) for name in _forms_of(e.texts[0])}
        self._known = {*self._made, *listed, *numbers.rule_sets(code), "digits"}
        self._known |= {"the", "your", "many"} if code == catalogs.ENGLISH else set()
        self._asked_of_cards = {
            forms.lower().split(":")[0]
            for entry in found
            for text in entry.texts
            for name, forms in re.findall(r"\{(\w+):([^{}/]+)\}", text)
            if name in _CARD_FIELDS
        }
        self._menu_keys = [k for e in found for k in _menu_keys(e)]

    def slips(self, entry: Entry) -> Iterator[str]:
        if not all(entry.texts):
            yield _UNTRANSLATED
            return
        if not entry.is_finished:
            yield _UNREAD
        for text in entry.texts:
            try:
                yield from self._in_fields(entry, text)
            except ValueError:
                yield "A { or } has lost its partner. Write each field as {name}."
            if text.count("[") != len(re.findall(r"\[[^][=]*=[^][]*\]", text)) or (
                text.count("[") != text.count("]")
            ):
                yield "Square brackets are only for [shown=spoken]. Close them, or take them out."
        yield from self._in_special(entry, entry.texts[0])

    def _in_fields(self, entry: Entry, text: str) -> Iterator[str]:
        used, given = fields_in(text), {name for name, _ in fields_in(entry.source)}
        optional = _ALWAYS_GIVEN | _OPTIONAL_FIELDS.get(entry.source, set())
        optional |= {"number"} if entry.context == "Voice" else set()
        optional |= given & {"maid", "count" if entry.is_plural else ""}
        optional |= {"maid"} if entry.context in _IN_A_GAME else set()
        optional |= given - {name for name, forms in fields_in(entry.source) if "/" not in forms}
        names = {name for name, _ in used}
        for name in sorted(names - given - optional):
            allowed = ", ".join(f"{{{each}}}" for each in sorted(given | optional))
            yield f"There is no field {{{name}}} here. Use only {allowed}."
        for name in sorted(given - names - optional):
            yield f"The field {{{name}}} is missing. Put it back, untranslated."
        for name, forms in used:
            if forms.count("/") >= len(GENDERS):
                yield f"{{{name}:{forms}}} has too many choices. Give she/he/neither."
            for form in [] if "/" in forms or not forms else forms.lower().split(":"):
                if form not in self._known:
                    yield (
                        f'Nothing has the form "{form}". Add "| {form}: ..." to the nouns, '
                        "or write a rule for it in Grammar."
                    )

    def _in_special(self, entry: Entry, text: str) -> Iterator[str]:
        if _is_a_noun(entry):
            yield from self._in_noun(entry, text)
        if entry.source == OWN_VARIANT.source and text not in VARIANTS:
            yield f"Write one of {', '.join(VARIANTS)}, untranslated."
        if entry.source == "J Q K A" and len(text.split()) != 4:
            yield "Give four letters, with spaces between."
        if "&" in entry.source and [self._menu_keys.count(k) for k in _menu_keys(entry)] != [1]:
            yield "Put & before one letter that no other menu uses."
        separator = {catalogs.FORM_RULES.source: ":", catalogs.CAPITALS.source: "="}.get(
            entry.source, " = " if entry.context == "Voice" else ""
        )
        for line in text.splitlines() if separator and not text.startswith("(") else ():
            if separator not in line and " = " not in line:
                yield f'The line "{line}" needs "{separator.strip()}" between its two sides.'

    def _in_noun(self, entry: Entry, text: str) -> Iterator[str]:
        forms = _forms_of(text)
        if len(forms) != text.count("|"):
            yield 'After each "|", write a different name, a colon, and the words.'
        if forms.get("gender", "she") not in GENDERS:
            yield f"The gender must be one of {', '.join(GENDERS)}, untranslated."
        if entry.context == "Card" and not entry.source.startswith(_NEVER_IN_A_PAIR):
            wanted = (self._asked_of_cards & self._known) - self._made
            for form in sorted(wanted - forms.keys()) if "|" in entry.source else ():
                yield f'A sentence asks every card for "{form}". Add "| {form}: ...".'


def _is_a_noun(entry: Entry) -> bool:
    return entry.context in ("Card", "Cast", "Number")


def _forms_of(noun: str) -> dict[str, str]:
    return dict(entries("\n".join(noun.split("|")[1:]), ":"))


def _menu_keys(entry: Entry) -> list[str]:
    return re.findall("&(.)", entry.texts[0].lower()) if "&" in entry.source else []
