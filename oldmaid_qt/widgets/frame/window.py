"""The one window: a stack of screens, and the deal number."""

from __future__ import annotations

from PySide6 import QtGui
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QVBoxLayout, QWidget

from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.drawing.look import SMALLEST_WINDOW, Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import NOTHING, Language, Phrase
from oldmaid_qt.people.way import Way
from oldmaid_qt.system.paths import resource
from oldmaid_qt.widgets.controls.handed_in import has_pictures, pictures_in
from oldmaid_qt.widgets.frame.qt_language import QtLanguage
from oldmaid_qt.widgets.frame.screen_fit import ScreenFit
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.paint.qt_caches import QtCaches
from oldmaid_qt.widgets.paint.shapes import draw_cloth
from oldmaid_qt.widgets.paint.style_sheets import dress_footer

_MOST_UNSEEN_MS = 1500
_TO_APPEAR_MS = 30  # From the end of the first paint until the window has the keyboard.


class Window(QMainWindow):
    requested = Signal(object, object)  # An Action, and its target.
    left = Signal()  # For another window.
    returned = Signal()
    first_seen = Signal()  # The first screen has been painted, or the window was left unseen.
    activated = Signal()  # Without having been left.

    def __init__(self, way: Way, language: Language, size: str = "") -> None:
        """`size` is what `ScreenFit.chosen` last gave."""
        super().__init__()
        self.is_left = self.has_been_active = False
        self.keys_are_used = self.last_press_was_a_key = self.has_started = False
        self.way = way
        self._footer_words: Phrase | None = None
        self._locked = self._may_close = False
        self.look = Look.chosen(way, language, SMALLEST_WINDOW)
        self._caches = QtCaches()
        self._qt_language = QtLanguage(self)
        self._qt_language.follow(language)
        self.screens = ScreenStack(self)
        self.footer = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self.screens.requested.connect(self.requested)
        self.screens.changing.connect(self._show_frame)
        self.setAcceptDrops(True)
        self._build_center()
        self.fit = ScreenFit(self, size)
        self._dress(language)
        self._unseen = QTimer(self, singleShot=True)
        self._unseen.timeout.connect(self.finish_starting)
        self._unseen.start(_MOST_UNSEEN_MS)

    def suit(self, way: Way) -> None:
        if way != self.way:
            self.way = way
            self.refresh()

    def set_language(self, language: Language) -> bool:
        """Whether it is a change, which the screen on show has yet to be refreshed for."""
        if language is self.look.language:
            return False
        self._qt_language.follow(language)
        self._dress(language)
        return True

    def set_footer(self, words: Phrase | None) -> None:
        self._footer_words = words
        self.footer.setText(self.look.shown(words or NOTHING))
        self._show_frame()

    def _show_frame(self) -> None:
        screen = self.screens.top
        has_room = screen and screen.narrated and not (screen.for_a_child or self.look.large_print)
        is_shown = bool(self._footer_words and has_room)
        if is_shown:
            dress_footer(self.footer)
        self.footer.setVisible(is_shown)
        # Now, so that the next screen is laid out only once.
        if layout := self.layout():
            layout.activate()
        self._center.activate()

    def set_locked(self, locked: bool) -> None:
        self._locked = locked
        if locked != self.isFullScreen():
            self.toggle_full_screen()

    def set_icon(self) -> None:
        QApplication.setWindowIcon(QtGui.QIcon(str(resource("art", "app-icon.svg"))))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def note_presence(self) -> bool:
        """Dwell and assistive tools press without giving the window the keyboard.

        Whether the window had been left until now.
        """
        was_left, self.is_left = self.is_left, False
        if was_left:
            self.come_forward()
        return was_left

    def quit(self) -> None:
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        """The close button is one more way to ask for the action."""
        if not self._may_close:
            self.requested.emit(Action.QUIT, None)
        event.setAccepted(self._may_close)
        self._may_close = False

    def dragEnterEvent(self, event: QtGui.QDragEnterEvent) -> None:
        if has_pictures(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the originals.
            event.accept()

    def dropEvent(self, event: QtGui.QDropEvent) -> None:
        if brought := pictures_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.activateWindow()
            self.requested.emit(Action.ADD_PICTURES, brought)

    def refresh(self) -> None:
        self._dress(self.look.language)
        if self.screens.top:
            self.screens.refresh()
            self.screens.top.reveal_focus()
        self.update()

    def _build_center(self) -> None:
        center = self.center = QWidget(self)
        layout = self._center = QVBoxLayout(center)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.screens, 1)
        layout.addWidget(self.footer)
        self.setCentralWidget(center)

    def _dress(self, language: Language) -> None:
        look = self.look = Look.chosen(self.way, language, self.size())
        self._caches.follow(look, self.size())
        self.setWindowTitle(look.shown(GAME_TITLE))
        self.set_footer(self._footer_words)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.screens.top:
            with QPainter(self) as painter:
                draw_cloth(painter, event.rect(), self.look)

    def _note_painting(self) -> None:
        if self.screens.top and self._unseen.remainingTime() > _TO_APPEAR_MS:
            QTimer.singleShot(0, self, lambda: self._unseen.start(_TO_APPEAR_MS))

    def finish_starting(self) -> None:
        if not self.has_started:
            self.has_started = True
            self._unseen.stop()
            self.first_seen.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit.note_change()
        self.refresh()
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Paint, QEvent.Type.UpdateRequest):
            self._note_painting()
        elif kind is QEvent.Type.WindowDeactivate:
            self.is_left = True
            self.left.emit()
        elif kind is QEvent.Type.WindowActivate:
            was_left, self.is_left, self.has_been_active = self.is_left, False, True
            (self.returned if was_left else self.activated).emit()
        elif kind is QEvent.Type.ApplicationPaletteChange:
            self.refresh()
        elif kind is QEvent.Type.WindowStateChange:
            self.fit.note_change()
            if self._locked:
                QTimer.singleShot(0, self, lambda: self.set_locked(self._locked))
        return super().event(event)
