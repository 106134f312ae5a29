"""The selection of a list in which exactly one row is selected."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractListModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QSignalBlocker,
    Signal,
)

from oldmaid_qt.models.rows import Index

_Flag = QItemSelectionModel.SelectionFlag


class OneRowSelection(QItemSelectionModel):
    """The selected row is the current one too, but only while the list has the focus.

    A row's only accessibility action is Toggle, which arrives here as a bare Select or
    Deselect. That is an assistive tool's click.
    """

    row_changed = Signal(int)

    def __init__(self, model: QAbstractListModel, toggled: Callable[[int], None]) -> None:
        super().__init__(model, model)
        self._rows, self._toggled = model, toggled
        self._is_focused, self._last_row = False, 0

    @property
    def row(self) -> int:
        """-1 in an empty list. A row that was removed leaves the one that took its place."""
        here = [self.currentIndex()] if self.currentIndex().isValid() else self.selectedIndexes()
        return here[0].row() if here else min(self._last_row, self._rows.rowCount() - 1)

    def settle(self) -> None:
        """Call after rows have come or gone."""
        here = self._rows.index(self.row)
        self._last_row = max(0, here.row())
        is_current = not self._is_focused or self.currentIndex() == here
        if here.isValid() and not (self.isSelected(here) and is_current):
            self.setCurrentIndex(here, _Flag.ClearAndSelect)

    def set_focused(self, focused: bool) -> None:
        """With no signal, since Qt tells a reader of the list's focus by itself."""
        self._is_focused, here = focused, self._rows.index(self.row)
        with QSignalBlocker(self):
            super().setCurrentIndex(here if focused else QModelIndex(), _Flag.NoUpdate)
        self.settle()

    def setCurrentIndex(self, index: Index, command: _Flag) -> None:
        if not index.isValid():
            return
        self._last_row = index.row()
        if self._is_focused:
            super().setCurrentIndex(index, _Flag.ClearAndSelect)
        super().select(QItemSelection(index, index), _Flag.ClearAndSelect)
        self.row_changed.emit(index.row())

    def select(self, what: QItemSelection | Index, command: _Flag) -> None:
        rows = what.indexes() if isinstance(what, QItemSelection) else [what]
        if command in (_Flag.Select, _Flag.Deselect) and len(rows) == 1 and rows[0].isValid():
            self._toggled(rows[0].row())
        elif command != _Flag.NoUpdate and (here := self._rows.index(self.row)).isValid():
            super().select(QItemSelection(here, here), _Flag.ClearAndSelect)
