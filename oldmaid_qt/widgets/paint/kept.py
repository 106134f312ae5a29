"""Drawings that are made once and then copied, for what lies under a moving picture."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

# At most one, apart from Qt's cache: on a large screen it would push all else out.
BACKDROP: dict[tuple[object, ...], QPixmap] = {}


def forget_pictures() -> None:
    BACKDROP.clear()
    QPixmapCache.clear()


def make_room_for(screen: QWidget) -> None:
    """Qt's usual 10 MB would not hold the faces and cards of a large screen."""
    pixels = screen.width() * screen.height() * screen.devicePixelRatioF() ** 2
    QPixmapCache.setCacheLimit(max(10 * 1024, int(2 * pixels * 4 / 1024)))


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
