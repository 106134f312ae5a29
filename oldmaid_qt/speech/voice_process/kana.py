"""Writes Japanese as it sounds, in kana alone."""

import re
from functools import cache
from typing import Any

from oldmaid_qt.speech.voice_process.text import rewritten

_PARTICLES = ((r"は(?=[ 、])", "わ"), (r"へ(?=[ 、。！!」：:]|$)", "え"))
# From a Latin spelling to the nearest in romaji.
_ROMAJI = (
    ("ph", "f"),
    ("th|c(?=[eiy])", "s"),
    ("ck|c(?!h)|q", "k"),
    ("x", "kkus"),
    ("l", "r"),
    ("v", "b"),
    ("y(?![auo])", "i"),
    (r"([mnr])\1", r"\1"),
    ("(?<=[aeiou])h(?![aeiouy])", ""),
    (r"([td])(?![aeiouy]|\1|su)", r"\1o"),
    (r"(ch|j)(?![aeiouy])", r"\1i"),
    (r"(sh|[bfgkmprwz]|s(?!h)|(?<![cs])h)(?![aeiouy]|\1)", r"\1u"),
)


def in_kana(text: str) -> str:
    text = re.sub(r"[A-Za-z]{2,}", lambda word: _from_latin(word[0]), text)
    if re.search(r"[\u4e00-\u9fff]", text):
        text = "".join(word["hira"] for word in _kanji_reader().convert(text))
    return rewritten(text, _PARTICLES)


def _from_latin(word: str) -> str:
    import jaconv

    return str(jaconv.alphabet2kana(rewritten(word.lower(), _ROMAJI)))


@cache
def _kanji_reader() -> Any:
    import pykakasi

    return pykakasi.kakasi()  # type: ignore[no-untyped-call]
