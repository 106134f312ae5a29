"""Holds a row of cards for a list view."""

from oldmaid_qt.models.rows import RowsModel
from oldmaid_qt.view.cards import Slot


class CardsModel(RowsModel[Slot]):
    """A row is its place, whichever card lies there."""


class HandModel(CardsModel):
    """A row is its card, so the ring stays on it as others come and go."""

    def identity(self, row: int, item: Slot) -> object:
        return row if item.is_secret else item.faces  # A reader is told where a row comes in.
