"""The list views: how each sizes and draws its rows."""

from __future__ import annotations

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QListView, QWidget

from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.models.lines import LinesModel
from oldmaid_qt.models.players import PlayersModel
from oldmaid_qt.widgets.controls.button import Words
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint import seats
from oldmaid_qt.widgets.paint.cards import ASPECT, corner_radius, draw_slot
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import RING, draw_badge, draw_panel, draw_ring, inset
from oldmaid_qt.widgets.paint.text import START, draw_text, text_height

_FINGERTIP = 56  # With the room around it, a card is then a target of more than 64 pixels.


class CardsView(TileView):
    """Cards as large as their room allows. They wrap before they get smaller than a fingertip."""

    def __init__(
        self, parent: QWidget, cards: CardsModel, words: Words, *, numbered: bool = False
    ) -> None:
        super().__init__(parent, cards, words)
        self.cards = cards
        self._foot = 20 if numbered else 0  # The place's number goes under a card, never on it.
        self.invites = False  # The game is waiting for one of these cards.
        self.points = False  # A hand points at the current one.
        self.tallest_row = 0  # Where something else must stay in view with a row of cards.
        self._held_back: set[int] = set()

    def hold_back(self, row: int, in_flight: bool) -> None:
        (self._held_back.add if in_flight else self._held_back.discard)(row)
        self.viewport().update(self.visualRect(self.cards.index(row)))

    def card_rect(self, row: int) -> QRectF:
        return self.card_box(self.row_rect(row))

    def fit(self, width: int, height: int) -> int:
        """Aim to fill this room, and return the height that the cards need."""
        look, count = look_of(self), max(1, self.count)
        around, foot = 2 * look.px(RING), look.px(self._foot)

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

    def card_box(self, tile: QRect) -> QRectF:
        look = look_of(self)
        return inset(tile, look.px(RING)).adjusted(0, 0, 0, -look.px(self._foot))

    def draw_tile(
        self, painter: QPainter, box: QRect, row: int, focused: bool, pointed: bool
    ) -> None:
        look, card, slot = look_of(self), self.card_box(box), self.cards.rows[row]
        if pointed and not focused:
            card.translate(0, -look.px(4))
        if self.invites and not look.theme.spotlight:
            glow, radius = inset(card, -look.px(3)), corner_radius(card) + look.px(2)
            draw_panel(painter, glow, radius, None, look.theme.accent, look.px(2), dashed=True)
        if row not in self._held_back:
            draw_slot(painter, card, slot, self.cards.rules, look, lit=focused)
        if focused:
            draw_ring(painter, card, corner_radius(card), look)
        if self.points and row == self.row and not look.theme.spotlight:
            size = card.width() * 0.46
            badge = QRectF(card.right() - size * 0.92, card.bottom() - size * 0.92, size, size)
            draw_badge(painter, badge, "icons/hand", look)
        if slot.numbered:
            foot = QRectF(
                box.x(), box.bottom() - look.px(self._foot), box.width(), look.px(self._foot)
            )
            draw_text(painter, foot, str(row + 1), look.font(15, bold=focused), look.theme.text)


class PlayersView(TileView):
    def __init__(self, parent: QWidget, players: PlayersModel, words: Words) -> None:
        super().__init__(parent, players, words)
        self.players = players

    def heightForWidth(self, width: int) -> int:
        look, count = look_of(self), max(1, self.count)
        rows = -(-count // max(1, (width - 1) // look.px(106)))
        tile = min((width - 1) // -(-count // rows), look.px(520))
        return self.use_tiles(QSize(tile, look.px(94)), width)

    def draw_tile(
        self, painter: QPainter, box: QRect, row: int, focused: bool, pointed: bool
    ) -> None:
        look = look_of(self)
        body = inset(box, look.px(RING)) if focused else inset(box, look.px(3), look.px(RING))
        painter.setLayoutDirection(QGuiApplication.layoutDirection())  # Only their order is fixed.
        seats.draw_seat(painter, body, self.players.rows[row], look)
        if focused:
            draw_ring(painter, body, look.px(seats.RADIUS), look)


class LinesView(TileView):
    def __init__(self, parent: QWidget, words: Words) -> None:
        self.lines = LinesModel()
        super().__init__(parent, self.lines, words)
        self._heights: list[int] = []
        self.lit: int | None = None  # The sentence that is being read aloud.
        self.setFlow(QListView.Flow.TopToBottom)
        self.setWrapping(False)

    def heightForWidth(self, width: int) -> int:
        look = look_of(self)
        font, room = look.font(20, bold=False), width - 2 * look.px(RING + 10)
        texts = map(self.lines.name, range(self.count))
        self._heights = [text_height(font, text, room) + look.px(2 * RING + 8) for text in texts]
        self.tile = QSize(width, 0)
        self.scheduleDelayedItemsLayout()
        return sum(self._heights)

    def tile_size(self, row: int) -> QSize:
        return QSize(self.tile.width(), self._heights[row] if row < len(self._heights) else 0)

    def draw_tile(
        self, painter: QPainter, box: QRect, row: int, focused: bool, pointed: bool
    ) -> None:
        look = look_of(self)
        theme, body = look.theme, inset(box, look.px(RING))
        ink = theme.on_accent if row == self.lit else theme.on_caption if focused else theme.text
        if focused or row == self.lit:
            draw_panel(
                painter, body, look.px(10), theme.accent if row == self.lit else theme.caption
            )
        if focused:
            draw_ring(painter, body, look.px(10), look)
        font = look.font(20, bold=False)
        draw_text(painter, inset(body, look.px(10), 0), self.lines.name(row), font, ink, START)
