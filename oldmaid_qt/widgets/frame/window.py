"""The one window: it follows the game from screen to screen, and the settings as they change."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow, QVBoxLayout, QWidget

from oldmaid_qt.controller import Controller, State
from oldmaid_qt.narration.card_names import game_title
from oldmaid_qt.narration.text import fill
from oldmaid_qt.notice_board import NoticeBoard
from oldmaid_qt.speech.speaker import Speaker
from oldmaid_qt.storage.people import People
from oldmaid_qt.storage.saved_game import SavedGame
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets import screens
from oldmaid_qt.widgets.access.inputs import Inputs
from oldmaid_qt.widgets.child_lock import ChildLock
from oldmaid_qt.widgets.commands import all_commands
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.frame.chrome import style_sheet
from oldmaid_qt.widgets.frame.menu_bar import MenuBar
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.paint.look import SMALLEST_WINDOW, Look
from oldmaid_qt.widgets.table.game_screen import GameScreen
from oldmaid_qt.widgets.table.table_screen import TableScreen

translate = QCoreApplication.translate


class Window(QMainWindow):
    def __init__(
        self,
        preferences: Preferences,
        speaker: Speaker,
        controller: Controller,
        notices: NoticeBoard,
        people: People,
        saved: SavedGame,
    ) -> None:
        super().__init__()
        self.look = Look()
        self._was_left = False
        self.screens = ScreenStack(self)
        self.context = Context(
            preferences, speaker, controller, notices, people, saved, self.screens
        )
        self.lock = ChildLock(self.context)
        self.context.commands.update(all_commands(self.context, self.lock))
        self.menu_bar = MenuBar(self, self.context)
        self.setMenuBar(self.menu_bar)
        self.footer = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self.footer.setObjectName("footer")
        self._build_center()
        self.inputs = Inputs(self, self.context, self.menu_bar)
        controller.began.connect(self._refresh_footer)
        controller.changed.connect(self._game_changed)
        controller.history.caption_changed.connect(self._caption_changed)
        preferences.changed.connect(self._settings_changed)
        notices.changed.connect(self.screens.refresh)
        self.screens.changing.connect(self._leave_screen)
        self.screens.changed.connect(self._attend)
        self.menu_bar.entered.connect(controller.leave)
        self.menu_bar.left.connect(lambda: QTimer.singleShot(0, self, self._attend))
        self._refresh()
        self._apply_lock()

    def _settings_changed(self, names: frozenset[str]) -> None:
        self._refresh()
        if "child_lock" in names:
            self._apply_lock()

    def _apply_lock(self) -> None:
        locked, full = self.context.preferences.now.child_lock, Qt.WindowState.WindowFullScreen
        self.menu_bar.setVisible(not locked)
        if locked != self.isFullScreen():
            self.setWindowState(self.windowState() ^ full)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.lock.engaged:
            event.ignore()
            self.lock.guard(self.close)

    def show_start(self) -> None:
        self.screens.start_over(screens.StartScreen(self.context))

    def _build_center(self) -> None:
        center = QWidget(self)
        layout = QVBoxLayout(center)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.screens, 1)
        layout.addWidget(self.footer)
        self.setCentralWidget(center)
        self.setMinimumSize(SMALLEST_WINDOW.boundedTo(self.screen().availableSize() * 0.9))
        self.resize((SMALLEST_WINDOW * 1.5).boundedTo(self.screen().availableSize() * 0.94))

    def _refresh(self) -> None:
        self.look = Look.chosen(self.context.preferences.now, self.size())
        sheet = style_sheet(self.look, self.size())
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
        self.setWindowTitle(game_title())
        self.menu_bar.refresh()
        self._refresh_footer()
        if self.screens.top:
            self.screens.top.refresh()
            self.screens.top.reveal_focus()
        self.update()

    def _refresh_footer(self) -> None:
        controller = self.context.controller
        numbered = controller.has_game and not controller.setup.practice
        self.footer.setVisible(numbered)
        if numbered:
            #: Always on show during a game: "Deal 4711".
            self.footer.setText(
                fill(translate("Window", "Deal {deal}"), deal=controller.setup.deal).shown
            )

    def _game_changed(self) -> None:
        wanted: type[GameScreen] = TableScreen
        if self.context.controller.state is State.OVER:
            wanted = screens.EndingScreen
        elif self.context.controller.state is State.CURTAIN:
            wanted = screens.CurtainScreen
        root = self.screens.root
        if isinstance(root, wanted) and root.game is self.context.controller.setup:
            root.follow()
        else:
            self.screens.start_over(wanted(self.context))

    def _caption_changed(self) -> None:
        top = self.screens.top
        if isinstance(top, GameScreen):
            top.show_caption()

    def _leave_screen(self, coming: Screen) -> None:
        top, controller = self.screens.top, self.context.controller
        if isinstance(top, GameScreen) and isinstance(coming, GameScreen):
            return  # The story carries on from one to the other.
        if isinstance(top, GameScreen):
            controller.leave()
        self.context.speaker.hush()

    def _attend(self, *, recap: bool = False) -> None:
        """The game goes on only while the table is in front of the player."""
        in_menus = QApplication.activePopupWidget() or self.menu_bar.hasFocus()
        at_table = isinstance(self.screens.top, GameScreen) and not in_menus
        if at_table and not self._was_left:
            self.context.controller.come_back(recap=recap)
        else:
            self.context.controller.leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowDeactivate:
            self._was_left = True
            self._attend()
        elif event.type() is QEvent.Type.WindowActivate and self._was_left:
            self._was_left = False
            self._attend(recap=True)
        elif event.type() in (QEvent.Type.LanguageChange, QEvent.Type.ApplicationPaletteChange):
            self._refresh()
        elif event.type() is QEvent.Type.WindowStateChange and self.lock.engaged:
            QTimer.singleShot(0, self, self._apply_lock)
        return super().event(event)
