"""The picture of an ending: its stars in the middle, and everyone else around."""

from __future__ import annotations

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.decks.art import maid_art
from oldmaid_qt.drawing.boxes import part
from oldmaid_qt.drawing.cards import face_marks, visitor
from oldmaid_qt.drawing.figures import HEIGHT, RAISED, Figure
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Group, Kept, Marks, Picture, badge, tag
from oldmaid_qt.engine import Ended, Rank
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.people.players import is_a_small_child
from oldmaid_qt.view.measures import ASPECT
from oldmaid_qt.view.seats import Seat

_WIDTH, _HEIGHT = 300, 200  # Of the art.
_HEROS_SHARE = 0.64
_RIDERS = 200  # The width that several stars share.
_WAIST = 150  # The line that they stand behind.
_MOST_IN_A_ROW = 4
_CELL = 146  # The width that a figure needs, with its arms up.


def heros_box(box: QRectF) -> QRectF:
    scale = min(box.width() * _HEROS_SHARE / _WIDTH, box.height() / _HEIGHT)
    middle = QRectF(0, 0, _WIDTH * scale, _HEIGHT * scale)
    middle.moveCenter(box.center())
    return middle


def ending_marks(box: QRectF, scene: Scene, look: Look) -> Marks:
    return [*setting(box, scene, look), riders(box, scene, look)]


def setting(box: QRectF, scene: Scene, look: Look, mood: str = "calm") -> Marks:
    """All that stays where it is. `mood` is the look of the picture."""
    ending, end, middle = ending_of(scene), scene.event, heros_box(box)
    assert isinstance(end, Ended)
    # Nobody at the side is larger than a star.
    width = min(
        middle.left() - box.left(), middle.width() * max(0.22, 0.5 / len(ending.stars) ** 0.6)
    )
    top = middle.y() + (middle.y() - box.y()) / 2
    left, right = (
        QRectF(x, top, width, box.bottom() - top) for x in (middle.x() - width, middle.right())
    )
    safe = [Seat.of(scene, seat) for seat in scene.view.safe if seat not in ending.stars]
    if ending.is_a_visit and end.card.rank is Rank.OLD_MAID:  # She is here, and needs no card.
        drawn = [*_the_safe(left, safe[::2], look), *_the_safe(right, safe[1::2], look)]
    else:
        drawn = [*_the_safe(left, safe, look), *_the_holder(right, scene, end, look)]
    if look.is_decorated:
        drawn.append(Picture(middle, f"endings/{ending.name}-back", mood=mood))
    elif not (ending.is_a_visit or look.theme.spotlight):
        drawn.append(Picture(middle, "icons/star", look.theme.line))
    return drawn


def _the_holder(right: QRectF, scene: Scene, end: Ended, look: Look) -> Marks:
    """A small child who is left with her has her company, too."""
    drawn: Marks = []
    if not ending_of(scene).is_a_visit:
        holder = Seat.of(scene, end.loser)
        drawn = _with_name(_figure_in(part(right, 0, 0, 1, 0.62), holder, look), holder, look)
        right = part(right, 0, 0.64, 1, 0.36)
    if is_a_small_child(scene.players[end.loser]) and end.card.rank is Rank.OLD_MAID:
        return [*drawn, visitor(right, scene.view.rules, look, dim=look.theme.spotlight)]
    return [*drawn, *_last_cards(right, scene, end, look)]


