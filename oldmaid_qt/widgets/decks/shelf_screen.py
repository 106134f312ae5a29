"""Every deck, and the ways to a new one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.decks.own_faces import title_of
from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING, live, translate
from oldmaid_qt.narration.variants import VARIANT_WORDS
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.decks.deck_editor import DeckEditor
from oldmaid_qt.widgets.decks.deck_screen import BuiltInDeckScreen
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen
from oldmaid_qt.widgets.decks.picture_files import DeckFileScreen, PictureFilesScreen
from oldmaid_qt.widgets.decks.print_screen import PrintScreen
from oldmaid_qt.widgets.paint import posters
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.photos import draw_picture

_POSTER = 104


class ShelfScreen(Subscreen):
    title = COMMANDS[Action.DECKS].words
    for_grown_ups = True

    def __init__(self, preferences: Preferences, own: Callable[[], Sequence[DeckEditor]]) -> None:
        super().__init__()
        self._preferences, self._own = preferences, own
        add = partial(self.requested.emit, Action.ADD_PICTURES)
        self._make = Button(
            self.sheet,
            "icons/plus",
            #: A button.
            translate("OwnDeck", "Make Your Own Deck"),
            lambda: self.open(PictureFilesScreen(add)),
            #: Explains the button before it.
            detail=translate("OwnDeck", "You can also drop pictures on this window."),
            primary=True,
        )
        self._open_file = Button(
            self.sheet, "icons/folder", DeckFileScreen.title, lambda: self.open(DeckFileScreen(add))
        )
        classic = Button(
            self.sheet,
            partial(posters.variant, name="classic"),
            VARIANT_WORDS["classic"][0],
            lambda: self.open(PrintScreen(USUAL, Rules())),
            poster=_POSTER,
        )
        self._built_in = [*map(self._built_in_button, DECKS.values()), classic]
        self._own_buttons: dict[DeckEditor, Button] = {}

    def first_focus(self) -> QWidget:
        return self._make

    def _built_in_button(self, deck: Deck) -> Button:
        def show() -> None:
            self.open(BuiltInDeckScreen(self._preferences, deck))

        return Button(self.sheet, partial(posters.deck, deck), deck.title, show, poster=_POSTER)

    def _own_button(self, editor: DeckEditor) -> Button:
        def draw(painter: QPainter, box: QRectF, look: Look) -> None:
            if deck := editor.deck:
                posters.deck(deck, painter, box, look)
            elif editor.draft.cards:
                draw_picture(painter, box, editor.draft.cards[0].picture)

        def show() -> None:
            self.open(OwnDeckScreen(self._preferences, editor))

        title = live(lambda: title_of(editor.draft.title))
        needs = live(lambda: (None if editor.deck else editor.draft.size_trouble) or NOTHING)
        return Button(self.sheet, draw, title, show, detail=needs, poster=_POSTER)

    def arrange_body(self, column: Column) -> None:
        known = self._own_buttons
        self._own_buttons = {b: known.get(b) or self._own_button(b) for b in self._own()}
        column.grid([self._make, self._open_file], 340)
        column.grid([*self._own_buttons.values(), *self._built_in], 230)
