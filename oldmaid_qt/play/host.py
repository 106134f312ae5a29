"""Runs the evening: it joins the people, their devices and the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.play.dealing import Dealing
from oldmaid_qt.play.headset import Headset
from oldmaid_qt.play.headsets import Headsets
from oldmaid_qt.play.home import Home
from oldmaid_qt.play.notice_timing import NoticeTiming
from oldmaid_qt.play.phone_lobby import PhoneLobby
from oldmaid_qt.play.phone_seats import PhoneSeats, Room
from oldmaid_qt.play.screens import Screens
from oldmaid_qt.play.seating import Seating
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.table.table import Table

if TYPE_CHECKING:
    from oldmaid_qt.phones.group import PhoneGroup
    from oldmaid_qt.speech.voice import Voice
    from oldmaid_qt.storage.stores import Stores


class Devices(NamedTuple):
    """`room` tells the story at the computer, by `voice`. The others are made when needed."""

    room: Presenter
    screens: Screens
    voice: Voice
    new_headset: Callable[[], Headset]
    new_phones: Callable[[], PhoneGroup]


class Host:
    def __init__(self, devices: Devices, stores: Stores, board: NoticeBoard, clock: Clock) -> None:
        room, screens, preferences = devices.room, devices.screens, stores.preferences
        self._devices, self._stores, self._board, self._clock = devices, stores, board, clock
        self.allowance = Allowance(preferences)
        self.notices = NoticeTiming(board, room, screens, clock)
        self.seating = Seating(room, preferences)
        self.headsets = Headsets(
            room, devices.voice, self.seating, preferences, board, devices.new_headset
        )
        self.lobby = PhoneLobby(screens, self._new_phone_seats, self._expects_a_phone)
        self.dealing = Dealing(room, screens, stores, self.lobby, self.allowance)
        self.home = Home(stores, self.dealing, room.guide)
        self.dealing.table_made.connect(self._seat_everyone)
        self.dealing.table_left.connect(self.headsets.leave)
        self.dealing.table_left.connect(self.seating.wait_at_home)
        stores.people.changed.connect(self._make_room_at_home)
        self.seating.changed.connect(self.headsets.follow)

    def handlers(self) -> Handlers:
        return {
            **self.dealing.handlers(),
            **self.home.handlers(),
            Action.DRESS: self.dealing.children.dress,
            Action.PHONES: self.lobby.open,
            Action.BY_EAR: self.headsets.act,
            Action.DISMISS_NOTICE: self.notices.dismiss,
        }

    def screen_changed(self) -> None:
        self.lobby.screen_changed()
        self.notices.screen_changed()
        self._make_room_at_home()

    def close(self) -> None:
        self._devices.room.act(Action.LEAVE_TABLE)
        self._devices.room.guide.hush()
        self.headsets.close()
        self.lobby.close()

    def _make_room_at_home(self) -> None:
        """A game waits behind Home for as long as its people are the ones who are chosen."""
        dealing = self.dealing
        if dealing.table and dealing.next.has_other_players and self._devices.screens.shows_home:
            dealing.put_away()
        if self._devices.screens.shows_home:
            self.lobby.follow_home()

    def _expects_a_phone(self) -> bool:
        """Whether someone who is chosen at Home has played on theirs before."""
        people, known = self._stores.people.now.playing, self._stores.phones
        return any(person.on_phone and known.has_a_device(person) for person in people)

    def _seat_everyone(self, table: Table, is_resumed: bool) -> None:
        self.headsets.join(table, is_resumed=is_resumed)
        self.seating.seat(table.setup, self.lobby.seats_here(table.setup))

    def _new_phone_seats(self) -> PhoneSeats:
        room = Room(
            self._devices.room,
            self._devices.screens,
            self._board,
            self.dealing.seat_again,
            self.dealing.play_again,
            self.dealing.note_the_end,
            self.dealing.children.dress,
            self.headsets.have_more_to_tell,
        )
        return PhoneSeats(room, self._devices.new_phones(), self.allowance, self._clock)
