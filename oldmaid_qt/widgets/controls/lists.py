"""The list views: how each sizes its rows."""

from __future__ import annotations

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListView, QWidget

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.models.lines import LinesModel
from oldmaid_qt.view.measures import ASPECT, RING, Room, card_tiles
from oldmaid_qt.widgets.controls.delegates import CardDelegate, LineDelegate
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.look import look_of


class CardsView(TileView):
    """Cards that are only looked at."""

    def __init__(self, parent: QWidget, cards: CardsModel, words: Phrase) -> None:
        super().__init__(parent, cards, words)
        self.cards = cards
        self.setItemDelegate(CardDelegate(self))

    def fit(self, width: int, height: int) -> int:
        """Aim to fill this room, and return the height that the cards need."""
        look = look_of(self)
        tiles = card_tiles(Room(width, height, look.unit, look.zoom), self.count, width, height)
        return self.use_tiles(QSize(tiles.width, tiles.height), width)

    def heightForWidth(self, width: int) -> int:
        """Someone who asked for larger cards gets them, however many rows that takes."""
        look = look_of(self)
        if not look.large_print:
            return self.fit(width, look.px(120))
        card, around = look.px(88), 2 * look.px(RING)
        return self.use_tiles(QSize(card + around, int(card * ASPECT) + around), width)


class LinesView(TileView):
    def __init__(self, parent: QWidget, words: Phrase) -> None:
        self.lines = LinesModel()
        super().__init__(parent, self.lines, words)
        self._delegate = LineDelegate(self)
        self.setItemDelegate(self._delegate)
        self.setFlow(QListView.Flow.TopToBottom)
        self.setWrapping(False)

    def heightForWidth(self, width: int) -> int:
        self.tile = QSize(width, 0)
        self.scheduleDelayedItemsLayout()
        return sum(self._delegate.height_of(self.lines.index(row)) for row in range(self.count))
