"""Rewrites Arabic and Japanese in the letters that espeak 1.51 reads rightly."""

from collections.abc import Callable

from oldmaid_qt.speech.voice_process.kana import in_kana
from oldmaid_qt.speech.voice_process.text import rewritten

_NOT_IN_A_WORD = r"(?<![\u0621-\u0652])"
_ARABIC = (
    (r"([كت])(?![\u0621-\u0652])", "\\1\u0652"),  # It adds a vowel to a bare last letter.
    (r"[«»]", " "),
    (r"([\u064b-\u0650])\u0651", "\u0651\\1"),  # A shadda must come before its vowel.
    # An alif that only joins two words is silent. At the start of one, it needs a vowel.
    (_NOT_IN_A_WORD + r"([وف]\u064e|ب\u0650|ل\u064e)ا(?=ل?.[\u0651\u0652]|ل\u0650ا)", r"\1"),
    (r"(ل\u0650)ا(?=.[\u0651\u0652])", r"\1"),
    (_NOT_IN_A_WORD + r"ا(?=[^ل][\u0651\u0652])", "إ\u0650"),
    (_NOT_IN_A_WORD + r"ا(?=ل)", "أ\u064e"),
    (r"ل([تثدذرزسشصضطظلن]\u0651)", r"\1"),  # The article's lam is silent before a sun letter.
    (r"(.)\u0651", "\\1\u0652\\1"),  # It does not double a letter for a shadda.
    # These words have a long a that is never written.
    (_NOT_IN_A_WORD + r"(ه\u064e)(?=ذ)", r"\1ا"),
    (r"(ذ\u064e)(?=ل\u0650ك)|(ل\u064e)(?=ك\u0650ن)", r"\1\2ا"),
)
_JAPANESE = (
    (r"[りリ][ゃャ]", "りや"),  # It cannot say rya, ryu or ryo.
    (r"[りリ][ゅュ]", "りゆ"),
    (r"[りリ][ょョ]", "りよ"),
    ("・", " "),
    ("([A-Za-z])", r" \1 "),  # It drops a letter that touches kana.
)


def for_espeak(text: str, language: str) -> str:
    mend = _MENDS.get(language)
    return mend(text) if mend else text


_MENDS: dict[str, Callable[[str], str]] = {
    "ar": lambda text: rewritten(text, _ARABIC),
    "ja": lambda text: rewritten(in_kana(text), _JAPANESE),
}
