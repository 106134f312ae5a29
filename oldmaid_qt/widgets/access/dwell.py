"""Resting the pointer clicks, for an eye tracker or a head mouse."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.gaze import SAMPLE_MS, Gaze, Point
from oldmaid_qt.input.presses import Press
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.router import Router
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.requests import Place, request
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import smooth_painter

_STILL = 30  # Pixels each way, around a pointer that has not been moved since the setting was.
_GAZE = Press("gaze")

Target = tuple[QWidget, int]


class Dwell(QWidget):
    """A ring fills where the eyes rest. After a click, they must leave before it clicks again."""

    def __init__(self, window: Window, router: Router, clock: Clock) -> None:
        super().__init__(window, visible=False)
        self._window, self._router = window, router
        self._gaze: Gaze[Target] = Gaze(self._allowed_at)
        self._poll = clock.timer(self._look)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._left_at: QPoint | None = None
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wayland tells nothing of a pointer outside, so it would seem to rest where it left."""
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self._left_at = QCursor.pos() if event.type() is QEvent.Type.Leave else None
        return False

    def start_over(self) -> None:
        """The time has been changed, perhaps to none."""
        self._spend(QRect(QCursor.pos(), QSize()).adjusted(-_STILL, -_STILL, _STILL, _STILL))
        self.hide()
        if self._window.way.dwell_ms:
            self._poll.start(SAMPLE_MS)
        else:
            self._poll.stop()

    def _spend(self, area: QRect) -> None:
        self._gaze.start_over(lambda point: area.contains(_pixel(point)))

    @property
    def _share_rested(self) -> float:
        return self._gaze.rested_ms / max(1, self._window.way.dwell_ms)

    def _allowed_at(self, point: Point) -> Target | None:
        screen, target = self._window.screens.top, _target_at(_pixel(point))
        if not (screen and target) or QCursor.pos() == self._left_at:
            return None
        return (
            target if screen.takes_gaze(target[0]) and self._router.lets(_GAZE, target[0]) else None
        )

    def _look(self) -> None:
        self._poll.start(SAMPLE_MS)
        self._gaze.look((QCursor.pos().x(), QCursor.pos().y()))
        target, point = self._gaze.target, _pixel(self._gaze.point)
        self.setVisible(target is not None)
        if target is None:
            return
        # A ring that followed the pointer would lead the eyes away.
        area, size = _area_of(*target, point), look_of(self._window).px(44)
        corner = self.window().mapFromGlobal(area.center()) - QPoint(size, size) / 2
        self.setGeometry(corner.x(), corner.y(), size, size)
        self.raise_()
        self.update()
        if self._share_rested >= 1:
            self._spend(QRect() if isinstance(target[0], QScrollBar) else area)
            if self._router.accepts(_GAZE, target[0]):
                _click(*target, point)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self._window)
        box = inset(self.rect(), look.px(6))
        share = min(1.0, self._share_rested)
        with smooth_painter(self) as painter:
            painter.setPen(QPen(QColor(look.theme.ring_gap), look.px(10)))
            painter.drawEllipse(box)
            painter.setPen(QPen(QColor(look.theme.ring), look.px(6)))
            painter.drawArc(box, 90 * 16, -round(360 * 16 * share))


def _pixel(point: Point) -> QPoint:
    return QPointF(*point).toPoint()


def _area_of(widget: QWidget, row: int, point: QPoint) -> QRect:
    """On the screen. For a part of a slider or a scroll bar, it is what lies around the point."""
    parent = widget.parentWidget()
    if not (parent and isinstance(widget, TileView | Button)):
        return QRect(point, QSize()).adjusted(-_STILL, -_STILL, _STILL, _STILL)
    area = widget.row_rect(row) if isinstance(widget, TileView) else widget.geometry()
    return area.translated(parent.mapToGlobal(QPoint()))


def _target_at(point: QPoint) -> Target | None:
    """What a click here would press."""
    widget = QApplication.widgetAt(point)
    if widget is None:
        return None
    view, inside = widget.parentWidget(), widget.mapFromGlobal(point)
    if isinstance(view, TileView):
        index = view.indexAt(inside)
        return (view, index.row()) if index.isValid() else None
    if isinstance(widget, Control) and not isinstance(widget, TextBox):
        return widget, widget.row_at(inside)
    return (widget, 0) if isinstance(widget, QScrollBar) else None


def _click(widget: QWidget, row: int, point: QPoint) -> None:
    if isinstance(widget, Control):
        if isinstance(widget, TileView):
            widget.go_to(row)
        request(widget, Action.CHOOSE, Place(widget, row))
        return
    # Qt's own scroll bars know only the mouse.
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    for kind, held in (
        (QEvent.Type.MouseButtonPress, left),
        (QEvent.Type.MouseButtonRelease, none),
    ):
        inside = QPointF(widget.mapFromGlobal(point))
        event = QMouseEvent(
            kind, inside, QPointF(point), left, held, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(widget, event)
