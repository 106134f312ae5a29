"""The pictures beside the cards: who gives, who takes, your pairs, and the card that you lost."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QRectF

from oldmaid_qt.drawing.boxes import flipped, inset, part
from oldmaid_qt.drawing.cards import face_marks, pair_marks, stacked_pair
from oldmaid_qt.drawing.friends import Pose
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Marks, Panel, Picture, Words
from oldmaid_qt.language.phrases import NOTHING, Phrase
from oldmaid_qt.people.players import Person
from oldmaid_qt.view.layout import Area
from oldmaid_qt.view.measures import ASPECT
from oldmaid_qt.view.seats import Seat
from oldmaid_qt.view.table import TAKEN, TableView

SIDES = (Area.GIVER, Area.TAKER, Area.LOST, Area.PILE, Area.NOBODYS_HAND)
_WIDE = 1.6


def side_words(area: Area, view: TableView) -> Phrase:
    match area:
        case Area.GIVER if view.giver:
            return view.giver.name
        case Area.TAKER if view.taker:
            return view.taker.name
        case Area.LOST:
            return view.lost_words
        case Area.PILE if view.you:
            return view.you.pairs_words
    return NOTHING


def side_marks(
    area: Area, box: QRectF, view: TableView, poses: Mapping[int, Pose], look: Look
) -> Marks:
    from_right = view.scene.view.rules.takes_from == "right"
    match area:
        case Area.GIVER if giver := view.giver:
            giver = giver._replace(mood=poses.get(giver.number, Pose(giver.mood)).mood)
            return _beside_the_middle(box, giver, look, from_right, arrow_first=False)
        case Area.TAKER if view.taker:
            return _beside_the_middle(box, view.taker, look, from_right, arrow_first=True)
        case Area.LOST if view.lost:
            return _lost(box, view, look)
        case Area.PILE if view.you and view.you.pairs:
            return (_heap if view.is_little else _latest)(box, view.you, look)
        case Area.NOBODYS_HAND if view.taker:
            return _in_place_of_a_hand(box, view.taker, look)
    return []


def _in_place_of_a_hand(box: QRectF, taker: Seat, look: Look) -> Marks:
    """Whoever is taking, with a picture of how they do it."""
    side, dim = min(box.height() * 0.9, look.px(170)), look.theme.spotlight
    face = QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)
    drawn: Marks = [Picture(face, taker.player.face, mood=taker.mood, dim=dim)]
    if isinstance(taker.player, Person) and taker.player.way != "read":
        drawn.append(Picture(part(face, 0.85, 0.5, 0.5, 0.5), f"ways/{taker.player.way}", dim=dim))
    return drawn


def _lost(box: QRectF, view: TableView, look: Look) -> Marks:
    theme, cards = look.theme, inset(part(box, 0, 0, 1, 0.7), look.px(6))
    edge, step = None if look.is_decorated else theme.line, cards.width() / len(view.lost)
    width = min(cards.height() / ASPECT, step * 0.68)
    drawn: Marks = [Panel(box, look.px(14), theme.panel, edge, look.unit)]
    for place, (taker, face) in enumerate(view.lost):
        left = cards.x() + (place + 0.5) * step - width * 0.7
        card = QRectF(left, cards.center().y() - width * ASPECT / 2, width, width * ASPECT)
        animal = Picture(part(card, 0.74, 0.5, 0.68, 0.52), taker.player.face, dim=theme.spotlight)
        drawn += [*face_marks(card, face, look), animal]
    words = part(box, 0.04, 0.67, 0.92, 0.3)
    return [*drawn, Words(words, look.shown(TAKEN), 14 * look.text_unit, theme.text, is_bold=False)]


def _heap(box: QRectF, you: Seat, look: Look) -> Marks:
    """Every pair, from the bottom up in two columns, closer together as they get more."""
    width = box.width() * 0.56
    height = width * ASPECT
    rise = min(height * 0.8, (box.height() - height) / max(1, (len(you.pairs) - 1) // 2))
    drawn: Marks = []
    for n, pair in enumerate(you.pairs):
        left, top = n % 2 * (box.width() - width), box.height() - height - rise * (n // 2)
        drawn += pair_marks(QRectF(box.x() + left, box.y() + top, width, height), *pair, look)
    return drawn


def _latest(box: QRectF, you: Seat, look: Look) -> Marks:
    """The last four pairs, over the number of them all."""
    pairs, label = you.pairs[-4:], part(box, 0, 0.82, 1, 0.18)
    width = min(box.width() / 2, (label.top() - box.top()) / 2 / ASPECT)
    left = box.center().x() - width * min(2, len(pairs)) / 2
    drawn: Marks = []
    for n, pair in enumerate(pairs):
        top = label.top() - (n // 2 + 1) * width * ASPECT
        cell = QRectF(left + n % 2 * width, top, width, width * ASPECT)
        drawn += stacked_pair(part(cell, 0.03, 0.03, 0.94, 0.94), pair, look)
    words, size = look.shown(you.pairs_words), 14 * look.text_unit
    return [*drawn, Words(label, words, size, look.theme.text, is_bold=False, is_one_line=True)]


def _beside_the_middle(
    box: QRectF, seat: Seat, look: Look, from_right: bool, *, arrow_first: bool
) -> Marks:
    theme = look.theme
    if box.width() > _WIDE * box.height():  # The name has more room beside the face.
        pieces = [(0, 0, 0.46, 1), (0.47, 0.04, 0.53, 0.52), (0.47, 0.56, 0.53, 0.4)]
    else:
        pieces = [(0, 0, 0.8, 0.7), (0, 0.7, 0.8, 0.3), (0.82, 0.2, 0.22, 0.4)]
    face, name, arrow = (flipped(part(box, *p), box, from_right != arrow_first) for p in pieces)
    size, ink = (
        min(18 * look.text_unit, 0.4 * name.width()),
        theme.text if theme.spotlight else theme.accent,
    )
    return [
        Picture(face, seat.player.face, mood=seat.mood, dim=theme.spotlight),
        Words(name, look.shown(seat.name), size, theme.text, is_one_line=True),
        Picture(arrow, "icons/turn", ink, is_flipped=from_right),
    ]
