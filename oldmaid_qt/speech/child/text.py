"""Makes text safe for a synthesizer, and cuts it into pieces that render quickly."""

import re
import textwrap
import unicodedata

SHORTEST_PIECE = 40  # Characters. A short line stays whole, even with "Mr." in it.
LONGEST_PIECE = 300

_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian and in Indic scripts.
# A full stop after a digit is an ordinal in German, not the end of a sentence.
_SENTENCE_END = re.compile(r"(?<=\D[.!?؟] )|(?<=[。！？])")


def clean(text: str) -> str:
    """Drop whatever a synthesizer could take for a command.

    A control character can mute espeak for good, SAPI parses <tags>, and [[this]] is phonemes.
    """
    return " ".join("".join(map(_harmless, text)).split())


def pieces(text: str) -> list[str]:
    """Cut clean text at sentence ends, so that a long text starts as soon as a short one."""
    groups = [""]
    for sentence in _SENTENCE_END.split(text):
        if len(groups[-1]) >= SHORTEST_PIECE:
            groups.append("")
        groups[-1] += sentence
    return [piece for group in groups for piece in textwrap.wrap(group, LONGEST_PIECE)]


def _harmless(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Cc", "Cs") or character in "<>[]":
        return " "
    return "" if category == "Cf" and character not in _JOINERS else character
