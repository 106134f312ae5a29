"""Rounded panels, the focus ring, and the cloth of the table."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QWidget

from oldmaid_qt.view.measures import RING as RING
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import Look


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setLayoutDirection(widget.layoutDirection())
    return painter


def inset(box: QRectF | QRect, by: float, down: float | None = None) -> QRectF:
    down = by if down is None else down
    return QRectF(box).adjusted(by, down, -by, -down)


def around(center: QPointF, size: QSizeF) -> QRectF:
    return QRectF(center - QPointF(size.width(), size.height()) / 2, size)


def part(box: QRectF, left: float, top: float, width: float, height: float) -> QRectF:
    """A piece of `box`, given in fractions of it."""
    across, down = box.width(), box.height()
    return QRectF(box.x() + left * across, box.y() + top * down, width * across, height * down)


def mirrored(box: QRectF, within: QRectF, painter: QPainter) -> QRectF:
    """Where `box` goes in a language that is read from the right."""
    if painter.layoutDirection() is not Qt.LayoutDirection.RightToLeft:
        return box
    return box.translated(within.left() + within.right() - box.left() - box.right(), 0)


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


def draw_ring(painter: QPainter, box: QRectF, radius: float, look: Look) -> None:
    """A bright band, and a dark one over the edge of what it rings: one shows on anything."""
    room, gap = look.px(RING), look.px(2.5)
    draw_panel(painter, inset(box, -1), radius, None, look.theme.ring_gap, gap + 1)
    draw_panel(painter, inset(box, -room), radius + room * 0.6, None, look.theme.ring, room)


def draw_badge(painter: QPainter, disc: QRectF, icon: str, look: Look) -> None:
    theme, size = look.theme, disc.width()
    fill = theme.text if theme.spotlight else theme.accent
    draw_panel(painter, disc, size / 2, fill, theme.on_accent, max(1, size / 16))
    draw_art(painter, inset(disc, size * 0.18), icon, color=theme.on_accent)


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
