"""The SVG art, rendered for the very pixels that it lands on."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache, QTransform
from PySide6.QtSvg import QSvgRenderer

from oldmaid_qt.system.paths import resource

_DIMMED = 0.55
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
    renderer = _renderer(name, color, mood)
    flipped = name in _POINTING and painter.layoutDirection() is Qt.LayoutDirection.RightToLeft
    ratio = painter.device().devicePixelRatioF()
    size = renderer.viewBoxF().size().scaled(box.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio)
    pixels = size.toSize()
    if pixels.isEmpty():
        return
    key = f"{name} {color} {mood} {pixels.width()}x{pixels.height()} {ratio} {flipped}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(pixels)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as onto:
            renderer.render(onto)
        pixmap = pixmap.transformed(QTransform.fromScale(-1, 1)) if flipped else pixmap
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    left = round(box.center().x() * ratio - pixels.width() / 2) / ratio
    top = round(box.center().y() * ratio - pixels.height() / 2) / ratio
    opacity = painter.opacity()
    painter.setOpacity(opacity * _DIMMED if dim else opacity)
    painter.drawPixmap(QPointF(left, top), pixmap)
    painter.setOpacity(opacity)


@lru_cache(maxsize=128)
def _renderer(name: str, color: str, mood: str) -> QSvgRenderer:
    svg = resource("art", f"{name}.svg").read_text(encoding="utf-8").replace("currentColor", color)
    svg = svg.replace('id="calm"', 'id="calm" display="none"')
    return QSvgRenderer(svg.replace(f'id="{mood}" display="none"', f'id="{mood}"').encode())
