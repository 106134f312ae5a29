"""phones.json: each person's link and choices, and where the phones last found the table."""

from __future__ import annotations

import re
import secrets
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from oldmaid_qt.language.typed import folded
from oldmaid_qt.people.players import Person
from oldmaid_qt.storage.files import Record, field_of
from oldmaid_qt.storage.folder import DataFolder

FORMAT_VERSION = 2
_MOST_KNOWN = 64
_TOKEN_BYTES = 16
_NO_DEVICE = "-"  # The last one has given the seat up. No page has this name.
_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)


class Known(NamedTuple):
    """`device` last pressed Join. `holder` is who played the seat in the latest game."""

    token: str
    choices: Mapping[str, str] = MappingProxyType({})
    device: str = ""
    holder: str = "phone"
    knows_the_aim: bool = False


class Memory(NamedTuple):
    """`games` counts the deals. It tells a phone one game from the next, and nothing else."""

    address: str = ""
    port: int = 0
    games: int = 0
    known: Mapping[str, Known] = MappingProxyType({})


def key_of(person: Person) -> str:
    """A guest from the command line has a new id each time, so they go by their name."""
    is_a_guest = person.id.startswith("guest-") and person.typed_name
    return f"guest:{folded(person.typed_name)}" if is_a_guest else person.id


class KnownPhones:
    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._file = folder.file("phones.json", FORMAT_VERSION)
        self.now = self._file.read(_decode) or Memory()

    def of(self, person: Person) -> Known:
        if key_of(person) not in self.now.known:
            self._keep_for(person, Known(secrets.token_urlsafe(_TOKEN_BYTES)))
        return self.now.known[key_of(person)]

    def knows(self, token: str) -> bool:
        return bool(self.key_for(token))

    def key_for(self, token: str) -> str:
        known = self.now.known.items()
        return next((key for key, each in known if secrets.compare_digest(each.token, token)), "")

    def has_a_device(self, person: Person) -> bool:
        return self.now.known.get(key_of(person), Known("")).device not in ("", _NO_DEVICE)

    def has_moved(self, token: str, device: str) -> bool:
        """Whether this device must press Join to have the seat."""
        return self.now.known.get(self.key_for(token), Known("")).device not in ("", device)

    def give(self, person: Person, device: str) -> None:
        for key, known in self.now.known.items():
            if key != key_of(person):
                self.take_back(known.token, device)
        self.note(person, device=device)

    def take_back(self, token: str, device: str) -> None:
        key = self.key_for(token)
        if key and self.now.known[key].device == device:
            known = {**self.now.known, key: self.now.known[key]._replace(device=_NO_DEVICE)}
            self._keep(self.now._replace(known=known))

    def note(self, person: Person, **news: Any) -> None:
        if (known := self.of(person)._replace(**news)) != self.of(person):
            self._keep_for(person, known)

    def revoke(self, person: Person) -> None:
        self.note(person, token=secrets.token_urlsafe(_TOKEN_BYTES), device="")

    def forget(self, person: Person) -> None:
        if key_of(person) in self.now.known:
            others = {key: each for key, each in self.now.known.items() if key != key_of(person)}
            self._keep(self.now._replace(known=others))

    def choose(self, person: Person, name: str, value: str) -> None:
        self.note(person, choices={**self.of(person).choices, name: value})

    def count_a_game(self) -> None:
        self._keep(self.now._replace(games=self.now.games + 1))

    def remember_place(self, address: str, port: int) -> None:
        self._keep(self.now._replace(address=address, port=port))

    def _keep_for(self, person: Person, known: Known) -> None:
        key = key_of(person)
        others = [item for item in self.now.known.items() if item[0] != key]
        self._keep(self.now._replace(known=dict([*others, (key, known)][-_MOST_KNOWN:])))

    def _keep(self, memory: Memory) -> None:
        self.now = memory
        self._folder.write("phones", lambda: self._file.write(_encode(memory)))


def _encode(memory: Memory) -> Record:
    known = {k: {**v._asdict(), "choices": dict(v.choices)} for k, v in memory.known.items()}
    return {**memory._asdict(), "known": known}


def _decode(record: Record) -> Memory:
    known = {key: _known(each) for key, each in field_of(record, "known", dict, {}).items()}
    port, games = field_of(record, "port", int, 0), field_of(record, "games", int, 0)
    if port not in range(65_536) or games not in range(10**9):
        raise ValueError("out of range")
    if len({each.token for each in known.values()}) < len(known):
        raise ValueError("two people have one link")
    return Memory(field_of(record, "address", str, ""), port, games, known)


def _known(record: object) -> Known:
    token, choices = field_of(record, "token", str), field_of(record, "choices", dict, {})
    if not _TOKEN.fullmatch(token):
        raise ValueError("not a token")
    return Known(
        token,
        {name: value for name, value in choices.items() if isinstance(value, str)},
        field_of(record, "device", str, ""),
        field_of(record, "holder", str, "phone"),
        field_of(record, "knows_the_aim", bool, False),
    )
