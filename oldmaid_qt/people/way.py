"""How a person likes to see, hear and press. What belongs to the computer is kept apart."""

from collections.abc import Container, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from oldmaid_qt.people.themes import THEMES

PACES = ("step", "slow", "normal", "fast", "instant")
STYLES = ("little", "story", "brief", "braille")
PAIRS = (3, 4, 5, 7, 10, 13)  # The sizes of Little Ones.
TEXT_SIZES = range(100, 301)


class Way(NamedTuple):
    """docs/files.md explains each value."""

    theme: str = "felt"
    text_size: int = 100
    four_colors: bool = False
    system_font: bool = False
    motion: bool = True
    speak_focus: bool = True
    rate: int = 150
    style: str = "story"
    mono: bool = False
    reminders: bool = True
    pace: str = "normal"
    cards: str = "secret"
    output: str = ""
    cards_aloud: bool = False
    moves_with: str = "anything"
    letter_keys: bool = True
    keys: Mapping[str, str] = MappingProxyType({})
    switches: int = 0
    switch: str = ""
    second_switch: str = ""
    scan: str = "cards"
    scan_ms: int = 1500
    hold_ms: int = 0
    dwell_ms: int = 0
    guard_ms: int = 500
    fixed_pairs: int = 0

    @property
    def is_by_ear(self) -> bool:
        return self.cards == "spoken"

    @property
    def reads_braille(self) -> bool:
        return self.style == "braille"

    @property
    def is_reminded(self) -> bool:
        """Waiting is how a switch user chooses, and a braille reader is still reading."""
        return self.reminders and not (self.switches or self.reads_braille)

    @property
    def is_error_free(self) -> bool:
        return self.scan != "all"


# What a grown-up picks by picture. Any part can then be adjusted.
WAYS: Mapping[str, Mapping[str, Any]] = {
    "read": {},
    "little": {"cards": "open", "moves_with": "pointer", "style": "little"},
    "large": {"text_size": 200, "theme": "yellow-on-black"},
    "ear": {"cards": "spoken", "moves_with": "keys"},
    "switch": {"cards": "open", "switches": 1},
    "gaze": {"cards": "open", "moves_with": "pointer", "dwell_ms": 1000},
}

_ALLOWED: dict[str, Container[object]] = {
    "theme": THEMES,
    "text_size": TEXT_SIZES,
    "rate": range(80, 601),
    "style": STYLES,
    "pace": PACES,
    "cards": ("secret", "open", "spoken"),
    "moves_with": ("anything", "pointer", "keys"),
    "switches": range(3),
    "scan": ("cards", "any", "all"),
    "scan_ms": range(300, 20_001),
    "hold_ms": range(5_001),
    "dwell_ms": range(10_001),
    "guard_ms": range(5_001),
    "fixed_pairs": (0, *PAIRS),
}


def fits_a_way(name: str, value: object) -> bool:
    if name == "keys":
        return isinstance(value, dict) and all(isinstance(key, str) for key in value.values())
    same_type = name in Way._fields and type(value) is type(Way._field_defaults[name])
    return same_type and (name not in _ALLOWED or value in _ALLOWED[name])


def layered(*layers: Mapping[str, Any]) -> Way:
    """Each layer overrides those before it. A value that does not fit is passed over."""
    return Way(**{k: v for layer in layers for k, v in layer.items() if fits_a_way(k, v)})


def together(ways: Sequence[Way]) -> Way:
    """The way of a room: as large, slow and calm as anyone who watches the screen needs."""
    if len(ways) == 1:
        return ways[0]
    watchers = [way for way in ways if not way.is_by_ear] or ways
    typist = min(ways, key=lambda way: way.moves_with != "keys")
    return max(watchers, key=lambda way: way.text_size)._replace(
        motion=all(way.motion for way in watchers),
        rate=min(way.rate for way in watchers),
        style=min((way.style for way in watchers), key=STYLES.index),
        pace=min((way.pace for way in watchers), key=PACES.index),
        mono=any(way.mono for way in ways),
        speak_focus=any(way.speak_focus for way in ways),
        letter_keys=typist.letter_keys,
        keys=typist.keys,
        switches=0,
        dwell_ms=max(way.dwell_ms for way in ways),
    )
