"""The espeak inside Piper, which tells both kinds of voice how words sound."""

import os
from functools import cache
from pathlib import Path

from piper.phonemize_espeak import ESPEAK_DATA_DIR, EspeakPhonemizer


@cache
def data_folder() -> Path:
    """It cannot open a path with letters outside ASCII on Windows, or a long one anywhere."""
    os.chdir(ESPEAK_DATA_DIR.parent)
    return Path(ESPEAK_DATA_DIR.name)


@cache
def _phonemizer() -> EspeakPhonemizer:
    return EspeakPhonemizer(data_folder())


def phonemes_of(text: str, voice: str) -> str:
    return " ".join(map("".join, _phonemizer().phonemize(voice, text)))
