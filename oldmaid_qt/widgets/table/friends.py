"""The animals at the table, as a list: they hold their cards, look, blink, and hop at a touch."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine import Pair
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.models.rows import Index, RowsModel, item_at
from oldmaid_qt.view.measures import Tiles
from oldmaid_qt.view.seats import Part, Seat
from oldmaid_qt.widgets.controls.delegates import TileDelegate
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.paint.cards import ASPECT, draw_back, draw_face, draw_stacked_pair
from oldmaid_qt.widgets.paint.figures import RAISED, RESTING, SEATED_HEIGHT, Figure, draw_tag
from oldmaid_qt.widgets.paint.kept import draw_kept
from oldmaid_qt.widgets.paint.look import Look, look_of
from oldmaid_qt.widgets.paint.shapes import RING, draw_badge, draw_panel, draw_ring, inset

_HOP, _HOP_MS = 9, 520
_BLINK_MS, _BETWEEN_BLINKS_MS, _BLINKS = 140, 2300, 20
_EYES_OPEN = ("calm", "left", "right", "down")
STANDING = (-12, -16, 124, 168)  # The box around an animal, in the lengths of its art.
_MOST_BACKS = 7
_NARROW = 120  # A seat no wider than this has no pairs beside it.


class Tag(NamedTuple):
    box: QRectF
    name: str
    cards: int | None  # How many they hold.

    def draw(self, painter: QPainter, look: Look) -> None:
        draw_tag(painter, self.box, self.name, look, count=self.cards)


class FriendsView(TileView):
    """`moods`, `busy_arms`, `without_cards`, `lit` and `called` pose the animals, by seat.

    The one who is `up` has left their seat to reach a card, and the foreground draws them.
    """

    def __init__(self, parent: QWidget, words: Phrase) -> None:
        self.seats = RowsModel[Seat]()
        super().__init__(parent, self.seats, words)
        self.setItemDelegate(_FriendDelegate(self))
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Left stays left.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard where it is.
        self.moods: Mapping[int, str] = {}
        self.shows_counts, self._tiles = False, Tiles(1, 1)
        self.busy_arms: set[tuple[int | None, int]] = set()  # A seat, and a side.
        self.without_cards: set[int | None] = set()
        self.lit: int | None = None
        self.called: int | None = None
        self.up: int | None = None
        self.blinking = self.hopping = -1
        self._blinks = 0
        self.blinker = QTimer(self, singleShot=True)
        self.blinker.timeout.connect(self._blink)
        self.hop = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_HOP_MS)
        self.hop.valueChanged.connect(lambda: self._repaint(self.hopping))
        self.hop.finished.connect(self._land)

    def fit(self, tiles: Tiles) -> None:
        self._tiles = tiles
        self.use_tiles(QSize(tiles.width, tiles.height), tiles.size[0])

    def row_of(self, seat: int | None) -> int | None:
        return next((row for row, s in enumerate(self.seats.rows) if s.number == seat), None)

    def figure(self, row: int, tile: QRect | None = None) -> Figure:
        """In the sheet's coordinates, unless a tile is given."""
        look, tile = look_of(self), tile or self.row_rect(row)
        edge, scale = tile.bottom() + 1 - self._tiles.foot, self._tiles.scale
        corner = QPointF(tile.center().x() - 50 * scale, edge - SEATED_HEIGHT * scale)
        return Figure(self.seats.rows[row].player, corner, scale, look.theme.spotlight)

    def tag(self, row: int, tile: QRect | None = None) -> Tag:
        """In the sheet's coordinates, unless a tile is given."""
        look, seat, tile = look_of(self), self.seats.rows[row], tile or self.row_rect(row)
        height = self._tiles.foot - look.px(8)
        box = QRectF(tile.left() + 2, tile.bottom() - look.px(1) - height, tile.width() - 4, height)
        count = seat.cards if self.shows_counts and seat.cards else None
        return Tag(box, look.shown(seat.name), count)

    def draw_standing(self, painter: QPainter, row: int, figure: Figure) -> None:
        """The whole animal, but for an arm that is busy."""
        look, seat, pose = look_of(self), self.seats.rows[row], self.pose(row)
        box = figure.box(*STANDING).toRect()
        kept = figure._replace(corner=-QPointF(*STANDING[:2]) * figure.scale)

        def draw(onto: QPainter) -> None:
            kept.draw_body(onto)
            _draw_upper_half(onto, kept, seat, pose, look)

        draw_kept(painter, box, ("standing", _shown(seat), pose, look), draw)

    def pose(self, row: int) -> _Pose:
        seat = self.seats.rows[row]
        lift = abs(math.sin(2 * math.pi * self.hop.currentValue())) if row == self.hopping else 0
        mood = self.moods.get(seat.number, seat.mood)
        return _Pose(
            mood="blink" if row == self.blinking and mood in _EYES_OPEN else mood,
            holds=seat.cards > 0 and seat.number not in self.without_cards,
            free_arms=tuple(s for s in (0, 1) if (seat.number, s) not in self.busy_arms),
            is_lit=seat.number == self.lit and not look_of(self).theme.spotlight,
            lift=round(lift * 3) * _HOP // 3,
        )

    def show_moods(self, moods: Mapping[int, str]) -> None:
        """They blink for a while afterward, and then the scene is still."""
        self.moods, self._blinks = moods, 0
        self.viewport().update()
        if look_of(self).has_scenery and not self.blinker.isActive():
            self.blinker.start(_BETWEEN_BLINKS_MS - 400 * self.count % 1000)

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
            self.blinker.start(_BLINK_MS)
        elif self._blinks < 2 * _BLINKS and look_of(self).has_scenery:
            self.blinker.start(_BETWEEN_BLINKS_MS)

    def _repaint(self, row: int) -> None:
        self.viewport().update(self.visualRect(self.seats.index(row)))


