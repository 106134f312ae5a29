"""The four pictures of How to Play, drawn with the cards of the game in hand."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from oldmaid_qt.decks.art import maid_art
from oldmaid_qt.drawing.cards import back_marks, corner_radius, face_marks, visitor
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Group, badge
from oldmaid_qt.engine import Card, Rules
from oldmaid_qt.narration.picture_rules import last_card, sample_pair
from oldmaid_qt.view.measures import ASPECT
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.marks import draw
from oldmaid_qt.widgets.paint.shapes import draw_panel

SHAPE = QSizeF(100, 140)
_YOU, _FRIEND = "cast/rabbit", "cast/bear"


class _Easel:
    """Places each thing by its middle and its width, on a sheet of `SHAPE` that fits the box."""

    def __init__(self, painter: QPainter, box: QRectF, look: Look, lit: bool) -> None:
        self._painter, self._look, self._lit = painter, look, lit
        size = SHAPE.scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
        self._middle, self._unit = box.center(), size.width() / SHAPE.width()

    def _place(self, x: float, y: float, width: float, tall: float = 1) -> QRectF:
        box = QRectF(0, 0, width * self._unit, width * tall * self._unit)
        box.moveCenter(self._middle)
        across, down = x - SHAPE.width() / 2, y - SHAPE.height() / 2
        return box.translated(across * self._unit, down * self._unit)

    def figure(self, name: str, x: float, y: float, width: float, mood: str = "happy") -> None:
        dim = self._look.theme.spotlight and not self._lit
        draw_art(self._painter, self._place(x, y, width), name, mood=mood, dim=dim)

    def visitor(self, rules: Rules, x: float, y: float, width: float) -> None:
        dim = self._look.theme.spotlight and not self._lit
        draw(
            self._painter,
            [visitor(self._place(x, y, width), rules, self._look, dim=dim)],
            self._look,
        )

    def sign(self, icon: str, x: float, y: float, width: float) -> None:
        theme = self._look.theme
        color = theme.text if theme.spotlight else theme.accent
        draw_art(self._painter, self._place(x, y, width), f"icons/{icon}", color=color)

    def badge(self, icon: str, x: float, y: float, width: float) -> None:
        draw(
            self._painter, badge(self._place(x, y, width), f"icons/{icon}", self._look), self._look
        )

    def stars(self, *places: tuple[float, float, float]) -> None:
        for place in places if self._look.theme.pattern else ():  # They are only scenery.
            self.sign("star", *place)

    def gap(self, x: float, y: float, width: float) -> None:
        box, line = self._place(x, y, width, ASPECT), self._look.theme.line
        draw_panel(self._painter, box, corner_radius(box), None, line, self._unit, dashed=True)

    def card(
        self, card: Card | None, x: float, y: float, width: float, tilt: float, **style: Any
    ) -> None:
        """None is a card's back."""
        look, place = self._look, self._place(x, y, width, ASPECT)
        box = place.translated(-place.center())
        if card is None:
            marks = back_marks(box, look, lit=self._lit and not look.large_print)
        else:
            marks = face_marks(box, card, look, lit=self._lit, **style)
        draw(self._painter, [Group(marks, place.center(), tilt)], look)


def pair(rules: Rules, painter: QPainter, box: QRectF, look: Look, lit: bool) -> None:
    easel, (one, other) = _Easel(painter, box, look, lit), sample_pair(rules)
    easel.figure(_YOU, 50, 26, 52)
    easel.sign("howto-down", 13, 52, 22)
    easel.sign("howto-down", 87, 52, 22)
    easel.card(one, 27, 102, 46, -6)
    easel.card(other, 73, 102, 46, 6, is_partner=True)
    easel.badge("check", 50, 68, 20)


def take(painter: QPainter, box: QRectF, look: Look, lit: bool) -> None:
    easel = _Easel(painter, box, look, lit)
    easel.figure(_FRIEND, 50, 23, 46, "calm")
    for x in (12.5, 37.5, 87.5):
        easel.card(None, x, 63, 23, 0)
    easel.gap(62.5, 63, 23)
    easel.card(None, 70, 103, 30, -14)
    easel.figure(_YOU, 25, 115, 50)
    easel.badge("hand", 85, 126, 28)


def safe(painter: QPainter, box: QRectF, look: Look, lit: bool) -> None:
    easel = _Easel(painter, box, look, lit)
    easel.stars((9, 14, 14), (90, 10, 12), (93, 42, 9), (7, 58, 9))
    easel.figure(_YOU, 50, 44, 80)
    easel.badge("shield", 80, 74, 34)
    for x in (19, 50, 81):
        easel.gap(x, 118, 27)


def end(rules: Rules, painter: QPainter, box: QRectF, look: Look, lit: bool) -> None:
    easel = _Easel(painter, box, look, lit)
    easel.stars((7, 10, 11), (94, 58, 9))
    easel.visitor(rules, 50, 42, 84)
    easel.figure(_FRIEND, 26, 114, 50)
    if rules.odd_rank is None:  # Its partner is the hidden card.
        easel.card(None, 86, 84, 24, 12)
    easel.card(last_card(rules), 74, 111, 38, 6, maid=maid_art(rules))
