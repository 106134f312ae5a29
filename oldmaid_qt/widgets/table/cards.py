"""A row of cards on the table: fanned, lifted when chosen, and rimmed while one is awaited."""

from __future__ import annotations

import math

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.models.rows import Index, item_at
from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.measures import Tiles
from oldmaid_qt.view.table import Row
from oldmaid_qt.widgets.controls.delegates import TileDelegate
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.cards import corner_radius, draw_slot
from oldmaid_qt.widgets.paint.kept import draw_kept
from oldmaid_qt.widgets.paint.look import Look, look_of
from oldmaid_qt.widgets.paint.shapes import (
    RING,
    draw_badge,
    draw_panel,
    draw_ring,
    inset,
    smooth_painter,
)
from oldmaid_qt.widgets.paint.text import draw_text

_MOST_TILT, _MOST_SWING, _SHAKE_MS = 3.0, 8.0, 700

Placed = tuple[Slot, QRectF]


class CardRow(TileView):
    def __init__(self, parent: QWidget, cards: CardsModel, shown: Row) -> None:
        super().__init__(parent, cards, shown.name)
        self.cards, self.shown, self.delegate = cards, shown, _CardDelegate(self)
        self.setItemDelegate(self.delegate)
        self.shake = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_SHAKE_MS)
        self.shake.valueChanged.connect(self._shake_to)

    @property
    def placed(self) -> list[Placed]:
        rows = () if self.isHidden() else self.cards.rows
        return [(slot, self.card_rect(row)) for row, slot in enumerate(rows)]

    def show_row(self, shown: Row, *, is_held: bool) -> None:
        self.shown, self.words = shown, shown.name
        self.delegate.invites = shown.is_awaited and not is_held
        self.cards.set_rows(shown.slots)

    def shake_heads(self) -> None:
        """Those of its cards that have just failed to pair."""
        if look_of(self).motion and any(slot.refuses for slot in self.cards.rows):
            self.shake.stop()
            self.shake.start()

    def _shake_to(self, share: float) -> None:
        self.delegate.swing = _MOST_SWING * math.sin(6 * math.pi * share) * (1 - share)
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
    """Every card that may be touched has the same rim, so that none gives an answer away."""

    def __init__(self, view: TileView) -> None:
        super().__init__(view)
        self.tiles = Tiles(1, 1)
        self.invites = False  # The game is waiting for one of these cards.
        self.shows_ring = False
        self.swing = 0.0  # In degrees, of a card that refuses.
        self.in_flight: set[int] = set()

    def card_box(self, tile: QRect) -> QRectF:
        look = look_of(self._view)
        card = inset(tile, look.px(RING)).adjusted(0, 0, 0, -self.tiles.foot)
        return (
            inset(card, card.width() * 0.03, card.height() * 0.03)
            if self._is_fanned(look)
            else card
        )

    def _is_fanned(self, look: Look) -> bool:
        return self.tiles.rows == 1 and not look.large_print

    def draw(self, painter: QPainter, box: QRect, index: Index, focused: bool, look: Look) -> None:
        view, row, foot = self._view, index.row(), self.tiles.foot
        slot: Slot = item_at(index)
        if row in self.in_flight:
            return
        is_fanned, has_no_rims = self._is_fanned(look), look.theme.spotlight or look.large_print
        tilt = _MOST_TILT * (2 * (slot.place - 1) / (slot.out_of - 1) - 1) if slot.out_of > 1 else 0
        tilt = -tilt if view.isRightToLeft() else tilt
        is_ringed = focused and (self.shows_ring or (has_no_rims and self.invites))
        is_lifted = is_fanned and (slot.chosen or row == view.pointed_row)
        invites = self.invites and not has_no_rims
        has_rim = invites and not self.shows_ring  # Rims would hide the ring.

        def draw(onto: QPainter) -> None:
            card = self.card_box(box)
            card = inset(card, -card.width() * 0.03, -card.height() * 0.03) if is_lifted else card
            card.moveCenter(QPointF())
            onto.translate(box.width() / 2, (box.height() - foot) / 2)
            onto.rotate(tilt if is_fanned and not is_lifted else 0)
            _draw_card(onto, card, slot, look, has_rim=has_rim, is_ringed=is_ringed)
            if invites and is_ringed and not slot.faces:
                size = card.width() * 0.44
                badge = QRectF(card.right() - size * 1.04, card.bottom() - size * 1.04, size, size)
                draw_badge(onto, badge, "icons/hand", look)

        state = (slot._replace(place=0, out_of=0), tilt, is_ringed, has_rim, is_lifted, is_fanned)
        if slot.refuses and self.swing:
            hinge = QPointF(box.center().x(), box.bottom())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(hinge)
            painter.rotate(self.swing)
            painter.translate(-hinge)
        draw_kept(painter, box, (*state, invites, foot, look), draw)
        if foot:  # The place's number goes under a card. On it, it would pass for a rank.
            under = QRectF(box.x(), box.bottom() + 1 - foot, box.width(), foot)
            draw_text(painter, under, str(slot.place), look.font(13, bold=focused), look.theme.text)


def _draw_card(
    painter: QPainter, card: QRectF, slot: Slot, look: Look, *, has_rim: bool, is_ringed: bool
) -> None:
    if has_rim:
        rim = look.px(RING - 2)
        draw_panel(painter, inset(card, -rim), corner_radius(card) + rim, look.theme.accent)
    draw_slot(painter, card, slot, look, lit=is_ringed)
    if is_ringed:
        draw_ring(painter, card, corner_radius(card), look)
