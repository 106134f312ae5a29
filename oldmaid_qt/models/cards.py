"""Holds a row of cards for a list view."""

from PySide6.QtCore import QModelIndex

from oldmaid_qt.models.rows import RowsModel
from oldmaid_qt.view.cards import Slot


class CardsModel(RowsModel[Slot]):
    """A row is its place, whichever card lies there."""

    def resize_around(self, row: int, count: int) -> None:
        """Rows come and go at the front, so that this one stays.

        Orca 48 says the window's title if the row that it has just left is gone, and counts a
        list again only if its first row is new.
        """
        if 0 < (held := len(self._entries)) < count:
            self.beginInsertRows(QModelIndex(), 0, count - held - 1)
            self._entries[:0] = self._entries[:1] * (count - held)
            self.endInsertRows()
        elif 0 < count <= row:
            self.beginRemoveRows(QModelIndex(), 0, row - count)
            del self._entries[: row - count + 1]
            self.endRemoveRows()


class HandModel(CardsModel):
    """A row is its card, so the ring stays on it as others come and go."""

    def identity(self, row: int, item: Slot) -> object:
        return row if item.is_secret else item.faces  # A reader is told where a row comes in.
