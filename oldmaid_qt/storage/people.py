"""people.json: the household."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.people.household import Household
from oldmaid_qt.people.players import Person, Player
from oldmaid_qt.people.way import Way, fits_a_way
from oldmaid_qt.storage.files import Record, Trouble, field_of
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.players import as_lone_person, decode_player, decode_players, encode_player
from oldmaid_qt.storage.recordings import Recordings

FORMAT_VERSION = 3


class People(QObject):
    """Before version 3, settings.json held one way for everybody: `old_way`."""

    changing = Signal(object)  # The Household that is about to be stored in place of `now`.
    changed = Signal()

    def __init__(self, folder: DataFolder, old_way: Mapping[str, Any]) -> None:
        super().__init__()

        def decode(record: Record) -> Household:
            return _with_old_way(_decode(record), old_way if record["version"] < 3 else {})

        self._folder, self._file = folder, folder.file("people.json", FORMAT_VERSION)
        self.now = self._file.read(decode) or _with_old_way(Household(), old_way)
        self.recordings = Recordings(folder)
        self.recordings.note_people(_clips(self.now), is_whole=self._file.is_whole)
        adjusted = (item for person in self.now.people for item in person.adjusted.items())
        if any(name in Way._fields and not fits_a_way(name, value) for name, value in adjusted):
            folder.report(Trouble.BAD_VALUE, self._file.path)

    def keep(self, household: Household) -> None:
        self.changing.emit(household)
        self.now = household
        write = partial(self._file.write, _encode(household))
        self._folder.write(
            "people", partial(self.recordings.change_people, _clips(household), write)
        )
        self.changed.emit()

    def remember_maid(self, player: Player) -> None:
        self.keep(self.now._replace(last_maid=player))

    def remember_alone(self, person: Person) -> None:
        self.keep(self.now._replace(last_alone=person.id))

    def adjust(self, person: Person, choices: Mapping[str, Any]) -> None:
        if found := self.now.find(person.id) or (None if self.now.people else person):
            self.keep(self.now.with_person(found.with_adjusted(choices)))


def _clips(household: Household) -> frozenset[str]:
    return frozenset(person.recording for person in household.people if person.recording)


def _with_old_way(household: Household, old: Mapping[str, Any]) -> Household:
    if not old:
        return household
    way = "switch" if old.get("switches") else "gaze" if old.get("dwell_ms") else "read"
    return household.with_person(household.usual._replace(way=way, adjusted=old))


def _encode(household: Household) -> Record:
    last = household.last_maid
    return {
        "people": [encode_player(person) for person in household.people],
        "sitting_out": sorted(household.sitting_out),
        "last_maid": encode_player(last) if last else None,
        "last_alone": household.last_alone,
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
        field_of(record, "last_alone", str, ""),
    )
