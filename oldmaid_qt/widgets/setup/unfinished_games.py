"""Which game to go on with, when more than one is unfinished."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.phrases import joined, translate
from oldmaid_qt.narration.variants import LITTLE_ONES, VARIANT_WORDS, deal_words
from oldmaid_qt.table.setup import GameRecord
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.paint import posters

_MOST_SHOWN = 12  # Older ones come into view as these are finished.


class UnfinishedGamesScreen(Subscreen):
    #: The screen that Continue opens when several games are not finished.
    title = translate("Start", "Which game?")

    def __init__(self, games: Sequence[GameRecord]) -> None:
        super().__init__()
        self._buttons = [self._button(game) for game in games[:_MOST_SHOWN]]
        self._buttons[0].primary = True

    def _button(self, game: GameRecord) -> Button:
        setup, variant = game.setup, game.setup.rules.variant
        picture = partial(posters.variant, name=variant)
        if variant == "pictures":
            picture = partial(posters.deck, setup.deck)
        name = LITTLE_ONES if setup.little_ones else VARIANT_WORDS[variant][0]
        people = None if setup.is_lone else all_of(setup.players[s].name for s in setup.people)
        return Button(
            self.sheet,
            picture,
            name,
            self.asks(Action.CONTINUE, game),
            detail=joined([people, deal_words(setup)], ", "),
        )

    def first_focus(self) -> QWidget:
        return self._buttons[0]

    def arrange_body(self, column: Column) -> None:
        for button in self._buttons:
            button.poster = 0 if column.is_narrow else 112
        column.grid(self._buttons, 230)
