"""Which page has which seat. A phone has one seat, and a seat one phone: the last Join wins."""

from __future__ import annotations

import secrets
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Signal

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import NOTHING, Phrase, translate
from oldmaid_qt.phones import limits
from oldmaid_qt.phones.choices import Choices
from oldmaid_qt.phones.connection import Connection
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.phone import Home, Phone
from oldmaid_qt.phones.pictures import Pictures
from oldmaid_qt.phones.visit import Visit

_CODES = range(1000, 10_000)
#: On a phone, above the Join button.
_HEADPHONES = translate("Phone", "This phone says your cards aloud. Headphones keep them secret.")
#: On a phone, above the Join button.
_MOVED = translate("Phone", "Your seat is open on another phone now.")
#: On a phone, above the box for the code.
_TYPE_THE_CODE = translate("Phone", "Type the code that the computer shows under your name.")
#: On a phone, above the box for the code.
_OLD_LINK = translate("Phone", "This link no longer works. Scan the new one, or type your code.")
#: On a phone that belongs to someone who is not playing.
_NO_SEAT = translate(
    "Phone", "No game has a seat for you yet. This page joins by itself when one does."
)
#: On a phone, when the game at the computer is closed or goes on without phones.
_STOPPED = translate("Phone", "The game has stopped. Leave this page open for the next one.")
#: On a phone, above the box for the code.
_WRONG = translate("Phone", "That is not the code. Please try again.")
#: On a phone, above the box for the code. "Phones" is a screen on the computer.
_CLOSED = translate("Phone", "Joining is locked. Ask a grown-up to open Phones on the computer.")
#: On a phone, after the right code.
_ASKING = translate("Phone", "Now someone at the computer must let you in.")
#: On a phone, above the box for the code.
_NOT_NOW = translate("Phone", "You were not let in this time.")


class Request(NamedTuple):
    visit: Visit
    phone: Phone


