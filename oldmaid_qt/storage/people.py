"""people.json: the household."""

from __future__ import annotations

from oldmaid_qt.people.household import Household
from oldmaid_qt.people.players import Person, Player
from oldmaid_qt.storage.files import Record, field_of
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.players import as_lone_person, decode_player, decode_players, encode_player

FORMAT_VERSION = 2


class People:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._file = folder.file("people.json", FORMAT_VERSION)
        self.now = self._file.read(_decode) or Household()

    def keep(self, household: Household) -> None:
        self.now = household
        self._folder.write("people", lambda: self._file.write(_encode(household)))

    def remember_maid(self, player: Player) -> None:
        ours = self.now = self.now._replace(last_maid=player)

        def write() -> bool:
            # Another copy of the game may have changed the people since they were read.
            stored = self._file.read(_decode) or ours
            return self._file.write(_encode(stored._replace(last_maid=player)))

        self._folder.write("last maid", write)


def _encode(household: Household) -> Record:
    last = household.last_maid
    return {
        "people": [encode_player(person) for person in household.people],
        "sitting_out": sorted(household.sitting_out),
        "last_maid": encode_player(last) if last else None,
    }


def _decode(record: Record) -> Household:
    records = field_of(record, "people", list)
    players = decode_players({**r, "person": True} if isinstance(r, dict) else r for r in records)
    people = tuple(player for player in players if isinstance(player, Person))
    out, last = field_of(record, "sitting_out", list, []), record.get("last_maid")
    return Household(
        people,
        frozenset(person.id for person in people if person.id in out),
        None if last is None else as_lone_person(decode_player(last)),
    )
