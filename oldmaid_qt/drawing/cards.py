"""A card: one huge rank and one huge suit, or one picture."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from oldmaid_qt.decks.art import maid_art, picture_art, suit_art
from oldmaid_qt.decks.framing import FACE
from oldmaid_qt.decks.names import corner_index
from oldmaid_qt.drawing import marks
from oldmaid_qt.drawing.boxes import around, inset, part
from oldmaid_qt.drawing.look import Look, contrast
from oldmaid_qt.drawing.marks import Kept, Marks, Panel, Picture, Words, badge
from oldmaid_qt.engine import Card, Label, Pair, Rank, Rules, Suit
from oldmaid_qt.view.cards import Slot, label_words

_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)


def corner_radius(box: QRectF) -> float:
    return box.width() * 0.11


def slot_marks(box: QRectF, slot: Slot, look: Look, *, lit: bool = False) -> Marks:
    size = box.width() * 0.42
    cross = Picture(QRectF(box.right() - size, box.top(), size, size), "signs/unlike")
    return [*_contents(box, slot, look._replace(deck=slot.deck), lit), *[cross] * slot.refuses]


def loose_card(box: QRectF, slot: Slot, look: Look) -> Kept:
    """One that flies, or is carried."""
    own = QRectF(QPointF(), box.size())
    return Kept(own, ("card", slot), lambda: slot_marks(own, slot, look))


def _contents(box: QRectF, slot: Slot, look: Look, lit: bool) -> Marks:
    theme = look.theme
    if slot.gap:
        edge = None if look.is_decorated else theme.text
        pocket = inset(box, box.width() * 0.05)
        return [
            Panel(box, corner_radius(box), theme.panel, edge, look.px(2)),
            Picture(pocket, "signs/pocket", dim=theme.spotlight and not lit),
        ]
    if not slot.faces:
        return back_marks(box, look, lit=lit)
    if slot.pose and slot.faces[0].rank is Rank.OLD_MAID and not slot.deck.odd:
        posed = Picture(inset(box, box.width() * 0.03), f"faces/old-maid-{slot.pose}")
        return [_blank(box, theme.card, look), posed]
    if len(slot.faces) == 2:
        return pair_marks(box, slot.faces[0], slot.faces[1], look, lit=lit)
    maid = maid_art(slot.rules) if slot.label is Label.CERTAIN else None
    card, banded = slot.faces[0], bool(slot.label)
    drawn = face_marks(
        box, card, look, lit=lit, maid=maid, banded=banded, is_partner=slot.is_partner
    )
    if slot.label:
        drawn += _band(box, look.shown(label_words(slot)), look)
    if slot.chosen or (slot.new and not theme.spotlight):
        size = box.width() * (0.36 if slot.chosen else 0.2)
        disc = QRectF(box.right() - size * 0.8, box.top() - size * 0.2, size, size)
        drawn += badge(disc, "icons/check" if slot.chosen else "icons/star", look)
    return drawn


def back_marks(box: QRectF, look: Look, *, lit: bool = False) -> Marks:
    theme, edge = look.theme, max(1.2, box.width() / 36)
    filled = lit and (theme.spotlight or look.large_print)
    rim = max(theme.card, theme.card_edge, key=lambda color: contrast(color, theme.table))
    ground = Panel(box, corner_radius(box), theme.accent if filled else theme.back, rim, edge)
    if theme.spotlight:
        return [ground]
    if box.width() < 44 or look.large_print:
        ink = theme.on_accent if filled else theme.on_back
        return [ground, Picture(inset(box, box.width() * 0.22), "icons/star", ink)]
    return [ground, Picture(box, "back", theme.on_back)]


def pair_marks(box: QRectF, under: Card, over: Card, look: Look, *, lit: bool = False) -> Marks:
    if look.large_print:  # One face that can be read is worth more than two that cannot.
        below: Marks = [_blank(part(box, 0, 0, 0.88, 0.9), look.theme.card, look)]
        top = part(box, 0.12, 0.1, 0.88, 0.9)
    else:
        below = face_marks(part(box, 0, 0, 0.7, 0.7), under, look, lit=lit)
        top = part(box, 0.3, 0.3, 0.7, 0.7)
    return [*below, *face_marks(top, over, look, lit=lit, is_partner=True)]


def stacked_pair(box: QRectF, pair: Pair, look: Look) -> Marks:
    """One on top of the other, where there is room for only one face."""
    return [
        *face_marks(part(box, 0, 0, 0.86, 0.86), pair[0], look),
        *face_marks(part(box, 0.14, 0.14, 0.86, 0.86), pair[1], look, is_partner=True),
    ]


def visitor(box: QRectF, rules: Rules, look: Look, *, dim: bool) -> Picture:
    """The odd card in person, as it comes at the end."""
    if look.deck.odd and look.deck.has_own_odd_card(rules):
        return Picture(inset(box, box.width() * 0.08), look.deck.odd.art, dim=dim)
    return Picture(box, f"{maid_art(rules)}-visit", dim=dim)


def _blank(box: QRectF, ground: str, look: Look) -> Panel:
    return Panel(box, corner_radius(box), ground, look.theme.card_edge, max(1, box.width() / 55))


def face_marks(
    box: QRectF,
    card: Card,
    look: Look,
    *,
    lit: bool = False,
    maid: str | None = None,
    banded: bool = False,
    is_partner: bool = False,
) -> Marks:
    theme = look.theme
    bright = theme.spotlight and lit
    ink = theme.on_accent if bright else suit_ink(card, look)
    blank = _blank(box, theme.accent if bright and card.suit else theme.card, look)
    inner = part(box, 0, 0, 1, 0.82) if banded else box
    if card.suit is Suit.NONE:
        art = look.deck.art_of(card, is_partner=is_partner)
        dim = theme.spotlight and not lit
        if isinstance(art, bytes):
            return photo_card(box, art, look.deck.face_of(card).sticker, look, dim=dim)
        return [blank, Picture(inset(inner, box.width() * 0.07), art, dim=dim)]
    portrait = maid or (picture_art(card.rank) if card.rank in _COURTS else None)
    portraits: Marks = []
    if look.large_print:
        rank, suit = part(inner, 0.08, 0.07, 0.84, 0.42), part(inner, 0.08, 0.53, 0.84, 0.42)
    elif portrait and box.width() >= 50 and not theme.spotlight:
        rank, suit = part(box, 0.08, 0.06, 0.41, 0.29), part(box, 0.53, 0.06, 0.39, 0.29)
        portraits = [Picture(part(box, 0.07, 0.37, 0.86, 0.47 if banded else 0.59), portrait)]
    else:
        rank, suit = part(inner, 0.12, 0.09, 0.76, 0.37), part(inner, 0.12, 0.53, 0.76, 0.4)
    index = corner_index(card.rank, look.language)
    return [blank, marks.Rank(rank, index, ink), Picture(suit, suit_art(card), ink), *portraits]


def photo_card(
    card: QRectF, photo: bytes, sticker: str | None, look: Look, *, dim: bool = False
) -> Marks:
    """The photo fills it but for a rim. A band lies over that."""
    width = card.width()
    size = QSizeF(*FACE).scaled(
        inset(card, width * 0.04).size(), Qt.AspectRatioMode.KeepAspectRatio
    )
    place = around(card.center(), size)
    drawn: Marks = [_blank(card, look.theme.card, look), Picture(place, photo, dim=dim)]
    if sticker:
        disc = QRectF(place.topLeft() + QPointF(width, width) * 0.01, QSizeF(width, width) * 0.32)
        edge = max(1, width / 70)
        drawn.append(Panel(disc, disc.width() / 2, look.theme.card, look.theme.card_edge, edge))
        drawn.append(Picture(inset(disc, disc.width() * 0.14), sticker, dim=dim))
    return drawn


def suit_ink(card: Card, look: Look) -> str:
    inks = look.theme.inks
    return inks[card.suit - 1] if look.four_colors and card.suit else inks[card.is_red]


def _band(card: QRectF, text: str, look: Look) -> Marks:
    overhang = max(0.03, 4 / card.width())  # A small card needs all the width that it can get.
    theme, band = look.theme, part(card, -overhang, 0.8, 1 + 2 * overhang, 0.21)
    fill, ink = (theme.card, theme.text) if theme.spotlight else (theme.accent, theme.on_accent)
    margin = max(0.0, band.width() * 0.04 - 2)  # A small card has none to spare.
    return [
        Panel(band, band.height() * 0.35, fill, theme.card_edge, max(1, card.width() / 55)),
        Words(inset(band, margin, 0), text, min(band.height() * 0.66, band.width() * 0.26), ink),
    ]
