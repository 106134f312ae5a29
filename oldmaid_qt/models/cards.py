"""Holds a row of cards for a list view."""

from PySide6.QtCore import QModelIndex

from oldmaid_qt.models.rows import RowsModel
from oldmaid_qt.view.cards import Slot


class CardsModel(RowsModel[Slot]):
    """A row is its place, whichever card lies there."""

    def grow_at_the_front(self, count: int) -> None:
        """Orca 48 counts a list again only if its first row is new."""
        if 0 < (held := len(self._entries)) < count:
            self.beginInsertRows(QModelIndex(), 0, count - held - 1)
            self._entries[:0] = self._entries[:1] * (count - held)
            self.endInsertRows()


class HandModel(CardsModel):
    """A row is its card, so the ring stays on it as others come and go."""

    def identity(self, row: int, item: Slot) -> object:
        return row if item.is_secret else item.faces  # A reader is told where a row comes in.
