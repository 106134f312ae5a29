"""The real menu bar, which also owns every shortcut."""

from __future__ import annotations

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleEvent,
    QAction,
    QFocusEvent,
    QKeyEvent,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMenuBar, QWidget

from oldmaid_qt.widgets.access.keys import latin_twin
from oldmaid_qt.widgets.commands import MENUS
from oldmaid_qt.widgets.context import Context


class MenuBar(QMenuBar):
    entered = Signal()
    left = Signal()

    def __init__(self, window: QWidget, context: Context) -> None:
        super().__init__(window)
        self._context = context
        self.menus = {name: QMenu(self) for name in MENUS}
        self.by_command: dict[str, QAction] = {}
        for menu in self.menus.values():
            self.addMenu(menu)
            menu.aboutToShow.connect(self.entered)
            menu.aboutToShow.connect(lambda: QTimer.singleShot(0, self, self._tell_reader))
            menu.aboutToHide.connect(self.left)
        QShortcut(QKeySequence("F10"), window).activated.connect(self._open_first_menu)
        for name, command in context.commands.items():
            action = self.by_command[name] = QAction(self)
            action.setAutoRepeat(False)
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.triggered.connect(lambda _=False, run=command.run: run())
            self.menus[command.menu].addAction(action)
            window.addAction(action)  # So that its key works even while the bar is hidden.

    def _tell_reader(self) -> None:
        """Between two menus Qt hands the focus back to the screen, and a reader follows it."""
        menu = QApplication.activePopupWidget()
        if isinstance(menu, QMenu) and (action := menu.activeAction()):
            event = QAccessibleEvent(menu, QAccessible.Event.Focus)
            event.setChild(menu.actions().index(action))
            QAccessible.updateAccessibility(event)

    def _open_first_menu(self) -> None:
        menu = self.menus["game"]
        if not self.isHidden():
            self.setActiveAction(menu.menuAction())
            menu.setActiveAction(menu.actions()[0])

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        by_alt = event.reason() is Qt.FocusReason.MenuBarFocusReason
        if by_alt and not QApplication.activePopupWidget():
            self.entered.emit()
            if action := self.activeAction():  # Entering has hushed its name.
                self.hovered.emit(action)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def refresh(self) -> None:
        for name, menu in self.menus.items():
            menu.setTitle(MENUS[name]())
        letters = self._context.preferences.now.letter_keys
        for name, command in self._context.commands.items():
            keys = command.keys if letters or not command.has_letter_key else ()
            self.by_command[name].setText(command.words())
            self.by_command[name].setShortcuts([QKeySequence(key) for key in keys])

    def take_foreign_letter(self, event: QKeyEvent, *, held: bool) -> bool:
        """On a Russian or Arabic layout no key types an H, so go by the key's place."""
        twin = latin_twin(event)
        if not twin or isinstance(QApplication.focusWidget(), QLineEdit):
            return False
        for action in self.by_command.values():
            if action.shortcut() == QKeySequence(twin):
                if not held:
                    action.trigger()
                return True
        return False
