"""Where phones join: a QR code for each seat, a code to type, and what to try if none connects."""

from __future__ import annotations

import sys
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Language, Phrase, Text, fill, joined, live, translate
from oldmaid_qt.phones.group import PhoneGroup
from oldmaid_qt.phones.network import Place
from oldmaid_qt.phones.phone import Phone
from oldmaid_qt.presenter.holder import Holder
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.grown_ups.phone_seat import LetInScreen, PhoneSeatScreen, where_cards_are
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.qr_code import draw_qr_code
from oldmaid_qt.widgets.paint.text import START

ADVICE_AFTER_MS = 45_000
#: Advice, when no phone has connected. Use the names that Windows has in your language.
_ON_WINDOWS = translate(
    "Phones",
    "In Windows' Settings, make this Wi-Fi a Private network. "
    "Then open Allow an app through Windows Firewall, and check this game or Python.",
)
_ADVICE = joined(
    [
        #: Advice, when no phone has connected.
        translate("Phones", "Put the phone and this computer on the same Wi-Fi."),
        #: Advice, when no phone has connected.
        translate("Phones", "Do not use a guest network, since it keeps devices apart."),
        #: Advice, when no phone has connected. "This game" is the program.
        translate("Phones", "Allow this game through the computer's firewall."),
        _ON_WINDOWS if sys.platform == "win32" else None,
        #: Advice, when no phone has connected. "Another Address" is a button.
        translate("Phones", "If there is a button for Another Address, try it and scan again."),
    ],
    "\n",
)


def cannot_listen(host: PhoneGroup) -> Phrase:
    if host.wanted:
        #: {address} is like 192.168.1.20:8642.
        message = translate(
            "Phones", "Phones cannot connect to {address}. It is in use, or not this computer's."
        )
        return fill(message, address=_spelled(host.wanted))
    #: On the Phones screen.
    return translate(
        "Phones", "This computer is not on a home network. Connect it to your Wi-Fi, and try again."
    )


def _spelled(place: Place) -> Phrase:
    def text(language: Language) -> Text:
        #: Said between the numbers of an address, as in 192.168.1.20.
        dot = translate("Phones", "dot")(language).spoken
        #: Said before the last number of an address, for the sign ":".
        colon = translate("Phones", "colon")(language).spoken
        spoken = str(place).replace(".", f", {dot} ").replace(":", f", {colon} ")
        return Text(_from_the_left(str(place), language), spoken)

    return text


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
        self._advice = TextLabel(self.sheet, _ADVICE, 18, bold=False, align=START)
        #: A button on the Phones screen.
        words = translate("Phones", "My Phone Cannot Connect")
        self._help = Button(self.sheet, "icons/bulb", words, self._give_advice)
        #: A button: the computer has several addresses, and a phone may reach only one.
        words = translate("Phones", "Another Address")
        self._another = Button(self.sheet, "icons/globe", words, self._try_another_address)
        #: A button, after something did not work.
        words = translate("Phones", "Try Again")
        self._retry = Button(self.sheet, "icons/again", words, self._try_another_address)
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
        return fill(translate("Phones", "Code {digits}"), digits=_digits(code))

    def _draw(self, phone: Phone, painter: QPainter, box: QRectF, look: Look) -> None:
        if self._shows_link(phone):
            draw_qr_code(painter, box, self._host.link_of(phone))
        else:
            mood = "happy" if phone.connection else "calm"
            draw_art(painter, box, phone.person.face, mood=mood)

    def _how_to_join(self) -> Phrase:
        if (place := self._host.place) is None:
            return cannot_listen(self._host)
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
        return fill(message, address=_spelled(place))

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
        self.show_message(self._advice, _ADVICE)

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


def _digits(code: str) -> Phrase:
    digits = " ".join(code)
    return lambda language: Text(_from_the_left(digits, language), digits)


def _from_the_left(signs: str, language: Language) -> str:
    return f"\u2066{signs}\u2069" if language.is_right_to_left else signs
