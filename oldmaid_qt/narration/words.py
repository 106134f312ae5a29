"""Numbers and lists, spelled out."""

from __future__ import annotations

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.narration.text import Text, fill, noun

translate = QCoreApplication.translate


def number(value: int) -> Text:
    """A count of cards, pairs or players. No hand is larger than 27 cards."""
    #: 0 to 27, with semicolons between. Each may have forms: "un | f: une; deux; trois".
    names = translate(
        "Words",
        "zero; one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; "
        "thirteen; fourteen; fifteen; sixteen; seventeen; eighteen; nineteen; twenty; twenty-one; "
        "twenty-two; twenty-three; twenty-four; twenty-five; twenty-six; twenty-seven",
    )
    return noun(names.split(";")[value])


def all_of(items: Iterable[Text]) -> Text:
    #: The end of a list: "fives, nines and kings".
    return _listed(list(items), translate("Words", "{most} and {last}"))


def one_of(items: Iterable[Text]) -> Text:
    #: The end of a list of choices: "Rose, Walt or June".
    return _listed(list(items), translate("Words", "{most} or {last}"))


def _listed(items: list[Text], ending: str) -> Text:
    """A list has each form that its items have, so `{cards:the}` declines every card."""
    if len(items) == 1:
        return items[0]

    def in_form(name: str) -> Text:
        most, *middle, last = (item.form(name) for item in items)
        for item in middle:
            #: The middle of a list: "fives, nines".
            most = fill(translate("Words", "{most}, {next}"), most=most, next=item)
        return fill(ending, most=most, last=last)

    base = in_form("")
    names = {name for item in items for name in item.forms}
    return Text(base.shown, base.spoken, {name: in_form(name) for name in names})
