"""Makes out where the eyes rest, from a tracker's pointer, which trembles, blinks and strays."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable
from statistics import median
from typing import Generic, TypeVar

SAMPLE_MS = 40
_SMOOTHED = 7  # Samples. Their median passes over three that stray.
_AWAY_MS = 560  # For so long the eyes must leave what they have picked. A blink is shorter.

Point = tuple[float, float]
Target = TypeVar("Target", bound=Hashable)


class Gaze(Generic[Target]):
    """Time on a target adds up, and drains at the same speed while the eyes are elsewhere."""

    def __init__(self, target_at: Callable[[Point], Target | None]) -> None:
        self._target_at = target_at
        self._samples: deque[Point] = deque(maxlen=_SMOOTHED)
        self._rested: dict[Target, float] = {}
        self._is_spent: Callable[[Point], bool] | None = None
        self._away_ms = 0.0
        self.target: Target | None = None

    @property
    def point(self) -> Point:
        across, down = zip(*self._samples, strict=True)
        return median(across), median(down)

    @property
    def rested_ms(self) -> float:
        return 0 if self.target is None else self._rested[self.target]

    def look(self, point: Point) -> None:
        """Call every `SAMPLE_MS`."""
        self._samples.append(point)
        point = self.point
        is_spent = self._is_spent is not None and self._is_spent(point)
        self._away_ms = max(0, self._away_ms + (-SAMPLE_MS if is_spent else SAMPLE_MS))
        if self._away_ms >= _AWAY_MS:
            self._is_spent = None
        self.target = None if is_spent else self._target_at(point)
        rested = self._rested.get(self.target, 0) if self.target is not None else 0
        self._rested = {t: ms - SAMPLE_MS for t, ms in self._rested.items() if ms > SAMPLE_MS}
        if self.target is not None:
            self._rested[self.target] = rested + SAMPLE_MS

    def start_over(self, is_spent: Callable[[Point], bool] | None = None) -> None:
        """Nothing counts where it `is_spent` until the eyes have left, whatever comes there."""
        self.target, self._rested, self._is_spent, self._away_ms = None, {}, is_spent, 0
