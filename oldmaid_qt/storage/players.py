"""A player as people.json and game.json keep them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from oldmaid_qt.language.phrases import GENDERS
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.people.animals import ANIMALS, HATS
from oldmaid_qt.people.players import (
    LONE_PERSON,
    LONGEST_GROUP,
    LONGEST_NAME,
    LONGEST_SOUND,
    Computer,
    Person,
    Player,
)
from oldmaid_qt.people.way import PAIRS, WAYS
from oldmaid_qt.storage.files import Record, field_of

_CLIP = re.compile("[0-9a-f]{1,64}")
_RENAMED_ACTIONS = {"new_game": "home", "settings": "grown_ups"}  # In version 4.


def encode_player(player: Player) -> Record:
    if isinstance(player, Computer):
        named = {"name_language": player.name_language} if player.name_language else {}
        return {"animal": player.animal, "person": False, **named}
    return {
        "id": player.id,
        "animal": player.animal,
        "person": True,
        "name": player.typed_name,
        "name_language": player.name_language,
        "gender": player.gender,
        "language": player.language,
        "way": player.way,
        "adjusted": dict(player.adjusted),
        **({"on_phone": True} if player.on_phone else {}),
        **({"group": player.group} if player.group else {}),
        **({"recording": player.recording} if player.recording else {}),
        **({"said_as": player.said_as} if player.said_as else {}),
        **({"hat": player.hat} if player.hat else {}),
        **({"pairs": player.pairs} if player.pairs != PAIRS[0] else {}),
        **({"numbers": player.numbers} if player.numbers != PAIRS[0] else {}),
    }


def decode_players(records: Iterable[object]) -> tuple[Player, ...]:
    players = tuple(map(decode_player, records))
    if len({player.id for player in players}) < len(players):
        raise ValueError("somebody is there twice")
    return players


def decode_people(records: Iterable[object]) -> tuple[Person, ...]:
    players = decode_players({**r, "person": True} if isinstance(r, dict) else r for r in records)
    return tuple(player for player in players if isinstance(player, Person))


def decode_player(record: object) -> Player:
    animal = field_of(record, "animal", str)
    if animal not in ANIMALS:
        raise ValueError("not an animal")
    if not field_of(record, "person", bool, True):
        return Computer(animal, field_of(record, "name_language", str, ""))
    way = field_of(record, "way", str, "read")
    person = Person(
        field_of(record, "id", str, animal),  # Version 1 knew a person by their animal.
        animal,
        tidy_name(field_of(record, "name", str, "")),
        field_of(record, "gender", str, ""),
        field_of(record, "language", str, ""),
        field_of(record, "name_language", str, ""),
        way if way in WAYS else "read",
        with_renamed_keys(field_of(record, "adjusted", dict, {})),
        clip if _CLIP.fullmatch(clip := field_of(record, "recording", str, "")) else "",
        tidy_name(field_of(record, "said_as", str, ""), LONGEST_SOUND),
        field_of(record, "on_phone", bool, way == "phone"),  # It was a way before version 4.
        tidy_name(field_of(record, "group", str, ""), LONGEST_GROUP),
        hat if (hat := field_of(record, "hat", str, "")) in HATS else "",
        _size(record, "pairs"),
        _size(record, "numbers"),
    )
    if person.gender not in ("", *GENDERS) or len(person.typed_name) > 8 * LONGEST_NAME:
        raise ValueError("not a person")
    return person


def _size(record: object, name: str) -> int:
    return size if (size := field_of(record, name, int, 0)) in PAIRS else PAIRS[0]


def with_renamed_keys(adjusted: Record) -> Record:
    if not isinstance(keys := adjusted.get("keys"), dict):
        return adjusted
    return {**adjusted, "keys": {_RENAMED_ACTIONS.get(name, name): keys[name] for name in keys}}


def as_lone_person(player: Player) -> Player:
    """Version 1 had no id for someone who plays alone: they were a frog with nothing set."""
    return LONE_PERSON if player == LONE_PERSON._replace(id=LONE_PERSON.animal) else player
