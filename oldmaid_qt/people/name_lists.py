"""The names in a list that was pasted from a register, a spreadsheet or a message."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

from oldmaid_qt.language.scripts import is_han
from oldmaid_qt.language.typed import folded, tidy_name
from oldmaid_qt.people.household import MOST_PEOPLE
from oldmaid_qt.people.players import LONGEST_NAME

_NEVER_CUT = LONGEST_NAME - len(" 9999")  # Names that begin alike share their numbers.
_COMMA = re.compile("[,،]")
_SEMICOLON = re.compile("[;；؛]")
_BETWEEN = re.compile("[,،，、;；؛\t]| and | & ")
_MARK = re.compile(r"^\W*(?:(?:[a-z]\)|[a-z]\.(?=\s)|o\t)\s*)?")  # A bullet, or "b)".
_BEFORE_THE_NAME = re.compile(r"^[\W\d_①-⑳]*")
_EMAIL = re.compile(r"(?<![\w.+-])<?[\w.+-]+@[\w.-]+>?")
_HEADING = re.compile(r"(?:(?:first|given|full|last|family|student|pupil) ?|sur)?names?", re.I)
_FAMILY_NAME = re.compile("last|family|sur", re.I)


def names_in(text: str, taken: Iterable[str] = ()) -> list[str]:
    """Each fits, and differs from the others and from those `taken`: a second Ann is Ann 2.

    It stops at one more than a household holds, which is enough to tell that there are too many.
    """
    used, names = set(map(folded, taken)), []
    next_numbers: dict[str, Iterator[int]] = {}
    for name in islice(filter(None, map(_shortened, _entries(text))), MOST_PEOPLE + 1):
        numbers, numbered = next_numbers.setdefault(folded(name)[:_NEVER_CUT], count(2)), name
        while folded(numbered) in used:
            number = f" {next(numbers)}"
            numbered = tidy_name(name, LONGEST_NAME - len(number)) + number
        names.append(numbered)
        used.add(folded(numbered))
    return names


def _entries(text: str) -> Iterable[str]:
    lines = [_MARK.sub("", line).strip() for line in _EMAIL.sub("", text).splitlines()]
    lines = [line for line in lines if _bare(line) and not line.endswith((":", "："))]
    is_family_name_first = False
    if len(lines) > 1 and (headings := [*filter(_HEADING.fullmatch, _cells(lines[0], _BETWEEN))]):
        is_family_name_first, lines = bool(_FAMILY_NAME.match(headings[0])), lines[1:]
        lines = lines if "\t" in text or len(headings) < 2 else [_as_row(line) for line in lines]
    elif len(lines) == 1:
        return _along(lines[0])
    rows = [line for line in lines if "\t" not in line]
    runs_on = any(len(_cells(row, _COMMA)) > 2 or _COMMA.match(row[-1]) for row in rows)
    return chain.from_iterable(
        [_in_row(line, is_family_name_first=is_family_name_first)]
        if "\t" in line
        else _along(line if runs_on else _given_name_first(line))
        for line in lines
    )


def _as_row(line: str) -> str:
    return _BETWEEN.sub("\t", line)


def _along(line: str) -> list[str]:
    """Between semicolons, a name may have a comma of its own."""
    parts = _SEMICOLON.split(line)
    line = ";".join(map(_given_name_first, parts)) if len(parts) > 1 else line
    words = line.split()
    if len(words) > 2 and all(len(word) > 1 and all(map(is_han, word)) for word in words):
        return words
    return _cells(line, _BETWEEN)


def _in_row(row: str, *, is_family_name_first: bool) -> str:
    """A name takes one cell or two. The rest may be a number, a class, a date or an initial."""
    cells = [cell for cell in map(_bare_cell, row.split("\t")) if cell]
    named = [c for c in cells if not any(map(str.isdigit, c)) and (len(c) > 1 or is_han(c))]
    first, *others = named or cells or [""]
    if not others or " " in first or _COMMA.search(first):
        return _given_name_first(first)
    if all(map(is_han, first + others[0])):
        return first + others[0] if len(first) == 1 else first
    return f"{others[0]} {first}" if is_family_name_first else f"{first} {others[0]}"


def _given_name_first(entry: str) -> str:
    """Of "Smith, Ann"."""
    cells = _cells(entry, _COMMA)
    is_one_name = len(cells) == 2 and not (_SEMICOLON.search(entry) or is_han(cells[0][0]))
    return f"{cells[1]} {cells[0]}" if is_one_name else entry


def _cells(line: str, between: re.Pattern[str]) -> list[str]:
    return [*filter(None, map(_bare, between.split(line)))]


def _bare_cell(cell: str) -> str:
    return tidy_name(cell).strip("\"'“” ") if _bare(cell) else ""


def _bare(entry: str) -> str:
    """Without its number or its quotes. It is empty if it has no letter."""
    return _BEFORE_THE_NAME.sub("", tidy_name(entry)).rstrip("\"'“”。 ")


def _shortened(entry: str) -> str:
    first, *others = (name := _bare(entry)).split(" ")
    initials = [word[0] for word in others if word[0].isalpha()]
    if len(name) > LONGEST_NAME and others:
        name = " ".join([first, *initials[-1:]])
    return tidy_name(name, LONGEST_NAME)
