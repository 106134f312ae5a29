"""What a child does by hand. It is all telling: the table has made the move already."""

from __future__ import annotations

import random
from collections import Counter
from typing import NamedTuple

from oldmaid_qt.engine import Drew, Event, PairsLaid
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration import tasks
from oldmaid_qt.narration.scene import Scene, Step, Task
from oldmaid_qt.table.setup import A_CLASS


class Outcome(NamedTuple):
    scene: Scene
    words: Phrase | None = None
    is_done: bool = False
    is_a_pair: bool = False
    is_a_miss: bool = False


def task_before(event: Event, people: frozenset[int]) -> tuple[int, Step] | None:
    """Who might do what."""
    match event:
        case PairsLaid() if event.pairs:
            return event.seat, Step.PAIRING
        case Drew() if event.taker in people:
            return event.taker, Step.FINDING
        case Drew():
            return event.giver, Step.OFFERING
    return None


def task_for(scene: Scene, step: Step, event: Event) -> Task:
    if isinstance(event, PairsLaid):
        pairs = tuple((Counter(event.pairs) - Counter(scene.found)).elements())
        # A class would wait too long for everyone to find every first pair.
        return Task(step, pairs, one_is_enough=len(scene.view.people) >= A_CLASS)
    return Task(step, draw=event if isinstance(event, Drew) and step is Step.FINDING else None)


def place_count(scene: Scene) -> int:
    """While a child decides about a card, an empty place for it follows their hand."""
    return len(scene.hand) + bool(scene.finding)


def right_place(scene: Scene) -> int:
    """Where a hand points, once help has come to that. Where any card will do, the middle one."""
    task, key = scene.task, scene.view.rules.pair_key
    if task is None:
        return scene.view.counts[scene.view.giver or 0] // 2
    if task.step is Step.OFFERING:
        return len(scene.hand) // 2
    pair = task.draw.pair if task.draw else tasks.sought(scene)
    if pair is None:
        return len(scene.hand)
    alike = [n for n, card in enumerate(scene.hand) if key(card) == key(pair[0])]
    return min(alike, key=lambda n: (n == task.chosen, scene.hand[n] not in pair))


def touch(scene: Scene, place: int) -> Outcome:
    task = scene.task
    assert task
    if task.step is Step.PAIRING:
        return _choose(scene, task, place)
    if task.draw is None or scene.is_maid(task.draw.card):  # Any place will do.
        return Outcome(scene._replace(task=task._replace(chosen=place)), is_done=True)
    if place == right_place(scene):
        return Outcome(scene, is_done=True)
    words = tasks.touched(scene, scene.hand[place]) if place < len(scene.hand) else None
    return _missed(scene, task._replace(unlike=(place,)), words)


def look(scene: Scene, place: int) -> Outcome | None:
    """A touch by the eyes, which is never a wrong answer. None, if it leads nowhere."""
    task, key, outcome = scene.task, scene.view.rules.pair_key, touch(scene, place)
    assert task
    if task.step is not Step.PAIRING:
        return None if outcome.is_a_miss else outcome
    if all(key(pair[0]) != key(scene.hand[place]) for pair in task.pairs):
        return None
    return touch(with_chosen(scene, None), place) if outcome.is_a_miss else outcome


def _missed(scene: Scene, task: Task, words: Phrase | None) -> Outcome:
    return Outcome(
        scene._replace(task=task._replace(misses=task.misses + 1)), words, is_a_miss=True
    )


def with_chosen(scene: Scene, place: int | None) -> Scene:
    if scene.task:
        return scene._replace(task=scene.task._replace(chosen=place, unlike=()))
    return scene


def mixed(scene: Scene) -> Scene:
    """The engine mixes a person's cards in any case, so this changes no odds."""
    held = scene.hand
    while held == scene.hand and len(set(held)) > 1:
        held = tuple(random.sample(held, len(held)))
    return with_chosen(scene, None)._replace(held=held)


def _choose(scene: Scene, task: Task, place: int) -> Outcome:
    key, held, first = scene.view.rules.pair_key, list(scene.hand), task.chosen
    card = held[place]
    pair = next((pair for pair in task.pairs if key(pair[0]) == key(card)), None)
    words = tasks.touched(scene, card)
    if first is None:
        return Outcome(with_chosen(scene, place), words)
    if first == place:
        return _missed(scene, task, words)
    if pair is None or key(held[first]) != key(card):
        return _missed(scene, task._replace(chosen=None, unlike=(first, place)), words)
    # Of three sevens, the two that the engine laid go down, whichever two were touched.
    touched = {first, place}
    places = sorted(range(len(held)), key=lambda n: n not in touched)
    for laid in pair:
        places.remove(next(n for n in places if held[n] == laid))
    scene = scene._replace(held=tuple(held[n] for n in sorted(places)))
    if len(task.pairs) == 1 or task.one_is_enough:
        return Outcome(scene, is_done=True)
    scene = scene._replace(found=(*scene.found, pair), task=None)
    return Outcome(scene, tasks.found(scene, card), is_a_pair=True)
