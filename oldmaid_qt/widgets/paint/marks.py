"""Draws marks with a painter."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)

from oldmaid_qt.drawing import fonts
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import (
    Clipped,
    Common,
    Group,
    Kept,
    Line,
    Mark,
    Panel,
    Picture,
    Polygon,
    Rank,
    Tag,
    Words,
    ring,
)
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.kept import draw_kept
from oldmaid_qt.widgets.paint.photos import draw_picture
from oldmaid_qt.widgets.paint.shapes import draw_panel
from oldmaid_qt.widgets.paint.text import draw_name, draw_text, text_size


def draw(painter: QPainter, marks: Iterable[Mark], look: Look) -> None:
    for mark in marks:
        _DRAWERS[type(mark)](painter, mark, look)


def draw_ring(painter: QPainter, box: QRectF, radius: float, look: Look) -> None:
    draw(painter, ring(box, radius, look), look)


def pixmap_of(kept: Kept, look: Look, ratio: float) -> QPixmap:
    pixmap = QPixmap((kept.box.size() * ratio).toSize().expandedTo(QSize(1, 1)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, kept.make(), look)
    return pixmap


def _picture(painter: QPainter, mark: Picture, look: Look) -> None:
    box, art, color, mood, dim, is_flipped = mark
    if isinstance(art, str):
        draw_art(painter, box, art, color=color, mood=mood, dim=dim, flipped=is_flipped)
    else:
        draw_picture(painter, box, art, dim=dim)


def _panel(painter: QPainter, mark: Panel, look: Look) -> None:
    draw_panel(painter, *mark[:5], dashed=mark.is_dashed)


def _line(painter: QPainter, mark: Line, look: Look) -> None:
    pen = QPen(QColor(mark.color), mark.width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap if mark.is_round else Qt.PenCapStyle.FlatCap)
    painter.setPen(pen)
    painter.drawLine(mark.start, mark.end)


def _polygon(painter: QPainter, mark: Polygon, look: Look) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(mark.fill))
    painter.drawPolygon(QPolygonF(mark.corners))


def _words(painter: QPainter, mark: Words, look: Look) -> None:
    font = look.exact_font(mark.pixels, bold=mark.is_bold)
    (draw_name if mark.is_one_line else draw_text)(painter, mark.box, mark.text, font, mark.color)


@fonts.cached(64)
def _outline(text: str, font: QFont) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(QPointF(), font, text)
    return path


def _rank(painter: QPainter, mark: Rank, look: Look) -> None:
    """Scale the ink itself to the box: a font's line leaves too much of it empty."""
    box, path = mark.box, _outline(mark.text, look.exact_font(100))
    ink = path.boundingRect()
    if ink.isEmpty():
        return
    down = box.height() / ink.height()
    across = min(down, box.width() / ink.width())
    down = min(down, across * (1.7 if look.large_print else 1.3))
    place = QTransform.fromTranslate(box.center().x(), box.center().y()).scale(across, down)
    place = place.translate(-ink.center().x(), -ink.center().y())
    painter.fillPath(place.map(path), QColor(mark.color))


def _tag(painter: QPainter, mark: Tag, look: Look) -> None:
    box, name, pixels, count = mark
    theme, margin, font = look.theme, box.height() * 0.35, look.exact_font(pixels)
    disc = 0 if count is None else box.height() * (1 if count < 10 else 1.2)
    width = min(box.width(), text_size(font, name).width() + 2 * margin + disc + 1)
    tag = QRectF(box.center().x() - width / 2, box.y(), width, box.height())
    draw_panel(painter, tag, tag.height() / 2, theme.panel)
    draw_name(painter, tag.adjusted(margin / 2, 0, -margin / 2 - disc, 0), name, font, theme.text)
    if disc:
        end = tag.adjusted(width - disc, 0, 0, 0)
        draw_panel(painter, end, end.height() / 2, theme.caption, theme.on_caption, look.unit)
        digits = look.exact_font(end.height() * 0.66)
        draw_name(painter, end, str(count), digits, theme.on_caption)


def _group(painter: QPainter, mark: Group, look: Look) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(mark.at)
    painter.rotate(mark.angle)
    painter.scale(*mark.scale)
    painter.setOpacity(painter.opacity() * mark.opacity)
    draw(painter, mark.marks, look)
    painter.restore()


def _clipped(painter: QPainter, mark: Clipped, look: Look) -> None:
    painter.save()
    painter.setClipRect(mark.box, Qt.ClipOperation.IntersectClip)
    draw(painter, mark.marks, look)
    painter.restore()


def _kept(painter: QPainter, mark: Kept, look: Look) -> None:
    box, state = mark.box.toRect(), (*mark.state, look)
    draw_kept(painter, box, state, lambda onto: draw(onto, mark.make(), look))


_DRAWERS: dict[type, Callable[[QPainter, Any, Look], None]] = {
    Picture: _picture,
    Panel: _panel,
    Line: _line,
    Polygon: _polygon,
    Words: _words,
    Rank: _rank,
    Tag: _tag,
    Group: _group,
    Clipped: _clipped,
    Kept: _kept,
    Common: lambda painter, mark, look: draw(painter, mark.make(), look),
}
