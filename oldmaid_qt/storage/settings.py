"""settings.json: the device's settings, the way of whoever plays at it, and the next game."""

from collections.abc import Container, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.engine.rules import DIRECTIONS, LEVELS, PLAYERS, RANKS, VARIANTS
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.people.way import PACES, TEXT_SIZES, Way
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.table.options import WHEN, GameOptions

FORMAT_VERSION = 1
SPEECH = ("auto", "game", "reader", "off")


class DeviceSettings(NamedTuple):
    """What belongs to this computer, whoever plays. `language` is the game's."""

    language: str = "en"
    speech: str = "auto"
    unknown_reader: str = "ask"  # Whether signs of a screen reader that has no name are believed.
    voices: Mapping[str, str] = MappingProxyType({})
    volume: int = 100
    sounds: int = 60
    child_lock: bool = False
    has_played: bool = False


_ALLOWED: dict[str, Container[object]] = {
    "theme": THEMES,
    "text_size": TEXT_SIZES,
    "speech": SPEECH,
    "unknown_reader": ("ask", "used", "unused"),
    "rate": range(80, 401),
    "volume": range(10, 101),
    "pace": PACES,
    "switches": range(3),
    "scan_ms": range(300, 20_001),
    "dwell_ms": range(10_001),
    "guard_ms": range(5_001),
    "players": PLAYERS,
    "level": LEVELS,
    "variant": VARIANTS,
    "ranks": RANKS,
    "takes_from": DIRECTIONS,
    "find_pair": WHEN,
    "funny_faces": WHEN,
    "computers": range(PLAYERS[-1]),
    "sounds": range(101),
}
DEFAULTS: Mapping[str, Any] = {
    **DeviceSettings()._asdict(),
    **Way()._asdict(),
    **GameOptions()._asdict(),
}


def _is_valid(name: str, value: Any) -> bool:
    if name == "voices":
        return isinstance(value, dict) and all(isinstance(voice, str) for voice in value.values())
    if type(value) is not type(DEFAULTS[name]):
        return False
    if name == "language":
        return value in catalogs.available()
    return name not in _ALLOWED or value in _ALLOWED[name]


class Preferences(QObject):
    """The settings in force: defaults, then what was chosen, then this run's flags.

    Only choices are stored, so a default that comes from the system keeps following it.
    """

    changed = Signal(object)  # The names that changed, as a frozenset.

    def __init__(
        self, folder: DataFolder, system_defaults: Mapping[str, Any], flags: Mapping[str, Any]
    ) -> None:
        super().__init__()
        self._folder = folder
        self._file = folder.file("settings.json", FORMAT_VERSION)
        self._chosen: dict[str, Any] = {}
        stored = {k: v for k, v in (self._file.read(dict) or {}).items() if k in DEFAULTS}
        usable = {name: value for name, value in stored.items() if _is_valid(name, value)}
        if len(usable) < len(stored):
            folder.report(Trouble.BAD_VALUE, self._file.path)
        self._use({**DEFAULTS, **system_defaults, **usable, **flags})

    def value(self, name: str) -> Any:
        return self._values[name]

    def choose(self, **choices: Any) -> None:
        """Apply settings at once, and keep them."""
        for name, value in choices.items():
            if not _is_valid(name, value):
                raise ValueError(f"{name} cannot be {value!r}")
        chosen = self._chosen = {**self._chosen, **choices}

        def write() -> bool:
            # Read again, to keep what another copy of the game or a later release has stored.
            stored = self._file.read(dict) or {}
            return self._file.write({**stored, **chosen, "version": FORMAT_VERSION})

        self._folder.write("settings", write)
        self.use_for_now(**choices)

    def use_for_now(self, **values: Any) -> None:
        """Apply settings until the game is closed."""
        different = frozenset(name for name, value in values.items() if self.value(name) != value)
        self._use({**self._values, **values})
        if different:
            self.changed.emit(different)

    def _use(self, values: dict[str, Any]) -> None:
        self._values = values
        self.device = DeviceSettings._make(map(self.value, DeviceSettings._fields))
        self.way = Way._make(map(self.value, Way._fields))
        self.game = GameOptions._make(map(self.value, GameOptions._fields))