class Door(QObject):
    """Codes work only while the table shows them, and only until too many were wrong."""

    changed = Signal()

    def __init__(self, home: Home, invited: Callable[[], Sequence[Phone]]) -> None:
        super().__init__()
        self.codes: dict[Phone, str] = {}
        self._requests: list[Request] = []
        self._home, self._invited = home, invited
        self._visits: dict[Connection, Visit] = {}  # Of every page, seated or not.
        self._wrong = 0

    @property
    def request(self) -> Request | None:
        """The question that the computer asks now. Any others wait their turn."""
        return next(iter(self._requests), None)

    def show_codes(self) -> None:
        phones = self._invited()
        codes = secrets.SystemRandom().sample(_CODES, len(phones))
        self.codes, self._wrong = dict(zip(phones, map(str, codes), strict=True)), 0

    def hide_codes(self) -> None:
        self.codes = {}
        while self._requests:
            self.decide(lets_in=False)

    def decide(self, *, lets_in: bool) -> None:
        if not self._requests:
            return
        visit, phone = self._requests.pop(0)
        if lets_in:
            visit.connection.send({"type": "link", "token": phone.token})
        else:
            self._count_as_wrong()
            self._ask_for_a_code(visit, _NOT_NOW)
        self.changed.emit()

    def receive(self, connection: Connection, message: Message) -> None:
        phone, visit = self._seat_of(connection), self._visits.get(connection)
        if message["type"] == "hello":
            self.part(connection)
            self._visits[connection] = Visit.of(connection, message)
            self._answer(self._visits[connection])
        elif visit is None:
            return
        elif message["type"] == "leave":
            self._leave(visit)
        elif message["type"] == "size":
            visit.size = QSize(message["width"], message["height"])
            if phone:
                phone.show()
        elif phone:
            phone.receive(message)
        elif message["type"] == "code":
            self._try_code(visit, message["code"])
        elif phone := self._invited_by(visit.token):
            self._receive_before_joining(visit, phone, message)

    def part(self, connection: Connection) -> None:
        visit, requests = self._visits.pop(connection, None), self._requests
        self._requests = [request for request in requests if request.visit is not visit]
        if self._requests != requests:
            self.changed.emit()
        if phone := self._seat_of(connection):
            phone.disconnect_from()

    def look_again(self) -> None:
        """Call when who is invited has changed, or a link has."""
        asking = [request.visit for request in self._requests]
        for visit in [*self._visits.values()]:
            if self._seat_of(visit.connection) is None and visit not in asking:
                self._answer(visit)

    def say_that_it_stops(self) -> None:
        for visit in self._visits.values():
            self._tell(visit, self._pictures(visit).waiting(_STOPPED, offline=""))

    def _seat_of(self, connection: Connection) -> Phone | None:
        return next((phone for phone in self._invited() if phone.connection is connection), None)

    def _invited_by(self, token: str) -> Phone | None:
        return next((p for p in self._invited() if secrets.compare_digest(p.token, token)), None)

    def _receive_before_joining(self, visit: Visit, phone: Phone, message: Message) -> None:
        if message["type"] == "join":
            self._give_seat(visit, phone)
            return
        if message["type"] == "open":
            visit.panel = message["panel"]
        elif message["type"] == "choose":
            phone.choose(message["name"], message["value"])
        self._welcome(visit, phone, _HEADPHONES)

    def _answer(self, visit: Visit) -> None:
        known = self._home.known
        phone, has_moved = self._invited_by(visit.token), known.has_moved(visit.token, visit.device)
        if phone and visit.joined and not has_moved:
            self._give_seat(visit, phone)
        elif phone:
            self._welcome(visit, phone, _MOVED if visit.joined else _HEADPHONES)
        elif known.knows(visit.token):
            self._ask_to_wait(visit)
        else:
            self._ask_for_a_code(visit, _OLD_LINK if visit.token else _TYPE_THE_CODE)

    def _give_seat(self, visit: Visit, phone: Phone) -> None:
        for other in self._invited():
            is_its_last = self._home.known.of(other.person).device == visit.device
            if other is phone or is_its_last:
                self._take_back(other, _MOVED if other is phone else _HEADPHONES)
        self._home.known.give(phone.person, visit.device)
        visit.joined, visit.panel = True, ""
        phone.connect_to(visit)

    def _take_back(self, phone: Phone, why: Phrase) -> None:
        before = phone.visit
        phone.release()
        if before:
            self._welcome(before, phone, why)

    def _leave(self, visit: Visit) -> None:
        """Someone has the wrong link, or another's phone."""
        phone = self._invited_by(visit.token)
        if phone and self._home.known.of(phone.person).device == visit.device:
            self._take_back(phone, _HEADPHONES)
        self._home.known.take_back(visit.token, visit.device)
        visit.token, visit.joined, visit.panel = "", False, ""
        visit.connection.send({"type": "link", "token": ""})
        self._ask_for_a_code(visit, _TYPE_THE_CODE)

    def _welcome(self, visit: Visit, phone: Phone, note: Phrase) -> None:
        visit.joined, pictures = False, phone.pictures
        note = NOTHING if note is _HEADPHONES and pictures.choices.style == "little" else note
        openers = [
            pictures.opener(panel) for panel in phone.panels if panel in ("rules", "settings")
        ]
        visit.connection.send(
            phone.panel(visit.panel) or pictures.welcome(phone.person, note, openers)
        )

    def _ask_to_wait(self, visit: Visit) -> None:
        known, pictures = self._home.known, self._pictures(visit)
        visit.joined = not known.has_moved(visit.token, visit.device)
        person = self._home.preferences.people.now.find(known.key_for(visit.token))
        if person:
            picture = pictures.waiting(_NO_SEAT, person.face, buttons=[pictures.not_me(person)])
        else:
            picture = pictures.waiting(_NO_SEAT)
        visit.connection.send(picture)

    def _try_code(self, visit: Visit, typed: str) -> None:
        code = "".join(str(unicodedata.decimal(sign)) for sign in typed if sign.isdecimal())
        phone = next((phone for phone, its in self.codes.items() if its == code), None)
        if not code or any(request.visit is visit for request in self._requests):
            return
        if phone is None:
            self._count_as_wrong()
            self._ask_for_a_code(visit, _WRONG if self.codes else _CLOSED)
        else:
            self._requests.append(Request(visit, phone))
            self._tell(visit, self._pictures(visit).waiting(_ASKING))
            self.changed.emit()

    def _count_as_wrong(self) -> None:
        self._wrong += 1
        if self._wrong >= limits.WRONG_CODES and self.codes:
            self.codes = {}
            self.changed.emit()

    def _ask_for_a_code(self, visit: Visit, why: Phrase) -> None:
        picture = self._pictures(visit).ask_for_a_code(why)
        if why in (_WRONG, _CLOSED, _NOT_NOW):
            self._tell(visit, picture)
        else:
            visit.connection.send(picture)

    @staticmethod
    def _tell(visit: Visit, picture: Message) -> None:
        visit.connection.send(picture)
        visit.connection.send({"type": "announce", "words": picture["caption"]})

    def _pictures(self, visit: Visit) -> Pictures:
        """As its person likes them, or else in the language of the phone."""
        known, preferences = self._home.known, self._home.preferences
        if phone := self._invited_by(visit.token):
            return phone.pictures
        if person := preferences.people.now.find(known.key_for(visit.token)):
            return Pictures(self._home.choices_of(person))
        spoken = filter(None, map(catalogs.match, visit.languages.split(",")))
        return Pictures(Choices(language=next(spoken, preferences.device.language)))
