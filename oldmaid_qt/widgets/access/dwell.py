"""Resting the pointer clicks, for an eye tracker or a head mouse."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QCursor, QMouseEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.presses import Press
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.router import Router
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.requests import Place, request
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import inset, smooth_painter

_POLL_MS = 40
_REARM_PX = 30
_GAZE = Press("gaze")

Target = tuple[QWidget, int]


class Dwell(QWidget):
    """A ring fills at the pointer. After a click, the pointer must move before it clicks again."""

    def __init__(self, window: Window, router: Router, clock: Clock) -> None:
        super().__init__(window, visible=False)
        self._window, self._router, self._clock = window, router, clock
        self._target: Target | None = None
        self._clicked_at: QPoint | None = None
        self._rest_began = 0.0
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
        self._clicked_at = QCursor.pos()
        self.hide()
        if self._window.way.dwell_ms:
            self._poll.start(_POLL_MS)
        else:
            self._poll.stop()

    @property
    def _share_rested(self) -> float:
        return (self._clock.now_ms() - self._rest_began) / max(1, self._window.way.dwell_ms)

    def _look(self) -> None:
        self._poll.start(_POLL_MS)
        point = QCursor.pos()
        if (
            self._clicked_at is not None
            and (point - self._clicked_at).manhattanLength() > _REARM_PX
        ):
            self._clicked_at = None
        is_armed = self._clicked_at is None and point != self._left_at
        target = _target_at(point) if is_armed else None
        if target and not self._router.lets(_GAZE, target[0]):
            target = None
        if target != self._target:
            self._target = target
            self._rest_began = self._clock.now_ms()
        self.setVisible(target is not None)
        if target is None:
            return
        size = look_of(self._window).px(44)
        corner = self.window().mapFromGlobal(point) - QPoint(size, size) / 2
        self.setGeometry(corner.x(), corner.y(), size, size)
        self.raise_()
        self.update()
        if self._share_rested >= 1:
            self._target = None
            self._clicked_at = None if isinstance(target[0], QScrollBar) else point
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


def _target_at(point: QPoint) -> Target | None:
    """What a click here would press. A trembling pointer counts as still while that holds."""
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
