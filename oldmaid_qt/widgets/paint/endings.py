"""The picture of an ending: its hero in the middle, and everyone else around."""

from __future__ import annotations

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt.decks.art import maid_art
from oldmaid_qt.engine import Ended, Rank
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.view.seats import Seat
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.cards import ASPECT, draw_face, draw_visitor
from oldmaid_qt.widgets.paint.figures import HEIGHT, RAISED, Figure, draw_tag
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.shapes import draw_badge, part

_WIDTH, _HEIGHT = 300, 200  # Of the art.
_HEROS_SHARE = 0.64
_CELL = 124  # The width that a figure needs, with its arms up.


def heros_box(box: QRectF) -> QRectF:
    scale = min(box.width() * _HEROS_SHARE / _WIDTH, box.height() / _HEIGHT)
    middle = QRectF(0, 0, _WIDTH * scale, _HEIGHT * scale)
    middle.moveCenter(box.center())
    return middle


def draw_ending(painter: QPainter, box: QRectF, scene: Scene, look: Look) -> None:
    ending, end, middle = ending_of(scene), scene.event, heros_box(box)
    assert isinstance(end, Ended)
    _draw_hero(painter, middle, scene, look)
    width = min(middle.left() - box.left(), middle.width() * 0.5)
    top = middle.y() + (middle.y() - box.y()) / 2
    left, right = (
        QRectF(x, top, width, box.bottom() - top) for x in (middle.x() - width, middle.right())
    )
    safe = [Seat.of(scene, seat) for seat in scene.view.safe if seat != ending.hero]
    if ending.is_a_visit and end.card.rank is Rank.OLD_MAID:  # She is here, and needs no card.
        _draw_the_safe(painter, left, safe[::2], look)
        _draw_the_safe(painter, right, safe[1::2], look)
        return
    _draw_the_safe(painter, left, safe, look)
    if not ending.is_a_visit:
        holder = Seat.of(scene, end.loser)
        figure = _figure_in(part(right, 0, 0, 1, 0.62), holder, look)
        _draw_with_name(painter, figure, holder, look)
        right = part(right, 0, 0.64, 1, 0.36)
    _draw_last_cards(painter, right, scene, end, look)


def _draw_hero(painter: QPainter, box: QRectF, scene: Scene, look: Look) -> None:
    ending, scale, dim = ending_of(scene), box.width() / _WIDTH, look.theme.spotlight
    hero = Seat.of(scene, ending.hero)
    corner = box.topLeft() + QPointF(45 if ending.is_a_visit else 100, 35) * scale
    figure = Figure(hero.player.animal, corner, scale, dim)
    if look.is_decorated:
        draw_art(painter, box, f"endings/{ending.name}-back")
    elif not (ending.is_a_visit or dim):
        draw_art(painter, box, "icons/star", color=look.theme.line)
    figure.draw(painter, "happy", RAISED)
    if dim and not ending.is_a_visit:
        draw_badge(painter, figure.box(30, 102, 40, 40), "icons/star", look)
    if ending.is_a_visit:
        guest = part(box, 150 / _WIDTH, 25 / _HEIGHT, 140 / _WIDTH, 160 / _HEIGHT)
        draw_visitor(painter, guest, scene.view.rules, look, dim=dim)
    if look.is_decorated:
        draw_art(painter, box, f"endings/{ending.name}-front")
    height = min(look.text_px(30), box.height() * 0.16)
    tag = QRectF(figure.at(-10, 0).x(), box.bottom() - height, 120 * scale, height)
    draw_tag(painter, tag, look.shown(hero.name), look, 20)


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
    return Figure(seat.player.animal, corner, scale, look.theme.spotlight)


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
