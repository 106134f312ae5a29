"""The list view under every row of cards, players or sentences."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QEvent, QItemSelection, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from oldmaid_qt.models.rows import Index, RowsModel
from oldmaid_qt.narration.text import Text
from oldmaid_qt.widgets.access.keys import ARROWS, PRESS_KEYS, digit_of, step_of
from oldmaid_qt.widgets.controls.button import Words


class TileView(QListView):
    """Always as tall as its rows, since the screen scrolls as a whole.

    One row is always both current and selected: with less, Orca names no card.
    """

    chosen = Signal(int)
    moved = Signal(int)  # By the player, and not by a change in the model.
    narrated = False  # The story says when this list gets the focus, so the voice need not.
    keeps_arrows = False  # Otherwise an arrow key runs off the end, to the next control.

    def __init__(self, parent: QWidget, model: RowsModel[Any], words: Words) -> None:
        super().__init__(parent)
        self.words, self._rows = words, model
        self.tile = QSize(1, 1)
        self.pointed_row = -1
        self._columns = 1
        # Our own: wrapping Qt's would make PySide load every kind of widget to learn its type.
        self.setViewport(QWidget())
        model.setParent(self)
        self.setModel(model)
        self.setItemDelegate(_Delegate(self))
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
        self.entered.connect(lambda index: self._point_at(index.row()))
        self.viewportEntered.connect(lambda: self._point_at(-1))
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    @property
    def row(self) -> int:
        return self.currentIndex().row()

    @property
    def count(self) -> int:
        return len(self._rows.rows)

    def row_words(self) -> Text | None:
        return self._rows.words(self.row) if 0 <= self.row < self.count else None

    def go_to(self, row: int) -> None:
        self.setCurrentIndex(self._rows.index(self._nearest(row)))

    def _nearest(self, row: int) -> int:
        return max(0, min(row, self.count - 1))

    def row_rect(self, row: int) -> QRect:
        """Where a row is, in the coordinates of this view's parent."""
        corner = self.pos() + self.viewport().pos()
        return self.visualRect(self._rows.index(row)).translated(corner)

    def refresh(self) -> None:
        if self.accessibleName() != self.words():
            self.setAccessibleName(self.words())
        self._keep_a_row_selected()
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

    def tile_size(self, row: int) -> QSize:
        return self.tile

    def draw_tile(
        self, painter: QPainter, box: QRect, row: int, focused: bool, pointed: bool
    ) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, digit = event.key(), digit_of(event)
        if key in PRESS_KEYS:
            self.chosen.emit(max(0, self.row))
            return
        if key in ARROWS:
            vertical = key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.count > self._columns
            target = self.row + step_of(key, self) * (self._columns if vertical else 1)
            if not self.keeps_arrows and self.row == self._nearest(target):
                event.ignore()
                return
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            target = 0 if key == Qt.Key.Key_Home else self.count - 1
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            target = self.row + (10 if key == Qt.Key.Key_PageDown else -10)
        elif digit is not None:
            target = (digit or 10) - 1
        else:
            event.ignore()
            return
        self.go_to(target)
        self.moved.emit(self.row)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(-1)

    def _point_at(self, row: int) -> None:
        self.pointed_row = row
        self.viewport().update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        """Voice control can only select a row, so the current row follows the selection."""
        super().selectionChanged(selected, deselected)
        if selected.isEmpty():
            QTimer.singleShot(0, self, self._keep_a_row_selected)
        elif selected.indexes()[0] != self.currentIndex():
            self.setCurrentIndex(selected.indexes()[0])

    def _keep_a_row_selected(self) -> None:
        if self.count and not self.selectionModel().isSelected(self.currentIndex()):
            self.go_to(self.row)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: TileView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.tile_size(index.row())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(self._view.layoutDirection())
        focused = self._view.hasFocus() and index.row() == self._view.row
        pointed = index.row() == self._view.pointed_row
        self._view.draw_tile(painter, option.rect, index.row(), focused, pointed)
        painter.restore()
