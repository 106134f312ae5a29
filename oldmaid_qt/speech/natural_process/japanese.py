"""Japanese in Kokoro's phonetic letters."""

import re

import jaconv

from oldmaid_qt.speech.voice_process.kana import in_kana
from oldmaid_qt.speech.voice_process.text import rewritten

_ROWS = {
    "": "あいうえお",
    "k": "かきくけこ",
    "ɡ": "がぎぐげご",
    "s": "さしすせそ",
    "ʣ": "ざじずぜぞ",
    "t": "たちつてと",
    "d": "だぢづでど",
    "n": "なにぬねの",
    "h": "はひふへほ",
    "b": "ばびぶべぼ",
    "p": "ぱぴぷぺぽ",
    "m": "まみむめも",
    "ɾ": "らりるれろ",
}
_KANA = str.maketrans(
    {
        **{
            kana: consonant + vowel
            for consonant, row in _ROWS.items()
            for kana, vowel in zip(row, ("a", "ʲi" if consonant else "i", *"ɯeo"), strict=True)
        },
        **{"し": "ɕi", "じ": "ʥi", "ち": "ʨi", "ぢ": "ʥi", "に": "ɲi", "ひ": "çi", "ふ": "ɸɯ"},
        **{"す": "sɨ", "ず": "zɨ", "つ": "ʦɨ", "づ": "zɨ", "や": "ja", "ゆ": "jɯ", "よ": "jo"},
        **{"わ": "βa", "を": "o", "ゔ": "vɯ", "っ": "ʔ", "ー": "ː", "ん": "ɴ"},
    }
)
_LETTERS = (
    "エー ビー シー ディー イー エフ ジー エイチ アイ ジェー ケー エル エム エヌ オー ピー キュー "
    "アール エス ティー ユー ブイ ダブリュー エックス ワイ ゼット"
)
# A small kana takes the place of the vowel before it.
_SMALL = dict(zip("ゃゅょぁぃぅぇぉ", "aɨoaiɯeo", strict=True))
_IN_CONTEXT = (
    ("(?<![kɡɸv])ɯ(?=[ぃぇぉ])", "βɯ"),
    ("([td])e(?=[ぃゅ])", r"\1ʲe"),
    *((f"[aiɯɨeo]?{small}", vowel) for small, vowel in _SMALL.items()),
    (r"([aiɯɨe])\1|(o)ɯ|(ɨ)ɯ", r"\1\2\3ː"),
    ("ɴ(?=[mpb])", "m"),
    ("ɴ(?=[kɡ])", "ŋ"),
    ("ɴ(?=[ɲʨʥ])", "ɲ"),
    ("ɴ(?=[ntdɾz])", "n"),
)


def _letter(capital: str) -> str:
    return _LETTERS.split()[ord(capital) - ord("A")]


def japanese(text: str) -> str:
    kana = in_kana(re.sub("(?<![A-Za-z])[A-Z](?![A-Za-z])", lambda one: _letter(one[0]), text))
    # A particle after a word in katakana is a word of its own.
    kana = re.sub("(?<=[ァ-ー])(?=[がのとをわ] )", " ", kana)
    return rewritten(jaconv.kata2hira(kana).translate(_KANA), _IN_CONTEXT)
