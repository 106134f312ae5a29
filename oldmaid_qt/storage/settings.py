"""settings.json: the device's settings and the next game. Each person's way is kept with them."""

from __future__ import annotations

from collections.abc import Container, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.engine.rules import DIRECTIONS, LEVELS, PLAYERS, RANKS, VARIANTS
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import LONE_PERSON, Person
from oldmaid_qt.people.way import WAYS, Way, fits_a_way, layered
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.people import People
from oldmaid_qt.table.options import PLACES, WHEN, GameOptions

FORMAT_VERSION = 1
SPEECH = ("auto", "game", "reader", "off")
GAME_LIMITS = (1, 2, 3, 5)


class DeviceSettings(NamedTuple):
    """What belongs to this computer, whoever plays. `language` is the game's."""

    language: str = "en"
    speech: str = "auto"
    unknown_reader: str = "ask"  # Whether signs of a screen reader that has no name are believed.
    voices: Mapping[str, str] = MappingProxyType({})
    voice_offered: str = ""  # The languages for which a natural voice was, with spaces between.
    voice_warned: str = ""  # Those in which espeak was said to be hard to understand.
    volume: int = 100
    sounds: int = 60
    music: bool = True
    child_lock: bool = False
    has_played: bool = False
    games_left: int = 0
    limit_day: str = ""  # The one day on which `games_left` is a limit, as 2031-12-24.


_ALLOWED: dict[str, Container[object]] = {
    "speech": SPEECH,
    "unknown_reader": ("ask", "used", "unused"),
    "volume": range(10, 101),
    "players": PLAYERS,
    "level": LEVELS,
    "variant": VARIANTS,
    "ranks": RANKS,
    "takes_from": DIRECTIONS,
    "find_pair": WHEN,
    "funny_faces": WHEN,
    "computers": range(PLAYERS[-1]),
    "sounds": range(101),
    "games_left": range(max(GAME_LIMITS) + 1),
    "place": PLACES,
    "own_animal": ("", *ANIMALS),
}
DEFAULTS: Mapping[str, Any] = {
    **DeviceSettings()._asdict(),
    **Way()._asdict(),
    **GameOptions()._asdict(),
}


def _is_valid(name: str, value: Any) -> bool:
    if name in Way._fields:
        return fits_a_way(name, value)
    if name == "voices":
        return isinstance(value, dict) and all(isinstance(voice, str) for voice in value.values())
    if type(value) is not type(DEFAULTS[name]):
        return False
    if name == "language":
        return value in catalogs.available()
    if name == "second_language":
        return value in ("", *catalogs.available())
    return name not in _ALLOWED or value in _ALLOWED[name]


def _split(values: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """What belongs to a way, and the rest."""
    personal = {name: value for name, value in values.items() if name in Way._fields}
    return personal, {name: value for name, value in values.items() if name not in personal}


class Preferences(QObject):
    """The settings in force: defaults, then what was chosen, then this run's flags.

    Only choices are stored, so a default that comes from the system keeps following it.
    Where no person is given, a part of a way is that of the household's usual person.
    """

    changed = Signal()

    def __init__(
        self, folder: DataFolder, system_defaults: Mapping[str, Any], flags: Mapping[str, Any]
    ) -> None:
        super().__init__()
        self._folder = folder
        self._file = folder.file("settings.json", FORMAT_VERSION)
        self._chosen: dict[str, Any] = {}
        self._guests: dict[str, Person] = {}
        stored = {k: v for k, v in (self._file.read(dict) or {}).items() if k in DEFAULTS}
        usable = {name: value for name, value in stored.items() if _is_valid(name, value)}
        if len(usable) < len(stored):
            folder.report(Trouble.BAD_VALUE, self._file.path)
        self._stored = usable
        self._system_defaults, self._way_flags = system_defaults, _split(flags)[0]
        self.people = People(folder, old_way=_split(usable)[0])
        self.people.changed.connect(self.changed)
        self._use({**DEFAULTS, **system_defaults, **usable, **flags})

    @property
    def way(self) -> Way:
        return self.way_of(LONE_PERSON)

    @property
    def family_game(self) -> GameOptions:
        """Until a deck has been chosen, a table with a little one gets the pictures."""
        has_a_little_one = any(person.way == "little" for person in self.people.now.playing)
        is_chosen = "variant" in self._stored or "variant" in self._chosen
        wants_pictures = has_a_little_one and not is_chosen
        return self.game._replace(variant="pictures") if wants_pictures else self.game

    def current(self, person: Person) -> Person:
        """As they are now, which may not be as they were when they sat down."""
        household = self.people.now
        if person.id == LONE_PERSON.id:
            return household.usual
        return household.find(person.id) or self._guests.get(person.id, person)

    def way_of(self, person: Person) -> Way:
        person = self.current(person)
        return layered(self._system_defaults, WAYS[person.way], person.adjusted, self._way_flags)

    def value(self, name: str, person: Person = LONE_PERSON) -> Any:
        return getattr(self.way_of(person), name) if name in Way._fields else self._values[name]

    def choose(self, person: Person = LONE_PERSON, /, **choices: Any) -> None:
        """Apply settings at once, and keep them."""
        for name, value in choices.items():
            if not _is_valid(name, value):
                raise ValueError(f"{name} cannot be {value!r}")
        personal, shared = _split(choices)
        if personal:
            self._adjust(self.current(person), personal)
        if shared:
            self._keep(shared)
            self.use_for_now(**shared)

    def choose_way(self, person: Person, way: str) -> None:
        person = self.current(person).playing_by(way)
        if self._is_a_guest(person):
            self._change_guest(person)
        else:
            self.people.keep(self.people.now.with_person(person))

    def use_for_now(self, **values: Any) -> None:
        """Apply settings until the game is closed, to everybody."""
        self._way_flags |= _split(values)[0]
        self._use({**self._values, **values})
        self.changed.emit()

    def _adjust(self, person: Person, choices: Mapping[str, Any]) -> None:
        self._way_flags = {k: v for k, v in self._way_flags.items() if k not in choices}
        if self._is_a_guest(person):
            self._change_guest(person.with_adjusted(choices))
        else:
            self.people.adjust(person, choices)

    def _is_a_guest(self, person: Person) -> bool:
        return person.id not in (self.people.now.usual.id, *(p.id for p in self.people.now.people))

    def _change_guest(self, person: Person) -> None:
        self._guests[person.id] = person
        self.changed.emit()

    def _keep(self, choices: Mapping[str, Any]) -> None:
        chosen = self._chosen = {**self._chosen, **choices}

        def write() -> None:
            # Read again, to keep what a later release or another computer has stored.
            stored = self._file.read(dict) or {}
            self._file.write({**stored, **chosen, "version": FORMAT_VERSION})

        self._folder.write("settings", write)

    def _use(self, values: dict[str, Any]) -> None:
        self._values = values
        self.device = DeviceSettings._make(map(self.value, DeviceSettings._fields))
        self.game = GameOptions._make(map(self.value, GameOptions._fields))
