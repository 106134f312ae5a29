"""Where a child picks a deck by its picture."""

from __future__ import annotations

from functools import partial

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.deck_buttons import DeckButtons, Shelf
from oldmaid_qt.widgets.controls.screen import Subscreen

#: Animals, food, the family's own photos and so on.
PICTURES_ON_CARDS = translate("GameOptions", "Pictures on the cards")


class DeckPicker(Subscreen):
    title = PICTURES_ON_CARDS
    for_a_child = True
    has_globe = has_gear = False

    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._shelf = shelf
        self._decks = DeckButtons(self, shelf, self._choose, 130, shows_drafts=False)

    def _choose(self, name: str) -> None:
        self.requested.emit(Action.CHOOSE_DECK, name)
        self.go_back()

    def _is_chosen(self, name: str) -> bool:
        return name == self._shelf.chosen_name

    def first_focus(self) -> QWidget:
        return self._decks.by_name[self._shelf.chosen_name]

    def arrange_body(self, column: Column) -> None:
        buttons: list[Button] = self._decks.shown()
        for name, button in self._decks.by_name.items():
            button.poster = 0 if column.is_narrow else 130
            if not button.is_on:
                button.make_checkable(partial(self._is_chosen, name), one_of_many=True)
        column.grid(buttons, 250)
