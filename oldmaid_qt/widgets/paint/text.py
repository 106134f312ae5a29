"""Plain text that wraps. A word that is too wide shrinks, and one far too wide is shortened."""

from __future__ import annotations

import re

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter

from oldmaid_qt.drawing import fonts

CENTER = Qt.AlignmentFlag.AlignCenter
START = Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter
_WRAP = Qt.TextFlag.TextWordWrap.value
_ENDLESS = 1e6
_KANA_PHRASE = r"[0-9]*[\u3041-\u30ff]{2,9}"
_WORD_JOINER = "\u2060"
_MAY_BREAK = "\u200b"
_MOST_SHRINKING = 1.7
_TALLEST_LINE = 1.45  # The Arabic font asks for two ems a line, and leaves a third of that blank.


def _with_breaks_set(text: str) -> str:
    """Qt breaks kana anywhere, but a young reader needs each spaced phrase on one line.

    It breaks a Windows path nowhere.
    """
    text = text.replace("\\", f"\\{_MAY_BREAK}")
    return text if text.isascii() else re.sub(_KANA_PHRASE, lambda p: _WORD_JOINER.join(p[0]), text)


@fonts.cached(1024)
def text_size(font: QFont, text: str, width: float = _ENDLESS) -> QSizeF:
    fonts.load_for(text)
    metrics, text = QFontMetricsF(font), _with_breaks_set(text)
    size = metrics.boundingRect(QRectF(0, 0, width, _ENDLESS), _WRAP, text).size()
    if size.width() >= metrics.horizontalAdvance(text) - 1:  # It is one line.
        size.setHeight(min(size.height(), font.pixelSize() * _TALLEST_LINE))
    return size


@fonts.cached(1024)
def _with_short_words(font: QFont, text: str, width: float) -> str:
    if text_size(font, text, width).width() <= width * _MOST_SHRINKING:
        return text
    return " ".join(_shortened(font, word, width) for word in text.split(" "))


def _shortened(font: QFont, text: str, width: float) -> str:
    metrics = QFontMetricsF(font)
    if metrics.horizontalAdvance(text) <= width * _MOST_SHRINKING:
        return text
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


@fonts.cached(1024)
def fitted(font: QFont, text: str, width: float, height: float = _ENDLESS) -> QFont:
    font = QFont(font)
    while font.pixelSize() > 6:
        size = text_size(font, text, width)
        if size.width() <= width + 0.5 and size.height() <= height + 0.5:
            break
        font.setPixelSize(font.pixelSize() - max(1, font.pixelSize() // 20))
    return font


@fonts.cached(1024)
def text_height(font: QFont, text: str, width: float) -> int:
    if not text:
        return 0
    text = _with_short_words(font, text, width)
    return round(text_size(fitted(font, text, width), text, width).height() + 0.5)


def draw_name(painter: QPainter, box: QRectF, name: str, font: QFont, color: str) -> None:
    """On one line, since a name may be anything and its box is small."""
    draw_text(painter, box, name.replace(" ", "\u00a0"), font, color)


def draw_line(
    painter: QPainter, box: QRectF, text: str, font: QFont, color: str, *, from_right: bool
) -> None:
    """A line that has been measured already, centered on `box` whatever its font's own height."""
    spare = max(0.0, font.pixelSize() * _TALLEST_LINE - box.height()) / 2
    painter.setFont(font)
    painter.setPen(QColor(color))
    painter.drawText(box.adjusted(0, -spare, 0, spare), CENTER.value | _flags(from_right), text)


def _flags(from_right: bool) -> int:
    way = Qt.TextFlag.TextForceRightToLeft if from_right else Qt.TextFlag.TextForceLeftToRight
    return int(way.value | Qt.TextFlag.TextDontClip.value)


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    color: str,
    align: Qt.AlignmentFlag = CENTER,
) -> None:
    if not text:
        return
    if font.pixelSize() > box.height():  # It must shrink anyway, so shorten only what is left.
        font = fitted(font, text, _ENDLESS, box.height())
    text = _with_short_words(font, text, box.width())
    painter.setFont(fitted(font, text, box.width(), box.height()))
    painter.setPen(QColor(color))
    # The seats keep their sides in every language, but the words on them do not.
    flags = align.value | _WRAP | _flags(QGuiApplication.isRightToLeft())
    painter.drawText(box, flags, _with_breaks_set(text))
