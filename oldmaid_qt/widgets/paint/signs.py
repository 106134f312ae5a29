"""The row of pictures in a small child's speech bubble."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.measures import ASPECT
from oldmaid_qt.view.signs import JOINERS, WHICH, Sign
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.cards import draw_slot
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.shapes import mirrored

_GAP = 0.06  # Lengths are shares of the row's height.


def _width(sign: Sign) -> float:
    return 0.42 if sign in JOINERS else 1 / ASPECT if isinstance(sign, Slot) or sign == WHICH else 1


def width_of(signs: Sequence[Sign], height: float) -> int:
    return round(sum(_width(sign) + _GAP for sign in signs) * height)


def draw_signs(painter: QPainter, row: QRectF, signs: Sequence[Sign], look: Look) -> None:
    left, height = row.left(), row.height()
    for sign in signs:
        box = mirrored(QRectF(left, row.top(), _width(sign) * height, height), row, painter)
        if isinstance(sign, Slot):
            draw_slot(painter, box, sign, look)
        else:
            draw_art(painter, box, sign, mood="happy", dim=look.theme.spotlight)
        left += box.width() + _GAP * height
