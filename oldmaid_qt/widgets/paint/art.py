"""The SVG art, rendered for the very pixels that it lands on."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtSvg import QSvgRenderer

from oldmaid_qt.drawing.marks import DIMMED, points_back
from oldmaid_qt.system.assets import svg_of


def draw_art(
    painter: QPainter,
    box: QRectF,
    name: str,
    *,
    color: str = "#000000",
    mood: str = "calm",
    dim: bool = False,
    flipped: bool | None = None,
) -> None:
    """Draw `resources/art/<name>.svg` as large as fits in the middle of `box`."""
    if flipped is None:
        flipped = points_back(name, painter.layoutDirection() is Qt.LayoutDirection.RightToLeft)
    ratio = painter.device().devicePixelRatioF()
    room = (box.size() * ratio).toSize()
    if room.isEmpty():
        return
    key = f"{name} {color} {mood} {room.width()}x{room.height()} {ratio} {flipped}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        picture = _rendered(_renderer(name, color, mood), room)
        picture = picture.transformed(QTransform.fromScale(-1, 1)) if flipped else picture
        pixmap = QPixmap.fromImage(picture)
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    left = round(box.center().x() * ratio - pixmap.width() / 2) / ratio
    top = round(box.center().y() * ratio - pixmap.height() / 2) / ratio
    opacity = painter.opacity()
    painter.setOpacity(opacity * DIMMED if dim else opacity)
    painter.drawPixmap(QPointF(left, top), pixmap)
    painter.setOpacity(opacity)


def _rendered(renderer: QSvgRenderer, room: QSize) -> QImage:
    size = renderer.viewBoxF().size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    picture = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as onto:
        renderer.render(onto)
    return picture


@lru_cache(maxsize=48)
def _renderer(name: str, color: str, mood: str) -> QSvgRenderer:
    return QSvgRenderer(svg_of(name, color, mood))
