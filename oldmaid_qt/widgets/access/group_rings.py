"""The highlight around each of a group of stops."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.paint.marks import draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, smooth_painter


class GroupRings(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__(window, visible=False)
        self._window = window
        self.group: Sequence[Place] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def light(self, screen: Screen, group: Sequence[Place]) -> None:
        self.group = group
        screen.reveal(_area_of(group[0]) | _area_of(group[-1]))
        self.setGeometry(self._window.rect())
        self.show()
        self.raise_()
        self.update()

    def put_out(self) -> None:
        self.group = ()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        screen = self._window.screens.top
        assert screen
        look, corner = screen.look, screen.sheet.mapTo(self._window, screen.sheet.rect().topLeft())
        with smooth_painter(self) as painter:
            for stop in (stop for stop in self.group if stop.control in screen.controls):
                area = inset(_area_of(stop).translated(corner), look.px(RING))
                draw_ring(painter, area, look.px(16), look)


def _area_of(stop: Place) -> QRect:
    control = stop.control
    return control.row_rect(stop.row) if isinstance(control, TileView) else control.geometry()
