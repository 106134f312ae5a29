"""A seat's cards in a game with open hands."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QMargins, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.view.measures import card_size
from oldmaid_qt.view.seats import Part, Seat
from oldmaid_qt.view.table import Row
from oldmaid_qt.widgets.controls.delegates import SmallCardDelegate
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import Look, look_of
from oldmaid_qt.widgets.paint.shapes import (
    draw_badge,
    draw_panel,
    draw_ring,
    inset,
    mirrored,
    part,
    smooth_painter,
)
from oldmaid_qt.widgets.paint.text import draw_name

_EDGE, _RADIUS = 7, 14


class OpenHand(TileView):
    """The list is the cards. Its owner's face is painted beside it, unless they sit behind it."""

    def __init__(self, parent: QWidget, row: Row, seat: Seat) -> None:
        self.cards = CardsModel()
        super().__init__(parent, self.cards, row.name)
        self._seat, self._face = seat, 0
        self.setItemDelegate(SmallCardDelegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard where it is.

    def show_row(self, row: Row, seat: Seat) -> None:
        self.words, self._seat = row.name, seat
        self.cards.set_rows(row.slots)

    def fit(self, width: int, height: int, *, has_face: bool) -> None:
        look = look_of(self)
        edge, around = look.px(_EDGE), 2 * look.px(SmallCardDelegate.GAP)
        self._face = min(height - 2 * edge, width // 4) if has_face else 0
        across, down = width - self._face - 2 * edge, height - 2 * edge
        card = QSize(*card_size(self.count, across, down, around, tallest=2.1))
        above = (down - self.use_tiles(card + QSize(around, around), across)) // 2
        left, right = (0, self._face) if self.isRightToLeft() else (self._face, 0)
        beside = QMargins(edge + left, edge + max(0, above), edge + right, edge)
        self.setViewportMargins(self.viewportMargins() + beside)

    def refresh(self) -> None:
        super().refresh()
        words = look_of(self).shown(self._seat.words)
        if self.accessibleDescription() != words:
            self.setAccessibleDescription(words)
        self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.Paint:
            return super().event(event)
        look = look_of(self)
        with smooth_painter(self) as painter:
            box = inset(self.rect(), look.px(2))
            if self._face or self.count:
                _draw_frame(painter, box, self._seat, look)
            if self._face:
                _draw_owner(painter, box, self._face + look.px(1), self._seat, look)
            if has_keys(self) and not self.count:
                draw_ring(painter, inset(box, look.px(4)), look.px(_RADIUS), look)
        return True


def _draw_frame(painter: QPainter, box: QRectF, seat: Seat, look: Look) -> None:
    """The frame is thick for whoever takes, and dashed for whoever holds out their cards."""
    theme, in_play = look.theme, seat.part in (Part.TAKING, Part.GIVING)
    edge = (theme.text if theme.spotlight else theme.accent) if in_play else theme.text
    thickness, dashed = look.unit * (3 if in_play else 1), seat.part is Part.GIVING
    draw_panel(painter, box, look.px(_RADIUS), theme.panel, edge, thickness, dashed=dashed)


def _draw_owner(painter: QPainter, box: QRectF, width: float, seat: Seat, look: Look) -> None:
    theme, inner = look.theme, inset(box, look.px(4))
    face = mirrored(QRectF(inner.x(), inner.y(), width, inner.height()), box, painter)
    animal = seat.player.face
    draw_art(painter, part(face, 0, 0, 1, 0.68), animal, mood=seat.mood, dim=theme.spotlight)
    name = look.shown(seat.name)
    draw_name(painter, part(face, 0.04, 0.68, 0.92, 0.32), name, look.font(15), theme.text)
    if seat.part is Part.SAFE:
        star = QRectF(0, 0, box.height() * 0.6, box.height() * 0.6)
        star.moveCenter(mirrored(inner.adjusted(width, 0, 0, 0), box, painter).center())
        draw_badge(painter, star, "icons/star", look)
