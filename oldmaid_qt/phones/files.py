"""The page's own files, the art, the sounds and the font. Nothing else can be asked for."""

from __future__ import annotations

import gzip
import html
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from oldmaid_qt.decks.deck import Art, Deck
from oldmaid_qt.decks.own import key_of
from oldmaid_qt.language.phrases import Language, Phrase, translate
from oldmaid_qt.people.animals import ANIMALS, HATS, face_art
from oldmaid_qt.system.assets import LATIN_FONT, font_files, svg_of
from oldmaid_qt.system.paths import resource
from oldmaid_qt.table.options import PLACES

_KINDS = {".css": "text/css", ".js": "text/javascript", ".mp4": "video/mp4"}
_SOUNDS = {"sounds": ("wav", "audio/wav"), "music": ("flac", "audio/flac")}
_ART = re.compile(r"/art/(?P<color>[0-9a-f]{6})/(?P<mood>[a-z]{1,12})/(?P<name>[a-z/-]+)\.svg")
#: On a phone, in place of the game.
_TOO_OLD = translate(
    "Phone",
    "This browser is too old for the game, or has JavaScript turned off. "
    "Use Safari 13, Chrome 80, or anything newer.",
)


class File(NamedTuple):
    kind: str
    plain: bytes
    zipped: bytes = b""
    is_secret: bool = False  # A browser must keep no copy.


def art_path(art: Art, color: str = "#000000", mood: str = "calm") -> str:
    if isinstance(art, bytes):
        return f"/pictures/{key_of(art)}.jpg"  # Only a page with a seat learns such a name.
    return f"/art/{color.removeprefix('#')}/{mood}/{art}.svg"


def sound_path(name: str, folder: str = "sounds") -> str:
    return f"/{folder}/{name}.{_SOUNDS[folder][0]}"


def tag_of(code: str) -> str:
    """A language as the web names it."""
    return code.replace("_", "-")


def page_of(name: str, language: Language, **words: Phrase) -> File:
    """With these words, and those for a browser that cannot run the rest."""
    shown = {key: html.escape(phrase(language).shown) for key, phrase in words.items()}
    page = resource("page", name).read_text(encoding="utf-8")
    way = "rtl" if language.is_right_to_left else "ltr"
    page = page.replace('lang="en"', f'lang="{tag_of(language.code)}" dir="{way}"')
    page = page.format(too_old=html.escape(_TOO_OLD(language).shown), **shown)
    return _file("text/html", page.encode())


def photos_of(deck: Deck) -> dict[str, File]:
    photos = (card.picture for card in deck.own.all_cards) if deck.own else ()
    return {art_path(jpeg): File("image/jpeg", jpeg) for jpeg in photos}


@lru_cache(maxsize=256)
def find(path: str) -> File | None:
    if (art := _ART.fullmatch(path)) and art["name"] in _art_names():
        return _file("image/svg+xml", svg_of(art["name"], f"#{art['color']}", art["mood"]))
    if path in _sounds():
        kind, file = _sounds()[path]
        return _file(kind, file.read_bytes())
    return _page().get(path)


@cache
def _sounds() -> dict[str, tuple[str, Path]]:
    return {
        f"/{file.relative_to(resource()).as_posix()}": (kind, file)
        for folder, (suffix, kind) in _SOUNDS.items()
        for file in resource(folder).rglob(f"*.{suffix}")
    }


@cache
def _art_names() -> frozenset[str]:
    top = resource("art")
    files = (p.relative_to(top).with_suffix("").as_posix() for p in top.rglob("*.svg"))
    bare = (f"places/{place}/bare" for place in PLACES)
    return frozenset(
        {*files, *bare, *(face_art(animal, hat) for animal in ANIMALS for hat in HATS)}
    )


@cache
def _page() -> dict[str, File]:
    paths = (path for path in resource("page").iterdir() if path.suffix in _KINDS)
    files = {f"/{path.name}": _file(_KINDS[path.suffix], path.read_bytes()) for path in paths}
    if font := next(font_files(LATIN_FONT), None):
        files["/lexend.ttf"] = _file("font/ttf", Path(font).read_bytes())
    return files


def _file(kind: str, content: bytes) -> File:
    return File(kind, content, gzip.compress(content, mtime=0))
