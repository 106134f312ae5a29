"""Which short sound goes before a sentence, and from which side it comes."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.engine import Dealt, Drew, Ended, Event, PairsLaid, TurnBegan, WentOut
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.speech.output import Cue

_BY_IMPORTANCE = ("end", "safe", "bye", "pair", "taken", "draw", "turn", "deal")
_OF_A_TASK = {Step.PAIRING: "turn", Step.FINDING: "draw", Step.OFFERING: "offer"}


def cue_for(events: Sequence[Event], scene: Scene) -> Cue | None:
    """Of several events told at once, the most important that concerns a person has its sound."""
    told = [event for event in events if _name(event, scene)]
    cues = [
        Cue(name, _side_of(actor(event), scene))
        for event in told
        if (name := _name(event, scene))
        and (len(told) == 1 or name == "end" or actor(event) in scene.view.people)
    ]
    return min(cues, key=lambda cue: _BY_IMPORTANCE.index(cue.name), default=None)


def cue_for_task(scene: Scene) -> Cue | None:
    if scene.finding and scene.is_maid(scene.finding.card):
        return Cue("maid")
    return Cue(_OF_A_TASK[scene.step]) if scene.step in _OF_A_TASK else None


def _name(event: Event, scene: Scene) -> str | None:
    match event:
        case Dealt():
            return "deal"
        case Ended():
            return "end"
        case WentOut():
            return "safe"
        case PairsLaid() if event.pairs:
            return "pair"
        case Drew() if scene.is_you(event.giver) and scene.is_maid(event.card):
            return "bye"
        case Drew():
            return "pair" if event.pair else "taken" if scene.is_you(event.giver) else "draw"
        case TurnBegan() if event.taker in scene.view.people:
            return "turn"
    return None


def actor(event: Event) -> int:
    match event:
        case Dealt():
            return event.dealer
        case Ended():
            return event.loser
        case Drew() | TurnBegan():
            return event.taker
    return event.seat


def _side_of(seat: int, scene: Scene) -> float:
    """You are in the middle, and the others run from your left to your right."""
    if scene.is_you(seat):
        return 0
    others = scene.others
    side = 2 * others.index(seat) / max(1, len(others) - 1) - 1
    return side if side or scene.is_public else 0.3  # Or the one opposite would sound like you.
