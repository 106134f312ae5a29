"""Mends what the game's voice would get wrong in any sentence or name, by the catalog's rules."""

from __future__ import annotations

import re

from oldmaid_qt.language.phrases import Language


def respelled(text: str, language: Language) -> str:
    #: Never shown. One rule a line: a regular expression, " → ", and what the game's voice says
    #: instead. Write the rules that your language needs, as many as you like.
    rules = language.translate(
        "Voice", "Ctrl → Control\nEsc$ → Escape\nYour turn[.] → Yore turn.\nWalt → Wallt"
    )
    for pattern, _, spoken in (rule.partition(" → ") for rule in rules.splitlines()):
        text = re.sub(pattern, spoken, text)
    return text
