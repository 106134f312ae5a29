"""How a person likes to see, hear and press. What belongs to the computer is kept apart."""

from typing import NamedTuple

PACES = ("step", "slow", "normal", "fast", "instant")
TEXT_SIZES = range(100, 301)


class Way(NamedTuple):
    theme: str = "felt"
    text_size: int = 100
    four_colors: bool = False
    system_font: bool = False
    motion: bool = True
    speak_focus: bool = True
    rate: int = 150
    reminders: bool = True
    pace: str = "normal"
    letter_keys: bool = True
    switches: int = 0
    scan_ms: int = 1500
    dwell_ms: int = 0
    guard_ms: int = 500
