"""A card in a row on the table: fanned, lifted when chosen, and rimmed while one is awaited."""

from __future__ import annotations

import math

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.cards import corner_radius, slot_marks
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Group, Kept, Marks, Panel, Words, badge, ring
from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.measures import RING, Tiles

SHAKE_MS = 700
_MOST_TILT, _MOST_SWING = 3.0, 8.0


def card_box(tile: QRectF, tiles: Tiles, look: Look) -> QRectF:
    card = inset(tile, look.px(RING)).adjusted(0, 0, 0, -tiles.foot)
    is_fanned = _is_fanned(tiles, look)
    return inset(card, card.width() * 0.03, card.height() * 0.03) if is_fanned else card


def has_rims(look: Look) -> bool:
    return not (look.theme.spotlight or look.large_print)


def _is_fanned(tiles: Tiles, look: Look) -> bool:
    return tiles.rows == 1 and not look.large_print


def card_in_a_row(
    tile: QRectF,
    tiles: Tiles,
    slot: Slot,
    look: Look,
    *,
    invites: bool,
    has_rim: bool,
    is_ringed: bool = False,
    is_pointed_at: bool = False,
) -> Marks:
    """Every card that may be touched has the same rim, so that none gives an answer away."""
    is_fanned, foot = _is_fanned(tiles, look), tiles.foot
    is_lifted = is_fanned and (slot.chosen or is_pointed_at)
    tilt = _MOST_TILT * (2 * (slot.place - 1) / (slot.out_of - 1) - 1) if slot.out_of > 1 else 0
    tilt = 0 if is_lifted or not is_fanned else -tilt if look.is_mirrored else tilt
    has_rim, has_hand = has_rim and has_rims(look), invites and is_ringed and has_rims(look)

    def make() -> Marks:
        card = card_box(tile, tiles, look)
        card = inset(card, -card.width() * 0.03, -card.height() * 0.03) if is_lifted else card
        card.moveCenter(QPointF())
        rim, radius = look.px(RING - 2), corner_radius(card)
        drawn: Marks = [Panel(inset(card, -rim), radius + rim, look.theme.accent)] * has_rim
        drawn += slot_marks(card, slot, look, lit=is_ringed)
        if is_ringed:
            drawn += ring(card, radius, look)
        if has_hand and not slot.faces:
            size = card.width() * 0.44
            disc = QRectF(card.right() - size * 1.04, card.bottom() - size * 1.04, size, size)
            drawn += badge(disc, "icons/hand", look)
        return [Group(drawn, QPointF(tile.width() / 2, (tile.height() - foot) / 2), tilt)]

    alike = slot._replace(place=0, out_of=0)
    state = (alike, tilt, is_ringed, has_rim, has_hand, is_lifted, is_fanned, foot)
    drawn: Marks = [Kept(tile, state, make)]
    if foot:  # The place's number goes under a card. On it, it would pass for a rank.
        under = QRectF(tile.x(), tile.bottom() - foot, tile.width(), foot)
        drawn.append(Words(under, str(slot.place), 13 * look.text_unit, look.theme.text, is_ringed))
    return drawn


def shaking(card: Marks, tile: QRectF, share: float) -> Group:
    """A card that has just failed to pair shakes its head."""
    hinge = QPointF(tile.center().x(), tile.bottom())
    angle = _MOST_SWING * math.sin(6 * math.pi * share) * (1 - share)
    return Group([Group(card, -hinge)], hinge, angle)
