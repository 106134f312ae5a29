"""The toys of a place. They are drawn behind the animals, and can move out of their own boxes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.toys import MOVE_MS, SURPRISE_MS, toy_mark
from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.toys import Toy
from oldmaid_qt.presenter.state import Played
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.requests import request
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw

_FARTHEST = 0.5  # That a toy goes beyond its box, as a share of its side.


class ToyButton(Button):
    """The keyboard and a switch reach it through Play with a Toy, which is one stop for all."""

    def __init__(self, sheet: QWidget, toy: Toy, number: int) -> None:
        press = partial(request, sheet, Action.PLAY_WITH_TOY, number)
        super().__init__(sheet, None, toy.words, press, repeats=True)
        self.toy, self._sheet = toy, sheet
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=MOVE_MS)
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
            self.rest.start(SURPRISE_MS if mood == "surprise" else MOVE_MS)
        self.clock.stop()
        self.clock.start()

    def draw(self, painter: QPainter) -> None:
        box, share = QRectF(self.geometry()), self.clock.currentValue() % 1
        draw(painter, [toy_mark(box, self.toy, self.mood, share)], look_of(self))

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
