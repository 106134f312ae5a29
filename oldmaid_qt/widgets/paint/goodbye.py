"""The goodbye picture: the Old Maid takes her leave, and the animals are tucked up in bed."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from oldmaid_qt.drawing.boxes import part
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.shapes import draw_panel, mirrored

_OLD_MAID = "faces/old-maid-wave"
_SLEEPERS = ("cast/fox", "cast/bear", "cast/cat")
_MOON, _STAR, _SNORE = "pictures/moon", "icons/star", "icons/goodbye-sleep"

_SHAPE = QSizeF(2.1, 1)
_STARS = ((0.02, 0.04), (0.37, 0.03), (0.5, 0.12), (0.66, 0.02), (0.76, 0.13))


def draw_goodbye(painter: QPainter, box: QRectF, look: Look, lit: bool) -> None:
    stage = QRectF(box.topLeft(), _SHAPE.scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
    stage.moveCenter(box.center())

    def place(left: float, top: float, width: float, height: float) -> QRectF:
        return mirrored(part(stage, left, top, width, height), stage, painter)

    if look.is_decorated:
        draw_art(painter, place(0.85, 0, 0.13, 0.26), _MOON)
        for left, top in _STARS:
            draw_art(painter, place(left, top, 0.035, 0.08), _STAR, color=look.theme.accent)
    dim = look.theme.spotlight  # There, she is the one bright thing.
    draw_art(painter, place(0, 0.12, 0.41, 0.88), _OLD_MAID, dim=dim and not lit)
    _draw_bed(painter, place(0.42, 0.24, 0.57, 0.75), look, dim=dim)


def _draw_bed(painter: QPainter, bed: QRectF, look: Look, *, dim: bool) -> None:
    theme, radius, edge = look.theme, bed.width() / 22, max(1.5, bed.width() / 170)
    draw_panel(painter, part(bed, 0, 0.2, 1, 0.6), radius * 2, theme.table, theme.line, edge)
    for count, sleeper in enumerate(_SLEEPERS):
        own = part(bed, 0.03 + count * 0.32, 0, 0.3, 1)
        draw_panel(painter, part(own, 0, 0.3, 1, 0.32), radius, theme.card, theme.card_edge, edge)
        draw_art(painter, part(own, 0, 0.22, 1, 0.46), sleeper, mood="blink", dim=dim)
        draw_art(painter, part(own, 0.55, 0.02, 0.4, 0.15), _SNORE, color=theme.text)
    quilt = part(bed, 0, 0.63, 1, 0.37)
    draw_panel(painter, quilt, radius, theme.back, theme.line, edge)
    draw_panel(painter, part(quilt, 0, 0, 1, 0.24), radius / 2, theme.card, theme.card_edge, edge)
    for count in range(6 if look.is_decorated else 0):
        spot = part(quilt, 0.06 + count * 0.16, 0.34 + count % 2 * 0.28, 0.08, 0.26)
        draw_art(painter, spot, _STAR, color=theme.on_back)
