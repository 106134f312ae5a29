"""Every deck, and the ways to a new one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.narration.variants import VARIANT_WORDS
from oldmaid_qt.options.option import Option
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.deck_buttons import DeckButtons, Shelf
from oldmaid_qt.widgets.controls.options import HALF_WIDTH
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.decks.pasting import TakesPastes
from oldmaid_qt.widgets.grown_ups.page import Page, Pages
from oldmaid_qt.widgets.paint import posters

#: A button, and the screen of folders that it opens. The file is from another family.
OPEN_A_DECK_FILE = translate("OwnDeck", "Open a Deck File")
#: A button, and the screen with a QR code that it opens.
FROM_A_PHONE = translate("OwnDeck", "Photos from a Phone")
_POSTER = 68


class DecksPage(TakesPastes, Page):
    """`deck_screen` takes a deck's name on the shelf, or None for the classic cards."""

    def __init__(
        self,
        pages: Pages,
        naming: Option,
        shelf: Shelf,
        deck_screen: Callable[[str | None], Screen],
    ) -> None:
        super().__init__("decks", pages, [naming])
        self._make = Button(
            self.sheet,
            "icons/plus",
            #: A button.
            translate("OwnDeck", "Make Your Own Deck"),
            self.asks(Action.PICK_PICTURES),
            #: Explains the button before it.
            detail=translate("OwnDeck", "You can also drop pictures on this window."),
            primary=True,
        )
        self._from_a_phone = Button(
            self.sheet, "icons/phone", FROM_A_PHONE, self.asks(Action.PHOTOS_FROM_A_PHONE)
        )
        self._open_file = Button(
            self.sheet, "icons/folder", OPEN_A_DECK_FILE, self.asks(Action.PICK_DECK_FILE)
        )
        self._classic = Button(
            self.sheet,
            partial(posters.variant, name="classic"),
            VARIANT_WORDS["classic"][0],
            lambda: self.open(deck_screen(None)),
            poster=_POSTER,
        )
        self._decks = DeckButtons(
            self, shelf, lambda name: self.open(deck_screen(name)), _POSTER, shows_drafts=True
        )

    def first_focus(self) -> QWidget:
        return self._make

    def arrange_body(self, column: Column) -> None:
        column.fill(
            [self._make, self._from_a_phone, *self.paste_buttons(), self._open_file], HALF_WIDTH
        )
        column.fill([*self._decks.shown(), self._classic], 135)
        self.option_controls.arrange(column, self.options)
