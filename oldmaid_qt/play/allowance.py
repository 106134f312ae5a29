"""How many more games a grown-up has allowed today."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oldmaid_qt.storage.settings import Preferences


class Allowance:
    """It holds only on the day that it was set, so that tomorrow's child is not turned away."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences

    @property
    def games_left(self) -> int | None:
        """None is no limit."""
        device = self._preferences.device
        return device.games_left if device.limit_day == _today() else None

    @property
    def is_used_up(self) -> bool:
        return self.games_left == 0

    def allow(self, games: int | None) -> None:
        self._preferences.choose(games_left=games or 0, limit_day="" if games is None else _today())

    def spend_one(self) -> None:
        if left := self.games_left:
            self._preferences.choose(games_left=left - 1)


def _today() -> str:
    return date.today().isoformat()
