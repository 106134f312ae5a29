"""Drawings that are made once and then copied, for what lies under a moving picture."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

# At most one, apart from Qt's cache: on a large screen it would push all else out.
BACKDROP: dict[tuple[object, ...], QPixmap] = {}


def forget_pictures() -> None:
    BACKDROP.clear()
    QPixmapCache.clear()


def draw_kept(
    painter: QPainter, box: QRect, state: tuple[object, ...], draw: Callable[[QPainter], None]
) -> None:
    """`state` is all that `draw` depends on. It draws with the corner of `box` as its origin."""
    ratio = painter.device().devicePixelRatioF()
    key, picture = f"kept {hash(state)} {box.width()} {box.height()} {ratio}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(box.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as onto:
            onto.setRenderHint(QPainter.RenderHint.Antialiasing)
            onto.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            onto.setLayoutDirection(painter.layoutDirection())
            draw(onto)
        QPixmapCache.insert(key, picture)
    painter.drawPixmap(box.topLeft(), picture)
