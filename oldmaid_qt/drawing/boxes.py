"""Boxes made from other boxes."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF


def inset(box: QRectF | QRect, by: float, down: float | None = None) -> QRectF:
    down = by if down is None else down
    return QRectF(box).adjusted(by, down, -by, -down)


def around(center: QPointF, size: QSizeF) -> QRectF:
    return QRectF(center - QPointF(size.width(), size.height()) / 2, size)


def part(box: QRectF, left: float, top: float, width: float, height: float) -> QRectF:
    """A piece of `box`, given in fractions of it."""
    across, down = box.width(), box.height()
    return QRectF(box.x() + left * across, box.y() + top * down, width * across, height * down)


def flipped(box: QRectF, within: QRectF, is_mirrored: bool) -> QRectF:
    """Where `box` goes, if all is laid out from the right."""
    if not is_mirrored:
        return box
    return box.translated(within.left() + within.right() - box.left() - box.right(), 0)
