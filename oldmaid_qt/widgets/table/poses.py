"""What the animals' arms do at each moment, and the way that a paw takes to get there."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from oldmaid_qt.engine import Drew
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.widgets.paint.figures import Figure
from oldmaid_qt.widgets.table.cards import CardRow
from oldmaid_qt.widgets.table.foreground import Arm

GRAB_MS, CARRY_MS = 300, 480
TEMPTED_MS = 550  # For so long the paw lingers at the card that the child wiggles.
_ARM_SPAN = 76  # In the lengths of the art, in which a head is 100 wide.


def holding(figure: Figure | None, fan: CardRow) -> list[Arm]:
    """The arms that hold out the cards: by the ends of the row, or as near as they reach."""
    if figure is None or figure.dim or not fan.count:
        return []
    cards = fan.card_rect(0) | fan.card_rect(min(fan.count, fan.delegate.tiles.columns) - 1)
    left, center, right = (figure.at(50 + way * _ARM_SPAN / 2, 0).x() for way in (-1, 0, 1))
    paws = {0: max(left, cards.left()), 1: min(right, cards.right())}
    if not cards.left() < center < cards.right():  # Only the nearer arm reaches them.
        inward = cards.height() / 6
        paws = {1: cards.left() + inward} if center <= cards.left() else {0: cards.right() - inward}
    return [Arm(figure, side, QPointF(across, cards.top())) for side, across in paws.items()]


def reaching(figure: Figure | None, scene: Scene, fan: CardRow, own: CardRow) -> Arm | None:
    """The arm that asks for one of the child's cards, or has taken a card."""
    if figure is None:
        return None
    event, hand = scene.event, QRectF(own.geometry())
    if scene.step is Step.OFFERING:
        across = (figure.at(50, 0).x() + hand.center().x()) / 2
        paw = hovering(figure, QPointF(across, hand.top()))
    elif isinstance(event, Drew) and not (scene.task or scene.is_you(event.taker)):
        paw = grip(fan.card_rect(0))
    else:
        return None
    return Arm(figure, int(figure.at(50, 0).x() <= hand.center().x()), paw)


def grip(card: QRectF) -> QPointF:
    return QPointF(card.center().x(), card.top())


def hovering(figure: Figure, over: QPointF) -> QPointF:
    return over - QPointF(0, 14 * figure.scale)


def tail(bubble: QRectF, speaker: Figure) -> QPolygonF:
    """From the sentence down toward whoever says it."""
    size = bubble.height() * 0.22
    is_left = speaker.at(50, 0).x() < bubble.center().x()
    tip = speaker.at(104 if is_left else -4, 30)
    tip.setY(min(tip.y(), bubble.bottom() + 3 * size))
    across = tip.x() + (2 if is_left else -2) * size
    across = max(bubble.left() + 3 * size, min(across, bubble.right() - 3 * size))
    base = bubble.bottom() - size * 0.3
    return QPolygonF([QPointF(across - size, base), tip, QPointF(across + size, base)])
