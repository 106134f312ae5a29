"""The phones at one table. The server runs for as long as the group is open."""

from __future__ import annotations

import gc
from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from oldmaid_qt.decks.names import GAME_TITLE
from oldmaid_qt.engine import ONLOOKER, TurnBegan
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.players import Person
from oldmaid_qt.phones import files, network
from oldmaid_qt.phones.door import Door
from oldmaid_qt.phones.limits import refusals_in
from oldmaid_qt.phones.network import Place
from oldmaid_qt.phones.phone import Home, Phone
from oldmaid_qt.phones.server import Server
from oldmaid_qt.presenter.holder import Holder
from oldmaid_qt.storage.phones import key_of
from oldmaid_qt.table.table import Table

STAND_IN_MS = 1500


class PhoneGroup(QObject):
    """`wanted` is where to listen, if that was asked for. `place` is None while it cannot."""

    changed = Signal()
    again_wanted = Signal(object)  # A Phone.
    hat_wanted = Signal(object)
    ended = Signal(object)

    def __init__(self, home: Home, wanted: Place | None) -> None:
        super().__init__()
        self.phones: list[Phone] = []
        self.place: Place | None = None
        self.door = Door(home, lambda: self.phones)
        self._home, self.wanted = home, wanted
        self._table: Table | None = None
        self._ports: dict[str, int] = {}
        self._is_paused = False
        self._last_awaited: Phone | None = None
        self._stand_in = home.clock.timer(self._pick_as_stand_in)
        language = catalogs.load(home.preferences.device.language)
        front_page = files.page_of("index.html", language, title=GAME_TITLE)
        self.server = Server(refusals_in(language), front_page, self.door.receive, self.door.part)
        self.door.changed.connect(self.changed)
        home.preferences.changed.connect(self._follow_settings)
        self.try_another_address()

    @property
    def addresses(self) -> list[str]:
        return network.addresses_for(self.wanted)

    @property
    def awaited(self) -> Phone | None:
        """The phone whose move it is."""
        table = self._table
        if table is None or table.is_storing or not table.event_count:
            return None
        turn = table.event(ONLOOKER, table.event_count - 1)
        is_told = table.story_clock.is_at(table.event_count - 1)
        seat = turn.taker if isinstance(turn, TurnBegan) and is_told else None
        return next((phone for phone in self.phones if phone.seat == seat), None)

    def has_everyone_of(self, people: Iterable[Person]) -> bool:
        """A phone that has only fallen asleep since it joined need not hold up a deal."""
        here = (p for p in self.phones if p.has_joined or p.holder is not Holder.PHONE)
        return {key_of(phone.person) for phone in here} >= set(map(key_of, people))

    def link_of(self, phone: Phone) -> str:
        """A browser sends what follows the # to no server, so it stays out of every log."""
        return f"http://{self.place}/#{phone.token}"

    def try_another_address(self) -> None:
        """The first time, the one that phones found last. Those opened before stay open."""
        addresses, last = self.addresses, self._home.known.now
        start = addresses.index(last.address) + bool(self.place) if last.address in addresses else 0
        for address in [*addresses[start:], *addresses[:start]]:
            if port := self._listen(address):
                self.place = Place(address, port)
                self._home.known.remember_place(address, port)
                break
        self.changed.emit()

    def invite(self, people: Sequence[Person]) -> None:
        """These people, and no others, wait for a deal."""
        self._invite(people)
        for phone in self.phones:
            phone.sit_at(None)
        self._welcome_newcomers()

    def seat(self, table: Table, *, is_resumed: bool) -> None:
        seated = table.setup.on_phones
        self._invite(list(seated.values()))
        self._table, self.server.photos = table, files.photos_of(table.setup.deck)
        table.watch(_put_off_collecting)
        table.watch(self._follow_table)
        table.story_clock.watch(self._follow_story)
        if not is_resumed:
            self._home.known.count_a_game()
        for seat, phone in zip(seated, self.phones, strict=True):
            phone.sit_at(table, seat, is_resumed=is_resumed)
        self._welcome_newcomers()

    def revoke(self, phone: Phone) -> None:
        self._home.known.revoke(phone.person)
        phone.release()
        self.door.look_again()

    def pause(self, is_paused: bool) -> None:
        if is_paused != self._is_paused:
            self._is_paused = is_paused
            for phone in self.phones:
                phone.pause(is_paused)
            self._follow_table()

    def close(self) -> None:
        self._home.preferences.changed.disconnect(self._follow_settings)
        self.door.say_that_it_stops()
        self._invite(())
        self._stand_in.stop()
        self.server.stop()

    def _listen(self, address: str) -> int | None:
        """Where a port may be picked, phones' last one comes first, so that they come back."""
        if address not in self._ports:
            last = self._home.known.now.port
            usual = [last] if self.wanted else [last, network.USUAL_PORT]
            asked = self.wanted.port if self.wanted else 0
            try:
                listener = network.listen_at(
                    address, *[asked] if asked else [*filter(None, usual), 0]
                )
            except OSError:
                return None
            self._ports[address] = listener.getsockname()[1]
            self.server.serve_at(listener)
        return self._ports[address]

    def _invite(self, people: Sequence[Person]) -> None:
        if self._table:
            self._table.unwatch(_put_off_collecting)
            self._table.unwatch(self._follow_table)
            self._table.story_clock.unwatch(self._follow_story)
            self._table = None
        before = {key_of(phone.person): phone for phone in self.phones}
        self.phones = [before.get(key_of(p)) or self._new_phone(p) for p in people]
        for phone, person in zip(self.phones, people, strict=True):
            phone.person = person
        for phone in set(before.values()) - set(self.phones):
            phone.changed.disconnect(self._follow_table)
            phone.disconnect_from()

    def _new_phone(self, person: Person) -> Phone:
        phone = Phone(person, self._home, self.server.lent)
        phone.pause(self._is_paused)
        phone.changed.connect(self._follow_table)
        phone.again_wanted.connect(partial(self.again_wanted.emit, phone))
        phone.hat_wanted.connect(partial(self.hat_wanted.emit, phone))
        phone.presenter.ended.connect(partial(self.ended.emit, phone))
        return phone

    def _welcome_newcomers(self) -> None:
        self.door.look_again()
        self._follow_table()

    def _follow_settings(self) -> None:
        for phone in self.phones:
            phone.follow_settings()

    def _follow_story(self) -> None:
        if self.awaited is not self._last_awaited:
            self._follow_table()

    def _follow_table(self) -> None:
        self._last_awaited = self.awaited
        self._stand_in.stop()
        if (phone := self.awaited) and phone.holder is Holder.COMPUTER and not self._is_paused:
            self._stand_in.start(STAND_IN_MS)
        self.changed.emit()

    def _pick_as_stand_in(self) -> None:
        if self._table and (phone := self.awaited):
            self._table.take(phone.seat, None)


def _put_off_collecting() -> None:
    """Until every phone has been sent the move. Collecting garbage can take 30 ms."""
    gc.disable()
    QTimer.singleShot(0, gc.enable)
