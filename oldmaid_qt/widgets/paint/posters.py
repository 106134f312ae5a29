"""The big pictures of the games and the decks."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.own_faces import sticker_at
from oldmaid_qt.drawing.boxes import around
from oldmaid_qt.drawing.cards import face_marks, photo_card
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.engine import Card
from oldmaid_qt.view.measures import ASPECT
from oldmaid_qt.widgets.paint.marks import draw

_VARIANT_CARDS = {
    "pictures": ("Fish", "Old Maid"),
    "joker": ("7♦", "Joker"),
    "old-boy": ("7♦", "J♠"),
    "old-king": ("7♦", "K♠"),
}


def variant(painter: QPainter, box: QRectF, look: Look, name: str) -> None:
    _draw_spread(painter, box, look, _VARIANT_CARDS.get(name, ("7♠", "Q♥")))


def deck(shown: Deck, painter: QPainter, box: QRectF, look: Look) -> None:
    """Two different pictures, or a pair whose halves differ."""
    cards = ("House", "House") if shown.faces[2].partner_art else ("Apple", "Duck")
    _draw_spread(painter, box, look._replace(deck=shown), cards)


def own_card(draft: Draft, place: int, painter: QPainter, box: QRectF, look: Look) -> None:
    """One of a deck that is being made, as it will be in a game."""
    for card in draft.cards[place : place + 1]:
        size = QSizeF(1, ASPECT).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
        face = around(box.center(), size)
        draw(painter, photo_card(face, card.picture, sticker_at(draft, place), look), look)


def _draw_spread(painter: QPainter, box: QRectF, look: Look, cards: Sequence[str]) -> None:
    width = min(box.height() * 0.88 / ASPECT, box.width() * 0.46)
    for card, side in zip(cards, (-1, 1), strict=True):
        painter.save()
        painter.translate(box.center().x() + side * width * 0.43, box.center().y())
        painter.rotate(side * 9)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        face = QRectF(-width / 2, -width * ASPECT / 2, width, width * ASPECT)
        draw(painter, face_marks(face, Card.parse(card), look, is_partner=side > 0), look)
        painter.restore()
