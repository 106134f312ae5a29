"""The toys of a place. They are drawn behind the animals, and can move out of their own boxes."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.toys import Motion, Toy
from oldmaid_qt.presenter.state import Played
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.requests import request
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.shapes import inset

_MOVE_MS, _SURPRISE_MS = 1000, 3000
_DRAWN = 0.82  # Of the box that can be touched, so that the animals stand out.
_FARTHEST = 0.5  # That a toy goes beyond its box, as a share of its side.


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


class ToyButton(Button):
    """The keyboard and a switch reach it through Play with a Toy, which is one stop for all."""

    def __init__(self, sheet: QWidget, toy: Toy, number: int) -> None:
        press = partial(request, sheet, Action.PLAY_WITH_TOY, number)
        super().__init__(sheet, None, toy.words, press, repeats=True)
        self.toy, self._sheet = toy, sheet
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MOVE_MS)
        self.clock.valueChanged.connect(self._repaint)
        self.rest = QTimer(self, singleShot=True)
        self.rest.timeout.connect(partial(self._show, "calm"))

    @property
    def area(self) -> QRect:
        return inset(self.geometry(), -_FARTHEST * self.width()).toAlignedRect()

    def play(self, mood: str) -> None:
        """A surprise stays for its whole time, however fast the touches come."""
        if not (self.mood == "surprise" and self.rest.isActive()):
            self._show(mood)
            self.rest.start(_SURPRISE_MS if mood == "surprise" else _MOVE_MS)
        self.clock.stop()
        self.clock.start()

    def draw(self, painter: QPainter) -> None:
        toy, side = self.toy, self.width()
        across, down, angle, size = _MOTIONS[toy.motion](self.clock.currentValue() % 1)
        hinge = 0.5 if toy.floats or toy.motion is Motion.SPIN else 1
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(QPointF(self.pos()) + QPointF(0.5 + across, hinge + down) * side)
        painter.rotate(angle)
        painter.scale(size, size)
        side = round(side * _DRAWN)
        box = QRectF(-side / 2, -side * hinge, side, side)
        draw_art(painter, box, f"toys/{toy.name}", mood=self.mood)
        painter.restore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The sheet has drawn it."""

    def _show(self, mood: str) -> None:
        self.mood = mood
        self._repaint()

    def _repaint(self) -> None:
        self._sheet.update(self.area)


class Toys:
    def __init__(self, sheet: QWidget, toys: Sequence[Toy]) -> None:
        self.buttons = {toy: ToyButton(sheet, toy, number) for number, toy in enumerate(toys)}

    def play(self, played: Played) -> None:
        if (button := self.buttons.get(played.toy)) and not button.isHidden():
            button.play(played.mood)

    def draw(self, painter: QPainter, area: QRect) -> None:
        for button in self.buttons.values():
            if not button.isHidden() and button.area.intersects(area):
                button.draw(painter)
