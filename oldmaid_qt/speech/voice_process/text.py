"""Makes text safe for a synthesizer, and cuts it into pieces that render quickly."""

import re
import textwrap
import unicodedata

LONGEST_PIECE = 300  # Characters.
PAUSE_IN_WORDS = 1.0  # Between pieces, in place of the silence that was trimmed.

_JOINERS = "\u200c\u200d"  # Part of the spelling in Persian and in Indic scripts.
_SENTENCE_END = re.compile(
    r"(?<=\D[.!?؟।] )"  # A full stop after a digit is an ordinal in German.
    r"(?<!\b[A-Z]\. )(?<!\b(?:Mr|Ms|Dr|St|Sr|Fr|Hr)\. )(?<!\b(?:Mrs|Sra|Mme)\. )"  # In a name.
    r"|(?<=[。！？])"
)


def clean(text: str) -> str:
    """Drop whatever a synthesizer could take for a command.

    A control character can mute espeak for good, SAPI parses <tags>, and [[this]] is phonemes.
    """
    return " ".join("".join(map(_harmless, text)).split())


def pieces(text: str) -> list[str]:
    """Cut clean text into sentences, each of which is rendered and cached by itself."""
    sentences = _SENTENCE_END.split(text)
    return [piece for sentence in sentences for piece in textwrap.wrap(sentence, LONGEST_PIECE)]


def pause_seconds(rate: int) -> float:
    return PAUSE_IN_WORDS * 60 / rate


def rewritten(text: str, rules: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def _harmless(character: str) -> str:
    category = unicodedata.category(character)
    if category in ("Cc", "Cs") or character in "<>[]":
        return " "
    return "" if category == "Cf" and character not in _JOINERS else character
