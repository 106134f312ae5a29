"""Pulling a card, wiggling one, and laying one on another. Taps always do the same."""

from __future__ import annotations

from PySide6.QtCore import QPointF

from oldmaid_qt.drawing.plan import Plan
from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.view.layout import Area


def may_be_carried(plan: Plan, area: Area, place: int) -> bool:
    view, row = plan.view, plan.row(area)
    is_wanted = (row.is_awaited or view.scene.finding) and not view.is_held
    return bool(
        is_wanted and area in plan.boxes and place < len(row.slots) and not row.slots[place].gap
    )


def dropped(
    plan: Plan, area: Area, place: int, at: QPointF
) -> tuple[Action, int | tuple[int, int]] | None:
    """A small child may pull a card any way, and others toward their hand, past a swipe."""
    step = plan.view.scene.step
    onto, other = plan.card_at(at) or (None, place)
    if step is None:
        is_pulled = plan.view.is_little or at.y() > plan.card(area, place).bottom()
        return (Action.TAKE, place) if is_pulled else None
    if step is Step.OFFERING:
        return Action.TOUCH_OWN_CARD, place
    if step is Step.PAIRING:
        return (Action.JOIN_CARDS, (place, other)) if onto is Area.HAND and other != place else None
    if onto is None or onto is area:
        return None
    return Action.TOUCH_OWN_CARD, other if onto is Area.HAND else place
