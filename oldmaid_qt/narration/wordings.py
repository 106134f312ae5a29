"""Chooses among the wordings of one event, so that the story does not repeat itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from oldmaid_qt.engine import Dealt, Drew, Ended, Event, PairsLaid, TurnBegan, WentOut
from oldmaid_qt.language.phrases import Message
from oldmaid_qt.narration.scene import Scene

Wordings = Sequence[Message]
Choose = Callable[[Scene, Wordings], Message]


def varied(scene: Scene, wordings: Wordings) -> Message:
    """It counts only what the whole table has seen: a replay is the same, and no card shows."""
    events, size = scene.view.events, len(wordings)
    if not events:
        return wordings[0]
    kind = _kind(scene, events[-1])
    earlier = [event for event in events[:-1] if type(event) is kind[0]]
    times = sum(_kind(scene, event) == kind for event in earlier) + len(scene.found)
    start = events[0].dealer if isinstance(events[0], Dealt) else 0
    start += len(events) if isinstance(events[-1], Ended) else 0
    # Each round begins one further on, or at a table of five a seat would always get the same.
    return wordings[(start + times + times // size) % size]


def unvaried(scene: Scene, wordings: Wordings) -> Message:
    return wordings[0]


def _kind(scene: Scene, event: Event) -> tuple[object, ...]:
    match event:
        case Drew():
            return Drew, scene.is_you(event.taker), scene.is_you(event.giver), bool(event.pair)
        case TurnBegan():
            is_a_persons = event.taker in scene.view.people
            return TurnBegan, scene.is_you(event.taker), scene.is_you(event.giver), is_a_persons
        case PairsLaid() | WentOut():
            return type(event), scene.is_you(event.seat)
    return (type(event),)
