"""The place in which a game is played."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.system.assets import svg_of
from oldmaid_qt.widgets.paint.figures import OUTLINE
from oldmaid_qt.widgets.paint.kept import BACKDROP
from oldmaid_qt.widgets.paint.look import Look, contrast
from oldmaid_qt.widgets.paint.shapes import draw_cloth

_WIDTH, _HEIGHT, _TABLE_EDGE = 1600, 900, 400  # In the art.
_COLORS = THEMES["felt"]._replace(panel="#351d14", line=OUTLINE)


@cache
def _is_light(color: str) -> bool:
    return contrast(color, "black") > contrast(color, "white")


def on_scenery(look: Look) -> Look:
    """Every place has a dark table. A light theme lays its own cloth over that."""
    return (
        look._replace(theme=_COLORS)
        if look.has_scenery and not _is_light(look.theme.table)
        else look
    )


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
        if not _is_light(look.theme.table):
            return
        area, marks_edge = area & QRect(0, table_edge, whole.width(), whole.height()), True
    draw_cloth(painter, area, look)
    if marks_edge:
        painter.setPen(QPen(QColor(look.theme.line), look.px(2)))
        painter.drawLine(0, table_edge, whole.width(), table_edge)


def _picture(place: str, width: int, height: int, table_edge: int, ratio: float) -> QPixmap:
    """Just large enough to fill the window, with the table's edge where the animals sit."""
    below = (height - table_edge) / (_HEIGHT - _TABLE_EDGE)
    scale = max(width / _WIDTH, table_edge / _TABLE_EDGE, below) * 1.005
    corner = QPointF((width - _WIDTH * scale) / 2, table_edge - _TABLE_EDGE * scale)
    picture = QPixmap(QSize(width, height) * ratio)
    picture.setDevicePixelRatio(ratio)
    with QPainter(picture) as painter:
        renderer = QSvgRenderer(svg_of(f"places/{place}", OUTLINE, "calm"))
        renderer.render(painter, QRectF(corner, corner + QPointF(_WIDTH, _HEIGHT) * scale))
    return picture
