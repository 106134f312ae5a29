"""Sees each key, click and touch once, before any widget does, and makes a press of it."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QCursor, QInputDevice, QKeyEvent, QMouseEvent, QPointerEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from oldmaid_qt.input import key_events
from oldmaid_qt.input.actions import ARROWS, MOVES_THE_FOCUS, Action
from oldmaid_qt.input.presses import Press
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.focus_voice import FocusVoice
from oldmaid_qt.widgets.access.router import Router
from oldmaid_qt.widgets.access.touches import Touches
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.focus import focus_in
from oldmaid_qt.widgets.frame.window import Window

_TAP = Press("tap")
_REPEATS_WITHIN_MS = 30  # On a busy X11, a held key's repeat can look like a release at first.


class Inputs(QObject):
    def __init__(self, window: Window, voice: FocusVoice, router: Router, clock: Clock) -> None:
        super().__init__(window)
        self._window, self._voice, self._router, self._clock = window, voice, router, clock
        self._click_is_spent = self._touch_is_spent = False
        self._clicked_at = QCursor.pos()
        self._touches: Touches | None = None
        self._is_ctrl_alone = False  # It counts as it comes up, if it began no other key.
        self._typing_in: TextBox | None = None
        self._released: Press | None = None
        self._until_released = clock.timer(self._let_go)
        window.winId()  # Makes the native window, which gets every input first.
        window.windowHandle().installEventFilter(self)

    def controller_pressed(self, controller: int, button: str) -> None:
        """A controller is heard whichever window is in front, and another game may be using it."""
        if not self._window.is_left:
            self._router.press(Press.of_controller(controller, button))

    def controller_released(self, controller: int, button: str) -> None:
        self._router.switches.up(Press.of_controller(controller, button))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            if kind is QEvent.Type.KeyRelease:
                self._key_released(event)
            return kind is QEvent.Type.KeyPress and self._key_pressed(event)
        is_touch = QInputDevice.DeviceType.TouchScreen
        if isinstance(event, QPointerEvent) and event.deviceType() is is_touch:
            return self._touched(event)
        return isinstance(event, QMouseEvent) and self._mouse_used(event)

    def _key_pressed(self, event: QKeyEvent) -> bool:
        focus, name = focus_in(self._window), key_events.name_of(event)
        action, target = key_events.action_of(event, self._window.way) or (None, None)
        press = Press("key", name or "", action, target)
        self._window.last_press_was_a_key = True
        self._is_ctrl_alone = event.key() == Qt.Key.Key_Control
        if self._released and self._released.button == name and self._router.guard.is_held(event):
            self._released = None
        self._let_go()
        if isinstance(focus, TextBox) and self._types_in(focus, event, press):
            self._router.note_typing(press)
            self._voice.check_soon(by_player=action in (*ARROWS, *key_events.CARET_MOVES))
            return False
        if name is None:
            return False
        is_a_switch = self._router.switch_user(press) is not None
        if (screen := self._window.screens.top) and not is_a_switch:
            self._window.keys_are_used = True
            screen.note_key()
            if screen.takes_letters and _is_a_letter(event, press):
                self._router.note_typing(press)
                screen.type_letter(event.text())
                self._voice.check_soon(by_player=True)
                return True
        if not self._router.guard.is_held(event) or (action in MOVES_THE_FOCUS and not is_a_switch):
            self._router.press(press)
        return action is not None or is_a_switch

    def _key_released(self, event: QKeyEvent) -> None:
        self._router.guard.note_release(event)
        if self._is_ctrl_alone and event.key() == Qt.Key.Key_Control:
            self._is_ctrl_alone = False
            self._router.hush()
        if not event.isAutoRepeat():
            self._let_go()
            self._released = Press("key", key_events.name_of(event) or "")
            self._until_released.start(_REPEATS_WITHIN_MS)

    def _let_go(self) -> None:
        released, self._released = self._released, None
        if released:
            self._router.switches.up(released)

    def _types_in(self, field: TextBox, event: QKeyEvent, press: Press) -> bool:
        """A key that is also somebody's switch types only in the midst of typing."""
        in_the_midst, self._typing_in = self._typing_in is field, None
        if not field.takes_key(event):
            return False
        is_chosen = self._router.is_a_chosen_switch(press)
        self._typing_in = None if is_chosen else field
        return in_the_midst or not is_chosen

    def _mouse_used(self, event: QMouseEvent) -> bool:
        kind, point = event.type(), event.position().toPoint()
        if kind is QEvent.Type.MouseMove and event.buttons() == Qt.MouseButton.NoButton:
            self._voice.point_at(self._window.childAt(point))
            return False
        is_left = event.button() is Qt.MouseButton.LeftButton
        press = Press("mouse", str(event.button().value), Action.CHOOSE if is_left else None)
        self._voice.check_soon()
        if kind is QEvent.Type.MouseButtonRelease:
            self._router.switches.up(press)
        elif kind is QEvent.Type.MouseButtonPress:
            control, place = self._control_at(point), event.globalPosition().toPoint()
            has_moved, self._clicked_at = place != self._clicked_at, place
            self._window.last_press_was_a_key = False
            self._click_is_spent = self._router.takes_whole(
                press, is_aimed=is_left and has_moved and bool(control)
            ) or not self._router.accepts(press, control, event.position())
        return self._click_is_spent  # Its double click, drag and release go with it.

    def _touched(self, event: QPointerEvent) -> bool:
        kind = event.type()
        if kind is QEvent.Type.TouchBegin:
            control = self._control_at(event.point(0).position().toPoint())
            self._touch_is_spent = self._router.takes_whole(_TAP, is_aimed=bool(control))
            self._window.last_press_was_a_key = False
        elif kind in (QEvent.Type.TouchEnd, QEvent.Type.TouchCancel):
            self._router.switches.up(_TAP)
        if self._touch_is_spent:
            event.accept()
            return True
        if not self._touches:  # Most computers never need it.
            self._touches = Touches(self._window, self._clock, partial(self._router.accepts, _TAP))
        return self._touches.takes(event)

    def _control_at(self, point: QPoint) -> QWidget | None:
        widget = self._window.childAt(point)
        if widget and isinstance(widget.parentWidget(), Control):
            return widget.parentWidget()
        return widget if isinstance(widget, Control | QScrollBar) else None


def _is_a_letter(event: QKeyEvent, press: Press) -> bool:
    """Not one that somebody has chosen to move or choose with, since they may have no other."""
    is_needed = press.action in (*ARROWS, Action.CHOOSE)
    return event.text().isalnum() and not (is_needed or press.button.startswith("Ctrl+"))
