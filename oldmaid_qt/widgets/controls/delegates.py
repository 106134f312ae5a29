"""Draws the rows of the lists, from nothing but what a row's roles hold."""

from __future__ import annotations

from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.cards import corner_radius, slot_marks
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.open_hands import GAP
from oldmaid_qt.models.rows import Index, item_at, words_at
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw, draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel
from oldmaid_qt.widgets.paint.text import START, draw_text, text_height


class TileDelegate(QStyledItemDelegate):
    def __init__(self, view: TileView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.tile

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(view.layoutDirection())
        focused = has_keys(view) and index.row() == view.row
        self.draw(painter, option.rect, index, focused, look_of(view))
        painter.restore()

    def draw(self, painter: QPainter, box: QRect, index: Index, focused: bool, look: Look) -> None:
        raise NotImplementedError


class CardDelegate(TileDelegate):
    def draw(self, painter: QPainter, box: QRect, index: Index, focused: bool, look: Look) -> None:
        card = inset(box, look.px(RING))
        draw(painter, slot_marks(card, item_at(index), look, lit=focused), look)
        if focused:
            draw_ring(painter, card, corner_radius(card), look)


class SmallCardDelegate(TileDelegate):
    """The cards stand too close for the ring to go around one, so it lies on the card's edge."""

    def draw(self, painter: QPainter, box: QRect, index: Index, focused: bool, look: Look) -> None:
        card = inset(box, look.px(GAP))
        if focused:
            draw_panel(painter, QRectF(box), corner_radius(card), look.theme.ring)
            card = inset(box, look.px(RING / 2 + GAP))
        draw(painter, slot_marks(card, item_at(index), look, lit=focused), look)


class LineDelegate(TileDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        is_placed = self._view.tile.width() > 1
        return QSize(self._view.tile.width(), self.height_of(index) if is_placed else 0)

    def height_of(self, index: Index) -> int:
        look = look_of(self._view)
        font, room = look.font(20, bold=False), self._view.tile.width() - 2 * look.px(RING + 10)
        return text_height(font, words_at(index).shown, max(1, room)) + look.px(2 * RING + 8)

    def draw(self, painter: QPainter, box: QRect, index: Index, focused: bool, look: Look) -> None:
        theme, body, lit = look.theme, inset(box, look.px(RING)), item_at(index).lit
        ink = theme.on_accent if lit else theme.on_caption if focused else theme.text
        if focused or lit:
            draw_panel(painter, body, look.px(10), theme.accent if lit else theme.caption)
        if focused:
            draw_ring(painter, body, look.px(10), look)
        font = look.font(20, bold=False)
        draw_text(painter, inset(body, look.px(10), 0), words_at(index).shown, font, ink, START)
