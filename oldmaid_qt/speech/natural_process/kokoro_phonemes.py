"""Writes a sentence in the phonetic letters that Kokoro was trained on."""

import re
import unicodedata

from oldmaid_qt.speech.natural_process import espeak
from oldmaid_qt.speech.voice_process.text import rewritten

# It has one letter for each of these pairs of sounds.
_JOINED = {"aɪ": "I", "aʊ": "W", "dʒ": "ʤ", "eɪ": "A", "oʊ": "O", "tʃ": "ʧ", "ɔɪ": "Y"}
_ENGLISH = (
    ("ʔˌ?n\u0329", "tn"),
    ("(.)\u0329", r"ᵊ\1"),
    (r"(?<=[bdfɡkpstvzɾ])əl(?![aæeɛiɪoɔuʊə])", "ᵊl"),
    ("ɜːɹ?", "ɜɹ"),
    ("ɚɹ?", "əɹ"),
    ("ɪə", "iə"),
    ("[ːʲ]", ""),
    ("o", "ɔ"),
    ("r", "ɹ"),
    ("ɾ", "T"),
    ("ʔ", "t"),
)
# Kokoro learned Portuguese from espeak 1.52.0, which wrote these sounds with other letters.
_PORTUGUESE = (
    ("ʲ", ""),
    ("ɐ(?!\u0303)", "æ"),
    ("(?<![aeiouɔɛ\u0303])ɪ(?!\u0303)", "y"),
    ("ʎ", "lj"),
    ("(?<=[pbtdkɡfv])ɾ", "r"),
    ("ɾ(?=[pbtdkɡfvmnsʤʧ])", "ɾə"),
    ("ɾ(?=[.!?,]| [^ˈˌaeiouʊɛɔ])", "r"),
    ("(ˈ?)u\u0303ɪ\u0303", r"w\1iŋ"),
    ("o\u0303ɪ\u0303", "o\u0303j"),
    ("e\u0303[mnŋ]", "Aŋ"),
    ("([io])\u0303[mnŋ]", r"\1ŋ"),
    ("(u\u0303|A)[mn](?![aeiouæyʊˈˌ])", r"\1ŋ"),
)
# espeak marks a glide between two vowels, which Kokoro would say as a consonant.
_MENDS = {
    "en": _ENGLISH,
    "es": (("ʲ", ""),),
    "it": (("(?<!ˈ)[iɪ]ʲ", "j"), ("ʲ", ""), ("dz", "ʣ"), ("ts", "ʦ"), ("ss", "S")),
    "pt_BR": _PORTUGUESE,
}
_ESPEAK_VOICES = {"en": "en-us", "es": "es-419", "pt_BR": "pt-br"}
_MARKS = str.maketrans({"。": ".", "、": ",", "・": " ", "「": "“", "」": "”", "।": "."})


def phonemes_of(text: str, language: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    if language == "ja":
        from oldmaid_qt.speech.natural_process.japanese import japanese

        phonemes = japanese(text)
    elif language == "zh_CN":
        from oldmaid_qt.speech.natural_process.mandarin import mandarin

        phonemes = mandarin(text, lambda latin: _by_espeak(latin, "en"))
    else:
        return _by_espeak(text.translate(_MARKS), language)
    spaced = re.sub(r" *([,.:;!?]+) *", r"\1 ", phonemes.translate(_MARKS))
    return " ".join(spaced.split())


def _by_espeak(text: str, language: str) -> str:
    phonemes = espeak.phonemes_of(text, _ESPEAK_VOICES.get(language, language))
    phonemes = rewritten(phonemes.replace("c\u0327", "ç"), tuple(_JOINED.items()))
    return rewritten(phonemes, _MENDS.get(language, ()))
