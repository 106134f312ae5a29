"""Which game to go on with, when more than one is unfinished."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.phrases import joined, translate
from oldmaid_qt.narration.variants import LITTLE_ONES, VARIANT_WORDS, deal_words
from oldmaid_qt.table.setup import Summary
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.paint import posters

_MOST_SHOWN = 12  # Older ones come into view as these are finished.


class UnfinishedGamesScreen(Subscreen):
    #: The screen that Continue opens when several games are not finished.
    title = translate("Start", "Which game?")

    def __init__(self, games: Sequence[Summary]) -> None:
        super().__init__()
        self._buttons = [self._button(*each) for each in enumerate(games[:_MOST_SHOWN])]
        self._buttons[0].primary = True

    def _button(self, place: int, game: Summary) -> Button:
        picture = partial(posters.variant, name=game.variant)
        if game.variant == "pictures":
            picture = partial(posters.deck, game.deck)
        name = LITTLE_ONES if game.little_ones else VARIANT_WORDS[game.variant][0]
        people = all_of(person.name for person in game.people) if game.people else None
        detail = joined([people, deal_words(game.deal)], ", ")
        return Button(self.sheet, picture, name, self.asks(Action.CONTINUE, place), detail=detail)

    def first_focus(self) -> QWidget:
        return self._buttons[0]

    def arrange_body(self, column: Column) -> None:
        for button in self._buttons:
            button.poster = 0 if column.is_narrow else 112
        column.grid(self._buttons, 230)
