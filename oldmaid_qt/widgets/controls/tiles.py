"""The list view under every row of cards, players or sentences."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import (
    QEvent,
    QItemSelectionModel,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QWidget,
)

from oldmaid_qt.input.actions import ARROWS, Action
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.models.rows import Index, RowsModel, words_at
from oldmaid_qt.widgets.controls import pressable_rows
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.field import EMPTY
from oldmaid_qt.widgets.controls.focus import give_keys, point_out
from oldmaid_qt.widgets.controls.one_row import OneRowSelection
from oldmaid_qt.widgets.controls.requests import Place, request
from oldmaid_qt.widgets.paint.look import look_of

_ACTIVATION = (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate)
_Flag = QItemSelectionModel.SelectionFlag


class TileView(Control, QListView):
    """Always as tall as its rows, since the screen scrolls as a whole.

    One row is always selected. It is also Qt's current row while the list has the focus, or Orca
    would name no card, and only then: Qt tells a reader that any current row has the focus.
    """

    chosen = Signal(int)
    row_changed = Signal(int)
    pointed = Signal(int)  # A pointer or a finger has come over a row.
    moved = Signal()  # By the player, and not by a change in the model.
    narrated = False  # The story says when this list gets the focus, so the voice need not.
    keeps_arrows = False  # Otherwise an arrow key runs off the end, to the next control.

    def __init__(self, parent: QWidget, model: RowsModel[Any], words: Phrase) -> None:
        QListView.__init__(self, parent)
        self.words, self._rows = words, model
        self.tile = QSize(1, 1)
        self.pointed_row = -1
        self._columns = 1
        if pressable_rows.ARE_NEEDED:  # First, since Qt keeps the interface that it first makes.
            pressable_rows.PressableRows(self, self._choose_soon)
        # Our own: wrapping Qt's would make PySide load every kind of widget to learn its type.
        self.setViewport(QWidget())
        model.setParent(self)
        self.setModel(model)
        self._selection = OneRowSelection(model, self._choose_soon)
        self._selection.row_changed.connect(self.row_changed)
        self.setSelectionModel(self._selection)
        # With SingleSelection, Qt drops an assistive tool's action on the current row.
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setAutoScroll(False)
        self.viewport().setAutoFillBackground(False)
        self.setMouseTracking(True)
        self.entered.connect(lambda index: self.point_at(index.row()))
        self.viewportEntered.connect(lambda: self.point_at(-1))
        self.clicked.connect(lambda index: self._ask_to_choose(index.row()))

    @property
    def row(self) -> int:
        return self._selection.row

    @property
    def count(self) -> int:
        return self._rows.rowCount()

    def description(self) -> Phrase:
        return self.name_at(self.row) if self.row >= 0 else EMPTY

    def name_at(self, row: int) -> Phrase:
        return words_at(self._rows.index(row))

    def choose(self, row: int) -> None:
        self.chosen.emit(row)

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._rows.index(self._nearest(row)))

    def take_focus(self) -> None:
        """Tells a reader even if the focus is here already, since the row may be a new card."""
        self._point_out_row()
        give_keys(self)

    def _point_out_row(self) -> None:
        if self.hasFocus() and self.row >= 0:
            point_out(self, self.row)

    def _nearest(self, row: int) -> int:
        return max(0, min(row, self.count - 1))

    def row_rect(self, row: int) -> QRect:
        """Where a row is, in the coordinates of this view's parent."""
        corner = self.pos() + self.viewport().pos()
        return self.visualRect(self._rows.index(row)).translated(corner)

    def follow_language(self) -> None:
        self._rows.set_language(look_of(self).language)

    def refresh(self) -> None:
        name = look_of(self).shown(self.words)
        if self.accessibleName() != name:
            self.setAccessibleName(name)
        self._selection.settle()
        self.viewport().update()

    def use_tiles(self, tile: QSize, width: int) -> int:
        """Center tiles of this size in as few even rows as fit, and return their height."""
        most = max(1, (width - 1) // tile.width())
        rows = max(1, -(-self.count // most))
        self.tile, self._columns = tile, max(1, -(-self.count // rows))
        margin = (width - 1 - self._columns * tile.width()) // 2
        self.setViewportMargins(margin, 0, margin, 0)
        self.scheduleDelayedItemsLayout()
        return rows * tile.height()

    def navigate(self, action: Action, digit: int = 0) -> bool:
        """Move the current row."""
        if action in ARROWS:
            vertical = action in (Action.UP, Action.DOWN) and self.count > self._columns
            target = self.row + step_of(action, self) * (self._columns if vertical else 1)
            if not self.keeps_arrows and self.row == self._nearest(target):
                return False
        elif action in (Action.FIRST, Action.LAST):
            target = 0 if action is Action.FIRST else self.count - 1
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            target = self.row + (10 if action is Action.PAGE_DOWN else -10)
        elif action is Action.DIGIT:
            target = (digit or 10) - 1
        else:
            return False
        self.go_to(target)
        self.moved.emit()
        return True

    def _ask_to_choose(self, row: int) -> None:
        request(self, Action.CHOOSE, Place(self, row))

    def _choose_soon(self, row: int) -> None:
        """Not at once, since Qt is still using the row that the choice may remove."""
        self.go_to(row)
        QTimer.singleShot(0, self, lambda: self._ask_to_choose(row))

    def viewportEvent(self, event: QEvent) -> bool:
        """Qt would paint every row again as the window becomes active, though none changes."""
        return event.type() in _ACTIVATION or super().viewportEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # Keys arrive as actions. Qt would search the rows for a letter.

    def selectionCommand(self, index: Index, event: QEvent | None = None) -> _Flag:
        return _Flag.ClearAndSelect if index.isValid() else _Flag.NoUpdate

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(-1)

    def point_at(self, row: int) -> None:
        before, self.pointed_row = self.pointed_row, row
        self.viewport().update()
        if row not in (before, -1):
            self.pointed.emit(row)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._selection.set_focused(True)
        super().focusInEvent(event)
        # Qt is about to report the whole list, which is of no use to a magnifier.
        QTimer.singleShot(0, self, self._point_out_row)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._selection.set_focused(False)
        self.viewport().update()


def step_of(arrow: Action, widget: QWidget) -> int:
    """1 or -1, so that an arrow key moves the way that it points."""
    onward = Action.LEFT if widget.isRightToLeft() else Action.RIGHT
    return 1 if arrow in (onward, Action.DOWN) else -1
