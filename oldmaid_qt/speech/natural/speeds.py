"""How quick each voice is on this computer, and so which of several to use."""

from __future__ import annotations

import contextlib
import json
import math
from collections.abc import Sequence
from pathlib import Path

from oldmaid_qt.speech.natural.catalog import KOKORO

# A voice's cost is the seconds of work for each second of speech.
ANSWERS_AT_ONCE = 0.12  # It renders even an unforeseen sentence before that is missed.
KEEPS_UP = 0.8  # It renders the story ahead while that is told.
_KOKOROS_COST, _PIPERS_COST = 0.35, 0.06  # Guesses for one core, until they are measured here.
_FEWEST_MEASURED, _MOST_MEASURED = 5, 15
_SHORTEST_SECONDS = 1.5  # A shorter sentence is mostly overhead.


class Speeds:
    """A file that is missing or damaged only means that they are measured again."""

    def __init__(self, file: Path, cores: int) -> None:
        self._file, self._cores = file, cores
        self._measured: dict[str, list[float]] = {}
        self._costs: dict[str, float] = {}
        with contextlib.suppress(Exception):
            stored = json.loads(file.read_bytes())[str(cores)]
            self._costs = {voice: float(cost) for voice, cost in stored.items()}

    def cost_of(self, voice_id: str) -> float:
        measured = self._measured.get(voice_id)
        return _middle(measured) if measured else self._settled_cost(voice_id)

    def note(self, voice_id: str, work: float, speech: float) -> None:
        if speech < _SHORTEST_SECONDS:
            return
        measured = self._measured.setdefault(voice_id, [])
        measured[:] = [*measured, work / speech][-_MOST_MEASURED:]
        if len(measured) >= _FEWEST_MEASURED:
            self._costs[voice_id] = round(_middle(measured), 3)

    def store(self) -> None:
        if self._measured:
            with contextlib.suppress(OSError):
                self._file.write_text(json.dumps({self._cores: self._costs}))

    def keeps_up(self, voice_id: str) -> bool:
        return self._settled_cost(voice_id) <= KEEPS_UP

    def best_of(self, clearest_first: Sequence[str], tried: Sequence[str]) -> str:
        """The clearest that keeps up. Of those that were tried, a quick one goes before it."""
        at_once = (voice for voice in tried if self._settled_cost(voice) <= ANSWERS_AT_ONCE)
        quickest = min(clearest_first, key=self._settled_cost)
        return next(at_once, None) or next(filter(self.keeps_up, clearest_first), quickest)

    def _settled_cost(self, voice_id: str) -> float:
        """One slow sentence must not change the voice."""
        on_one_core = _KOKOROS_COST if voice_id == KOKORO else _PIPERS_COST
        return self._costs.get(voice_id) or on_one_core / math.sqrt(self._cores)


def _middle(costs: list[float]) -> float:
    return sorted(costs)[(len(costs) - 1) // 2]
