"""Takes a touch screen's contacts from Qt, which would make a mouse of only the first."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QEventPoint, QPointerEvent, QTouchEvent
from PySide6.QtWidgets import QScrollBar, QWidget
from shiboken6 import isValid

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.gestures import Gestures, Point
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window

NEAR_MISS = 16  # Pixels.


class Touches:
    """`accepts` says whether a tap of this control, at this point, is to count."""

    def __init__(
        self, window: Window, clock: Clock, accepts: Callable[[QWidget, QPointF], bool]
    ) -> None:
        self._window, self._screens, self._accepts = window, window.screens, accepts
        self._gestures: Gestures[Place] = Gestures(
            clock, self._choose, self._scroll, self._carry, self._drop, self._pinch
        )
        self._is_ours = False
        self._pressed: list[QWidget] = []
        self._screens.changing.connect(self._screen_changing)

    def takes(self, event: QPointerEvent) -> bool:
        """Of a touch that it takes, it also takes the mouse events that Windows makes up."""
        if event.type() is QEvent.Type.TouchBegin:
            self._gestures.cancel()
            self._is_ours = not self._is_for_qt(event.point(0).position().toPoint())
        if self._is_ours and isinstance(event, QTouchEvent):
            self._follow(event)
            event.accept()
        return self._is_ours

    def _is_for_qt(self, point: QPoint) -> bool:
        """Qt's own scroll bars and text boxes know only the mouse."""
        widget = self._window.childAt(point)
        is_inside_a_box = widget is not None and isinstance(widget.parentWidget(), TextBox)
        return is_inside_a_box or isinstance(widget, QScrollBar | TextBox)

    def _follow(self, event: QTouchEvent) -> None:
        gestures = self._gestures
        for contact in event.points():
            at, size = contact.position(), contact.ellipseDiameters()
            point, width = (at.x(), at.y()), max(size.width(), size.height())
            if contact.state() is QEventPoint.State.Pressed:
                gestures.land(contact.id(), point, width, self._place_near(at.toPoint()))
            else:
                gestures.move(contact.id(), point, width)
            if contact.state() is QEventPoint.State.Released:
                gestures.lift(contact.id())
        if event.type() is QEvent.Type.TouchCancel:
            gestures.cancel()
        self._show_pressed()

    def _screen_changing(self) -> None:
        self._gestures.cancel()
        self._show_pressed()

    def _show_pressed(self) -> None:
        rows = dict(self._gestures.pressed)
        controls, self._pressed = {*self._pressed, *rows}, list(rows)
        for control in filter(isValid, controls):
            if isinstance(control, Button):
                control.setDown(control in rows)
            elif isinstance(control, TileView):
                control.point_at(rows.get(control, -1))

    def _place_near(self, in_window: QPoint) -> Place | None:
        if not (screen := self._screens.top):
            return None
        point = screen.sheet.mapFrom(self._window, in_window)
        areas: dict[Place, QRect] = {}
        for control in screen.targets:
            if isinstance(control, TileView):
                areas |= {
                    Place(control, row): control.row_rect(row) for row in range(control.count)
                }
            elif isinstance(control, Control):
                areas[Place(control, control.row_at(point - control.pos()))] = control.geometry()
        in_view = screen.sheet.visibleRegion().boundingRect()
        misses = {p: _miss(point, a & in_view) for p, a in areas.items() if a.intersects(in_view)}
        nearest = min(misses, key=misses.__getitem__, default=None)
        return nearest if nearest and misses[nearest] <= NEAR_MISS else None

    def _choose(self, place: Place, point: Point) -> None:
        control, screen = place.control, self._screens.top
        if not (screen and control in screen.targets and self._accepts(control, QPointF(*point))):
            return
        if isinstance(control, TileView):
            if place.row >= control.count:  # The card has gone from under the finger.
                return
            control.go_to(place.row)
        if control.focusPolicy() not in (Qt.FocusPolicy.TabFocus, Qt.FocusPolicy.NoFocus):
            control.setFocus(Qt.FocusReason.MouseFocusReason)
        if not isinstance(control, TextBox):
            self._window.requested.emit(Action.CHOOSE, place)

    def _carry(self, place: Place, point: Point | None) -> bool:
        screen = self._screens.top
        return screen is not None and screen.carry(place, point and self._on(screen, point))

    def _pinch(self, place: Place, times: float) -> bool:
        screen = self._screens.top
        return screen is not None and screen.pinch(place, times)

    def _drop(self, place: Place, point: Point) -> None:
        if (screen := self._screens.top) and self._accepts(place.control, QPointF(*point)):
            screen.drop(place, self._on(screen, point))

    def _on(self, screen: Screen, point: Point) -> QPoint:
        return screen.sheet.mapFrom(self._window, QPointF(*point).toPoint())

    def _scroll(self, pixels: int) -> None:
        if self._screens.top:
            bar = self._screens.top.verticalScrollBar()
            bar.setValue(bar.value() + pixels)


def _miss(point: QPoint, area: QRect) -> int:
    across = max(area.left() - point.x(), point.x() - area.right(), 0)
    return max(across, area.top() - point.y(), point.y() - area.bottom())
