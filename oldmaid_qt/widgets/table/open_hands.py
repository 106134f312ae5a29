"""A seat's cards in a game with open hands."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.open_hands import RADIUS, face_width, frame_marks, open_tiles
from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.view.seats import Seat
from oldmaid_qt.view.table import Row
from oldmaid_qt.widgets.controls.delegates import SmallCardDelegate
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw, draw_ring
from oldmaid_qt.widgets.paint.shapes import smooth_painter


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
        self._face = face_width(width, height, look) if has_face else 0
        tiles, box = open_tiles(width, height, self._face, self.count, look)
        self.use_tiles(QSize(tiles.width, tiles.height), box.width)
        before, after = box.x, width - box.x - box.width
        left, right = (after, before) if self.isRightToLeft() else (before, after)
        self.setViewportMargins(left, box.y, right, min(box.y, height - box.y - box.height))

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
            draw(painter, frame_marks(QRectF(self.rect()), self._face, self._seat, look), look)
            if has_keys(self) and not self.count:
                draw_ring(painter, inset(self.rect(), look.px(6)), look.px(RADIUS), look)
        return True
