"""A QR code by which a phone adds photos to one deck, for as long as this screen is open."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.draft import Found
from oldmaid_qt.drawing.boxes import inset, part
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import NOTHING, Language, Phrase, fill, joined, live, translate
from oldmaid_qt.options.deck_editor import DeckEditor
from oldmaid_qt.phones.network import Place
from oldmaid_qt.phones.photo_link import PhotoLink
from oldmaid_qt.phones.photo_server import LIMITS
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.view.measures import ASPECT
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing, Paragraph, TextLabel
from oldmaid_qt.widgets.decks.decks_page import FROM_A_PHONE
from oldmaid_qt.widgets.decks.own_card import NAME_THEM
from oldmaid_qt.widgets.decks.reading import ArrivingScreen
from oldmaid_qt.widgets.grown_ups import phone_words
from oldmaid_qt.widgets.paint.photos import draw_picture
from oldmaid_qt.widgets.paint.qr_code import draw_qr_code
from oldmaid_qt.widgets.paint.text import START

#: {address} is like 192.168.1.20:8642/12345678.
_HOW = translate(
    "Photos", "Scan the QR code with the phone's camera. Or open {address} in its browser."
)
#: In place of the QR code, some minutes later.
_ENDED = translate("Photos", "The link has run out.")
#: A button, once the link has run out.
_NEW_LINK = translate("Photos", "Make a New Link")
#: What a screen reader calls it.
_QR_CODE = translate("Photos", "QR code")
#: After "Photos so far: 3."
_MORE = translate("Photos", "More are coming.")
#: When the rest of a phone's photos have not come.
_STOPPED = translate("Photos", "The phone has stopped sending.")
_PATIENCE_MS = 30_000
_SIDE_BY_SIDE, _LATEST = 560, 10


class FromAPhoneScreen(ArrivingScreen):
    """Each photo is in the deck as soon as it arrives. `done` leads on to naming them."""

    title = FROM_A_PHONE

    def __init__(
        self,
        editor: DeckEditor,
        wanted: Place | None,
        language: Language,
        clock: Clock,
        done: Callable[[], None],
    ) -> None:
        super().__init__()
        self._editor, self._count_before, sheet = editor, len(editor.draft.cards), self.sheet
        self._news: Phrase = NOTHING
        self._gives_advice = self._more_are_coming = False
        patience = self._patience = clock.timer(lambda: self._offer_to_go_on(_STOPPED))
        self.destroyed.connect(patience.stop)
        link = self.link = PhotoLink(wanted, language, clock, self._take, self._link_ended)
        self.destroyed.connect(lambda: link.close())
        self._code = Drawing(sheet, _QR_CODE, self._draw_code)
        self._how = Button(sheet, "icons/speaker", live(self._how_to_send), self._say_how)
        self._limits = TextLabel(sheet, LIMITS, 16, bold=False)
        self.message = Paragraph(sheet, live(lambda: self._news), 20)
        self._arrived = Drawing(sheet, NOTHING, self._draw_arrived)
        self._name_them = Button(sheet, "icons/next", NAME_THEM, done, primary=True)
        self._advice = TextLabel(sheet, phone_words.ADVICE, 18, bold=False, align=START)
        self._help = Button(sheet, "icons/bulb", phone_words.CANNOT_CONNECT, self._give_advice)
        another = partial(self._renew, at_another_address=True)
        self._another = Button(sheet, "icons/globe", phone_words.ANOTHER_ADDRESS, another)
        self._again = Button(sheet, "icons/again", _NEW_LINK, self._renew)

    def first_focus(self) -> QWidget:
        return self._name_them if self._are_all_here else self._how

    def closed(self) -> None:
        self._patience.stop()
        self.link.close()

    @property
    def _count(self) -> int:
        return len(self._editor.draft.cards) - self._count_before

    def _how_to_send(self) -> Phrase:
        if place := self.link.place:
            return fill(_HOW, address=phone_words.spelled(place, self.link.code))
        return _ENDED if self.link.has_run_out else phone_words.cannot_listen(self.link.wanted)

    def _say_how(self) -> None:
        self.message_shown.emit(self._how_to_send())

    @property
    def _are_all_here(self) -> bool:
        return bool(self._count) and not self._more_are_coming

    def _take(self, found: Found, more_are_coming: bool) -> Phrase:
        trouble = self._editor.add([found])
        #: On the computer, each time that one comes from a phone.
        count = fill(translate("Photos", "Photos so far: {number}."), number=self._count)
        if more_are_coming:
            self._more_are_coming = True
            self._patience.start(_PATIENCE_MS)
            self._tell(joined([trouble, count, _MORE]))
        else:
            self._offer_to_go_on(joined([trouble, count]))
        return trouble

    def _link_ended(self) -> None:
        self._offer_to_go_on(_ENDED)

    def _offer_to_go_on(self, news: Phrase) -> None:
        """Not sooner, since going on ends the link."""
        self._more_are_coming = False
        self._patience.stop()
        if self._count and self.isVisible() and self._name_them not in self.controls:
            self.refresh()
            self.focus_on(self._name_them)
            self.after_the_focus_is_named(partial(self._tell, news))
        else:
            self._tell(news)

    def _tell(self, news: Phrase) -> None:
        self._news = news
        if self.isVisible():
            self.show_message(self.message, news)

    def _renew(self, *, at_another_address: bool = False) -> None:
        self.link.open(at_another_address=at_another_address)
        self._news = NOTHING
        self.refresh()
        self.after_the_focus_is_named(self._say_how)

    def _give_advice(self) -> None:
        self._gives_advice = True
        self.show_message(self._advice, phone_words.ADVICE)

    def _draw_code(self, painter: QPainter, box: QRectF, look: Look) -> None:
        draw_qr_code(painter, box, self.link.address)

    def _draw_arrived(self, painter: QPainter, box: QRectF, look: Look) -> None:
        room = max(1, min(_LATEST, int(box.width() / box.height() * ASPECT)))
        cards = self._editor.draft.cards[self._count_before :][-room:]
        for place, card in enumerate(cards):
            cell = part(box, (place + (room - len(cards)) / 2) / room, 0, 1 / room, 1)
            draw_picture(painter, inset(cell, look.px(3)), card.picture)

    def arrange_body(self, column: Column) -> None:
        look, link = column.look, self.link
        half = column.width * 2 // 5 if link.place and column.width >= look.px(_SIDE_BY_SIDE) else 0
        code, words = column.part(0, half or column.width), column.part(half, column.width - half)
        if link.place:
            code.add(self._code, min(code.width, look.px(300), column.room * 3 // 5))
        words.y = words.y if half else code.y
        words.add(self._how)
        words.add(self._limits)
        if self._are_all_here:
            words.add(self._name_them)
        elif link.place and not self._count:
            words.add(self._help)
        if not link.place:
            words.add(self._again)
        column.y = max(code.y, words.y)
        if self._news is not NOTHING:
            column.add(self.message)
        if self._count:
            column.add(self._arrived, look.px(110))
        elif self._gives_advice:
            column.add(self._advice)
            column.grid([self._another] * link.has_other_addresses, 300)
