"""Where phones join: a QR code for each seat, a code to type, and what to try if none connects."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Phrase, fill, joined, live, translate
from oldmaid_qt.narration.voice_words import TRY_AGAIN
from oldmaid_qt.phones.group import PhoneGroup
from oldmaid_qt.phones.phone import Phone
from oldmaid_qt.presenter.holder import Holder
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.grown_ups.phone_seat import LetInScreen, PhoneSeatScreen, where_cards_are
from oldmaid_qt.widgets.grown_ups.phone_words import (
    ADVICE,
    ADVICE_AFTER_MS,
    ANOTHER_ADDRESS,
    CANNOT_CONNECT,
    cannot_listen,
    digits_of,
    spelled,
)
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.qr_code import draw_qr_code
from oldmaid_qt.widgets.paint.text import START


class PhonesScreen(Subscreen):
    """A link is on show only until its phone has joined, since it opens that person's hand."""

    title = COMMANDS[Action.PHONES].words
    for_grown_ups = True
    widest = 1400

    def __init__(self, host: PhoneGroup, clock: Clock) -> None:
        super().__init__()
        self._host, self._gives_advice = host, False
        host.door.show_codes()
        self._states = {phone: self._state(phone) for phone in host.phones}
        self.tiles = [self._tile(phone) for phone in host.phones]
        self._how = Button(self.sheet, "icons/speaker", live(self._how_to_join), self._say_how)
        self._advice = TextLabel(self.sheet, ADVICE, 18, bold=False, align=START)
        self._help = Button(self.sheet, "icons/bulb", CANNOT_CONNECT, self._give_advice)
        self._another = Button(
            self.sheet, "icons/globe", ANOTHER_ADDRESS, self._try_another_address
        )
        self._retry = Button(self.sheet, "icons/again", TRY_AGAIN, self._try_another_address)
        self._has_more_addresses = len(host.addresses) > 1
        self._asking: LetInScreen | None = None
        patience = clock.timer(self._advise_if_unreached)
        patience.start(ADVICE_AFTER_MS)
        self.destroyed.connect(patience.stop)
        host.changed.connect(self._follow)

    def first_focus(self) -> QWidget:
        return self._how

    def _tile(self, phone: Phone) -> Button:
        return Button(
            self.sheet,
            partial(self._draw, phone),
            phone.person.name,
            lambda: self.open(PhoneSeatScreen(self._host, phone)),
            detail=live(partial(self._detail, phone)),
        )

    def _shows_link(self, phone: Phone) -> bool:
        return bool(self._host.place) and not phone.connection and phone.holder is Holder.PHONE

    def _state(self, phone: Phone) -> Phrase | None:
        return None if self._shows_link(phone) else where_cards_are(phone)

    def _detail(self, phone: Phone) -> Phrase:
        if not (self._shows_link(phone) and (code := self._host.door.codes.get(phone))):
            return where_cards_are(phone)
        #: Under a person's name: "Code 4 8 2 1".
        return fill(translate("Phones", "Code {digits}"), digits=digits_of(code))

    def _draw(self, phone: Phone, painter: QPainter, box: QRectF, look: Look) -> None:
        if self._shows_link(phone):
            draw_qr_code(painter, box, self._host.link_of(phone))
        else:
            mood = "happy" if phone.connection else "calm"
            draw_art(painter, box, phone.person.face, mood=mood)

    def _how_to_join(self) -> Phrase:
        if (place := self._host.place) is None:
            return cannot_listen(self._host.wanted)
        if not self._host.door.codes:
            #: On the Phones screen.
            return translate(
                "Phones",
                "Too many wrong codes were typed. Go back and come here again for new ones.",
            )
        #: {address} is like 192.168.1.20:8642. The square is a QR code.
        message = translate(
            "Phones",
            "Scan each player's QR code. "
            "Or open {address} in the phone's browser, and type the code.",
        )
        return fill(message, address=spelled(place))

    def _say_how(self) -> None:
        waiting = filter(self._shows_link, self._host.phones)
        codes = (fill("{name}: {code}.", name=p.person.name, code=self._detail(p)) for p in waiting)
        self.message_shown.emit(joined([self._how_to_join(), *codes]))

    def _try_another_address(self) -> None:
        self._host.try_another_address()
        self._has_more_addresses = len(self._host.addresses) > 1
        self.refresh()
        self._say_how()

    def _advise_if_unreached(self) -> None:
        if self.isVisible() and self._host.place and not self._host.server.was_reached:
            self._give_advice()

    def _give_advice(self) -> None:
        self._gives_advice = True
        self.show_message(self._advice, ADVICE)

    def _follow(self) -> None:
        request = self._host.door.request
        if self._asking and (request is None or request is not self._asking.request):
            asking, self._asking = self._asking, None
            asking.withdraw()
        if not self.isVisible():
            return
        self.refresh()
        if request:
            self._asking = LetInScreen(self._host.door, request)
            self.open(self._asking)
            return
        for phone, before in self._states.items():
            self._states[phone] = now = self._state(phone)
            if now and now != before and phone.connection:
                self.message_shown.emit(fill("{name}: {now}", name=phone.person.name, now=now))

    def entered(self) -> None:
        """Going back from the question is one more way to say no."""
        if self._asking:
            self._asking = None
            self._host.door.decide(lets_in=False)
        elif self._host.door.request:
            self._follow()

    def arrange_body(self, column: Column) -> None:
        look = column.look
        column.add(self._how)
        if self._gives_advice:
            column.add(self._advice)
        buttons = [self._retry] if self._host.place is None else [self._help]
        buttons += [self._another] * (self._has_more_addresses and self._gives_advice)
        across = min(len(self.tiles), max(1, column.width // look.px(190)))
        down = -(-len(self.tiles) // across)
        room = (column.room_left - column.grid_height(buttons, 300)) / down / look.unit - 96
        for tile in self.tiles:
            tile.poster = int(max(140, min(room, column.width / across / look.unit - 36, 280)))
        column.grid(self.tiles, 190)
        column.grid(buttons, 300)
