"""An arm that holds out cards or takes one, and the way that its paw goes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF

from oldmaid_qt.drawing.figures import Figure

GRAB_MS, CARRY_MS = 300, 480
TEMPTED_MS = 550  # For so long the paw lingers at the card that the child wiggles.
# In the lengths of the art: how far a seated animal reaches, over how much more it gets up, and
# where its shoulder then is from its paw.
_REACH, _LEANING, _BESIDE, _ABOVE = 60, 20, 34, 42


class Arm(NamedTuple):
    figure: Figure
    side: int
    paw: QPointF

    @property
    def area(self) -> QRectF:
        return self.figure.reach(self.side, self.paw)

    def within_reach(self) -> Arm:
        """An arm does not stretch, so its owner climbs onto the table and comes to the card."""
        figure, side, paw = self
        share = min(1.0, max(0.0, figure.arm_length(side, paw) - _REACH) / _LEANING)
        shoulder = paw + QPointF(-_BESIDE if side else _BESIDE, -_ABOVE) * figure.scale
        corner = figure.corner + (shoulder - figure.shoulder(side)) * share
        return self._replace(figure=figure._replace(corner=corner))


class PawWay(NamedTuple):
    """Points, each at its time in milliseconds. A brisk paw sets off at speed."""

    points: Sequence[tuple[int, QPointF]]
    is_brisk: bool = False

    @property
    def length_ms(self) -> int:
        return self.points[-1][0]

    def at(self, now: float) -> QPointF:
        way = self.points
        step = next((n for n, (at, _) in enumerate(way) if at > now), len(way) - 1)
        (start, source), (end, target) = way[step - 1], way[step]
        curve = QEasingCurve.Type.OutCubic if self.is_brisk else QEasingCurve.Type.InOutCubic
        share = QEasingCurve(curve).valueForProgress(min(1.0, (now - start) / (end - start)))
        return source + (target - source) * share


def grip(card: QRectF) -> QPointF:
    return QPointF(card.center().x(), card.top())


def hovering(figure: Figure, over: QPointF) -> QPointF:
    return over - QPointF(0, 14 * figure.scale)
