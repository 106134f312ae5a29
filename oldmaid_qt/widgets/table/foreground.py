"""What lies over the cards: paws, the helping hand, a dragged card, and a speech bubble's tail."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.arms import PawWay
from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.friends import STANDING
from oldmaid_qt.drawing.marks import Kept
from oldmaid_qt.drawing.poses import Poses
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.marks import draw
from oldmaid_qt.widgets.paint.shapes import smooth_painter


class Foreground(QWidget):
    """Its places are in the coordinates of the screen's sheet."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.poses: Poses | None = None
        self.paw: QPointF | None = None  # Of whoever reaches.
        self._carried: Kept | None = None
        self.paw_clock = QVariantAnimation(self)
        self.paw_clock.valueChanged.connect(self._move_paw)
        self._way: PawWay | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def _corner(self) -> QPoint:
        return self._screen.sheet.mapTo(self._screen, QPoint())

    def start_over(self, poses: Poses) -> None:
        self.setGeometry(self._screen.rect())
        self.paw_clock.stop()
        self.poses, self._way = poses, None
        self.paw = poses.reaching.paw if poses.reaching else None

    def show_faces(self, poses: Poses) -> None:
        before, self.poses = self.poses, poses
        for each in filter(None, (before, poses)):
            self._repaint(QPolygonF(each.tail).boundingRect())
        self._repaint_reacher()

    def lead_paw(self, way: PawWay | None) -> None:
        if way:
            self.paw_clock.stop()
            self._way = way
            self.paw_clock.setStartValue(0)
            self.paw_clock.setEndValue(way.length_ms)
            self.paw_clock.setDuration(way.length_ms)
            self.paw_clock.start()
            self._move_paw(0)

    def carry(self, card: Kept | None) -> None:
        before, self._carried = self._carried, card
        for each in filter(None, (before, card)):
            self._repaint(each.box)

    def _move_paw(self, now: int | None) -> None:
        if self._way and now is not None:
            self._repaint_reacher()
            self.paw = self._way.at(now)
            self._repaint_reacher()

    def _repaint_reacher(self) -> None:
        if self.poses and self.poses.reaching and self.paw is not None:
            arm = self.poses.reaching._replace(paw=self.paw).within_reach()
            self._repaint(arm.area | arm.figure.box(*STANDING))

    def _repaint(self, box: QRectF) -> None:
        self.update(inset(box, -2).toAlignedRect().translated(self._corner))

    def paintEvent(self, event: QPaintEvent) -> None:
        marks = self.poses.in_front(self.paw) if self.poses else []
        with smooth_painter(self) as painter:
            painter.translate(self._corner)
            draw(painter, [*marks, *filter(None, [self._carried])], self._screen.look)
