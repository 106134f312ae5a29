"""The pictures beside the cards, each with its name for a screen reader."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.friends import Pose
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.sides import SIDES, side_marks, side_words
from oldmaid_qt.language.phrases import Phrase, live
from oldmaid_qt.view.layout import Area
from oldmaid_qt.view.table import TableView
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.paint.marks import draw


class Sides:
    def __init__(self, parent: QWidget, view: Callable[[], TableView]) -> None:
        self._view = view
        self._poses: Mapping[int, Pose] = {}
        self.by_area = {
            area: Drawing(parent, live(partial(self._words, area)), partial(self._draw, area))
            for area in SIDES
        }
        self.giver, self.taker, self.lost, self.pile, _ = self.by_area.values()

    def show_poses(self, poses: Mapping[int, Pose]) -> None:
        self._poses = poses
        self.giver.update()

    def _words(self, area: Area) -> Phrase:
        return side_words(area, self._view())

    def _draw(self, area: Area, painter: QPainter, box: QRectF, look: Look) -> None:
        draw(painter, side_marks(area, box, self._view(), self._poses, look), look)
