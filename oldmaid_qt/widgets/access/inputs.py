"""Sees each key and click of the window once, before any widget does."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QScrollBar, QWidget

from oldmaid_qt.widgets.access.announcer import Announcer
from oldmaid_qt.widgets.access.dwell import Dwell
from oldmaid_qt.widgets.access.focus_voice import FocusVoice, describe
from oldmaid_qt.widgets.access.keys import ARROWS, PRESS_KEYS, digit_of
from oldmaid_qt.widgets.access.press_guard import PressGuard
from oldmaid_qt.widgets.access.scanner import Scanner, focused_place
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.menu_bar import MenuBar
from oldmaid_qt.widgets.table.table_screen import TableScreen

_Key = Qt.Key
_MOVING_KEYS = (
    *ARROWS,
    _Key.Key_Tab,
    _Key.Key_Backtab,
    _Key.Key_Home,
    _Key.Key_End,
    _Key.Key_PageUp,
    _Key.Key_PageDown,
)


class Inputs(QObject):
    def __init__(self, window: QMainWindow, context: Context, menu_bar: MenuBar) -> None:
        super().__init__(window)
        self._window, self._context, self._menu_bar = window, context, menu_bar
        self._guard = PressGuard(context.preferences)
        self._slipped = False
        self.voice = FocusVoice(window, context)
        self.scanner = Scanner(window, context, self.voice)
        self._kept_alive = Announcer(window, context.speaker), Dwell(window, context.preferences)
        menu_bar.hovered.connect(self.voice.say_menu_item)
        menu_bar.entered.connect(self.voice.forget_menu_item)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_changed)
        window.winId()  # Makes the native window, which gets every input first.
        window.windowHandle().installEventFilter(self)

    def _focus_changed(self) -> None:
        self.voice.check_soon()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent):
            return self._key_event(event)
        if isinstance(event, QMouseEvent) and kind is not QEvent.Type.MouseMove:
            return self._clicked(event)
        if isinstance(event, QMouseEvent) and event.buttons() == Qt.MouseButton.NoButton:
            self.voice.point_at(self._window.childAt(event.position().toPoint()))
        return False

    def _key_event(self, event: QKeyEvent) -> bool:
        if event.type() is QEvent.Type.KeyPress:
            return not QApplication.activePopupWidget() and self._key_pressed(event)
        if event.type() is QEvent.Type.KeyRelease:
            self._guard.note_release(event)
        elif self._guard.is_held(event) and not event.isAutoRepeat():
            event.accept()  # Accepting a ShortcutOverride keeps its command from running again.
            return True
        return False

    def _key_pressed(self, event: QKeyEvent) -> bool:
        key, focus = event.key(), QApplication.focusWidget()
        if focus is self._menu_bar:
            return False
        if key in PRESS_KEYS:
            slip = not _repeats(focus) and self._guard.is_slip(key)
            self.voice.check_soon()
            used = self._guard.is_held(event) or slip or self.scanner.take_press(key)
            top = self._context.screens.top
            if not used and isinstance(top, TableScreen) and top.goes_on_at(focus):
                self._context.controller.go_on()
                return True
            return used
        self._guard.forget()
        self.scanner.wait()
        at_table = isinstance(self._context.screens.top, TableScreen)
        picks_a_row = digit_of(event) is not None and (at_table or isinstance(focus, TileView))
        moving = key in _MOVING_KEYS or picks_a_row
        self.voice.check_soon(by_player=moving)
        if moving:
            QTimer.singleShot(0, self, partial(self._after_move, focused_place()))
        return self._menu_bar.take_foreign_letter(event, held=self._guard.is_held(event))

    def _after_move(self, before: tuple[QWidget | None, int]) -> None:
        if self._context.screens.top:
            self._context.screens.top.reveal_focus()
        if before == focused_place() and isinstance(before[0], Button | TileView):
            self._context.speaker.remind_reader(describe(before[0]).shown)

    def _clicked(self, event: QMouseEvent) -> bool:
        self.voice.check_soon()
        if event.type() is QEvent.Type.MouseButtonPress:
            target = self._window.childAt(event.position().toPoint())
            self._slipped = not _repeats(target) and self._guard.is_slip(event.position())
        # A slip's double click and release go with it.
        return self._slipped and not QApplication.activePopupWidget()


def _repeats(widget: QWidget | None) -> bool:
    quick = isinstance(widget, QScrollBar | QLineEdit | MenuBar)
    return quick or (isinstance(widget, Button) and widget.repeats)
