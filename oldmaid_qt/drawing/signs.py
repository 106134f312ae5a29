"""The row of pictures in a small child's speech bubble."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from oldmaid_qt.drawing.boxes import flipped
from oldmaid_qt.drawing.cards import slot_marks
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Marks, Picture, points_back
from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.measures import ASPECT
from oldmaid_qt.view.signs import JOINERS, WHICH, Sign

_GAP = 0.06  # Lengths are shares of the row's height.


def _width(sign: Sign) -> float:
    return 0.42 if sign in JOINERS else 1 / ASPECT if isinstance(sign, Slot) or sign == WHICH else 1


def width_of(signs: Sequence[Sign], height: float) -> int:
    return round(sum(_width(sign) + _GAP for sign in signs) * height)


def sign_marks(row: QRectF, signs: Sequence[Sign], look: Look) -> Marks:
    left, height, dim = row.left(), row.height(), look.theme.spotlight
    drawn: Marks = []
    for sign in signs:
        box = flipped(QRectF(left, row.top(), _width(sign) * height, height), row, look.is_mirrored)
        if isinstance(sign, Slot):
            drawn += slot_marks(box, sign, look)
        else:
            is_flipped = points_back(sign, look.is_mirrored)
            drawn.append(Picture(box, sign, mood="happy", dim=dim, is_flipped=is_flipped))
        left += box.width() + _GAP * height
    return drawn
