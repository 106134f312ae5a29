"""Which short sound goes before a sentence."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from oldmaid_qt.engine import Drew, Event, PairsLaid, TurnBegan, WentOut

_BY_IMPORTANCE = ("safe", "pair", "draw", "turn")


def cue_for(events: Iterable[Event], people: Collection[int]) -> str | None:
    """Of several events told at once, the most important that concerns a person has its sound."""
    told = list(events)
    cues = {_cue(event, people) for event in told if len(told) == 1 or _actor(event) in people}
    return next((cue for cue in _BY_IMPORTANCE if cue in cues), None)


def _cue(event: Event, people: Collection[int]) -> str | None:
    match event:
        case WentOut():
            return "safe"
        case PairsLaid() if event.pairs:
            return "pair"
        case Drew():
            return "pair" if event.pair else "draw"
        case TurnBegan() if event.taker in people:
            return "turn"
    return None


def _actor(event: Event) -> int | None:
    if isinstance(event, Drew | TurnBegan):
        return event.taker
    return event.seat if isinstance(event, WentOut | PairsLaid) else None
