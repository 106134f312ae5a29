"""An animal at the table: how it holds its cards, its latest pairs, and its name."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.cards import back_marks, face_marks, stacked_pair
from oldmaid_qt.drawing.figures import RAISED, RESTING, Figure
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Clipped, Common, Group, Kept, Marks, Panel, Tag, badge, tag
from oldmaid_qt.view.measures import ASPECT, SEATED_HEIGHT, Tiles
from oldmaid_qt.view.seats import Part, Seat

HOP_MS = 520
BLINK_MS, BETWEEN_BLINKS_MS, BLINKS = 140, 2300, 20  # After so many, the scene is still.
EYES_OPEN = ("calm", "left", "right", "down")
STANDING = (-12, -16, 124, 168)  # The box around an animal, in the lengths of its art.
_HOP = 9
_MOST_BACKS = 7
_NARROW = 120  # A seat no wider than this has no pairs beside it.


class Pose(NamedTuple):
    mood: str = "calm"
    holds: bool = False  # Their cards are in their paws.
    free_arms: tuple[int, ...] = (0, 1)
    is_lit: bool = False
    is_called: bool = False  # A whole table of children is waiting for them.
    is_up: bool = False  # They have left their seat to reach a card, and are drawn in front.
    shows_count: bool = False
    lift: int = 0

    def hopping(self, share: float) -> Pose:
        """In a few steps, so that a hop is made of kept pictures."""
        return self._replace(lift=round(abs(math.sin(2 * math.pi * share)) * 3) * _HOP // 3)


def seated(seat: Seat, tile: QRectF, tiles: Tiles, look: Look) -> Figure:
    edge, scale = tile.bottom() - tiles.foot, tiles.scale
    corner = QPointF(tile.center().x() - 50 * scale, edge - SEATED_HEIGHT * scale)
    return Figure(seat.player, corner, scale, look.theme.spotlight)


def name_tag(seat: Seat, pose: Pose, tile: QRectF, tiles: Tiles, look: Look) -> Tag:
    height = tiles.foot - look.px(8)
    box = QRectF(tile.left() + 2, tile.bottom() - 1 - look.px(1) - height, tile.width() - 4, height)
    cards = seat.cards if pose.shows_count and seat.cards else None
    return tag(box, look.shown(seat.name), look, cards=cards)


def friend_marks(seat: Seat, pose: Pose, tile: QRectF, tiles: Tiles, look: Look) -> Marks:
    own = QRectF(QPointF(), tile.size())
    figure = seated(seat, own, tiles, look)
    # The latest pairs, as many as there is room for. A child's place needs that for its toys.
    room = int((own.width() / figure.scale / 2 - 78) / 28) + 1
    has_room = own.width() > max(160 * figure.scale, look.px(_NARROW))
    pairs = seat.pairs[-min(room, 3 if pose.shows_count else 1) :] if has_room else ()

    def make() -> Marks:
        drawn = [] if pose.is_up else _behind_the_table(own, figure, seat, pose, look)
        for place, pair in enumerate(pairs):
            box = figure.box(102 + 28 * place, 104, 26, 26 * ASPECT)
            draw = partial(stacked_pair, box, pair, look)
            drawn.append(Common(("pair", pair, box.x(), box.y(), figure.scale), draw))
        return drawn

    state = (_shown(seat, pose), pairs, pose.is_up or pose, figure.scale)
    spotlights = [_spotlight(tile, figure.scale, look)] if pose.is_called else []
    return [*spotlights, Kept(tile, state, make), name_tag(seat, pose, tile, tiles, look)]


def standing(figure: Figure, seat: Seat, pose: Pose, look: Look) -> Kept:
    """The whole animal, but for an arm that is busy."""
    own = figure._replace(corner=-QPointF(*STANDING[:2]) * figure.scale)
    state = ("standing", _shown(seat, pose), pose)
    return Kept(
        figure.box(*STANDING), state, lambda: [own.body(), *_upper_half(own, seat, pose, look)]
    )


def _behind_the_table(tile: QRectF, sitter: Figure, seat: Seat, pose: Pose, look: Look) -> Marks:
    figure, edge = sitter._replace(corner=sitter.at(0, -pose.lift)), sitter.at(0, SEATED_HEIGHT).y()

    def body() -> Marks:
        halo = figure.halo(tile.width(), look) if pose.is_lit else []
        return [Clipped(QRectF(0, 0, tile.width(), edge), [*halo, figure.body()])]

    state = ("body", _place(figure), seat.player.animal, pose.is_lit, tile.width(), edge)
    return [Common(state, body), *_upper_half(figure, seat, pose, look)]


def _place(figure: Figure) -> tuple[float, float, float]:
    return figure.corner.x(), figure.corner.y(), figure.scale


def _shown(seat: Seat, pose: Pose) -> tuple[object, ...]:
    held = (seat.cards, seat.faces) if pose.holds else None
    return seat.player.face, seat.part is Part.SAFE, held


def _spotlight(tile: QRectF, scale: float, look: Look) -> Panel:
    """It must show from the back of a classroom."""
    theme, box = look.theme, inset(tile, max(0, tile.width() - round(150 * scale)) // 2, 0)
    fill, edge = (None, theme.accent) if theme.spotlight else (theme.accent, theme.on_accent)
    return Panel(box, look.px(16), fill, edge, look.px(4))


def _upper_half(figure: Figure, seat: Seat, pose: Pose, look: Look) -> Marks:
    is_safe = seat.part is Part.SAFE
    spread = min(38, 14 + (8 if seat.faces else 4) * seat.cards)
    holding = [(50 + side * spread, 127) for side in (-1, 1)]
    spots = RAISED if is_safe else holding if pose.holds else RESTING
    paws = [(side, figure.at(*spots[side])) for side in pose.free_arms]
    place = _place(figure)
    limbs = (place, seat.player.animal, pose.free_arms, *spots)
    cards = Common(("held", place, seat.cards, seat.faces), lambda: _held_cards(figure, seat, look))
    return [
        Common(("arms", limbs), lambda: [line for paw in paws for line in figure.arm(*paw)]),
        figure.head(pose.mood),
        *[cards] * pose.holds,
        Common(("paws", limbs), lambda: [figure.paw(*paw) for paw in paws]),
        *(badge(figure.box(34, 99, 32, 32), "icons/star", look) if is_safe else ()),
    ]


def _held_cards(figure: Figure, seat: Seat, look: Look) -> Marks:
    count = len(seat.faces) or min(seat.cards, _MOST_BACKS)
    width = (34 if seat.faces else 26) * figure.scale
    step = min(26 if seat.faces else 10, 92 / count)
    box = QRectF(-width / 2, -width * ASPECT, width, width * ASPECT)
    back: Marks = [Common(("back", width), lambda: back_marks(box, look))]
    cards = [face_marks(box, face, look) for face in seat.faces] or [back] * count
    offsets = (place - (count - 1) / 2 for place in range(count))
    return [
        Group(card, figure.at(50 + offset * step, 133), offset * min(8, 36 / count))
        for card, offset in zip(cards, offsets, strict=True)
    ]
