"""What file names tell: which files are pictures, and what each one shows."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from pathlib import PurePath
from typing import TypeVar
from urllib.parse import unquote

from oldmaid_qt.decks.making import name_noise
from oldmaid_qt.decks.own import LONGEST_NAME
from oldmaid_qt.language.typed import folded, tidy_name

AnyPath = TypeVar("AnyPath", bound=PurePath)

_JPEG = re.compile(r"\.jpe?g", re.IGNORECASE)
_TWIN = re.compile(r"\.(hei[cf]|hif|dng|cr[23]|nef|arw|orf|raf|rw2)", re.IGNORECASE)
# Any other file is judged by what is in it.
_STRAY = re.compile(
    r"""^(\.|~\$|Icon\r$) | ~$ | \.(
        db|ini|aae|xmp|thm|lrv|lnk|url|webloc|desktop|tmp|bak|part|crdownload|log
        |mp|mov|mp4|m4v|avi|mkv|webm|3gp|wmv|mpe?g|mts|mp3|m4a|wav|ogg|flac|aac|opus
        |txt|md|rtf|pdf|docx?|xlsx?|pptx?|od[tsp]|pages|csv|json|xml|html?|css|js
        |zip|rar|7z|gz|tar|exe|msi|dll|dmg|iso|oldmaid
    )$""",
    re.IGNORECASE | re.VERBOSE,
)
_BEFORE_A_NAME = re.compile(
    r"(grand(pa|ma|d?ad)|granny|nana|aunt(ie|y)?|uncle|cousin|mrs?|ms|miss|dr) \w+", re.IGNORECASE
)


def name_from(file_name: str) -> str:
    """The name that a person would give the picture, or "" if the file's name says nothing."""
    text = tidy_name(unquote(_decoded(file_name)))
    stem = name_noise.EXTENSIONS.sub("", text)
    words = _spaced(name_noise.without_noise(stem))
    if name_noise.says_nothing(words):
        return ""
    return _shortened(_capitalised(words, all_in_capitals=text.isupper()))


def has_a_pictures_name(path: PurePath) -> bool:
    return bool(name_noise.EXTENSIONS.fullmatch(path.suffix))


def pictures_among(paths: Iterable[AnyPath]) -> list[AnyPath]:
    """One for each photo, in the order that a person counts in."""
    files = {
        path: (path.parent, folded(path.stem)) for path in paths if not _STRAY.search(path.name)
    }
    # Of twins, the JPEG is far quicker to read.
    jpegs = {photo for path, photo in files.items() if _JPEG.fullmatch(path.suffix)}
    # A photo service exports an edited photo beside the one that it was made from.
    replaced = {(folder, name_noise.before_editing(stem)) for folder, stem in files.values()}
    single = (
        path
        for path, photo in files.items()
        if photo not in replaced and not (_TWIN.fullmatch(path.suffix) and photo in jpegs)
    )
    return sorted(single, key=_natural)


def _natural(path: PurePath) -> tuple[str, list[str | int], str]:
    letters = unicodedata.normalize("NFD", folded(path.stem))
    parts = re.split(r"(\d{1,30})", "".join(c for c in letters if not unicodedata.combining(c)))
    return str(path.parent), [int(p) if n % 2 else p for n, p in enumerate(parts)], path.name


def _decoded(file_name: str) -> str:
    """Bytes that the system could not decode are most often UTF-8, or from an old Windows."""

    def decode(escapes: re.Match[str]) -> str:
        raw = escapes[0].encode("ascii", "surrogateescape")
        try:
            return raw.decode()
        except UnicodeDecodeError:
            return raw.decode("cp1252", "ignore")

    return re.sub("[\udc80-\udcff]+", decode, file_name)


def _spaced(text: str) -> str:
    """A hyphen stays where it looks like spelling: Jean-Luc, grand-mère, t-shirt, yo-yo."""
    is_slug = text.count("-") > 1 or (text.isascii() and text.islower())
    if is_slug and not re.search(r"[ _+]|^\w-\w+$|^(\w+)-\1$", text):
        text = text.replace("-", " ")
    text = re.sub(r"_|(?<=[^\d +])\+(?=[^ +])|\s[-–—]+\s|--+", " ", text)
    return tidy_name(text)


def _capitalised(name: str, *, all_in_capitals: bool) -> str:
    # A voice would spell DOG out. But TV and R2D2 are meant.
    if name.isupper() and not re.search(r"\d", name) and len(name) > (2 if all_in_capitals else 4):
        name = name[0] + name[1:].replace("İ", "i").lower()
    words = name.split(" ")
    for at in range(2 if _BEFORE_A_NAME.fullmatch(name) else 1):
        if words[at].islower():  # Not iPad.
            words[at] = words[at][0].title() + words[at][1:]
    return " ".join(words)


def _shortened(name: str) -> str:
    if len(name) > LONGEST_NAME:
        name = name[: LONGEST_NAME + 1].rpartition(" ")[0].rstrip(",;") or name
    return tidy_name(name, LONGEST_NAME)
