"""The animals at the table, as a list: they blink, and hop at a touch."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.friends import (
    BETWEEN_BLINKS_MS,
    BLINK_MS,
    BLINKS,
    EYES_OPEN,
    HOP_MS,
    Pose,
    friend_marks,
)
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.models.rows import Index, RowsModel, item_at
from oldmaid_qt.view.measures import RING, Tiles
from oldmaid_qt.view.seats import Seat
from oldmaid_qt.widgets.controls.delegates import TileDelegate
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw, draw_ring


class FriendsView(TileView):
    def __init__(self, parent: QWidget, words: Phrase) -> None:
        self.seats = RowsModel[Seat]()
        super().__init__(parent, self.seats, words)
        self.setItemDelegate(_FriendDelegate(self))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Left stays left.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard where it is.
        self.poses: Mapping[int, Pose] = {}  # By seat.
        self.tiles = Tiles(1, 1)
        self.blinking = self.hopping = -1
        self._blinks = 0
        self.blinker = QTimer(self, singleShot=True)
        self.blinker.timeout.connect(self._blink)
        self.hop = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=HOP_MS)
        self.hop.valueChanged.connect(lambda: self._repaint(self.hopping))
        self.hop.finished.connect(self._land)

    def fit(self, tiles: Tiles) -> None:
        self.tiles = tiles
        self.use_tiles(QSize(tiles.width, tiles.height), tiles.size[0])

    def row_of(self, seat: int | None) -> int | None:
        return next((row for row, s in enumerate(self.seats.rows) if s.number == seat), None)

    def pose(self, row: int) -> Pose:
        pose = self.poses.get(self.seats.rows[row].number, Pose())
        if row == self.blinking and pose.mood in EYES_OPEN:
            pose = pose._replace(mood="blink")
        return pose.hopping(self.hop.currentValue()) if row == self.hopping else pose

    def show_poses(self, poses: Mapping[int, Pose]) -> None:
        """They blink for a while afterward."""
        self.poses, self._blinks = poses, 0
        self.viewport().update()
        if look_of(self).has_scenery and not self.blinker.isActive():
            self.blinker.start(BETWEEN_BLINKS_MS - 400 * self.count % 1000)

    def hop_up(self, row: int) -> None:
        if look_of(self).motion:
            self._land()
            self.hopping = row
            self.hop.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self.blinker.stop()
        self.blinking = -1

    def _land(self) -> None:
        self.hop.stop()
        row, self.hopping = self.hopping, -1
        self._repaint(row)

    def _blink(self) -> None:
        before, self._blinks = self.blinking, self._blinks + 1
        self.blinking = self._blinks // 2 % max(1, self.count) if before < 0 else -1
        self._repaint(max(before, self.blinking))
        if self.blinking >= 0:
            self.blinker.start(BLINK_MS)
        elif self._blinks < 2 * BLINKS and look_of(self).has_scenery:
            self.blinker.start(BETWEEN_BLINKS_MS)

    def _repaint(self, row: int) -> None:
        self.viewport().update(self.visualRect(self.seats.index(row)))


class _FriendDelegate(TileDelegate):
    def __init__(self, view: FriendsView) -> None:
        super().__init__(view)
        self._friends = view

    def draw(self, painter: QPainter, box: QRect, index: Index, focused: bool, look: Look) -> None:
        pose, tiles = self._friends.pose(index.row()), self._friends.tiles
        draw(painter, friend_marks(item_at(index), pose, QRectF(box), tiles, look), look)
        if focused:
            draw_ring(painter, inset(box, look.px(RING)), look.px(18), look)
