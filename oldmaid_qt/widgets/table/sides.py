"""The pictures beside the cards: who gives, who takes, your pairs, and the card that you lost."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import NOTHING, Phrase, live
from oldmaid_qt.people.players import Person
from oldmaid_qt.view.layout import Area
from oldmaid_qt.view.seats import Seat
from oldmaid_qt.view.table import TAKEN, TableView
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.cards import ASPECT, draw_face, draw_pair, draw_stacked_pair
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.shapes import draw_panel, inset, mirrored, part
from oldmaid_qt.widgets.paint.text import draw_name, draw_text

_WIDE = 1.6


class Sides:
    def __init__(self, parent: QWidget, view: Callable[[], TableView]) -> None:
        self._view = view
        self._moods: Mapping[int, str] = {}
        self.giver = Drawing(parent, live(lambda: _name(view().giver)), self._draw_giver)
        self.taker = Drawing(parent, live(lambda: _name(view().taker)), self._draw_taker)
        self.lost = Drawing(parent, live(lambda: view().lost_words), self._draw_lost)
        self.pile = Drawing(parent, live(self._pile_words), self._draw_pile)
        self.by_area = {
            Area.GIVER: self.giver,
            Area.TAKER: self.taker,
            Area.LOST: self.lost,
            Area.PILE: self.pile,
            Area.NOBODYS_HAND: Drawing(parent, NOTHING, self._draw_nobodys_hand),
        }

    def face_the_middle(self, *, from_right: bool) -> None:
        way = Qt.LayoutDirection.RightToLeft if from_right else Qt.LayoutDirection.LeftToRight
        for side in (self.giver, self.taker):
            side.setLayoutDirection(way)

    def show_moods(self, moods: Mapping[int, str]) -> None:
        self._moods = moods
        self.giver.update()

    def showing(self, seat: int) -> list[Drawing]:
        """Those of the two pictures beside the middle that are of this player."""
        sides = ((self.giver, self._view().giver), (self.taker, self._view().taker))
        return [side for side, shown in sides if shown and shown.number == seat]

    def _pile_words(self) -> Phrase:
        you = self._view().you
        return you.pairs_words if you else NOTHING

    def _draw_giver(self, painter: QPainter, box: QRectF, look: Look) -> None:
        if giver := self._view().giver:
            giver = giver._replace(mood=self._moods.get(giver.number, giver.mood))
        _draw_beside_fan(painter, box, giver, look, arrow_first=False)

    def _draw_taker(self, painter: QPainter, box: QRectF, look: Look) -> None:
        _draw_beside_fan(painter, box, self._view().taker, look, arrow_first=True)

    def _draw_pile(self, painter: QPainter, box: QRectF, look: Look) -> None:
        view = self._view()
        if view.you and view.you.pairs:
            (_draw_heap if view.is_little else _draw_latest)(painter, box, view.you, look)

    def _draw_nobodys_hand(self, painter: QPainter, box: QRectF, look: Look) -> None:
        """In place of a hand, whoever is taking, with a picture of how they do it."""
        if (taker := self._view().taker) is None:
            return
        side, dim = min(box.height() * 0.9, look.px(170)), look.theme.spotlight
        face = QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)
        draw_art(painter, face, taker.player.face, mood=taker.mood, dim=dim)
        if isinstance(taker.player, Person) and taker.player.way != "read":
            draw_art(painter, part(face, 0.85, 0.5, 0.5, 0.5), f"ways/{taker.player.way}", dim=dim)

    def _draw_lost(self, painter: QPainter, box: QRectF, look: Look) -> None:
        lost = self._view().lost
        if not lost:
            return
        edge = None if look.is_decorated else look.theme.line
        draw_panel(painter, box, look.px(14), look.theme.panel, edge, look.unit)
        cards = inset(part(box, 0, 0, 1, 0.7), look.px(6))
        step = cards.width() / len(lost)
        width = min(cards.height() / ASPECT, step * 0.68)
        for place, (taker, face) in enumerate(lost):
            left = cards.x() + (place + 0.5) * step - width * 0.7
            card = QRectF(left, cards.center().y() - width * ASPECT / 2, width, width * ASPECT)
            draw_face(painter, card, face, look)
            animal = taker.player.face
            draw_art(painter, part(card, 0.74, 0.5, 0.68, 0.52), animal, dim=look.theme.spotlight)
        words, font = part(box, 0.04, 0.67, 0.92, 0.3), look.font(14, bold=False)
        draw_text(painter, words, look.shown(TAKEN), font, look.theme.text)


def _name(seat: Seat | None) -> Phrase:
    return seat.name if seat else NOTHING


def _draw_heap(painter: QPainter, box: QRectF, you: Seat, look: Look) -> None:
    """Every pair, from the bottom up in two columns, closer together as they get more."""
    width = box.width() * 0.56
    height = width * ASPECT
    rise = min(height * 0.8, (box.height() - height) / max(1, (len(you.pairs) - 1) // 2))
    for n, pair in enumerate(you.pairs):
        left, top = n % 2 * (box.width() - width), box.height() - height - rise * (n // 2)
        draw_pair(painter, QRectF(box.x() + left, box.y() + top, width, height), *pair, look)


def _draw_latest(painter: QPainter, box: QRectF, you: Seat, look: Look) -> None:
    """The last four pairs, over the number of them all."""
    pairs, label = you.pairs[-4:], part(box, 0, 0.82, 1, 0.18)
    width = min(box.width() / 2, (label.top() - box.top()) / 2 / ASPECT)
    left = box.center().x() - width * min(2, len(pairs)) / 2
    for n, pair in enumerate(pairs):
        top = label.top() - (n // 2 + 1) * width * ASPECT
        cell = QRectF(left + n % 2 * width, top, width, width * ASPECT)
        draw_stacked_pair(painter, part(cell, 0.03, 0.03, 0.94, 0.94), pair, look)
    font = look.font(14, bold=False)
    draw_name(painter, label, look.shown(you.pairs_words), font, look.theme.text)


def _draw_beside_fan(
    painter: QPainter, box: QRectF, seat: Seat | None, look: Look, *, arrow_first: bool
) -> None:
    if seat is None:
        return
    theme = look.theme
    if box.width() > _WIDE * box.height():  # The name has more room beside the face.
        pieces = [(0, 0, 0.46, 1), (0.47, 0.04, 0.53, 0.52), (0.47, 0.56, 0.53, 0.4)]
    else:
        pieces = [(0, 0, 0.8, 0.7), (0, 0.7, 0.8, 0.3), (0.82, 0.2, 0.22, 0.4)]
    face, name, arrow = (
        mirrored(part(box, 1 - x - width if arrow_first else x, y, width, height), box, painter)
        for x, y, width, height in pieces
    )
    draw_art(painter, face, seat.player.face, mood=seat.mood, dim=theme.spotlight)
    font = look.exact_font(min(18 * look.text_unit, 0.4 * name.width()))
    draw_name(painter, name, look.shown(seat.name), font, theme.text)
    draw_art(painter, arrow, "icons/turn", color=theme.text if theme.spotlight else theme.accent)
