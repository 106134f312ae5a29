"""Keeps the room and its phones in step: pauses, waits, handovers and the next game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from oldmaid_qt.language.phrases import fill, translate
from oldmaid_qt.people.players import Person
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.play.screens import Screens
from oldmaid_qt.presenter.holder import Holder
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table

if TYPE_CHECKING:
    from oldmaid_qt.phones.group import PhoneGroup
    from oldmaid_qt.phones.phone import Phone

LOST_AFTER_MS, IDLE_AFTER_MS = 6_000, 75_000
_LOOK_AGAIN_MS = 200
#: A notice at the computer. "Phones" is a button there.
_WAITING = translate(
    "Phones", "We are waiting for {player}'s phone. To go on without it, open Phones."
)
#: On a phone, after Play Again.
_SOON = translate("Phone", "The next game begins when everyone is ready.")


class Room(NamedTuple):
    """`seat_again` is called when other people play at the computer than before."""

    presenter: Presenter
    screens: Screens
    board: NoticeBoard
    seat_again: Callable[[], None]
    play_again: Callable[[], None]
    note_the_end: Callable[[Presenter], None]
    dress: Callable[[int, Presenter], None]
    headphones_tell: Callable[[], bool]


class PhoneSeats:
    def __init__(self, room: Room, group: PhoneGroup, allowance: Allowance, clock: Clock) -> None:
        self.group, self._room, self._allowance = group, room, allowance
        self._table: Table | None = None
        self._is_playing = False  # And not waiting for a deal.
        self._at_the_screen: list[int] = []  # As the room was last seated.
        self._awaited: tuple[Phone, bool] | None = None
        self._wants_another = False
        self._patience = clock.timer(self._say_who_is_awaited)
        self._next_look = clock.timer(self._do_what_is_due)
        group.changed.connect(self._follow_phones)
        group.again_wanted.connect(self._want_another)
        group.ended.connect(lambda phone: room.note_the_end(phone.presenter))
        group.hat_wanted.connect(lambda phone: room.dress(phone.seat, phone.presenter))
        room.presenter.changed.connect(self._follow_room)

    def seats_at_the_screen(self) -> list[int]:
        return [phone.seat for phone in self.group.phones if phone.holder is Holder.SCREEN]

    def has_everyone_for(self, setup: Setup) -> bool:
        return self.group.has_everyone_of(setup.on_phones.values())

    def invite(self, people: Sequence[Person]) -> None:
        self._is_playing = self._wants_another = False
        self.group.invite(people)

    def seat(self, table: Table, *, is_resumed: bool) -> None:
        self._is_playing = self._wants_another = False
        self.group.pause(table is self._table and self._room.presenter.showing.paused)
        self.group.seat(table, is_resumed=is_resumed)
        if table is not self._table:  # The room is about to sit down at it.
            self._table, self._at_the_screen = table, self.seats_at_the_screen()
        self._is_playing = True
        self._next_look.start(0)

    def close(self) -> None:
        self.group.changed.disconnect(self._follow_phones)
        self.group.again_wanted.disconnect(self._want_another)
        self._room.presenter.changed.disconnect(self._follow_room)
        self._patience.stop()
        self._next_look.stop()
        self._room.board.withdraw(_WAITING)
        self.group.close()

    def _follow_room(self) -> None:
        self.group.pause(self._room.presenter.showing.paused)

    def _follow_phones(self) -> None:
        phone = self.group.awaited
        awaited = (
            (phone, bool(phone.connection)) if phone and phone.holder is Holder.PHONE else None
        )
        if awaited != self._awaited:
            self._awaited = awaited
            self._room.board.withdraw(_WAITING)
            self._patience.stop()
            if awaited and not self._is_played_elsewhere:
                self._patience.start(IDLE_AFTER_MS if awaited[1] else LOST_AFTER_MS)
        self._next_look.start(0)  # Not at once, since a presenter may be in the middle of a step.

    def _say_who_is_awaited(self) -> None:
        if self._awaited and not self._room.presenter.showing.paused:
            self._room.board.post(
                _WAITING, fill(_WAITING, player=self._awaited[0].person.name), stays=True
            )
        else:
            self._patience.start(IDLE_AFTER_MS)

    def _want_another(self, phone: Phone) -> None:
        if self._allowance.is_used_up:
            phone.say_goodbye()
        elif not self._wants_another:
            self._wants_another = True
            self._next_look.start(0)
            if not self._has_everyone_finished:
                phone.tell(_SOON)

    @property
    def _is_played_elsewhere(self) -> bool:
        """Then nobody at the computer is waiting, or is waited for."""
        return bool(
            self._table and self._table.setup.is_played_elsewhere and not self._at_the_screen
        )

    @property
    def _has_everyone_finished(self) -> bool:
        """An eager press must cost nobody the ending, and no grown-up their screen."""
        if self._is_played_elsewhere:
            return True
        room = self._room.presenter
        plays_here = self._table is not None and (
            self._at_the_screen or len(self._table.setup.people) > len(self.group.phones)
        )
        is_busy = (room.state.under_way if plays_here else room.plays_by_itself) or room.is_telling
        is_busy = is_busy or any(phone.has_more_to_tell for phone in self.group.phones)
        return self._room.screens.shows_the_table and not (is_busy or self._room.headphones_tell())

    def _do_what_is_due(self) -> None:
        room = self._room.presenter
        has_new_seats = self._is_playing and self._at_the_screen != self.seats_at_the_screen()
        is_held = room.showing.paused or room.state is State.HANDS_ON
        if has_new_seats and self._room.screens.shows_the_table and not is_held:
            self._at_the_screen = self.seats_at_the_screen()
            if room.state.under_way:
                self._room.seat_again()
        elif self._wants_another and self._has_everyone_finished:
            self._wants_another = False
            self._room.play_again()
        if has_new_seats or self._wants_another:
            self._next_look.start(_LOOK_AGAIN_MS)
