"""A card: one huge rank and one huge suit, or one picture."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QTransform

from oldmaid_qt.decks.art import maid_art, picture_art, suit_art
from oldmaid_qt.decks.names import corner_index
from oldmaid_qt.engine import Card, Label, Pair, Rank, Rules, Suit
from oldmaid_qt.view.cards import Slot, label_words
from oldmaid_qt.view.measures import ASPECT as ASPECT
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import Look, contrast
from oldmaid_qt.widgets.paint.photos import draw_picture
from oldmaid_qt.widgets.paint.shapes import draw_badge, draw_panel, inset, part
from oldmaid_qt.widgets.paint.text import draw_text

_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)


def corner_radius(box: QRectF) -> float:
    return box.width() * 0.11


def draw_slot(painter: QPainter, box: QRectF, slot: Slot, look: Look, *, lit: bool = False) -> None:
    look = look._replace(deck=slot.deck)
    if slot.gap:
        edge = None if look.is_decorated else look.theme.text
        draw_panel(painter, box, corner_radius(box), look.theme.panel, edge, look.px(2))
        pocket = inset(box, box.width() * 0.05)
        draw_art(painter, pocket, "signs/pocket", dim=look.theme.spotlight and not lit)
    elif not slot.faces:
        draw_back(painter, box, look, lit=lit)
    elif slot.pose and slot.faces[0].rank is Rank.OLD_MAID and not slot.deck.odd:
        _draw_blank(painter, box, look.theme.card, look)
        draw_art(painter, inset(box, box.width() * 0.03), f"faces/old-maid-{slot.pose}")
    elif len(slot.faces) == 2:
        draw_pair(painter, box, slot.faces[0], slot.faces[1], look, lit=lit)
    else:
        maid = maid_art(slot.rules) if slot.label is Label.CERTAIN else None
        card, banded = slot.faces[0], bool(slot.label)
        draw_face(
            painter, box, card, look, lit=lit, maid=maid, banded=banded, is_partner=slot.is_partner
        )
        if slot.label:
            _draw_band(painter, box, look.shown(label_words(slot)), look)
        if slot.chosen or (slot.new and not look.theme.spotlight):
            size = box.width() * (0.36 if slot.chosen else 0.2)
            disc = QRectF(box.right() - size * 0.8, box.top() - size * 0.2, size, size)
            draw_badge(painter, disc, "icons/check" if slot.chosen else "icons/star", look)
    if slot.refuses:
        size = box.width() * 0.42
        draw_art(painter, QRectF(box.right() - size, box.top(), size, size), "signs/unlike")


def draw_back(painter: QPainter, box: QRectF, look: Look, *, lit: bool = False) -> None:
    theme, edge = look.theme, max(1.2, box.width() / 36)
    filled = lit and (theme.spotlight or look.large_print)
    ground = theme.accent if filled else theme.back
    rim = max(theme.card, theme.card_edge, key=lambda color: contrast(color, theme.table))
    draw_panel(painter, box, corner_radius(box), ground, rim, edge)
    if theme.spotlight:
        return
    if box.width() < 44 or look.large_print:
        ink = theme.on_accent if filled else theme.on_back
        draw_art(painter, inset(box, box.width() * 0.22), "icons/star", color=ink)
    else:
        draw_art(painter, box, "back", color=theme.on_back)


def draw_pair(
    painter: QPainter, box: QRectF, under: Card, over: Card, look: Look, *, lit: bool = False
) -> None:
    if look.large_print:  # One face that can be read is worth more than two that cannot.
        _draw_blank(painter, part(box, 0, 0, 0.88, 0.9), look.theme.card, look)
        draw_face(painter, part(box, 0.12, 0.1, 0.88, 0.9), over, look, lit=lit, is_partner=True)
    else:
        draw_face(painter, part(box, 0, 0, 0.7, 0.7), under, look, lit=lit)
        draw_face(painter, part(box, 0.3, 0.3, 0.7, 0.7), over, look, lit=lit, is_partner=True)


def draw_stacked_pair(painter: QPainter, box: QRectF, pair: Pair, look: Look) -> None:
    """One on top of the other, where there is room for only one face."""
    for half, face in enumerate(pair):
        card = part(box, 0.14 * half, 0.14 * half, 0.86, 0.86)
        draw_face(painter, card, face, look, is_partner=bool(half))


def draw_visitor(painter: QPainter, box: QRectF, rules: Rules, look: Look, *, dim: bool) -> None:
    """The odd card in person, as it comes at the end."""
    if look.deck.odd and look.deck.has_own_odd_card(rules):
        draw_picture(painter, inset(box, box.width() * 0.08), look.deck.odd.art, dim=dim)
    else:
        draw_art(painter, box, f"{maid_art(rules)}-visit", dim=dim)


def _draw_blank(painter: QPainter, box: QRectF, ground: str, look: Look) -> None:
    edge = max(1, box.width() / 55)
    draw_panel(painter, box, corner_radius(box), ground, look.theme.card_edge, edge)


def draw_face(
    painter: QPainter,
    box: QRectF,
    card: Card,
    look: Look,
    *,
    lit: bool = False,
    maid: str | None = None,
    banded: bool = False,
    is_partner: bool = False,
) -> None:
    theme = look.theme
    bright = theme.spotlight and lit
    dim = theme.spotlight and not lit
    ink = theme.on_accent if bright else suit_ink(card, look)
    ground = theme.accent if bright and card.suit else theme.card
    _draw_blank(painter, box, ground, look)
    inner = part(box, 0, 0, 1, 0.82) if banded else box
    if card.suit is Suit.NONE:
        art = look.deck.art_of(card, is_partner=is_partner)
        draw_picture(painter, inset(inner, box.width() * 0.07), art, dim=dim)
        return
    index, suit = corner_index(card.rank, look.language), suit_art(card)
    portrait = maid or (picture_art(card.rank) if card.rank in _COURTS else None)
    if look.large_print:
        _draw_glyphs(painter, part(inner, 0.08, 0.07, 0.84, 0.42), index, ink, look)
        draw_art(painter, part(inner, 0.08, 0.53, 0.84, 0.42), suit, color=ink)
    elif portrait and box.width() >= 50 and not theme.spotlight:
        _draw_glyphs(painter, part(box, 0.08, 0.06, 0.41, 0.29), index, ink, look)
        draw_art(painter, part(box, 0.53, 0.06, 0.39, 0.29), suit, color=ink)
        foot = 0.84 if banded else 0.96
        draw_art(painter, part(box, 0.07, 0.37, 0.86, foot - 0.37), portrait)
    else:
        _draw_glyphs(painter, part(inner, 0.12, 0.09, 0.76, 0.37), index, ink, look)
        draw_art(painter, part(inner, 0.12, 0.53, 0.76, 0.4), suit, color=ink)


def suit_ink(card: Card, look: Look) -> str:
    inks = look.theme.inks
    return inks[card.suit - 1] if look.four_colors and card.suit else inks[card.is_red]


@lru_cache(maxsize=64)
def _outline(text: str, font: QFont) -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(QPointF(), font, text)
    return path


def _draw_glyphs(painter: QPainter, box: QRectF, text: str, color: str, look: Look) -> None:
    """Scale the ink itself to the box: a font's line leaves too much of it empty."""
    path = _outline(text, look.exact_font(100))
    ink = path.boundingRect()
    if ink.isEmpty():
        return
    down = box.height() / ink.height()
    across = min(down, box.width() / ink.width())
    down = min(down, across * (1.7 if look.large_print else 1.3))
    place = QTransform.fromTranslate(box.center().x(), box.center().y()).scale(across, down)
    painter.fillPath(place.translate(-ink.center().x(), -ink.center().y()).map(path), QColor(color))


def _draw_band(painter: QPainter, card: QRectF, text: str, look: Look) -> None:
    overhang = max(0.03, 4 / card.width())  # A small card needs all the width that it can get.
    theme, band = look.theme, part(card, -overhang, 0.8, 1 + 2 * overhang, 0.21)
    fill, ink = (theme.card, theme.text) if theme.spotlight else (theme.accent, theme.on_accent)
    draw_panel(
        painter, band, band.height() * 0.35, fill, theme.card_edge, max(1, card.width() / 55)
    )
    font = look.exact_font(min(band.height() * 0.66, band.width() * 0.26))
    margin = max(0.0, band.width() * 0.04 - 2)  # A small card has none to spare.
    draw_text(painter, inset(band, margin, 0), text, font, ink)
