"""Reads a deal number as people type it."""

from __future__ import annotations

import unicodedata

from oldmaid_qt.engine.rules import DEALS

_GROUP_MARKS = ",.'’_٬、"


def parse_deal_number(typed: str) -> int | None:
    """A deal number as people write it: "12 345", "12,345", "#12345", in any script's digits."""
    text = unicodedata.normalize("NFKC", typed)
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    text = text.strip().removeprefix("#").removeprefix("No")
    groups = text.translate(dict.fromkeys(map(ord, _GROUP_MARKS), " ")).split()
    digits = "".join(groups)
    # A mark groups thousands only if it starts nothing and three digits end it: "1.5" is no deal.
    grouped = len(groups) == 1 or (digits and len(groups[-1]) == 3)
    if not (grouped and digits.isdecimal() and text.lstrip()[0].isdecimal() and len(digits) < 20):
        return None
    return int(digits) if int(digits) in DEALS else None
