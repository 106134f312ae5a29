"""The names in a list that was pasted from a register, a spreadsheet or a message."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import chain, count

from oldmaid_qt.language.typed import folded, tidy_name
from oldmaid_qt.people.players import LONGEST_NAME

_BETWEEN = "[,;\t，、،；]"
_NUMBER_OR_BULLET = r"^\W*(\d+\b\W*)?"


def names_in(text: str, taken: Iterable[str] = ()) -> list[str]:
    """One to a line. A line is split at its commas only if it is alone or has several."""
    lines = [line for line in text.splitlines() if line.strip()]
    used, names = set(map(folded, taken)), []
    for entry in chain.from_iterable(_entries(line, is_alone=len(lines) == 1) for line in lines):
        if name := _shortened(tidy_name(re.sub(_NUMBER_OR_BULLET, "", entry).strip("\"' "))):
            numbered = (f"{name[: LONGEST_NAME - len(f' {n}')]} {n}" for n in count(2))
            names.append(next(n for n in chain([name], numbered) if folded(n) not in used))
            used.add(folded(names[-1]))
    return names


def _entries(line: str, *, is_alone: bool) -> list[str]:
    cells = [cell for cell in re.split(_BETWEEN, line) if any(map(str.isalpha, cell))]
    if "\t" in line and not is_alone:  # A row of a spreadsheet: a first name, and a last.
        return [" ".join(cells[:2])]
    if len(cells) == 2 and not is_alone:  # "Smith, Ann"
        family, given = (re.sub(_NUMBER_OR_BULLET, "", cell).strip("\"' ") for cell in cells)
        return [f"{given} {family}"]
    return cells


def _shortened(name: str) -> str:
    first, *others = name.split(" ")
    if len(name) > LONGEST_NAME and others:
        name = f"{first} {others[-1][0]}"
    return tidy_name(name, LONGEST_NAME)
