"""Every setting, the values that it may take, and the file that keeps the chosen ones."""

from __future__ import annotations

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from oldmaid_qt import languages
from oldmaid_qt.engine.rules import DIRECTIONS, LEVELS, PLAYERS, RANKS, VARIANTS
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.storage.files import Record, Report, StoredFile, Trouble

FORMAT_VERSION = 1
SPEECH = ("auto", "game", "reader", "off")
PACES = ("step", "slow", "normal", "fast", "instant")
TEXT_SIZES = range(100, 301)
_WHEN = ("little-ones", "always", "never")


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    theme: str = "felt"
    text_size: int = 100
    four_colors: bool = False
    system_font: bool = False
    motion: bool = True
    speech: str = "auto"
    speak_focus: bool = True
    voices: Mapping[str, str] = field(default_factory=dict)
    rate: int = 150
    volume: int = 100
    pace: str = "normal"
    letter_keys: bool = True
    switches: int = 0
    scan_ms: int = 1500
    dwell_ms: int = 0
    guard_ms: int = 500
    players: int = 4
    level: str = "normal"
    variant: str = "classic"
    ranks: int = 13
    takes_from: str = "left"
    find_pair: str = "little-ones"
    funny_faces: str = "little-ones"
    loser_deals: bool = False
    computers: int = 1
    headphones: bool = False
    open_hands: bool = False
    sounds: int = 60
    reminders: bool = True
    child_lock: bool = False
    has_played: bool = False


_ALLOWED: dict[str, Container[object]] = {
    "theme": THEMES,
    "text_size": TEXT_SIZES,
    "speech": SPEECH,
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
    "find_pair": _WHEN,
    "funny_faces": _WHEN,
    "computers": range(PLAYERS[-1]),
    "sounds": range(101),
}
_DEFAULTS = vars(Settings())


def _is_valid(name: str, value: Any) -> bool:
    if type(value) is not type(_DEFAULTS[name]):
        return False
    if name == "language":
        return value in languages.available()
    if name == "voices":
        return all(isinstance(voice, str) for voice in value.values())
    return name not in _ALLOWED or value in _ALLOWED[name]


class Preferences(QObject):
    """The settings in force: defaults, then what was chosen, then this run's flags.

    Only choices are stored, so a default that comes from the system keeps following it.
    """

    changed = Signal(object)  # The names that changed, as a frozenset.

    def __init__(
        self, folder: Path, report: Report, defaults: Settings, flags: Mapping[str, Any]
    ) -> None:
        super().__init__()
        self.folder = folder
        self._file = StoredFile(folder / "settings.json", FORMAT_VERSION, report)
        stored = {k: v for k, v in (self._file.read(dict) or {}).items() if k in _DEFAULTS}
        usable = {name: value for name, value in stored.items() if _is_valid(name, value)}
        if len(usable) < len(stored):
            report(Trouble.BAD_VALUE, self._file.path)
        self.now = replace(defaults, **{**usable, **flags})
        self._language = self.now.language

    def choose(self, **choices: Any) -> None:
        """Apply settings at once, and keep them."""
        for name, value in choices.items():
            if not _is_valid(name, value):
                raise ValueError(f"{name} cannot be {value!r}")
        # Read again, to keep what another copy of the game or a later release has stored.
        stored: Record = self._file.read(dict) or {}
        self._file.write({**stored, **choices, "version": FORMAT_VERSION})
        self.use_for_now(**choices)

    def speak_for_a_turn(self, language: str) -> None:
        """Take on a person's own language; with none, return to the game's."""
        own, wanted = self._language, language if language in languages.available() else ""
        self.use_for_now(language=wanted or own)
        self._language = own

    def use_for_now(self, **values: Any) -> None:
        """Apply settings until the game is closed."""
        different = frozenset(k for k, v in values.items() if getattr(self.now, k) != v)
        self.now = replace(self.now, **values)
        self._language = values.get("language", self._language)
        if different:
            self.changed.emit(different)
