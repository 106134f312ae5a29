"""A row of cards on the table, as a list."""

from __future__ import annotations

from PySide6.QtCore import QRect, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.cards import corner_radius
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.rows import SHAKE_MS, card_box, card_in_a_row, has_rims, shaking
from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.models.rows import Index, item_at
from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.measures import Tiles
from oldmaid_qt.view.table import Row
from oldmaid_qt.widgets.controls.delegates import TileDelegate
from oldmaid_qt.widgets.controls.focus import News, has_keys
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw, draw_ring
from oldmaid_qt.widgets.paint.shapes import smooth_painter


class CardRow(TileView):
    def __init__(self, parent: QWidget, cards: CardsModel, shown: Row) -> None:
        super().__init__(parent, cards, shown.name)
        self.cards, self.shown, self.delegate = cards, shown, _CardDelegate(self)
        self.setItemDelegate(self.delegate)
        self.shake = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=SHAKE_MS)
        self.shake.valueChanged.connect(self._shake_to)

    def show_row(self, shown: Row, *, is_held: bool) -> None:
        self.shown, self.words = shown, shown.name
        self.delegate.invites = shown.is_awaited and not is_held
        self.cards.set_rows(shown.slots)

    def grow_behind_news(self, count: int) -> None:
        if isinstance(self.window().focusWidget(), News) and count > self.count > 0:
            row = self.row
            self.cards.grow_at_the_front(count)
            self.go_to(row)

    def shake_heads(self) -> None:
        """Those of its cards that have just failed to pair."""
        if look_of(self).motion and any(slot.refuses for slot in self.cards.rows):
            self.shake.stop()
            self.shake.start()

    def _shake_to(self, share: float) -> None:
        self.delegate.shaken = share
        self.viewport().update()

    def fit(self, tiles: Tiles) -> None:
        self.delegate.tiles = tiles
        self.use_tiles(QSize(tiles.width, tiles.height), tiles.size[0])

    def card_rect(self, row: int) -> QRectF:
        return self.delegate.card_box(self.row_rect(row))

    def hold_back(self, row: int, in_flight: bool) -> None:
        rows = self.delegate.in_flight
        (rows.add if in_flight else rows.discard)(row)
        self.viewport().update(self.visualRect(self.cards.index(row)))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Tab may stop at a row with no cards, and must be seen to."""
        super().paintEvent(event)
        if not self.count and has_keys(self) and self.delegate.shows_ring:
            with smooth_painter(self.viewport()) as painter:
                place = self.delegate.card_box(self.viewport().rect())
                draw_ring(painter, place, corner_radius(place), look_of(self))


class _CardDelegate(TileDelegate):
    def __init__(self, view: TileView) -> None:
        super().__init__(view)
        self.tiles = Tiles(1, 1)
        self.invites = False  # The game is waiting for one of these cards.
        self.shows_ring = False
        self.shaken = 0.0  # The share of a shake's time that has gone.
        self.in_flight: set[int] = set()

    def card_box(self, tile: QRect) -> QRectF:
        return card_box(QRectF(tile), self.tiles, look_of(self._view))

    def draw(self, painter: QPainter, box: QRect, index: Index, focused: bool, look: Look) -> None:
        slot: Slot = item_at(index)
        if index.row() in self.in_flight:
            return
        card = card_in_a_row(
            QRectF(box),
            self.tiles,
            slot,
            look,
            invites=self.invites,
            has_rim=self.invites and not self.shows_ring,  # Rims would hide the ring.
            is_ringed=focused and (self.shows_ring or (self.invites and not has_rims(look))),
            is_pointed_at=index.row() == self._view.pointed_row,
        )
        is_shaking = slot.refuses and 0 < self.shaken < 1
        draw(painter, [shaking(card, QRectF(box), self.shaken)] if is_shaking else card, look)
