"""Pages that have no seat yet: each is welcomed by its link, or asks for a seat with a code."""

from __future__ import annotations

import secrets
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Phrase, fill, translate
from oldmaid_qt.phones import limits
from oldmaid_qt.phones.choices import Choices
from oldmaid_qt.phones.connection import Connection
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.phone import Home, Phone
from oldmaid_qt.phones.pictures import Pictures

_CODES = range(1000, 10_000)
#: On a phone, above the Join button.
_HELLO = translate("Phone", "Hello, {player}!")
#: On a phone, above the Join button.
_HEADPHONES = translate("Phone", "This phone says your cards aloud. Headphones keep them secret.")
#: On a phone, above the Join button.
_MOVED = translate("Phone", "Your seat is open on another phone now.")
#: On a phone, above the box for the code.
_TYPE_THE_CODE = translate("Phone", "Type the code that the computer shows under your name.")
#: On a phone, above the box for the code.
_OLD_LINK = translate("Phone", "This link no longer works. Scan the new one, or type your code.")
#: On a phone that belongs to someone who is not playing.
_NO_SEAT = translate("Phone", "You have no seat in this game. Ask for one at the computer.")
#: On a phone, above the box for the code.
_WRONG = translate("Phone", "That is not the code. Please try again.")
#: On a phone, above the box for the code. "Phones" is a screen on the computer.
_CLOSED = translate("Phone", "Joining is locked. Ask a grown-up to open Phones on the computer.")
#: On a phone, after the right code.
_ASKING = translate("Phone", "Now someone at the computer must let you in.")
#: On a phone, above the box for the code.
_NOT_NOW = translate("Phone", "You were not let in this time.")


class Request(NamedTuple):
    connection: Connection
    phone: Phone


class Door(QObject):
    """Codes work only while the table shows them, and only until too many were wrong."""

    changed = Signal()

    def __init__(self, home: Home, invited: Callable[[], Sequence[Phone]]) -> None:
        super().__init__()
        self.codes: dict[Phone, str] = {}
        self.request: Request | None = None
        self._home, self._invited = home, invited
        self._hellos: dict[Connection, Message] = {}  # Of every page, seated or not.
        self._wrong = 0

    def show_codes(self) -> None:
        phones = self._invited()
        codes = secrets.SystemRandom().sample(_CODES, len(phones))
        self.codes, self._wrong = dict(zip(phones, map(str, codes), strict=True)), 0

    def hide_codes(self) -> None:
        self.codes = {}
        self.decide(lets_in=False)

    def decide(self, *, lets_in: bool) -> None:
        request, self.request = self.request, None
        if request is None:
            return
        if lets_in:
            request.connection.send({"type": "link", "token": request.phone.token})
        else:
            self._count_as_wrong()
            self._ask_for_a_code(request.connection, _NOT_NOW)
        self.changed.emit()

    def receive(self, connection: Connection, message: Message) -> None:
        phone = self._phone_of(connection)
        if message["type"] == "hello":
            if phone:
                phone.disconnect_from()
            self._hellos[connection] = message
            self._answer(connection)
        elif phone:
            phone.receive(message)
        elif message["type"] == "code" and connection in self._hellos:
            self._try_code(connection, message["code"])

    def part(self, connection: Connection) -> None:
        self._hellos.pop(connection, None)
        if self.request and self.request.connection is connection:
            self.request = None
            self.changed.emit()
        if phone := self._phone_of(connection):
            phone.disconnect_from()

    def look_again(self) -> None:
        """Call when who is invited has changed, or a link has."""
        for connection in [*self._hellos]:
            if self._phone_of(connection) is None:
                self._answer(connection)

    def _phone_of(self, connection: Connection) -> Phone | None:
        return next((phone for phone in self._invited() if phone.connection is connection), None)

    def _answer(self, connection: Connection) -> None:
        hello = self._hellos[connection]
        token = hello["token"]
        phone = next((p for p in self._invited() if secrets.compare_digest(p.token, token)), None)
        if phone and hello["joined"]:
            if before := phone.connection:
                phone.disconnect_from()
                self._hellos[before] = {**self._hellos[before], "joined": False}
                self._welcome(before, phone, _MOVED)
            phone.connect_to(connection, hello)
        elif phone:
            self._welcome(connection, phone, _HEADPHONES)
        elif self._home.known.knows(token):
            self._ask_for_a_code(connection, _NO_SEAT)
        else:
            self._ask_for_a_code(connection, _OLD_LINK if token else _TYPE_THE_CODE)

    def _welcome(self, connection: Connection, phone: Phone, note: Phrase) -> None:
        name = phone.person.name
        connection.send(phone.pictures.welcome(phone.person, fill(_HELLO, player=name), note))

    def _try_code(self, connection: Connection, typed: str) -> None:
        code = "".join(str(unicodedata.decimal(sign)) for sign in typed if sign.isdecimal())
        phone = next((phone for phone, its in self.codes.items() if its == code), None)
        if not self.codes:
            self._ask_for_a_code(connection, _CLOSED)
        elif phone is None:
            self._count_as_wrong()
            self._ask_for_a_code(connection, _WRONG if self.codes else _CLOSED)
        elif self.request and self.request.connection is not connection:
            self._ask_for_a_code(connection, _NOT_NOW)
        elif self.request is None:
            self.request = Request(connection, phone)
            self._tell(connection, self._pictures(connection).waiting(_ASKING))
            self.changed.emit()

    def _count_as_wrong(self) -> None:
        self._wrong += 1
        if self._wrong >= limits.WRONG_CODES and self.codes:
            self.codes = {}
            self.changed.emit()

    def _ask_for_a_code(self, connection: Connection, why: Phrase) -> None:
        picture = self._pictures(connection).ask_for_a_code(why)
        if why in (_WRONG, _CLOSED, _NOT_NOW):
            self._tell(connection, picture)
        else:
            connection.send(picture)

    @staticmethod
    def _tell(connection: Connection, picture: Message) -> None:
        connection.send(picture)
        connection.send({"type": "announce", "words": picture["caption"]})

    def _pictures(self, connection: Connection) -> Pictures:
        """In the language of the phone, since nothing else is known of its owner."""
        tags = self._hellos[connection]["languages"].split(",")
        spoken = filter(None, map(catalogs.match, tags))
        return Pictures(Choices(language=next(spoken, self._home.preferences.device.language)))
