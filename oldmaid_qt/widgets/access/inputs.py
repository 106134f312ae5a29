"""Sees each key, click and touch once, before any widget does, and names its action."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPointerEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from oldmaid_qt.input import keys
from oldmaid_qt.input.actions import MOVES_THE_FOCUS, Action
from oldmaid_qt.input.press_guard import PressGuard
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.focus_voice import FocusVoice
from oldmaid_qt.widgets.access.scanner import Scanner
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.frame.menu_bar import MenuBar
from oldmaid_qt.widgets.frame.window import Window

if TYPE_CHECKING:
    from oldmaid_qt.widgets.access.touches import Touches


class Inputs(QObject):
    def __init__(self, window: Window, voice: FocusVoice, scanner: Scanner, clock: Clock) -> None:
        super().__init__(window)
        self._window, self._voice, self._scanner = window, voice, scanner
        self._guard = PressGuard(clock)
        self._slipped = False
        self._touches: Touches | None = None
        self._clock = clock
        self._typing_in: QWidget | None = None
        window.winId()  # Makes the native window, which gets every input first.
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            if kind is QEvent.Type.KeyRelease:
                self._guard.note_release(event)
            is_ours = kind is QEvent.Type.KeyPress and not self._window.is_in_menus
            return is_ours and self._key_pressed(event)
        if kind is QEvent.Type.TouchBegin and not self._touches:  # Most computers never need it.
            from oldmaid_qt.widgets.access.touches import Touches

            self._touches = Touches(self._window, self._clock, self._is_slip)
        if self._touches and isinstance(event, QPointerEvent) and self._touches.takes(event):
            return True
        if isinstance(event, QMouseEvent) and kind is not QEvent.Type.MouseMove:
            return self._clicked(event)
        if isinstance(event, QMouseEvent) and event.buttons() == Qt.MouseButton.NoButton:
            self._voice.point_at(self._window.childAt(event.position().toPoint()))
        return False

    def _key_pressed(self, event: QKeyEvent) -> bool:
        self._scanner.wait()
        focus, found = (
            QApplication.focusWidget(),
            keys.action_of(event, letter_keys=self._window.way.letter_keys),
        )
        if isinstance(focus, Field) and self._types_in(focus, event):
            self._guard.forget()
            self._voice.check_soon(by_player=found is not None and found[0] in keys.CARET_MOVES)
            return False
        if found is None:
            return False
        action, target = found
        if action not in MOVES_THE_FOCUS and self._guard.is_held(event):
            return True
        if action is not Action.CHOOSE:
            self._guard.forget()
        elif not _repeats(focus) and self._guard.is_slip(event.key(), self._window.way.guard_ms):
            return True
        else:
            action = self._scanner.action_for_a_press(space=keys.is_space(event))
        self._window.requested.emit(action, target)
        self._voice.check_soon()
        return True

    def _types_in(self, field: Field, event: QKeyEvent) -> bool:
        """A switch sends Space too, so with switches it types only in the midst of typing."""
        in_the_midst, self._typing_in = self._typing_in is field, None
        if keys.is_space(event):
            return in_the_midst or not self._window.way.switches
        self._typing_in = field if keys.is_for_a_text_box(event) else None
        return self._typing_in is field

    def _clicked(self, event: QMouseEvent) -> bool:
        self._voice.check_soon()
        if event.type() is QEvent.Type.MouseButtonPress:
            target = self._window.childAt(event.position().toPoint())
            self._slipped = self._is_slip(target, event.position())
        # A slip's double click and release go with it.
        return self._slipped and not QApplication.activePopupWidget()

    def _is_slip(self, target: QWidget | None, point: QPointF) -> bool:
        return not _repeats(target) and self._guard.is_slip(point, self._window.way.guard_ms)


def _repeats(widget: QWidget | None) -> bool:
    quick = isinstance(widget, QScrollBar | Field | MenuBar)
    return quick or (isinstance(widget, Button) and widget.repeats)
