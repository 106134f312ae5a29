"""The place in which a game is played."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from oldmaid_qt.drawing.figures import OUTLINE
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.scenery import is_light, place_box
from oldmaid_qt.system.assets import svg_of
from oldmaid_qt.widgets.paint.kept import BACKDROP
from oldmaid_qt.widgets.paint.shapes import draw_cloth


def draw_place(
    painter: QPainter,
    area: QRect,
    whole: QSize,
    place: str,
    table_edge: int,
    look: Look,
    *,
    marks_edge: bool = True,
) -> None:
    """With no scenery there is only the cloth, and a line if it `marks_edge`."""
    if look.has_scenery:
        ratio = painter.device().devicePixelRatioF()
        state = (place, whole.width(), whole.height(), table_edge, ratio)
        if state not in BACKDROP:
            BACKDROP.clear()  # First, so that there are never two.
            BACKDROP[state] = _picture(*state)
        painter.drawPixmap(QPointF(), BACKDROP[state])
        if not is_light(look.theme.table):
            return
        area, marks_edge = area & QRect(0, table_edge, whole.width(), whole.height()), True
    draw_cloth(painter, area, look)
    if marks_edge:
        painter.setPen(QPen(QColor(look.theme.line), look.px(2)))
        painter.drawLine(0, table_edge, whole.width(), table_edge)


def _picture(place: str, width: int, height: int, table_edge: int, ratio: float) -> QPixmap:
    picture = QPixmap(QSize(width, height) * ratio)
    picture.setDevicePixelRatio(ratio)
    with QPainter(picture) as painter:
        renderer = QSvgRenderer(svg_of(f"places/{place}", OUTLINE, "calm"))
        renderer.render(painter, place_box(width, height, table_edge))
    return picture
