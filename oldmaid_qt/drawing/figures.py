"""An animal with a body: its head, its arms, and what it holds."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPolygonF

from oldmaid_qt.drawing.boxes import around
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Group, Line, Marks, Panel, Picture
from oldmaid_qt.people.players import Player
from oldmaid_qt.system.assets import HEAD_WITH_HAT
from oldmaid_qt.system.paths import resource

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
        corner, scale = self.corner, self.scale
        return QRectF(corner.x() + x * scale, corner.y() + y * scale, width * scale, height * scale)

    def shoulder(self, side: int) -> QPointF:
        return self.at(*_SHOULDERS[side])

    def whole(self, mood: str, paws: Sequence[Spot] = ()) -> Marks:
        places = [(side, self.at(*spot)) for side, spot in enumerate(paws)]
        arms = [line for place in places for line in self.arm(*place)]
        return [self.body(), *arms, self.head(mood), *(self.paw(*place) for place in places)]

    def halo(self, most_width: float, look: Look) -> Marks:
        radius = min(66 * self.scale, most_width / 2 - 1)

        def glow(share: float, opacity: float) -> Group:
            disc = around(self.at(50, 66), QSizeF(2, 2) * radius * share)
            return Group([Panel(disc, radius * share, look.theme.accent)], opacity=opacity)

        return [glow(1, 0.35), glow(0.86, 0.75)]

    def body(self) -> Picture:
        return Picture(self.box(0, 0, 100, HEIGHT), f"bodies/{self.player.animal}", dim=self.dim)

    def head(self, mood: str) -> Picture:
        box = self.box(*(HEAD_WITH_HAT if self.player.hat else (0, 0, 100, 100)))
        return Picture(box, self.player.face, mood=mood, dim=self.dim)

    def arm_length(self, side: int, paw: QPointF) -> float:
        """From the shoulder straight to the paw, in the lengths of the art."""
        return QLineF(self.shoulder(side), paw).length() / self.scale

    def reach(self, side: int, paw: QPointF) -> QRectF:
        """All that an arm and its paw cover."""
        around = _PAW * self.scale
        joints = QPolygonF([self.shoulder(side), self._elbow(side, paw), paw])
        return joints.boundingRect().adjusted(-around, -around, around, around)

    def arm(self, side: int, paw: QPointF) -> Marks:
        shoulder, elbow = self.shoulder(side), self._elbow(side, paw)
        fore, scale = QLineF(elbow, paw), self.scale
        wrist = fore.pointAt(max(0.0, 1 - 0.55 * _PAW * scale / (fore.length() or 1)))
        outline, sleeve, cuff = _arm_colors(self.player.animal, self.dim)
        return [
            Line(shoulder, elbow, (_UPPER_ARM + 2 * _LINE) * scale, outline),
            Line(elbow, paw, (_FOREARM + 2 * _LINE) * scale, outline),
            Line(shoulder, elbow, _UPPER_ARM * scale, sleeve),
            Line(elbow, paw, _FOREARM * scale, sleeve),
            Line(wrist, paw, _FOREARM * scale, cuff, is_round=False),
        ]

    def paw(self, side: int, paw: QPointF) -> Group:
        way, size = paw - self._elbow(side, paw), _PAW * self.scale
        box = QRectF(-size / 2, -size * 0.62, size, size)
        picture = Picture(box, f"paws/{self.player.animal}", dim=self.dim)
        return Group([picture], paw, math.degrees(math.atan2(way.x(), -way.y())))

    def _elbow(self, side: int, paw: QPointF) -> QPointF:
        """It points away from the body for a paw that is low, and down for one that is raised."""
        shoulder, length = self.shoulder(side), self.arm_length(side, paw) or 1
        bone = min(max(_BONE[0], 0.54 * length), _BONE[1])
        bend, way = math.sqrt(max(0.0, bone**2 - length**2 / 4)) / length, paw - shoulder
        across = QPointF(way.y(), -way.x()) * (bend if side else -bend)
        is_raised = way.y() < 0 and (way.x() > 0) == bool(side)
        return shoulder + way / 2 + (-across if is_raised else across)


@cache
def _arm_colors(animal: str, is_dim: bool) -> list[str]:
    svg = resource("art", "bodies", f"{animal}.svg").read_text(encoding="utf-8")
    sleeve = re.search(r'data-sleeve="(#\w+)"', svg)
    assert sleeve, animal
    return [QColor(c).darker(180 if is_dim else 100).name() for c in (OUTLINE, sleeve[1], _CUFF)]
