"""Mandarin in Kokoro's phonetic letters."""

import re
from collections.abc import Callable

from pypinyin import Style, lazy_pinyin
from pypinyin.contrib.tone_convert import to_finals, to_initials
from pypinyin.seg.simpleseg import seg

from oldmaid_qt.speech.voice_process.text import rewritten

_INITIALS = {
    **{"b": "p", "d": "t", "g": "k", "j": "ʨ", "z": "ʦ", "zh": "ꭧ"},
    **{"p": "pʰ", "t": "tʰ", "k": "kʰ", "q": "ʨʰ", "c": "ʦʰ", "ch": "ꭧʰ"},
    **{"h": "x", "x": "ɕ", "sh": "ʂ", "r": "ɻ"},
}
_FINALS = (
    ("ng$", "ŋ"),
    ("^er$", "ɚ"),
    ("^e$", "ɤ"),
    ("e(?=[nŋ])", "ə"),
    ("(?<=[iv])an$", "ɛn"),
    ("o(?=ŋ)", "ʊ"),
    ("ao", "au"),
    ("^i(?=[^nŋ])", "j"),
    ("^u(?=.)|^(?=o$)", "w"),
    ("^v(?=[eɛ])", "ɥ"),
    ("v", "y"),
)
_BUZZED = ("z", "c", "s", "zh", "ch", "sh", "r")  # After these, "i" is another vowel.
_TONES = {"1": "→", "2": "↗", "3": "↓", "4": "↘"}
_HAN = "([\u4e00-\u9fff]+)"


def mandarin(text: str, read_latin: Callable[[str], str]) -> str:
    text = re.sub("[A-Za-z]+", lambda word: f" {read_latin(word[0])} ", text)
    return re.sub(_HAN, lambda run: " ".join(map(_word, seg(run[0]))), text)


def _word(word: str) -> str:
    return "".join(map(_syllable, lazy_pinyin(word, Style.TONE3, errors="ignore")))


def _syllable(pinyin: str) -> str:
    initial, final = to_initials(pinyin), to_finals(pinyin) or "en"  # "嗯" has no vowel.
    sounds = "ɨ" if final == "i" and initial in _BUZZED else rewritten(final, _FINALS)
    toned = re.sub("([nŋ]?)$", _TONES.get(pinyin[-1], "") + r"\1", sounds, count=1)
    return _INITIALS.get(initial, initial) + toned
