"""Keeps a small child in the game, full screen, and out of the settings."""

from __future__ import annotations

from collections.abc import Callable

from oldmaid_qt.widgets import screens
from oldmaid_qt.widgets.context import Context


class ChildLock:
    """Passing the gate opens the lock only until a child's screen is back."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._open = False
        context.screens.changed.connect(self._close_if_left)

    @property
    def engaged(self) -> bool:
        return self._context.preferences.now.child_lock and not self._open

    def guard(self, action: Callable[[], object]) -> None:
        if self.engaged:
            self._context.screens.push(
                screens.GateScreen(self._context, lambda: self._let_in(action))
            )
        else:
            action()

    def _let_in(self, action: Callable[[], object]) -> None:
        self._open = True
        action()
        self._close_if_left()

    def _close_if_left(self) -> None:
        top = self._context.screens.top
        if top is None or not top.for_grown_ups:
            self._open = False
