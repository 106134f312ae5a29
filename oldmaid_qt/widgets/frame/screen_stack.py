"""Which screen fills the window, and the way back from it."""

from __future__ import annotations

from itertools import takewhile
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.widgets.controls.focus import give_keys, leave_news
from oldmaid_qt.widgets.controls.screen import Screen

S = TypeVar("S", bound=Screen)


class ScreenStack(QWidget):
    """Shows and focuses the next screen before it hides the last, so the focus never strays."""

    changing = Signal()  # `top` is the screen that is about to be shown.
    changed = Signal()
    requested = Signal(object, object)  # From any screen: an Action, and its target.
    message_shown = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._stack: list[Screen] = []
        self._notice: Phrase | None = None

    @property
    def top(self) -> Screen | None:
        return self._stack[-1] if self._stack else None

    @property
    def root(self) -> Screen | None:
        return self._stack[0] if self._stack else None

    @property
    def has_a_grown_up(self) -> bool:
        return any(screen.for_grown_ups for screen in self._stack)

    def has(self, screen: Screen) -> bool:
        return screen in self._stack

    def holds(self, kind: type[Screen]) -> bool:
        return self.opened(kind) is not None

    def opened(self, kind: type[S]) -> S | None:
        return next((screen for screen in self._stack if isinstance(screen, kind)), None)

    def show_notice(self, notice: Phrase | None) -> None:
        if notice is not self._notice:
            self._notice = notice
            self.refresh()

    def start_over(self, screen: Screen, *, keeping_root: bool = False) -> None:
        self._show([*self._stack[:keeping_root], screen])

    def replace_root(self, screen: Screen) -> None:
        """Under the others."""
        self._adopt(screen)
        self._stack[0].deleteLater()
        self._stack[0] = screen

    def drop_root(self) -> None:
        """From under the others."""
        self._stack.pop(0).deleteLater()

    def push(self, *screens: Screen, in_place_of: tuple[type[Screen], ...] = ()) -> None:
        """Opening a kind of screen that is already open replaces it, so Back never loops."""
        kinds = [screen.kind for screen in screens]
        stays = takewhile(
            lambda other: other.kind not in kinds and not isinstance(other, in_place_of),
            self._stack,
        )
        self._show([*stays, *screens])

    def back(self, steps: int = 1) -> None:
        if len(self._stack) > steps:
            self._show(self._stack[:-steps])

    def back_to_root(self) -> None:
        if len(self._stack) > 1:
            self.back(len(self._stack) - 1)

    def refresh(self) -> None:
        if self.top:
            self.top.notice = self._notice
            self.top.refresh()

    def _adopt(self, screen: Screen) -> None:
        screen.setParent(self)
        screen.requested.connect(self.requested)
        screen.message_shown.connect(self.message_shown)

    def _show(self, stack: list[Screen]) -> None:
        if not stack[-1].has_news:  # So that the screen beneath remembers its control.
            leave_news(self.window())
        before, self._stack = self._stack, stack
        screen = stack[-1]
        for new in stack:
            if new not in before:
                self._adopt(new)
        self.changing.emit()
        screen.setGeometry(self.rect())
        self.refresh()
        screen.show()
        screen.raise_()
        remembered = screen.focus if screen in before else None
        first = remembered if remembered in screen.controls else screen.first_focus()
        assert first
        if screen.has_news and screen not in before:
            give_keys(first)
        else:
            first.setFocus()
        screen.reveal_focus()
        for other in before:
            other.setVisible(other is screen)
            if other not in stack:
                other.deleteLater()
        self.changed.emit()
        screen.entered()
        for other in before:
            if other not in stack:
                other.closed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.top:
            self.top.setGeometry(self.rect())
