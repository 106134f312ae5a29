"""Breaks a text into lines, and into pages where it is too long for its box."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple
from unicodedata import bidirectional

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

from oldmaid_qt.drawing import fonts
from oldmaid_qt.widgets.paint.text import draw_line

LINE_HEIGHT = 1.25
_ARABIC_LINE_HEIGHT = 1.5  # Its vowel marks stand above and below the letters.
_AFTER_A_SENTENCE = re.compile(
    r"(?<=[.!?\u061f\u0964\u3002\uff01\uff1f] )|(?<=[\u3002\uff01\uff1f])(?![\u201d\u300d ])"
)
_AFTER_A_WORD = re.compile(r"(?<=[ \u3001\u3002\uff01\uff0c\uff1a\uff1b\uff1f])(?![\u201d\u300d ])")


class Line(NamedTuple):
    text: str
    from_right: bool

    @property
    def ems(self) -> float:
        return _ARABIC_LINE_HEIGHT if self.from_right else LINE_HEIGHT


Page = tuple[Line, ...]


class Pages(NamedTuple):
    font: QFont
    pages: tuple[Page, ...]


@fonts.cached(64)
def paged(text: str, font: QFont, least_pixels: int, width: float, height: float) -> Pages:
    """On one page if letters of `least_pixels` allow it, and as near to `font` as then fits."""
    fonts.load_for(text)
    while least_pixels > 1 and not all(map(_Box(font, least_pixels, width, height).spans, {*text})):
        least_pixels = least_pixels * 9 // 10  # For one very wide letter.
    least = _Box(font, least_pixels, width, height)
    paragraphs = [Line(words, _runs_from_right(words)) for words in text.split("\n")]
    # Each paragraph is another language, so two share a page only if they all do.
    pages = [paragraphs]
    if not least.holds(least.wrap(paragraphs)):
        pages = [[piece] for paragraph in paragraphs for piece in least.split(paragraph)]
    words = _AFTER_A_WORD.split(text.replace("\n", " "))

    def fits(pixels: int) -> bool:
        box = _Box(font, pixels, width, height)
        return all(box.holds(box.wrap(page)) for page in pages) and all(map(box.spans, words))

    sizes = [*range(font.pixelSize(), least_pixels, -max(1, least_pixels // 16)), least_pixels]
    best = 0 if fits(sizes[0]) else bisect_left(sizes, True, hi=len(sizes) - 1, key=fits)
    box = _Box(font, sizes[best], width, height)
    return Pages(box.font, tuple(map(box.wrap, pages)))


def draw_page(painter: QPainter, box: QRectF, page: Page, font: QFont, color: str) -> None:
    top = box.center().y() - _height(page, font) / 2
    for line in page:
        height = line.ems * font.pixelSize()
        place = QRectF(box.x(), top, box.width(), height)
        draw_line(painter, place, line.text.strip(), font, color, from_right=line.from_right)
        top += height


class _Box:
    """Room for words, at one size of letter."""

    def __init__(self, font: QFont, pixels: int, width: float, height: float) -> None:
        self.font = QFont(font)
        self.font.setPixelSize(pixels)
        self._width, self._height = width, height
        self._advance = _measure(self.font)

    def spans(self, text: str, share: float = 1) -> bool:
        return self._advance(text.strip()) <= self._width * share

    def holds(self, page: Page) -> bool:
        return len(page) == 1 or _height(page, self.font) <= self._height

    def wrap(self, paragraphs: Iterable[Line]) -> Page:
        return tuple(p._replace(text=line) for p in paragraphs for line in self._lines(p.text))

    def split(self, paragraph: Line) -> Iterator[Line]:
        """A page for as many sentences as fit. One that is too long is shared out evenly."""

        def fits(text: str) -> bool:
            return self.holds(self.wrap([paragraph._replace(text=text)]))

        most = max(1, int(self._height / (paragraph.ems * self.font.pixelSize())))
        for text in _packed(_AFTER_A_SENTENCE.split(paragraph.text), fits):
            lines = self._lines(text)
            count = -(-len(lines) // most)
            for page in range(count):
                share = lines[page * len(lines) // count : (page + 1) * len(lines) // count]
                yield paragraph._replace(text="".join(share))

    def _lines(self, text: str) -> list[str]:
        """Lines end with their sentences, unless that would take more of them."""
        if self.spans(text):
            return [text]
        sentences = _packed(_AFTER_A_SENTENCE.split(text), self.spans)
        tidy = [line for sentence in sentences for line in self._filled(sentence)]
        return min(tidy, self._filled(text), key=len)

    def _filled(self, text: str) -> list[str]:
        """As few lines as can be, and of even length, so that no word is left by itself."""
        words = _AFTER_A_WORD.split(text)
        pieces = [piece for word in words for piece in ([word] if self.spans(word) else word)]
        lines = _packed(pieces, self.spans)
        for share in (0.9, 0.8, 0.7, 0.6) if len(lines) > 1 else ():
            shorter = _packed(pieces, partial(self.spans, share=share))
            if len(shorter) > len(lines):
                break
            lines = shorter
        return lines


@fonts.cached(32)
def _measure(font: QFont) -> Callable[[str], float]:
    """The same words are tried on many lines, and shaping them is slow."""
    metrics = QFontMetricsF(font)

    @lru_cache(maxsize=512)  # Around Qt's own method, it would make PySide build its help texts.
    def width(text: str) -> float:
        return metrics.horizontalAdvance(text)

    return width


def _packed(pieces: Iterable[str], fits: Callable[[str], bool]) -> list[str]:
    packs = [""]
    for piece in pieces:
        if packs[-1] and piece.strip() and not fits(packs[-1] + piece):
            packs.append("")
        packs[-1] += piece
    return packs


def _height(page: Page, font: QFont) -> float:
    return sum(line.ems for line in page) * font.pixelSize()


def _runs_from_right(text: str) -> bool:
    """By most of its words, since the first may be a name in another script."""
    ways = [{bidirectional(letter) for letter in word} for word in text.split()]
    return sum("AL" in way or "R" in way for way in ways) > sum("L" in way for way in ways)
