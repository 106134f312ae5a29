"""An animal with a body: its head, its arms, and what it holds."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from oldmaid_qt.system.paths import resource
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.shapes import draw_panel
from oldmaid_qt.widgets.paint.text import draw_name, text_size

# Lengths are those of the art, in which a head is 100 wide and a whole figure 150 high.
HEIGHT, SEATED_HEIGHT = 150, 132
RAISED = ((-6, 76), (106, 76))
RESTING = ((24, 130), (76, 130))
_SHOULDERS = ((27, 102), (73, 102))
OUTLINE = "#43261b"
_LINE, _ARM, _PAW = 2.4, 13, 24
_ARM_STEPS = 12

Spot = tuple[float, float]


class Figure(NamedTuple):
    animal: str
    corner: QPointF
    scale: float
    dim: bool = False

    def at(self, x: float, y: float) -> QPointF:
        return self.corner + QPointF(x, y) * self.scale

    def box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self.at(x, y), self.at(x + width, y + height))

    def shoulder(self, side: int) -> QPointF:
        return self.at(*_SHOULDERS[side])

    def draw(self, painter: QPainter, mood: str, paws: Sequence[Spot] = ()) -> None:
        self.draw_body(painter)
        for side, spot in enumerate(paws):
            self.draw_arm(painter, side, self.at(*spot))
        self.draw_head(painter, mood)
        for side, spot in enumerate(paws):
            self.draw_paw(painter, side, self.at(*spot))

    def draw_halo(self, painter: QPainter, most_width: float, look: Look) -> None:
        radius, glow = min(66 * self.scale, most_width / 2 - 1), QColor(look.theme.accent)
        painter.setPen(Qt.PenStyle.NoPen)
        for share, alpha in ((1, 0.35), (0.86, 0.75)):
            glow.setAlphaF(alpha)
            painter.setBrush(glow)
            painter.drawEllipse(self.at(50, 66), radius * share, radius * share)

    def draw_body(self, painter: QPainter) -> None:
        draw_art(painter, self.box(0, 0, 100, HEIGHT), f"bodies/{self.animal}", dim=self.dim)

    def draw_head(self, painter: QPainter, mood: str) -> None:
        draw_art(painter, self.box(0, 0, 100, 100), f"cast/{self.animal}", mood=mood, dim=self.dim)

    def arm(self, side: int, paw: QPointF) -> QPainterPath:
        path = QPainterPath(self.shoulder(side))
        path.quadTo(self._elbow(side, paw), paw)
        return path

    def reach(self, side: int, paw: QPointF) -> QRectF:
        """All that an arm and its paw cover."""
        around = _PAW * self.scale * self._nearness(paw)
        return self.arm(side, paw).boundingRect().adjusted(-around, -around, around, around)

    def draw_arm(self, painter: QPainter, side: int, paw: QPointF) -> None:
        start, elbow, nearness = self.shoulder(side), self._elbow(side, paw), self._nearness(paw)
        a, b, c = (complex(point.x(), point.y()) for point in (start, elbow, paw))
        one, other = [], []
        for step in range(_ARM_STEPS + 1):  # Along a quadratic curve. Qt's own way is too slow.
            share = step / _ARM_STEPS
            before, after = a + (b - a) * share, b + (c - b) * share
            middle, way = before + (after - before) * share, after - before
            half = (_ARM + _LINE) / 2 * self.scale * (1 + (nearness - 1) * share)
            across = way * 1j * half / (abs(way) or 1)
            one.append(QPointF((middle + across).real, (middle + across).imag))
            other.append(QPointF((middle - across).real, (middle - across).imag))
        shade, radius = 180 if self.dim else 100, (_ARM + _LINE) / 2 * self.scale
        line = QPen(QColor(OUTLINE).darker(shade), _LINE * self.scale)
        painter.setBrush(QColor(_sleeve(self.animal)).darker(shade))
        painter.setPen(line)
        painter.drawEllipse(self.shoulder(side), radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.drawPolygon(QPolygonF([*one, *other[::-1]]))
        painter.setPen(line)
        for edge in (one, other):
            painter.drawPolyline(QPolygonF(edge))

    def _nearness(self, paw: QPointF) -> float:
        """A paw that reaches across the table comes closer, and so looks larger."""
        reach = (paw - self.at(50, SEATED_HEIGHT)).y() / self.scale
        return 1 + round(min(1.0, max(0.0, reach / 70)) * 4) * 0.2  # In steps, for the cache.

    def draw_paw(self, painter: QPainter, side: int, paw: QPointF) -> None:
        way, size = paw - self._elbow(side, paw), _PAW * self.scale * self._nearness(paw)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(paw)
        painter.rotate(math.degrees(math.atan2(way.x(), -way.y())))
        box = QRectF(-size / 2, -size * 0.62, size, size)
        draw_art(painter, box, f"paws/{self.animal}", dim=self.dim)
        painter.restore()

    def _elbow(self, side: int, paw: QPointF) -> QPointF:
        """An arm goes out to the side first, and then up or down."""
        shoulder, outward = self.shoulder(side), (8 if side else -8) * self.scale
        way = paw - shoulder
        return shoulder + QPointF(way.x() * 0.85 + outward, way.y() * 0.3)


def draw_tag(
    painter: QPainter,
    box: QRectF,
    name: str,
    look: Look,
    size: float = 15,
    count: int | None = None,
) -> None:
    """A name, and any count, on a ground of their own so that they can be read on any scenery."""
    theme, margin = look.theme, box.height() * 0.35
    font = look.exact_font(min(size * look.text_unit, box.height() * 0.7))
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


@cache
def _sleeve(animal: str) -> str:
    svg = resource("art", "bodies", f"{animal}.svg").read_text(encoding="utf-8")
    found = re.search(r'data-sleeve="(#\w+)"', svg)
    assert found, animal
    return found[1]
