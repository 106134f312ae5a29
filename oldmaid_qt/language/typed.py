"""Makes a name from outside safe to show and to say."""

from __future__ import annotations

import unicodedata

_JOINERS = "\u200c\u200d"  # Persian and emoji need them.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\ufffd\ufffe\uffff"  # Not controls, yet no text.


def tidy_name(text: str, longest: int | None = None) -> str:
    """On one line, and without the invisible signs that could mute a voice or flip a sentence."""
    kept = "".join(c for c in text if c.isspace() or c in _JOINERS or _is_seen(c))
    line = unicodedata.normalize("NFC", " ".join(kept.split())).strip(f" {_JOINERS}")
    line = line[:longest].rstrip(f" {_JOINERS}")
    return line if any(unicodedata.category(c)[0] != "M" for c in line) else ""


def without_emoji(name: str) -> str:
    """A voice would read each one's whole description."""
    kept = (c for c in name if unicodedata.category(c) not in ("So", "Sk", "Me") and c != "\ufe0f")
    return tidy_name("".join(kept))


def folded(name: str) -> str:
    """Two names are the same name if this is the same."""
    return unicodedata.normalize("NFKC", tidy_name(name)).casefold()


def _is_seen(sign: str) -> bool:
    return sign not in _BLANKS and unicodedata.category(sign) not in ("Cc", "Cf", "Cs")


def bare_letters(text: str) -> str:
    """Without case or accents, so that "tur" begins "Türkçe"."""
    letters = unicodedata.normalize("NFKD", folded(text))
    return "".join(sign for sign in letters if not unicodedata.combining(sign))
