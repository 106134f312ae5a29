"""A family's own pictures, whole and with rounded corners."""

from __future__ import annotations

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QImageReader, QPainter, QPainterPath, QPixmap, QPixmapCache

from oldmaid_qt.decks.deck import Art
from oldmaid_qt.drawing.marks import DIMMED
from oldmaid_qt.widgets.paint.art import draw_art


def draw_picture(painter: QPainter, box: QRectF, art: Art, *, dim: bool = False) -> None:
    if isinstance(art, str):
        draw_art(painter, box, art, dim=dim)
        return
    ratio = painter.device().devicePixelRatioF()
    photo = _kept(art, (box.size() * ratio).toSize().expandedTo(QSize(1, 1)))
    place = QRectF(0, 0, photo.width() / ratio, photo.height() / ratio)
    place.moveCenter(box.center())
    opacity = painter.opacity()
    painter.setOpacity(opacity * DIMMED if dim else opacity)
    painter.drawPixmap(place, photo, QRectF(photo.rect()))
    painter.setOpacity(opacity)


def _kept(jpeg: bytes, room: QSize) -> QPixmap:
    """With all other pictures, so that one limit in bytes holds for any size of card."""
    key, photo = f"photo {hash(jpeg)} {room.width()}x{room.height()}", QPixmap()
    if not QPixmapCache.find(key, photo):
        photo = _fitted(jpeg, room)
        QPixmapCache.insert(key, photo)
    return photo


def _fitted(jpeg: bytes, room: QSize) -> QPixmap:
    file = QBuffer()
    file.setData(jpeg)
    reader = QImageReader(file)  # It decodes a small copy sooner than the whole.
    reader.setScaledSize(reader.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
    photo = reader.read()
    if photo.isNull():
        return QPixmap()
    fitted = QPixmap(photo.size())
    fitted.fill(Qt.GlobalColor.transparent)
    shape, radius = QPainterPath(), min(fitted.width(), fitted.height()) * 0.07
    shape.addRoundedRect(QRectF(fitted.rect()), radius, radius)
    with QPainter(fitted) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(shape, photo)
    return fitted
