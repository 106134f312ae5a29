"""One phone's seat: letting a phone in, handing the seat over, and a new link."""

from __future__ import annotations

from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase, fill, translate
from oldmaid_qt.phones.door import Door, Request
from oldmaid_qt.phones.group import PhoneGroup
from oldmaid_qt.phones.phone import Phone
from oldmaid_qt.presenter.holder import Holder
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import Confirm
from oldmaid_qt.widgets.controls.screen import Subscreen

_HOLDERS = {
    #: Where a person's cards are played.
    Holder.PHONE: ("ways/phone", translate("Phones", "On their phone")),
    #: Where a person's cards are played.
    Holder.SCREEN: ("ways/read", translate("Phones", "On this screen")),
    #: Where a person's cards are played: the computer picks for them.
    Holder.COMPUTER: ("icons/dice", translate("Phones", "The computer plays for them")),
}


def where_cards_are(phone: Phone) -> Phrase:
    if phone.holder is not Holder.PHONE:
        return _HOLDERS[phone.holder][1]
    if phone.connection:
        #: Under a person's name. It is about their phone.
        return translate("Phones", "Connected")
    #: Under a person's name. It is about their phone.
    return translate("Phones", "Not connected")


class PhoneSeatScreen(Subscreen):
    for_grown_ups = True

    def __init__(self, host: PhoneGroup, phone: Phone) -> None:
        super().__init__()
        self._host, self._phone = host, phone
        #: The heading over the three places where a person's cards can be played.
        self.title = fill(
            translate("Phones", "Where does {player} play?"), player=phone.person.name
        )
        self._holders = [self._button(holder) for holder in Holder]
        self._new_link = Button(
            self.sheet,
            "icons/shield",
            #: A button.
            translate("Phones", "Make a New Link"),
            self._revoke,
            #: Explains the button before it.
            detail=translate("Phones", "The old link stops working, on every phone."),
        )

    def _button(self, holder: Holder) -> Button:
        button = Button(self.sheet, *_HOLDERS[holder], partial(self._hand_to, holder))
        button.make_checkable(lambda: self._phone.holder is holder, one_of_many=True)
        return button

    def _hand_to(self, holder: Holder) -> None:
        is_all_done = holder is not Holder.PHONE and self._host.awaited is self._phone
        self.requested.emit(*(Action.BACK_TO_TABLE, None) if is_all_done else (Action.BACK, 1))
        self._phone.hand_to(holder)

    def _revoke(self) -> None:
        self.go_back()
        self._host.revoke(self._phone)

    def arrange_body(self, column: Column) -> None:
        for button in self._holders:
            button.poster = 0 if column.is_narrow else 104
        column.grid(self._holders, 250)
        column.skip(column.look.px(16))
        column.add(self._new_link)


class LetInScreen(Confirm):
    for_grown_ups = True

    def __init__(self, door: Door, request: Request) -> None:
        #: Asked at the computer, once a phone has typed the right code.
        question = translate("Phones", "A phone wants to join as {player}. Is it theirs?")
        super().__init__(fill(question, player=request.phone.person.name))
        self.request = request
        #: The answer that lets a phone join.
        yes = translate("Phones", "Yes, Let It In")
        #: The answer that does not remove a person, or let a phone join.
        no = translate("Confirm", "No, Go Back")
        self.answers = [
            Button(self.sheet, "icons/back", no, self.go_back),
            Button(
                self.sheet, "icons/check", yes, partial(door.decide, lets_in=True), primary=True
            ),
        ]

    def withdraw(self) -> None:
        if self.isVisible():
            self.go_back()
