"""Rounded panels, the focus ring, and the cloth of the table."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import flipped, inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.view.measures import RING as RING
from oldmaid_qt.widgets.paint.art import draw_art


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setLayoutDirection(widget.layoutDirection())
    return painter


def mirrored(box: QRectF, within: QRectF, painter: QPainter) -> QRectF:
    """Where `box` goes in a language that is read from the right."""
    return flipped(box, within, painter.layoutDirection() is Qt.LayoutDirection.RightToLeft)


def draw_panel(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | None,
    edge: str | None = None,
    thickness: float = 0,
    *,
    dashed: bool = False,
) -> None:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(QColor(edge), thickness, style) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(box, thickness / 2), radius, radius)


def draw_cloth(painter: QPainter, area: QRect, look: Look) -> None:
    ratio = painter.device().devicePixelRatioF()
    # Not `fillRect`: to choose among its forms, PySide would build Qt's 170 named gradients.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_cloth(look.theme.table, look.theme.pattern, look.px(74), ratio))
    painter.drawRect(area)


@lru_cache(maxsize=2)
def _cloth(ground: str, pattern: str | None, step: int, ratio: float) -> QBrush:
    if pattern is None:
        return QBrush(QColor(ground))
    tile = QImage(QSize(step, 2 * step) * ratio, QImage.Format.Format_RGB32)
    tile.setDevicePixelRatio(ratio)
    tile.fill(QColor(ground))
    with QPainter(tile) as painter:
        for left, top in ((0.1, 0.3), (0.6, 1.3)):
            star = QRectF(left * step, top * step, 0.27 * step, 0.27 * step)
            draw_art(painter, star, "icons/star", color=pattern)
    return QBrush(tile)
