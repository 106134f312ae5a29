"""What lies over the cards: paws, the helping hand, a dragged card, and a speech bubble's tail."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.figures import SEATED_HEIGHT, Figure
from oldmaid_qt.widgets.paint.shapes import inset, smooth_painter
from oldmaid_qt.widgets.table.friends import STANDING, Tag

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


class Foreground(QWidget):
    """Its places are in the coordinates of the screen's sheet."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._screen = screen
        self.holding: Sequence[Arm] = ()
        self.reaching: Arm | None = None  # As from its seat.
        self._draw_reacher: Callable[[QPainter, Figure], None] | None = None
        self.tags: Sequence[Tag] = ()  # Drawn again here, where an arm would hide one.
        self.pointer: QRectF | None = None
        self.tail: QPolygonF | None = None
        self._carried: tuple[QPixmap, QRectF] | None = None
        self.paw_clock = QVariantAnimation(self)
        self.paw_clock.valueChanged.connect(self._move_paw)
        self._way: Sequence[tuple[int, QPointF]] = ()
        self._is_brisk = False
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

    def reach(self, arm: Arm | None, draw: Callable[[QPainter, Figure], None] | None) -> None:
        """`draw` draws the rest of the animal."""
        self._way, self._draw_reacher = (), draw
        self.paw_clock.stop()
        self.reaching = arm

    def lead_paw(self, way: Sequence[tuple[int, QPointF]], *, is_brisk: bool = False) -> None:
        """Through these points, each at its time in milliseconds. A brisk paw sets off at speed."""
        self.paw_clock.stop()
        self._way, self._is_brisk = way, is_brisk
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
        curve = QEasingCurve.Type.OutCubic if self._is_brisk else QEasingCurve.Type.InOutCubic
        share = QEasingCurve(curve).valueForProgress(share)
        self.repaint_reacher()
        self.reaching = self.reaching._replace(paw=source + (target - source) * share)
        self.repaint_reacher()

    def repaint_reacher(self) -> None:
        if self.reaching:
            arm = self.reaching.within_reach()
            self._repaint(arm.area | arm.figure.box(*STANDING))

    def _draw_the_reacher(self, painter: QPainter, seated: Figure, figure: Figure) -> None:
        """Its legs come out from behind the table as it climbs."""
        assert self._draw_reacher
        climbed = max(0.0, figure.corner.y() - seated.corner.y())
        shown = figure.box(*STANDING)
        shown.setBottom(seated.at(0, SEATED_HEIGHT).y() + 2.5 * climbed)
        painter.save()
        painter.setClipRect(shown)
        self._draw_reacher(painter, figure)
        painter.restore()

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
            reaching = self.reaching and self.reaching.within_reach()
            if self.reaching and reaching:
                self._draw_the_reacher(painter, self.reaching.figure, reaching.figure)
            arms = [a for a in (*self.holding, reaching) if a and a.area.intersects(area)]
            for arm in arms:
                arm.figure.draw_arm(painter, arm.side, arm.paw)
            # A name may lie over an arm or a lap, but never over the face of one who is up.
            face = reaching.figure.box(0, 0, 100, 90) if reaching else QRectF()
            for tag in self.tags:
                if tag.box.intersects(area) and not tag.box.intersects(face):
                    tag.draw(painter, look)
            for arm in arms:
                arm.figure.draw_paw(painter, arm.side, arm.paw)
            if self.pointer:
                draw_art(painter, self.pointer, "pointer")
            if self._carried:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawPixmap(self._carried[1].topLeft(), self._carried[0])
