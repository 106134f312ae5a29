"""One deck, to look at, to play with or to print."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.engine import Card, Rules
from oldmaid_qt.engine.cards import PICTURES
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.models.cards import CardsModel
from oldmaid_qt.view.cards import Slot, in_a_row
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.lists import CardsView
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.decks.print_screen import PrintScreen


class DeckScreen(Subscreen):
    """`name` is the deck's on the shelf."""

    for_grown_ups = True

    def __init__(self, second_language: str, name: str) -> None:
        super().__init__()
        self._second_language, self._name = second_language, name
        #: A button. Little Ones and family games then use the deck too.
        play = translate("OwnDeck", "Play with This Deck")
        self.play = Button(self.sheet, "icons/play", play, self._play, primary=True)
        self.print_it = Button(self.sheet, "icons/printer", PrintScreen.title, self._print)

    @property
    def deck(self) -> Deck | None:
        raise NotImplementedError

    def first_focus(self) -> QWidget:
        return self.play

    def _play(self) -> None:
        self.requested.emit(Action.PLAY_DECK, self._name)

    def _print(self) -> None:
        if deck := self.deck:
            deck = deck._replace(second_language=self._second_language)
            self.open(PrintScreen(deck, Rules("pictures", ranks=len(deck.faces))))


class BuiltInDeckScreen(DeckScreen):
    def __init__(self, second_language: str, deck: Deck) -> None:
        super().__init__(second_language, deck.id)
        self.title, self._deck = deck.title, deck
        cards = [Card(rank) for rank in PICTURES]
        model, copies = CardsModel(), 2 if deck.faces[0].partner_art else 1
        slots = [Slot((card,)) for card in cards for _ in range(copies)]
        model.set_rows(in_a_row(slots, Rules("pictures"), deck))
        self.cards = CardsView(self.sheet, model, deck.title)
        self.cards.chosen.connect(lambda row: self.message_shown.emit(model.rows[row].words))

    @property
    def deck(self) -> Deck:
        return self._deck

    def arrange_body(self, column: Column) -> None:
        column.grid([self.play, self.print_it], 300)
        if column.look.large_print:
            column.add(self.cards)
        else:
            column.add(self.cards, self.cards.fit(column.width, column.room_left))