class _Pose(NamedTuple):
    mood: str
    holds: bool
    free_arms: tuple[int, ...]
    is_lit: bool
    lift: int  # In a few steps, so that a hop is made of kept pictures.


class _FriendDelegate(TileDelegate):
    def __init__(self, view: FriendsView) -> None:
        super().__init__(view)
        self._friends = view

    def draw(self, painter: QPainter, box: QRect, index: Index, focused: bool, look: Look) -> None:
        view, row = self._friends, index.row()
        seat: Seat = item_at(index)
        tile = QRect(QPoint(), box.size())
        figure, pose, is_up = view.figure(row, tile), view.pose(row), seat.number == view.up
        pose = pose._replace(is_lit=pose.is_lit and view.called is None)
        # The latest pairs, as many as there is room for. A child's place needs that for its toys.
        room = int((tile.width() / figure.scale / 2 - 78) / 28) + 1
        has_room = tile.width() > max(160 * figure.scale, look.px(_NARROW))
        pairs = seat.pairs[-min(room, 3 if view.shows_counts else 1) :] if has_room else ()

        def draw(onto: QPainter) -> None:
            if not is_up:
                _draw_friend(tile, figure, seat, pose, look, onto)
            _draw_pile(figure, pairs, look, onto)

        if seat.number == view.called:
            width = min(box.width(), round(150 * figure.scale))
            _draw_spotlight(painter, inset(box, (box.width() - width) / 2, 0).toRect(), look)
        draw_kept(painter, box, (_shown(seat), pairs, is_up or pose, figure.scale, look), draw)
        view.tag(row, box).draw(painter, look)
        if focused:
            draw_ring(painter, inset(box, look.px(RING)), look.px(18), look)


def _draw_friend(
    tile: QRect, seated: Figure, seat: Seat, pose: _Pose, look: Look, painter: QPainter
) -> None:
    figure, edge = seated._replace(corner=seated.at(0, -pose.lift)), seated.at(0, SEATED_HEIGHT).y()
    painter.save()
    painter.setClipRect(QRectF(0, 0, tile.width(), edge))
    if pose.is_lit:
        figure.draw_halo(painter, tile.width(), look)
    figure.draw_body(painter)
    painter.restore()
    _draw_upper_half(painter, figure, seat, pose, look)


def _shown(seat: Seat) -> tuple[object, ...]:
    return seat.player.face, seat.part, seat.cards, seat.faces


def _draw_spotlight(painter: QPainter, box: QRect, look: Look) -> None:
    """It must show from the back of a classroom."""
    theme = look.theme
    fill, edge = (None, theme.accent) if theme.spotlight else (theme.accent, theme.on_accent)
    draw_panel(painter, QRectF(box), look.px(16), fill, edge, look.px(4))


def _draw_upper_half(
    painter: QPainter, figure: Figure, seat: Seat, pose: _Pose, look: Look
) -> None:
    is_safe = seat.part is Part.SAFE
    spread = min(38, 14 + (8 if seat.faces else 4) * seat.cards)
    holding = [(50 + side * spread, 127) for side in (-1, 1)]
    spots = RAISED if is_safe else holding if pose.holds else RESTING
    paws = {side: figure.at(*spots[side]) for side in pose.free_arms}
    for side, paw in paws.items():
        figure.draw_arm(painter, side, paw)
    figure.draw_head(painter, pose.mood)
    if pose.holds:
        _draw_held_cards(painter, figure, seat, look)
    for side, paw in paws.items():
        figure.draw_paw(painter, side, paw)
    if is_safe:
        draw_badge(painter, figure.box(34, 99, 32, 32), "icons/star", look)


def _draw_held_cards(painter: QPainter, figure: Figure, seat: Seat, look: Look) -> None:
    count = len(seat.faces) or min(seat.cards, _MOST_BACKS)
    width = (34 if seat.faces else 26) * figure.scale
    step = min(26 if seat.faces else 10, 92 / count)
    for place in range(count):
        offset = place - (count - 1) / 2
        painter.save()
        painter.translate(figure.at(50 + offset * step, 133))
        painter.rotate(offset * min(8, 36 / count))
        card = QRectF(-width / 2, -width * ASPECT, width, width * ASPECT)
        if seat.faces:
            draw_face(painter, card, seat.faces[place], look)
        else:
            draw_back(painter, card, look)
        painter.restore()


def _draw_pile(figure: Figure, pairs: Sequence[Pair], look: Look, painter: QPainter) -> None:
    for place, pair in enumerate(pairs):
        draw_stacked_pair(painter, figure.box(102 + 28 * place, 104, 26, 26 * ASPECT), pair, look)
