"""Keeps the window within its monitor, whatever becomes of that."""

from __future__ import annotations

import re

from PySide6.QtCore import QMargins, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QInputDevice, QScreen
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.look import SMALLEST_WINDOW

_FRAME = QMargins(8, 40, 8, 8)  # For the title bar and edges, which are unknown until it is shown.
_MAXIMIZED = "maximized"
_BOARD_MM = 1000  # A screen this wide is on a wall.
_SETTLE_MS = 300  # A change comes in several steps, and the desktop moves windows too.


class ScreenFit(QObject):
    """The window gets back the size that it was last given, once there is room for that again."""

    chosen = Signal(str)  # A size that a person has given it, as 1200x900, or "maximized".

    def __init__(self, window: QWidget, chosen: str) -> None:
        super().__init__(window)
        self._window, self._wanted = window, SMALLEST_WINDOW * 1.5
        if size := re.fullmatch(r"(\d{1,5})x(\d{1,5})", chosen):
            self._wanted = QSize(int(size[1]), int(size[2]))
        self._fitted = QSize()
        self._needs_fitting = self._needs_placing = False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._settle)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._watch)
        application.screenRemoved.connect(self._note_new_room)
        for screen in application.screens():
            self._watch(screen)
        self._resize_within(window.screen().availableGeometry().marginsRemoved(_FRAME).size())
        is_wanted_whole = not size and _is_a_tablet_or_board(window.screen())
        self._choice = _MAXIMIZED if chosen == _MAXIMIZED or is_wanted_whole else self._choice_now
        window.winId()  # Makes the native window.
        window.windowHandle().screenChanged.connect(self._note_other_monitor)

    def show(self) -> None:
        window = self._window
        if self._choice == _MAXIMIZED:
            window.setWindowState(window.windowState() | Qt.WindowState.WindowMaximized)
        window.show()

    def note_change(self) -> None:
        """Of size or state. Only a size that lasts was chosen: it may be about to be maximized."""
        self._settling.start()

    @property
    def _is_free(self) -> bool:
        """Otherwise its size is the desktop's business."""
        return self._window.windowState() == Qt.WindowState.WindowNoState

    @property
    def _choice_now(self) -> str:
        is_maximized = self._window.windowState() & Qt.WindowState.WindowMaximized
        return _MAXIMIZED if is_maximized else f"{self._wanted.width()}x{self._wanted.height()}"

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._note_new_room)
        screen.availableGeometryChanged.connect(self._note_new_room)

    def _note_new_room(self) -> None:
        self._needs_placing = True
        self._note_other_monitor()

    def _note_other_monitor(self) -> None:
        self._note_chosen_size()
        self._needs_fitting = True
        self._settling.start()

    def _note_chosen_size(self) -> None:
        if self._is_free and not self._needs_fitting and self._window.size() != self._fitted:
            self._wanted = self._fitted = self._window.size()

    def _settle(self) -> None:
        self._note_chosen_size()
        if self._choice != self._choice_now and not self._window.isFullScreen():
            self._choice = self._choice_now
            self.chosen.emit(self._choice)
        if self._is_free and self._needs_fitting:
            self._fit()
            self._needs_fitting = self._needs_placing = False
        elif self._needs_fitting:
            self._let_it_shrink()

    def _let_it_shrink(self) -> None:
        """Its least size keeps even a full screen larger than a small monitor."""
        window, room = self._window, self._window.screen().availableSize()
        if window.minimumSize().boundedTo(room) != window.minimumSize():
            window.setMinimumSize(1, 1)
            window.windowHandle().resize(room)  # The desktop then gives it the right size.

    def _fit(self) -> None:
        """One that was only dragged, and is not too large, may lie across two monitors."""
        window = self._window
        before, frame = window.geometry(), window.windowHandle().frameMargins()
        room = window.screen().availableGeometry().marginsRemoved(frame)
        self._resize_within(room.size())
        if self._needs_placing or self._fitted != before.size():
            left = max(room.left(), min(before.left(), room.right() + 1 - self._fitted.width()))
            top = max(room.top(), min(before.top(), room.bottom() + 1 - self._fitted.height()))
            window.setGeometry(left, top, self._fitted.width(), self._fitted.height())

    def _resize_within(self, room: QSize) -> None:
        least = SMALLEST_WINDOW.boundedTo(room)
        self._fitted = self._wanted.boundedTo(room).expandedTo(least)
        self._window.setMinimumSize(1, 1)  # Or it would get there in two steps.
        self._window.resize(self._fitted)
        self._window.setMinimumSize(least)


def _is_a_tablet_or_board(screen: QScreen) -> bool:
    touch = QInputDevice.DeviceType.TouchScreen
    is_touched = any(device.type() is touch for device in QInputDevice.devices())
    return is_touched or screen.physicalSize().width() >= _BOARD_MM
