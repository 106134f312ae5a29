"""A toy, and how it moves at a touch."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.drawing.marks import Group, Picture
from oldmaid_qt.narration.toys import Motion, Toy

MOVE_MS, SURPRISE_MS = 1000, 3000
_DRAWN = 0.82  # Of the box that can be touched, so that the animals stand out.


def _swing(share: float, times: float) -> float:
    return math.sin(2 * math.pi * times * share) * math.sin(math.pi * share)


# For the share of its time that has gone: how far across and down, the angle and the size.
_MOTIONS: dict[Motion, Callable[[float], tuple[float, float, float, float]]] = {
    Motion.HOP: lambda t: (0, -0.4 * abs(math.sin(2 * math.pi * t)) * (1 - t / 2), 0, 1),
    Motion.SWAY: lambda t: (0, 0, 20 * _swing(t, 2.5), 1),
    Motion.SWELL: lambda t: (0, 0, 0, 1 + 0.2 * math.sin(math.pi * t) + 0.1 * _swing(t, 3)),
    Motion.SPIN: lambda t: (0, 0, 360 * (1 - (1 - t) ** 3), 1),
    Motion.SCUTTLE: lambda t: (0.45 * _swing(t, 1), 0, 6 * _swing(t, 6), 1),
    Motion.FLY: lambda t: (0.4 * _swing(t, 1), 0.25 * _swing(t, 2), 14 * _swing(t, 1), 1),
}


def toy_mark(box: QRectF, toy: Toy, mood: str, share: float = 0) -> Group:
    across, down, angle, size = _MOTIONS[toy.motion](share)
    hinge, side = 0.5 if toy.floats or toy.motion is Motion.SPIN else 1, round(box.width() * _DRAWN)
    picture = Picture(QRectF(-side / 2, -side * hinge, side, side), f"toys/{toy.name}", mood=mood)
    at = box.topLeft() + QPointF(0.5 + across, hinge + down) * box.width()
    return Group([picture], at, angle, (size, size))
