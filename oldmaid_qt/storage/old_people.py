"""Brings a household from before version 4 up to date.

Then, whoever played alone had the way of the first person, or of the last to play alone.
Before version 3, settings.json held that way.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.household import Household
from oldmaid_qt.people.players import LONE_PERSON, Person, Player
from oldmaid_qt.people.way import Way
from oldmaid_qt.storage.files import Record, field_of
from oldmaid_qt.storage.players import with_renamed_keys


def with_no_file(settings: Mapping[str, Any]) -> Household:
    return Household(unnamed=_with_own_animal(_with_old_way(LONE_PERSON, settings), settings))


def upgraded(
    household: Household,
    record: Record,
    settings: Mapping[str, Any],
    last_players: Sequence[Player],
) -> Household:
    """Those of the latest game are chosen. With no game, those who were to play the next."""
    last_alone = field_of(record, "last_alone", str, "")
    usual = next((p for p in household.people if p.id == last_alone), None)
    usual = usual or (*household.people, LONE_PERSON)[0]
    usual = _with_old_way(usual, settings) if record["version"] < 3 else usual
    out = field_of(record, "sitting_out", list, [])
    named = [p for p in household.people if p.id not in out and (p.typed_name or out)]
    unnamed = LONE_PERSON._replace(
        animal=usual.animal,
        gender=usual.gender or LONE_PERSON.gender,
        way=usual.way,
        adjusted=usual.adjusted,
    )
    return household.with_person(usual)._replace(
        chosen=household.known_among(last_players or named),
        unnamed=_with_own_animal(unnamed, settings),
    )


def _with_old_way(person: Person, settings: Mapping[str, Any]) -> Person:
    if not (old := {name: value for name, value in settings.items() if name in Way._fields}):
        return person
    way = "switch" if old.get("switches") else "gaze" if old.get("dwell_ms") else "read"
    return person._replace(way=way, adjusted=with_renamed_keys(old))


def _with_own_animal(person: Person, settings: Mapping[str, Any]) -> Person:
    animal = settings.get("own_animal")
    return person._replace(animal=animal) if animal in ANIMALS else person
