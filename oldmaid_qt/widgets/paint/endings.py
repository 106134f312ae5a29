"""The picture of an ending: its stars in the middle, and everyone else around."""

from __future__ import annotations

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt.decks.art import maid_art
from oldmaid_qt.engine import Ended, Rank
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.people.players import is_a_small_child
from oldmaid_qt.view.seats import Seat
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.cards import ASPECT, draw_face, draw_visitor
from oldmaid_qt.widgets.paint.figures import HEIGHT, RAISED, Figure, draw_tag
from oldmaid_qt.widgets.paint.kept import draw_kept
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.shapes import draw_badge, part

_WIDTH, _HEIGHT = 300, 200  # Of the art.
_HEROS_SHARE = 0.64
_RIDERS, _WAIST = (
    200,
    150,
)  # The width that several stars share, and the line that they stand behind.
_MOST_IN_A_ROW = 4
_CELL = 124  # The width that a figure needs, with its arms up.


def heros_box(box: QRectF) -> QRectF:
    scale = min(box.width() * _HEROS_SHARE / _WIDTH, box.height() / _HEIGHT)
    middle = QRectF(0, 0, _WIDTH * scale, _HEIGHT * scale)
    middle.moveCenter(box.center())
    return middle


def draw_ending(
    painter: QPainter,
    box: QRectF,
    scene: Scene,
    look: Look,
    mood: str = "calm",
    ride: QPointF | None = None,
) -> None:
    """`mood` is the look of the picture. The stars and what they ride in are moved by `ride`."""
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
        _draw_the_safe(painter, left, safe[::2], look)
        _draw_the_safe(painter, right, safe[1::2], look)
    else:
        _draw_the_safe(painter, left, safe, look)
        _draw_the_holder(painter, right, scene, end, look)
    _draw_middle(painter, middle, scene, look, mood, ride or QPointF())


def _draw_the_holder(
    painter: QPainter, right: QRectF, scene: Scene, end: Ended, look: Look
) -> None:
    """A small child who is left with her has her company, too."""
    if not ending_of(scene).is_a_visit:
        holder = Seat.of(scene, end.loser)
        figure = _figure_in(part(right, 0, 0, 1, 0.62), holder, look)
        _draw_with_name(painter, figure, holder, look)
        right = part(right, 0, 0.64, 1, 0.36)
    if is_a_small_child(scene.players[end.loser]) and end.card.rank is Rank.OLD_MAID:
        draw_visitor(painter, right, scene.view.rules, look, dim=look.theme.spotlight)
    else:
        _draw_last_cards(painter, right, scene, end, look)


def _draw_middle(
    painter: QPainter, box: QRectF, scene: Scene, look: Look, mood: str, ride: QPointF
) -> None:
    ending, dim = ending_of(scene), look.theme.spotlight
    stars = [Seat.of(scene, seat) for seat in ending.stars]
    if look.is_decorated:
        draw_art(painter, box, f"endings/{ending.name}-back", mood=mood)
    elif not (ending.is_a_visit or dim):
        draw_art(painter, box, "icons/star", color=look.theme.line)
    own = QRectF(QPointF(), box.size())

    def draw(onto: QPainter) -> None:
        figures = _figures_of(stars, own, look, left=45 if ending.is_a_visit else 100)
        for figure in figures:
            figure.draw(onto, "happy", RAISED)
            if dim and not ending.is_a_visit:
                draw_badge(onto, figure.box(30, 102, 40, 40), "icons/star", look)
        if ending.is_a_visit:
            guest = part(own, 150 / _WIDTH, 25 / _HEIGHT, 140 / _WIDTH, 160 / _HEIGHT)
            draw_visitor(onto, guest, scene.view.rules, look, dim=dim)
        if look.is_decorated:
            draw_art(onto, own, f"endings/{ending.name}-front", mood=mood)

    faces = tuple(star.player.face for star in stars)
    state = (ending.name, faces, scene.view.rules, mood, look)
    draw_kept(painter, box.translated(ride).toRect(), state, draw)
    figures = _figures_of(stars, box.translated(ride), look, left=45 if ending.is_a_visit else 100)
    for star, figure in zip(stars, figures, strict=True):
        tag = figure.box(-4, 100, 108, 30)
        tag.setHeight(min(look.text_px(30), tag.height()))
        if len(stars) <= _MOST_IN_A_ROW:
            tag.moveBottom(box.bottom() + ride.y())
        draw_tag(painter, tag, look.shown(star.name), look, 20)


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


def _draw_the_safe(painter: QPainter, box: QRectF, seats: Sequence[Seat], look: Look) -> None:
    columns = 1 if len(seats) < 3 else 2
    rows = max(1, math.ceil(len(seats) / columns))
    height = min(0.62, 1 / rows)
    for place, seat in enumerate(seats):
        row, column = divmod(place, columns)
        top = (1 - rows * height) / 2 + row * height
        figure = _figure_in(part(box, column / columns, top, 1 / columns, height), seat, look)
        _draw_with_name(painter, figure, seat, look)
        draw_badge(painter, figure.box(33, 104, 34, 34), "icons/star", look)


def _figure_in(cell: QRectF, seat: Seat, look: Look) -> Figure:
    scale = min(cell.width() / _CELL, cell.height() / (HEIGHT + 22))
    corner = cell.center() - QPointF(50, (HEIGHT + 22) / 2) * scale
    return Figure(seat.player, corner, scale, look.theme.spotlight)


def _draw_with_name(painter: QPainter, figure: Figure, seat: Seat, look: Look) -> None:
    figure.draw(painter, "happy", RAISED)
    tag = figure.box(-10, HEIGHT - 10, 120, 32)
    tag.setHeight(min(tag.height(), look.text_px(24)))
    draw_tag(painter, tag, look.shown(seat.name), look)


def _draw_last_cards(painter: QPainter, box: QRectF, scene: Scene, end: Ended, look: Look) -> None:
    cards = [end.card, *filter(None, [end.set_aside])]
    width = min(box.width() * 0.8 / len(cards), box.height() / ASPECT)
    for place, face in enumerate(cards):
        left = box.center().x() + (place - len(cards) / 2) * width
        card = QRectF(left, box.center().y() - width * ASPECT / 2, width, width * ASPECT)
        draw_face(painter, card, face, look, maid=None if place else maid_art(scene.view.rules))
