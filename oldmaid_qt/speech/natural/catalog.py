"""The natural voices that the game offers, from resources/voices.json, the clearest first."""

from __future__ import annotations

import json
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from oldmaid_qt.system.paths import resource

KOKORO, LJ_SPEECH = "kokoro", "piper:en_US-ljspeech-medium"
BUNDLED = (KOKORO, LJ_SPEECH)  # The standalone app brings these.


class License(Enum):
    PUBLIC_DOMAIN = auto()
    WITH_CREDIT = auto()
    OTHER = auto()
    NON_COMMERCIAL = auto()
    NOT_STATED = auto()


class RemoteFile(NamedTuple):
    path: str  # On the hub.
    place: str  # In the folder of voices.
    size: int
    md5: str


class Offer(NamedTuple):
    id: str
    name: str
    languages: tuple[str, ...]
    license: License
    is_tried: bool  # Its word error has been measured.
    files: tuple[RemoteFile, ...]  # A voice is listed once the last is there.
    cast: Mapping[str, Any]  # For each language, its narrator and its other speakers.

    @property
    def megabytes(self) -> int:
        return round(sum(file.size for file in self.files) / 1e6)


@cache
def offers() -> dict[str, Offer]:
    return {each["id"]: _offer(each) for each in json.loads(resource("voices.json").read_bytes())}


def _offer(facts: dict[str, Any]) -> Offer:
    files = tuple(
        RemoteFile(f"{facts['source']}/{file['from']}", file["to"], file["bytes"], file["md5"])
        for file in facts["files"]
    )
    languages, terms = tuple(facts["languages"]), License[facts["license"]]
    cast = facts.get("cast", {})
    return Offer(facts["id"], facts["name"], languages, terms, facts["is_tried"], files, cast)
