"""settings.json: the device's settings and the next game. Each person's way is kept with them."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.engine.rules import DIRECTIONS, LEVELS, PLAYERS, RANKS, VARIANTS
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.customs import OWN_VARIANT
from oldmaid_qt.people.players import LONE_PERSON, Person, Player
from oldmaid_qt.people.way import WAYS, Way, fits_a_way, layered
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.people import People
from oldmaid_qt.table.options import PLACES, WHEN, GameOptions

FORMAT_VERSION = 1
SPEECH = ("auto", "game", "reader", "off")
GAME_LIMITS = (1, 2, 3, 5)
_UNCHOSEN = ""  # The variant then follows the language.


class DeviceSettings(NamedTuple):
    """What belongs to this computer, whoever plays. `language` is the game's."""

    language: str = "en"
    speech: str = "auto"
    unknown_reader: str = "ask"  # Whether signs of a screen reader that has no name are believed.
    voices: Mapping[str, str] = MappingProxyType({})
    voice_warned: str = ""  # A word for each offer or notice about voices that has been given.
    volume: int = 100
    sounds: int = 60
    music: bool = True
    child_lock: bool = False
    has_played: bool = False
    owes_show_me: bool = False  # Show Me has yet to be finished.
    window: str = ""  # Its size, as 1200x900, or "maximized".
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


def _own_variant(code: str) -> str:
    """The one that families who speak this language play."""
    variant = catalogs.load(code).translation(*OWN_VARIANT) or ""
    return variant if variant in VARIANTS else GameOptions().variant


def _split(values: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """What belongs to a way, and the rest."""
    personal = {name: value for name, value in values.items() if name in Way._fields}
    return personal, {name: value for name, value in values.items() if name not in personal}


class Preferences(QObject):
    """The settings in force: defaults, then what was chosen, then this run's flags.

    Only choices are stored, so a default that comes from the system keeps following it.
    Where no person is given, a part of a way is that of the player with no name.
    """

    changed = Signal()

    def __init__(
        self,
        folder: DataFolder,
        system_defaults: Mapping[str, Any],
        flags: Mapping[str, Any],
        last_players: Sequence[Player] = (),
    ) -> None:
        super().__init__()
        self._folder = folder
        self._file = folder.file("settings.json", FORMAT_VERSION)
        self._chosen: dict[str, Any] = {}
        self._guests: dict[str, Person] = {}
        record = self._file.read(dict) or {}
        stored = {name: value for name, value in record.items() if name in DEFAULTS}
        usable = {name: value for name, value in stored.items() if _is_valid(name, value)}
        if len(usable) < len(stored):
            folder.report(Trouble.BAD_VALUE, self._file.path)
        self._system_defaults, self._way_flags = system_defaults, _split(flags)[0]
        self.people = People(
            folder, {**usable, "own_animal": record.get("own_animal")}, last_players
        )
        self.people.changed.connect(self.changed)
        self._use({**DEFAULTS, "variant": _UNCHOSEN, **system_defaults, **usable, **flags})

    @property
    def way(self) -> Way:
        return self.way_of(LONE_PERSON)

    def current(self, person: Person) -> Person:
        """As they are now, which may not be as they were when they sat down."""
        return self.people.now.find(person.id) or self._guests.get(person.id, person)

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

    def use_for_now(self, **values: Any) -> None:
        """Apply settings until the game is closed, to everybody."""
        self._way_flags |= _split(values)[0]
        self._use({**self._asked_for, **values})
        self.changed.emit()

    def stop_using(self, *names: str) -> None:
        """Undo `use_for_now`, for parts of a way."""
        self._drop_flags(names)
        self.changed.emit()

    def _drop_flags(self, names: Container[str]) -> None:
        self._way_flags = {k: v for k, v in self._way_flags.items() if k not in names}

    def _adjust(self, person: Person, choices: Mapping[str, Any]) -> None:
        self._drop_flags(choices)
        self.keep_person(person.with_adjusted(choices))

    def keep_person(self, person: Person) -> None:
        """A guest is remembered until the game is closed."""
        if self.people.now.find(person.id):
            self.people.keep_person(person)
        else:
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
        self._asked_for = values
        self._values = {**values, "variant": values["variant"] or _own_variant(values["language"])}
        self.device = DeviceSettings._make(map(self.value, DeviceSettings._fields))
        self.game = GameOptions._make(map(self.value, GameOptions._fields))
