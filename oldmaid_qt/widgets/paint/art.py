"""The SVG art, rendered for the very pixels that it lands on."""

from __future__ import annotations

import os
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache, QTransform

from oldmaid_qt.system.assets import svg_of
from oldmaid_qt.system.paths import RESOURCES
from oldmaid_qt.widgets.paint.art_store import FIRST_SCREEN

if TYPE_CHECKING:
    from PySide6.QtSvg import QSvgRenderer

DIMMED = 0.55
_POINTING = {"icons/back", "icons/next", "icons/turn", "icons/skip", "icons/erase"}


def draw_art(
    painter: QPainter,
    box: QRectF,
    name: str,
    *,
    color: str = "#000000",
    mood: str = "calm",
    dim: bool = False,
) -> None:
    """Draw `resources/art/<name>.svg` as large as fits in the middle of `box`."""
    flipped = name in _POINTING and painter.layoutDirection() is Qt.LayoutDirection.RightToLeft
    ratio = painter.device().devicePixelRatioF()
    room = (box.size() * ratio).toSize()
    if room.isEmpty():
        return
    key = f"{name} {_stamp(name)} {color} {mood} {room.width()}x{room.height()} {ratio} {flipped}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        if (picture := FIRST_SCREEN.find(key)) is None:
            picture = _rendered(_renderer(name, color, mood), room)
            picture = picture.transformed(QTransform.fromScale(-1, 1)) if flipped else picture
            FIRST_SCREEN.add(key, picture)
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


@cache
def _stamp(name: str) -> int:
    """So that a picture kept from an earlier start is not used once its art has changed."""
    return os.stat(f"{RESOURCES}/art/{name}.svg").st_mtime_ns  # noqa: PTH116 (pathlib is slow)


@lru_cache(maxsize=48)
def _renderer(name: str, color: str, mood: str) -> QSvgRenderer:
    from PySide6.QtSvg import QSvgRenderer

    return QSvgRenderer(svg_of(name, color, mood))
