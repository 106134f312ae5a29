"""The base of every list model: plain rows, changed in place."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from oldmaid_qt.narration.text import Text

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class RowsModel(QAbstractListModel, Generic[Row]):
    """Inserts and removes rows. A reset would lose the current row, and silence a reader."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def words(self, row: int) -> Text:
        """What a screen reader and the game's voice call this row."""
        raise NotImplementedError

    def name(self, row: int) -> str:
        return self.words(row).shown

    def text(self, row: int) -> str:
        return self.name(row)

    def identity(self, row: int, item: Row) -> object:
        """What makes a row the same one after a change: by default, its place."""
        return row

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        roles = {
            Qt.ItemDataRole.DisplayRole.value: self.text,
            Qt.ItemDataRole.AccessibleTextRole.value: self.name,
        }
        return roles[role](index.row()) if role in roles and index.isValid() else None

    def set_rows(self, rows: Sequence[Row]) -> None:
        old, new = ([self.identity(*pair) for pair in enumerate(r)] for r in (self.rows, rows))
        edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        for edit, start, stop, new_start, new_stop in reversed(edits):
            if edit in ("replace", "delete"):
                self.beginRemoveRows(_ROOT, start, stop - 1)
                del self.rows[start:stop]
                self.endRemoveRows()
            if edit in ("replace", "insert"):
                self.beginInsertRows(_ROOT, start, start + new_stop - new_start - 1)
                self.rows[start:start] = rows[new_start:new_stop]
                self.endInsertRows()
        if self.rows != list(rows):
            self.rows = list(rows)
            self.refresh()

    def refresh(self) -> None:
        if self.rows:
            self.dataChanged.emit(self.index(0), self.index(len(self.rows) - 1))
