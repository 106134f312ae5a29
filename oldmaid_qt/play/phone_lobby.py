"""Brings phones to the table. A server runs only while one has a seat, or is expected."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from oldmaid_qt.play.phone_seats import PhoneSeats
from oldmaid_qt.play.screens import Screens
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table


class WaitingDeal(NamedTuple):
    setup: Setup
    deal: Callable[[], None]


class PhoneLobby:
    def __init__(
        self,
        screens: Screens,
        new_phones: Callable[[], PhoneSeats],
        is_expected: Callable[[], bool],
    ) -> None:
        self.phones: PhoneSeats | None = None
        self._screens, self._new_phones, self._is_expected = screens, new_phones, is_expected
        self._table: Table | None = None
        self._waiting: WaitingDeal | None = None

    def seats_here(self, setup: Setup) -> list[int]:
        """The people who play at this computer."""
        handed_over = self.phones.seats_at_the_screen() if self.phones else []
        return [s for s in setup.people if s not in setup.on_phones or s in handed_over]

    def once_all_are_here(self, setup: Setup, deal: Callable[[], None]) -> None:
        if not setup.on_phones or (self.phones and self.phones.has_everyone_for(setup)):
            deal()
        else:
            self._screens.with_a_grown_up(lambda: self.open(WaitingDeal(setup, deal)))

    def seat(self, table: Table | None, *, is_resumed: bool) -> None:
        self._table, self._waiting = table, None
        if table and table.setup.on_phones:
            self._opened().seat(table, is_resumed=is_resumed)
        elif table is None and self._is_expected():
            self._opened().invite(())
        else:
            self.close()

    def follow_home(self) -> None:
        """A phone that is opened before the deal must find something to wait at."""
        if not (self._table or self._waiting) and bool(self.phones) != self._is_expected():
            self.seat(None, is_resumed=False)

    def close(self) -> None:
        phones, self.phones = self.phones, None
        if phones:
            phones.close()

    def _opened(self) -> PhoneSeats:
        if self.phones is None:
            self.phones = self._new_phones()
            self.phones.group.changed.connect(self._deal_if_all_are_here)
        return self.phones

    def open(self, waiting: WaitingDeal | None = None) -> None:
        if waiting:
            self._opened().invite([*waiting.setup.on_phones.values()])
        if self.phones is None or not self.phones.group.phones:
            return
        self._waiting = waiting or self._waiting
        if not (waiting and self.phones.has_everyone_for(waiting.setup)):
            self._screens.show_the_phones(self.phones.group)
        self._deal_if_all_are_here()

    def _deal_if_all_are_here(self) -> None:
        waiting = self._waiting
        if waiting and self.phones and self.phones.has_everyone_for(waiting.setup):
            self._waiting = None
            waiting.deal()

    def screen_changed(self) -> None:
        """Leaving the Phones screen gives up the deal, and any game from before goes on."""
        if not self.phones or self._screens.shows_the_phones:
            return
        self.phones.group.door.hide_codes()
        if self._waiting:
            self.seat(self._table, is_resumed=True)
