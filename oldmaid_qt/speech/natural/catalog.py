"""Reads Piper's catalog of voices, and the card that has each one's license."""

from __future__ import annotations

import contextlib
import json
import re
from enum import IntEnum, auto
from typing import Any, NamedTuple

CATALOG = "voices.json"
LARGEST_FILE_BYTES = 500_000_000
# Their cards put them in the public domain. The first one's word error is in the manual.
_FIRST_CHOICES = ("en_US-ljspeech-medium", "de_DE-kerstin-", "pl_PL-darkman-", "ru_RU-denis-")
_QUALITIES = ("medium", "low", "high", "x_low")  # A high one is too slow on a small computer.


class License(IntEnum):
    """The freest first."""

    PUBLIC_DOMAIN = auto()
    WITH_CREDIT = auto()
    OTHER = auto()
    NON_COMMERCIAL = auto()
    NOT_STATED = auto()


# A card has a license's name or its address. The first that fits counts.
_LICENSES = {
    r"\bnc\b|non-?commercial": License.NON_COMMERCIAL,
    r"public.?domain|\bcc.?0\b|\bunlicense": License.PUBLIC_DOMAIN,
    r"\bcc.?by\b|licenses/by\b|attribution|\b(mit|apache|bsd)\b": License.WITH_CREDIT,
    r"^(unknown)?$": License.NOT_STATED,
    "": License.OTHER,
}


class RemoteFile(NamedTuple):
    path: str
    size: int
    md5: str


class Offer(NamedTuple):
    name: str  # Such as "en_US-ljspeech-medium".
    model: RemoteFile
    settings: RemoteFile
    card: RemoteFile
    license: License = License.NOT_STATED

    @property
    def megabytes(self) -> int:
        return round((self.model.size + self.settings.size) / 1e6)

    @property
    def speaker(self) -> str:
        """Such as "Ljspeech (US, medium)"."""
        locale, _, rest = self.name.partition("-")
        name, _, quality = rest.rpartition("-")
        return f"{name.replace('_', ' ').title()} ({locale.rpartition('_')[2]}, {quality})"


def offers_in(catalog: bytes, language: str) -> list[Offer]:
    """Those for a language such as "fr" or "pt_BR", best first. Raises ValueError."""
    try:
        voices = json.loads(catalog).items()
    except (AttributeError, RecursionError) as error:
        raise ValueError("not a catalog") from error
    ranked = []
    for name, voice in voices:
        with contextlib.suppress(LookupError, TypeError, ValueError, AttributeError):
            if voice["language"]["family"] == language.partition("_")[0]:
                ranked.append((_rank(name, voice, language), _offer(name, voice["files"])))
    return [offer for _, offer in sorted(ranked)]


def license_in(card: bytes) -> License:
    """Some cards say only "See URL", and give the address on another line."""
    lines = re.findall(r"(?m)^\W*(License|URL):(.*)", card.decode(errors="replace"))
    facts: dict[str, str] = dict(lines)
    terms = facts.get("License", "").strip()
    terms = facts.get("URL", "").strip() if terms.lower().startswith("see ") else terms
    return next(kind for words, kind in _LICENSES.items() if re.search(words, terms, re.I))


def _rank(name: str, voice: dict[str, Any], language: str) -> tuple[int, ...]:
    is_elsewhere = "_" in language and voice["language"]["code"] != language
    quality = _QUALITIES.index(voice["quality"])
    return not name.startswith(_FIRST_CHOICES), is_elsewhere, voice["num_speakers"] > 1, quality


def _offer(name: str, files: dict[str, Any]) -> Offer:
    """The name becomes a file's, so it must not lead out of the folder."""
    if not re.fullmatch(r"\w[\w-]{0,100}", name):
        raise ValueError(name)

    def file(ending: str) -> RemoteFile:
        (path,) = (path for path in files if path.endswith(ending))
        size, md5 = files[path]["size_bytes"], files[path]["md5_digest"]
        if not (0 < size <= LARGEST_FILE_BYTES and re.fullmatch("[0-9a-f]{32}", md5)):
            raise ValueError(path)
        return RemoteFile(path, int(size), md5)

    return Offer(name, file(".onnx"), file(".onnx.json"), file("MODEL_CARD"))
