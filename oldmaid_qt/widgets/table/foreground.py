"""What lies over the cards: paws, the helping hand, a dragged card, and a speech bubble's tail."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.figures import Figure
from oldmaid_qt.widgets.paint.shapes import inset, smooth_painter
from oldmaid_qt.widgets.table.friends import Tag


class Arm(NamedTuple):
    figure: Figure
    side: int
    paw: QPointF

    @property
    def area(self) -> QRectF:
        return self.figure.reach(self.side, self.paw)


class Foreground(QWidget):
    """Its places are in the coordinates of the screen's sheet."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.holding: Sequence[Arm] = ()
        self.reaching: Arm | None = None
        self.tags: Sequence[Tag] = ()  # Drawn again here, where an arm would hide one.
        self.pointer: QRectF | None = None
        self.tail: QPolygonF | None = None
        self._carried: tuple[QPixmap, QRectF] | None = None
        self.paw_clock = QVariantAnimation(self)
        self.paw_clock.valueChanged.connect(self._move_paw)
        self._way: Sequence[tuple[int, QPointF]] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def _corner(self) -> QPoint:
        return self._screen.sheet.mapTo(self._screen, QPoint())

    def cover_the_screen(self) -> None:
        self.setGeometry(self._screen.rect())

    def show_tail(self, tail: QPolygonF | None) -> None:
        before, self.tail = self.tail, tail
        for shape in filter(None, (before, tail)):
            self._repaint(shape.boundingRect())

    def reach(self, arm: Arm | None) -> None:
        self._way = ()
        self.paw_clock.stop()
        self.reaching = arm

    def lead_paw(self, way: Sequence[tuple[int, QPointF]]) -> None:
        """Through these points, each at its time in milliseconds."""
        self.paw_clock.stop()
        self._way = way
        self.paw_clock.setStartValue(0)
        self.paw_clock.setEndValue(way[-1][0])
        self.paw_clock.setDuration(way[-1][0])
        self.paw_clock.start()
        self._move_paw(0)

    def carry(self, carried: tuple[QPixmap, QRectF] | None) -> None:
        before, self._carried = self._carried, carried
        for _, box in filter(None, (before, carried)):
            self._repaint(box)

    def _move_paw(self, now: int | None) -> None:
        if not (self.reaching and self._way) or now is None:
            return
        step = next((n for n, (at, _) in enumerate(self._way) if at > now), len(self._way) - 1)
        (start, source), (end, target) = self._way[step - 1], self._way[step]
        share = min(1.0, (now - start) / (end - start))
        share = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress(share)
        self._repaint(self.reaching.area)
        self.reaching = self.reaching._replace(paw=source + (target - source) * share)
        self._repaint(self.reaching.area)

    def _repaint(self, box: QRectF) -> None:
        self.update(inset(box, -2).toAlignedRect().translated(self._corner))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, area = self._screen.look, event.rect().translated(-self._corner)
        with smooth_painter(self) as painter:
            painter.translate(self._corner)
            if self.tail:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(look.theme.caption))
                painter.drawPolygon(self.tail)
                painter.setPen(QPen(QColor(look.theme.line), 1.5 * look.unit))
                painter.drawPolyline(self.tail)
            arms = [a for a in (*self.holding, self.reaching) if a and a.area.intersects(area)]
            for arm in arms:
                arm.figure.draw_arm(painter, arm.side, arm.paw)
            for tag in self.tags:
                if tag.box.intersects(area) and any(tag.box.intersects(a.area) for a in arms):
                    tag.draw(painter, look)
            for arm in arms:
                arm.figure.draw_paw(painter, arm.side, arm.paw)
            if self.pointer:
                draw_art(painter, self.pointer, "pointer")
            if self._carried:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawPixmap(self._carried[1].topLeft(), self._carried[0])
