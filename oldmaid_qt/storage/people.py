"""people.json: the household."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.people.household import FAMILY, Household
from oldmaid_qt.people.players import LONE_PERSON, Person, Player
from oldmaid_qt.people.way import Way, fits_a_way
from oldmaid_qt.storage import old_people
from oldmaid_qt.storage.files import Record, Trouble, field_of
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.players import as_lone_person, decode_people, decode_player, encode_player
from oldmaid_qt.storage.recordings import Recordings

FORMAT_VERSION = 4


class People(QObject):
    """An earlier release's household is completed from `old_settings` and `last_players`."""

    changing = Signal(object)  # The Household that is about to be stored in place of `now`.
    changed = Signal()

    def __init__(
        self, folder: DataFolder, old_settings: Mapping[str, Any], last_players: Sequence[Player]
    ) -> None:
        super().__init__()

        def decode(record: Record) -> Household:
            household = _decode(record)
            if record["version"] < FORMAT_VERSION:
                return old_people.upgraded(household, record, old_settings, last_players)
            return household

        self._folder, self._file = folder, folder.file("people.json", FORMAT_VERSION)
        self.now = self._file.read(decode) or old_people.with_no_file(old_settings)
        self.recordings = Recordings(folder)
        self.recordings.note_people(_clips(self.now), is_whole=self._file.is_whole)
        everyone = (self.now.unnamed, *self.now.people)
        adjusted = (item for person in everyone for item in person.adjusted.items())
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

    def keep_person(self, person: Person) -> None:
        self.keep(self.now.with_person(person))

    def remember_maid(self, player: Player) -> None:
        self.keep(self.now._replace(last_maid=player))


def _clips(household: Household) -> frozenset[str]:
    return frozenset(person.recording for person in household.people if person.recording)


def _encode(household: Household) -> Record:
    last = household.last_maid
    return {
        "people": [encode_player(person) for person in household.people],
        "chosen": sorted(household.chosen),
        "group": household.group,
        "unnamed": encode_player(household.unnamed),
        "last_maid": encode_player(last) if last else None,
    }


def _decode(record: Record) -> Household:
    people = decode_people(field_of(record, "people", list))
    chosen, group = field_of(record, "chosen", list, []), field_of(record, "group", str, FAMILY)
    (unnamed,) = decode_people([record["unnamed"]]) if "unnamed" in record else (LONE_PERSON,)
    last = record.get("last_maid")
    return Household(
        people,
        frozenset(person.id for person in people if person.id in chosen),
        group if any(person.group == group for person in people) else FAMILY,
        unnamed._replace(id=LONE_PERSON.id),
        None if last is None else as_lone_person(decode_player(last)),
    )