def riders(whole: QRectF, scene: Scene, look: Look, mood: str = "calm") -> Group:
    """The stars, and what they ride in."""
    ending, dim, box = ending_of(scene), look.theme.spotlight, heros_box(whole)
    stars, own = [Seat.of(scene, seat) for seat in ending.stars], QRectF(QPointF(), box.size())
    figures = _figures_of(stars, own, look, left=45 if ending.is_a_visit else 100)

    def make() -> Marks:
        drawn: Marks = []
        for figure in figures:
            drawn += figure.whole("happy", RAISED)
            if dim and not ending.is_a_visit:
                drawn += badge(figure.box(30, 102, 40, 40), "icons/star", look)
        if ending.is_a_visit:
            guest = part(own, 150 / _WIDTH, 25 / _HEIGHT, 140 / _WIDTH, 160 / _HEIGHT)
            drawn.append(visitor(guest, scene.view.rules, look, dim=dim))
        if look.is_decorated:
            drawn.append(Picture(own, f"endings/{ending.name}-front", mood=mood))
        return drawn

    faces = tuple(star.player.face for star in stars)
    drawn: Marks = [Kept(own, (ending.name, faces, scene.view.rules, mood), make)]
    for star, figure in zip(stars, figures, strict=True):
        name = figure.box(-4, 100, 108, 30)
        name.setHeight(min(look.text_px(30), name.height()))
        if len(stars) <= _MOST_IN_A_ROW:
            name.moveBottom(own.bottom())
        drawn.append(tag(name, look.shown(star.name), look, 20))
    return Group(drawn, QPointF(box.topLeft().toPoint()))


def _figures_of(stars: Sequence[Seat], box: QRectF, look: Look, left: float) -> list[Figure]:
    """In one row, or in two with the back one first. `left` is where a lone one stands."""
    unit, in_front = box.width() / _WIDTH, len(stars)
    in_front = in_front if in_front <= _MOST_IN_A_ROW else -(-in_front // 2)
    behind, size = len(stars) - in_front, min(1.0, _RIDERS / in_front / 108)
    figures: list[Figure] = []
    for count, lift in ((behind, 125), (in_front, 0)):
        for place in range(count):
            across = left + 50 + ((place - (count - 1) / 2) * 108 - 50) * size
            corner = box.topLeft() + QPointF(across, _WAIST - (115 + lift) * size) * unit
            player = stars[len(figures)].player
            figures.append(Figure(player, corner, size * unit, look.theme.spotlight))
    return figures


def _the_safe(box: QRectF, seats: Sequence[Seat], look: Look) -> Marks:
    drawn: Marks = []
    columns = 1 if len(seats) < 3 else 2
    rows = max(1, math.ceil(len(seats) / columns))
    height = min(0.62, 1 / rows)
    for place, seat in enumerate(seats):
        row, column = divmod(place, columns)
        top = (1 - rows * height) / 2 + row * height
        figure = _figure_in(part(box, column / columns, top, 1 / columns, height), seat, look)
        drawn += _with_name(figure, seat, look)
        drawn += badge(figure.box(33, 104, 34, 34), "icons/star", look)
    return drawn


def _figure_in(cell: QRectF, seat: Seat, look: Look) -> Figure:
    scale = min(cell.width() / _CELL, cell.height() / (HEIGHT + 22))
    corner = cell.center() - QPointF(50, (HEIGHT + 22) / 2) * scale
    return Figure(seat.player, corner, scale, look.theme.spotlight)


def _with_name(figure: Figure, seat: Seat, look: Look) -> Marks:
    name = figure.box(-10, HEIGHT - 10, 120, 32)
    name.setHeight(min(name.height(), look.text_px(24)))
    return [*figure.whole("happy", RAISED), tag(name, look.shown(seat.name), look)]


def _last_cards(box: QRectF, scene: Scene, end: Ended, look: Look) -> Marks:
    cards = [end.card, *filter(None, [end.set_aside])]
    width = min(box.width() * 0.8 / len(cards), box.height() / ASPECT)
    drawn: Marks = []
    for place, face in enumerate(cards):
        left = box.center().x() + (place - len(cards) / 2) * width
        card = QRectF(left, box.center().y() - width * ASPECT / 2, width, width * ASPECT)
        drawn += face_marks(card, face, look, maid=None if place else maid_art(scene.view.rules))
    return drawn
