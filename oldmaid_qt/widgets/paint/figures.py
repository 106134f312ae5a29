"""An animal with a body: its head, its arms, and what it holds."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from oldmaid_qt.people.players import Player
from oldmaid_qt.system.assets import HEAD_WITH_HAT
from oldmaid_qt.system.paths import resource
from oldmaid_qt.view.measures import SEATED_HEIGHT as SEATED_HEIGHT
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.shapes import draw_panel
from oldmaid_qt.widgets.paint.text import draw_name, text_size

# Lengths are those of the art, in which a head is 100 wide and a whole figure 150 high.
HEIGHT = 150
RAISED = ((-6, 76), (106, 76))
RESTING = ((24, 130), (76, 130))
_SHOULDERS = ((27, 102), (73, 102))
OUTLINE = "#43261b"
_LINE, _UPPER_ARM, _FOREARM, _PAW = 2.4, 15, 12.5, 24
_BONE = 17, 38  # The least and the most length of each half of an arm, as it turns to the eye.
_CUFF = "#fff5e0"

Spot = tuple[float, float]


class Figure(NamedTuple):
    player: Player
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
        draw_art(painter, self.box(0, 0, 100, HEIGHT), f"bodies/{self.player.animal}", dim=self.dim)

    def draw_head(self, painter: QPainter, mood: str) -> None:
        box = self.box(*(HEAD_WITH_HAT if self.player.hat else (0, 0, 100, 100)))
        draw_art(painter, box, self.player.face, mood=mood, dim=self.dim)

    def arm_length(self, side: int, paw: QPointF) -> float:
        """From the shoulder straight to the paw, in the lengths of the art."""
        return QLineF(self.shoulder(side), paw).length() / self.scale

    def reach(self, side: int, paw: QPointF) -> QRectF:
        """All that an arm and its paw cover."""
        around = _PAW * self.scale
        joints = QPolygonF([self.shoulder(side), self._elbow(side, paw), paw])
        return joints.boundingRect().adjusted(-around, -around, around, around)

    def draw_arm(self, painter: QPainter, side: int, paw: QPointF) -> None:
        elbow, sleeve = self._elbow(side, paw), _sleeve(self.player.animal)
        upper, fore = QLineF(self.shoulder(side), elbow), QLineF(elbow, paw)
        wrist = max(0.0, 1 - 0.55 * _PAW * self.scale / (fore.length() or 1))
        cuff = QLineF(fore.pointAt(wrist), paw)
        for line, width, color in (
            (upper, _UPPER_ARM + 2 * _LINE, OUTLINE),
            (fore, _FOREARM + 2 * _LINE, OUTLINE),
            (upper, _UPPER_ARM, sleeve),
            (fore, _FOREARM, sleeve),
            (cuff, _FOREARM, _CUFF),
        ):
            pen = QPen(QColor(color).darker(180 if self.dim else 100), width * self.scale)
            pen.setCapStyle(Qt.PenCapStyle.FlatCap if line is cuff else Qt.PenCapStyle.RoundCap)
            painter.setPen(pen)
            painter.drawLine(line)

    def draw_paw(self, painter: QPainter, side: int, paw: QPointF) -> None:
        way, size = paw - self._elbow(side, paw), _PAW * self.scale
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(paw)
        painter.rotate(math.degrees(math.atan2(way.x(), -way.y())))
        box = QRectF(-size / 2, -size * 0.62, size, size)
        draw_art(painter, box, f"paws/{self.player.animal}", dim=self.dim)
        painter.restore()

    def _elbow(self, side: int, paw: QPointF) -> QPointF:
        """It points away from the body for a paw that is low, and down for one that is raised."""
        shoulder, length = self.shoulder(side), self.arm_length(side, paw) or 1
        bone = min(max(_BONE[0], 0.54 * length), _BONE[1])
        bend, way = math.sqrt(max(0.0, bone**2 - length**2 / 4)) / length, paw - shoulder
        across = QPointF(way.y(), -way.x()) * (bend if side else -bend)
        is_raised = way.y() < 0 and (way.x() > 0) == bool(side)
        return shoulder + way / 2 + (-across if is_raised else across)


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
