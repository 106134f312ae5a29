"""The list views: how each sizes its rows."""

from __future__ import annotations

from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QListView, QWidget

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.models.lines import LinesModel
from oldmaid_qt.models.players import PlayersModel
from oldmaid_qt.widgets.controls.delegates import CardDelegate, LineDelegate, SeatDelegate
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.cards import ASPECT
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import RING

_FINGERTIP = 56  # With the room around it, a card is then a target of more than 64 pixels.


class CardsView(TileView):
    """Cards as large as their room allows. They wrap before they get smaller than a fingertip."""

    def __init__(
        self, parent: QWidget, cards: CardsModel, words: Phrase, *, numbered: bool = False
    ) -> None:
        super().__init__(parent, cards, words)
        self.cards = cards
        self.delegate = CardDelegate(self, foot=20 if numbered else 0)
        self.setItemDelegate(self.delegate)
        self.tallest_row = 0  # Where something else must stay in view with a row of cards.

    def hold_back(self, row: int, in_flight: bool) -> None:
        rows = self.delegate.in_flight
        (rows.add if in_flight else rows.discard)(row)
        self.viewport().update(self.visualRect(self.cards.index(row)))

    def card_rect(self, row: int) -> QRectF:
        return self.delegate.card_box(self.row_rect(row))

    def fit(self, width: int, height: int) -> int:
        """Aim to fill this room, and return the height that the cards need."""
        look, count = look_of(self), max(1, self.count)
        around, foot = 2 * look.px(RING), look.px(self.delegate.foot)

        def card_width(rows: int) -> float:
            across = (width - 1) // -(-count // rows) - around
            return min(across, (height // rows - around - foot) / ASPECT)

        # Someone who asked for larger cards gets them, however many rows that takes.
        least = look.px(88) if look.zoom > 1 else max(_FINGERTIP, look.px(48))
        card = int(max(least, *map(card_width, range(1, 5))))
        if self.tallest_row:
            card = min(card, max(2 * _FINGERTIP, int((self.tallest_row - around - foot) / ASPECT)))
        return self.use_tiles(QSize(card + around, int(card * ASPECT) + around + foot), width)

    def heightForWidth(self, width: int) -> int:
        return self.fit(width, look_of(self).px(120))


class PlayersView(TileView):
    def __init__(self, parent: QWidget, players: PlayersModel, words: Phrase) -> None:
        super().__init__(parent, players, words)
        self.setItemDelegate(SeatDelegate(self))

    def heightForWidth(self, width: int) -> int:
        look, count = look_of(self), max(1, self.count)
        rows = -(-count // max(1, (width - 1) // look.px(106)))
        tile = min((width - 1) // -(-count // rows), look.px(520))
        return self.use_tiles(QSize(tile, look.px(94)), width)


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
