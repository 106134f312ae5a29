"""A small child's ending, as a button."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.endings import heros_box
from oldmaid_qt.drawing.party import Ride, party_marks
from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.endings import PLAY, ending_of
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.state import Played
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.controls.requests import request
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw, draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, smooth_painter


class Party(Button):
    is_for_fun = True

    def __init__(self, sheet: QWidget, scene: Callable[[], Scene]) -> None:
        press = partial(request, sheet, Action.PLAY_WITH_TOY)
        super().__init__(sheet, None, PLAY[ending_of(scene()).name], press, repeats=True)
        self._scene, self._ride = scene, Ride()
        self.played: Played | None = None
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.valueChanged.connect(self._repaint)

    def play(self, played: Played) -> None:
        self.played, look = played, look_of(self)
        is_moving = self.clock.state() is QVariantAnimation.State.Running
        if look.motion and not (is_moving and self._ride.goes_to_its_end):
            self._ride = Ride.after(played, self._scene(), look)
            self.clock.stop()
            self.clock.setDuration(self._ride.length_ms)
            self.clock.start()
        self.update()

    def _repaint(self) -> None:
        box = heros_box(QRectF(self.rect()))
        box = inset(box, -box.width() * 0.03, -self.height())
        self.update(self.rect() if self._ride.crosses_the_picture else box.toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        look, whole = look_of(self), QRectF(self.rect())
        marks_at = party_marks(whole, self._scene(), look, self.played, self._ride)
        with smooth_painter(self) as painter:
            draw(painter, marks_at(self.clock.currentValue() or 1), look)
            if has_keys(self):
                draw_ring(painter, inset(heros_box(whole), look.px(RING)), look.px(24), look)
