"""Finds every piece of text that a widget paints, and what lies beneath it."""

from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter


class Ink(NamedTuple):
    text: str
    color: QColor
    pixels: int
    area: QRectF
    allowed: QRectF


def lift_text(widget):
    """The widget's picture with no text on it, and the text that would have been there."""
    found = []

    def note(painter, box, flags, text):
        if text.strip():
            to_picture = painter.deviceTransform().mapRect
            area = painter.boundingRect(box, flags, text)
            pixels, color = painter.font().pixelSize(), painter.pen().color()
            found.append(Ink(text, color, pixels, to_picture(area), to_picture(box)))

    with patch.object(QPainter, "drawText", note):
        return widget.grab().toImage(), found
