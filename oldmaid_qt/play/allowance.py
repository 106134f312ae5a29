"""How many more games a grown-up has allowed today."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from oldmaid_qt.table.table import Table

if TYPE_CHECKING:
    from oldmaid_qt.storage.settings import Preferences


class Allowance:
    """It holds only on the day that it was set, so that tomorrow's child is not turned away.

    A game counts when it ends, so one that is begun by mistake costs nothing. Show Me is free,
    and so is the game during which the limit is set.
    """

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._table: Table | None = None
        self._left_at_the_deal: int | None = None
        preferences.changed.connect(self._mark_the_last)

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

    def count(self, table: Table) -> None:
        if table is not self._table:
            self._table = table
            is_free = table.setup.practice or table.is_over
            self._left_at_the_deal = None if is_free else self.games_left
            table.watch(self._spend_if_over)
            self._mark_the_last()

    def _spend_if_over(self) -> None:
        left = self.games_left
        if left and left == self._left_at_the_deal and self._table and self._table.is_over:
            self._left_at_the_deal = None
            self._preferences.choose(games_left=left - 1)

    def _mark_the_last(self) -> None:
        if self._table:
            self._table.is_last = self.is_used_up or self.games_left == self._left_at_the_deal == 1


def _today() -> str:
    return date.today().isoformat()
