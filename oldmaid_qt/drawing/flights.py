"""A picture that flies from one box to another."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.marks import Kept, Picture
from oldmaid_qt.view.layout import Area

EASING = "cubic-bezier(0.65,0,0.35,1)"  # `progress`, for a browser.
FADES_FROM = 2 / 3  # Of its progress.


class Flight(NamedTuple):
    """`picture` turns over into `turned` on the way. `lands_at` stays empty until then."""

    picture: Kept
    source: QRectF
    target: QRectF
    start_ms: int
    length_ms: int
    turned: Kept | None = None
    fades: bool = False
    lands_at: tuple[Area, int] | None = None
    wiggles: bool = False

    @property
    def end_ms(self) -> int:
        return self.start_ms + self.length_ms

    def progress(self, now: int) -> float:
        """Slow at both ends."""
        share = min(1.0, max(0.0, (now - self.start_ms) / self.length_ms))
        return 4 * share**3 if share < 0.5 else 1 - 4 * (1 - share) ** 3

    def box(self, now: int) -> QRectF:
        share = self.progress(now)
        corner = self.source.topLeft() * (1 - share) + self.target.topLeft() * share
        box = QRectF(corner, self.source.size() * (1 - share) + self.target.size() * share)
        if self.wiggles:
            time = (now - self.start_ms) / self.length_ms
            lift = math.sin(math.pi * time) * box.width()
            box.translate(0.1 * lift * math.sin(8 * math.pi * time), -0.25 * lift)
        edge_on = 1 - abs(math.cos(math.pi * share)) if self.turned else 0
        return inset(box, box.width() * edge_on / 2, 0)

    def opacity(self, now: int) -> float:
        return min(1.0, (1 - self.progress(now)) / (1 - FADES_FROM)) if self.fades else 1

    def is_turned(self, now: int) -> bool:
        return self.turned is not None and self.progress(now) > 0.5


def loose_art(size: QSizeF, name: str, color: str = "#000000") -> Kept:
    box = QRectF(QPointF(), size)
    return Kept(box, (name, color), lambda: [Picture(box, name, color)])
