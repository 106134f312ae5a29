"""The people who play here, and who had the Old Maid last time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from oldmaid_qt.engine.rules import PLAYERS
from oldmaid_qt.narration.cast import ANIMALS, LONGEST_NAME, Player, tidy_name
from oldmaid_qt.narration.text import GENDERS
from oldmaid_qt.storage.files import Record, Report, StoredFile, field_of

FORMAT_VERSION = 1
_FOR_PEOPLE = ANIMALS[::-1]  # So that Rose, Walt and June are the last to give up their seats.


@dataclass(frozen=True)
class Household:
    people: tuple[Player, ...] = tuple(Player(animal, True) for animal in _FOR_PEOPLE[:2])
    sitting_out: frozenset[str] = frozenset()
    last_maid: Player | None = None

    @property
    def playing(self) -> tuple[Player, ...]:
        return tuple(person for person in self.people if person.animal not in self.sitting_out)

    @property
    def free_animals(self) -> list[str]:
        return [a for a in _FOR_PEOPLE if all(person.animal != a for person in self.people)]

    def first(self, count: int) -> tuple[Player, ...]:
        """So many people: those who are playing, then the others, then new ones."""
        others = [person for person in self.people if person not in self.playing]
        newcomers = [Player(animal, True) for animal in self.free_animals]
        return (*self.playing, *others, *newcomers)[:count]

    def with_person(self, animal: str, person: Player | None) -> Household:
        """With the person who has this animal changed, added or, given None, removed."""
        people = [person if other.animal == animal else other for other in self.people]
        people += [person] if animal in self.free_animals else []
        out = self.sitting_out - {animal}
        out |= {person.animal} if person and animal in self.sitting_out else set()
        return replace(self, people=tuple(filter(None, people)), sitting_out=out)


class People:
    def __init__(self, folder: Path, report: Report) -> None:
        self._file = StoredFile(folder / "people.json", FORMAT_VERSION, report)
        self.now = self._file.read(_decode) or Household()

    def keep(self, household: Household) -> None:
        self.now = household
        self._write(household)

    def remember_maid(self, player: Player) -> None:
        # Another copy of the game may have changed the people since they were read.
        self._write(replace(self._file.read(_decode) or self.now, last_maid=player))
        self.now = replace(self.now, last_maid=player)

    def _write(self, household: Household) -> None:
        last = household.last_maid
        self._file.write(
            {
                "people": [encode_player(person) for person in household.people],
                "sitting_out": sorted(household.sitting_out),
                "last_maid": encode_player(last) if last else None,
            }
        )


def encode_player(player: Player) -> Record:
    return {
        "animal": player.animal,
        "person": player.is_person,
        "name": player.typed_name,
        "gender": player.gender,
        "language": player.language,
    }


def decode_players(records: Iterable[object]) -> tuple[Player, ...]:
    players = tuple(map(_decode_player, records))
    if len({player.animal for player in players}) < len(players) or len(players) > PLAYERS[-1]:
        raise ValueError("an animal is there twice")
    return players


def _decode_player(record: object) -> Player:
    player = Player(
        field_of(record, "animal", str),
        field_of(record, "person", bool, True),
        tidy_name(field_of(record, "name", str, "")),
        field_of(record, "gender", str, ""),
        field_of(record, "language", str, ""),
    )
    known = player.animal in ANIMALS and player.gender in ("", *GENDERS)
    if not known or len(player.typed_name) > 8 * LONGEST_NAME:
        raise ValueError("not a player")
    return player


def _decode(record: Record) -> Household:
    people = decode_players(field_of(record, "people", list))
    out = field_of(record, "sitting_out", list, [])
    last = record.get("last_maid")
    return Household(
        tuple(replace(person, is_person=True) for person in people),
        frozenset(animal for animal in ANIMALS if animal in out),
        None if last is None else _decode_player(last),
    )
