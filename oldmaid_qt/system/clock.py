"""Time is handed to whatever needs it, so that a test can play an hour in a millisecond."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def start(self, milliseconds: int, /) -> None: ...

    def stop(self) -> None: ...


class Clock(Protocol):
    def now_ms(self) -> float: ...

    def timer(self, ring: Callable[[], None]) -> Timer:
        """A timer that calls `ring` once for each start that runs out."""
