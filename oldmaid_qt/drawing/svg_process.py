"""The process that draws one SVG file, and writes it as a PNG."""

from __future__ import annotations

import sys

from PySide6.QtCore import QBuffer, QByteArray, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from oldmaid_qt.decks.making import apart
from oldmaid_qt.decks.making.errors import DeckError, Fault, failing_as
from oldmaid_qt.decks.making.svg import self_contained

_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"  # That has no fonts on Windows.
_SIDE = 1000
_MOST_MEGABYTES = 100  # For each picture, mask or filter in it.


def main() -> None:
    application = QGuiApplication(["oldmaid", "-platform", _PLATFORM])  # For its fonts.
    QImageReader.setAllocationLimit(_MOST_MEGABYTES)
    apart.answer(_drawn)
    application.shutdown()


def _drawn(svg: bytes) -> bytes:
    with failing_as(Fault.NOT_A_PICTURE):
        renderer = QSvgRenderer(QByteArray(self_contained(svg)))
    size = renderer.viewBoxF().size().scaled(_SIDE, _SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    if not renderer.isValid() or size.toSize().isEmpty():
        raise DeckError(Fault.NOT_A_PICTURE)
    picture = QImage(size.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    blank, file = picture.copy(), QBuffer()
    with QPainter(picture) as painter:
        renderer.render(painter)
    if picture == blank:
        raise DeckError(Fault.NOT_A_PICTURE)
    picture.save(file, "PNG", 80)  # type: ignore[call-overload]
    return bytes(file.data().data())
