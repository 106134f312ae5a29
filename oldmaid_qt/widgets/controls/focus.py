"""A control has the keys even while a screen reader's news has Qt's focus."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.widgets.controls.roles import RoleLabel


class Undrawn(RoleLabel):
    """Words for a screen reader alone."""

    def __init__(self, parent: QWidget, words: str) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)
        self.set_words(words)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The caption has them too."""


class News(Undrawn):
    """Words that a braille display keeps, as it does only what has the focus."""

    # Readers say no word for this role, and Orca shows it from its start.
    role = QAccessible.Role.ListItem

    def __init__(self, parent: QWidget, words: str, keyed: QWidget | None) -> None:
        super().__init__(parent, words)
        self.keyed = keyed


def focus_in(window: QWidget) -> QWidget | None:
    """The control that the keys go to."""
    focus = window.focusWidget()
    return focus.keyed if isinstance(focus, News) else focus


def has_keys(control: QWidget) -> bool:
    window = control.window()
    return window.isActiveWindow() and focus_in(window) is control


def give_keys(control: QWidget) -> None:
    """For a move that the game makes. News keeps the focus until the player moves."""
    window = control.window()
    if isinstance(news := window.focusWidget(), News):
        news.keyed = control
        window.update()
    else:
        control.setFocus()


def leave_news(window: QWidget) -> bool:
    """Whether any had the focus."""
    news = window.focusWidget()
    if isinstance(news, News) and news.keyed:
        news.keyed.setFocus(Qt.FocusReason.TabFocusReason)
    return isinstance(news, News)


def point_out(widget: QWidget, row: int = -1) -> None:
    """Tell a reader or a magnifier of a focus that Qt would not report."""
    event = QAccessibleEvent(widget, QAccessible.Event.Focus)
    event.setChild(row)
    QAccessible.updateAccessibility(event)
