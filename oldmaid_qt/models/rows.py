"""The base of every list model: plain rows, changed in place."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from oldmaid_qt.language.phrases import NOTHING, Language, Phrase, Text

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()

# A delegate draws a row's item. A reader and the voice get that same item's words.
ITEM_ROLE = Qt.ItemDataRole.UserRole.value
WORDS_ROLE = ITEM_ROLE + 1
_NAME_ROLES = (Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.AccessibleTextRole.value)


class Worded(Protocol):
    @property
    def words(self) -> Phrase: ...


Row = TypeVar("Row", bound=Worded)


class Boxed:
    """Qt would unpack a tuple into a list on its way through a role."""

    def __init__(self, value: Any) -> None:
        self.value = value


def item_at(index: Index) -> Any:
    return index.data(ITEM_ROLE).value


def words_at(index: Index) -> Text:
    words: Text = index.data(WORDS_ROLE).value
    return words


class RowsModel(QAbstractListModel, Generic[Row]):
    """Inserts and removes rows. A reset would lose the current row, and silence a reader.

    Its rows have no words until it is given a language.
    """

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[tuple[Row, Text]] = []
        self._language: Language | None = None

    @property
    def rows(self) -> list[Row]:
        return [item for item, _ in self._entries]

    def identity(self, row: int, item: Row) -> object:
        """What makes a row the same one after a change: by default, its place."""
        return row

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        item, words = self._entries[index.row()]
        if role in _NAME_ROLES:
            return words.shown
        return Boxed(item) if role == ITEM_ROLE else Boxed(words) if role == WORDS_ROLE else None

    def set_language(self, language: Language) -> None:
        if language is not self._language:
            self._language = language
            self.set_rows(self.rows)

    def set_rows(self, rows: Sequence[Row]) -> None:
        language = self._language
        entries = [(item, item.words(language) if language else NOTHING) for item in rows]
        old, new = ([self.identity(*pair) for pair in enumerate(r)] for r in (self.rows, rows))
        for edit, start, stop, new_start, new_stop in reversed(_edits(old, new)):
            if edit in ("replace", "delete"):
                self.beginRemoveRows(_ROOT, start, stop - 1)
                del self._entries[start:stop]
                self.endRemoveRows()
            if edit in ("replace", "insert"):
                self.beginInsertRows(_ROOT, start, start + new_stop - new_start - 1)
                self._entries[start:start] = entries[new_start:new_stop]
                self.endInsertRows()
        changed = [row for row, entry in enumerate(entries) if entry != self._entries[row]]
        self._entries = entries
        if changed:
            self.dataChanged.emit(self.index(changed[0]), self.index(changed[-1]))


def _edits(old: list[object], new: list[object]) -> Sequence[tuple[str, int, int, int, int]]:
    if old == new:
        return []
    return SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
