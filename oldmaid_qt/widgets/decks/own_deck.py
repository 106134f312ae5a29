"""A deck of the family's own pictures: its name, its cards, and sending or deleting it."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.decks.making.archive import EXTENSION, pack
from oldmaid_qt.decks.own import LONGEST_NAME
from oldmaid_qt.decks.own_faces import bare_name, title_of
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, joined, live, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.options.deck_editor import DeckEditor
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import ConfirmRemoval
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.labels import TextLabel, label_for
from oldmaid_qt.widgets.decks.deck_screen import DeckScreen
from oldmaid_qt.widgets.decks.handing_over import hand_over
from oldmaid_qt.widgets.decks.own_card import ODD_CARD, OwnCardScreen
from oldmaid_qt.widgets.decks.picture_files import PictureFilesScreen
from oldmaid_qt.widgets.paint.photos import draw_picture

#: Above the pictures of a family's own deck.
_HOW = translate("OwnDeck", "Choose a picture to change its name, or to record it.")
#: The box in which a deck's name is typed.
_NAME = translate("OwnDeck", "Name of the deck")


class OwnDeckScreen(DeckScreen):
    """`notes` are about the pictures that have just been added."""

    def __init__(
        self, second_language: str, editor: DeckEditor, notes: Phrase | None = None
    ) -> None:
        super().__init__(second_language, editor.name)
        self.editor, self._notes = editor, notes
        editor.lay_out_recordings()
        self.title = live(lambda: title_of(editor.draft.title))
        self.message = TextLabel(self.sheet, live(self._advice), 20, bold=False)
        self.field = Field(self.sheet, _NAME, LONGEST_NAME)
        self._about_field = label_for(self.field)
        self.field.setText(editor.draft.title)
        self.field.textEdited.connect(self._title_typed)
        self.cards: list[Button] = []
        self._add = Button(
            self.sheet,
            "icons/plus",
            PictureFilesScreen.title,
            self.asks(Action.PICK_PICTURES),
        )
        #: A button that saves the deck as one file, for another family.
        send = translate("OwnDeck", "Save a File to Send")
        self._send = Button(self.sheet, "icons/send", send, self._save_a_file)
        #: A button.
        delete = translate("OwnDeck", "Delete This Deck")
        self._delete = Button(self.sheet, "icons/close", delete, self._ask_to_delete)

    @property
    def deck(self) -> Deck | None:
        return self.editor.deck

    def first_focus(self) -> QWidget:
        return self.play if self.deck else self._add

    def _play(self) -> None:
        self.editor.keep_if_lent()
        super()._play()

    def hideEvent(self, event: QHideEvent) -> None:
        self._notes = None  # They would be out of date once anything was changed.

    def _advice(self) -> Phrase:
        draft = self.editor.draft
        return joined([self._notes, draft.size_trouble, _HOW if draft.cards else None])

    def _title_typed(self) -> None:
        self.editor.change(self.editor.draft._replace(title=tidy_name(self.field.text())))
        self.refresh()

    def _card_button(self, place: int) -> Button:
        def name() -> Phrase:
            cards = self.editor.draft.cards
            return bare_name(cards[place]) if place < len(cards) else NOTHING

        def part() -> Phrase:
            draft = self.editor.draft
            #: Under a picture for which the deck has no room.
            left_out = translate("OwnDeck", "Left out")
            return (
                ODD_CARD if place == draft.odd else NOTHING if place in draft.in_pairs else left_out
            )

        def draw(painter: QPainter, box: QRectF, look: Look) -> None:
            for card in self.editor.draft.cards[place : place + 1]:
                draw_picture(painter, box, card.picture)

        def change() -> None:
            self.open(OwnCardScreen(self.editor, place))

        return Button(self.sheet, draw, live(name), change, detail=live(part), poster=110)

    def _save_a_file(self) -> None:
        if own := self.editor.draft.deck:
            self._notes = hand_over(self.look.shown(self.title), EXTENSION, pack(own))[1]
            self.show_message(self.message, self._notes)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.editor.delete()
            self.go_back(2)

        result = self.editor.result_of_removing(*self.editor.draft.cards)
        #: {name} is the deck's.
        question = translate("OwnDeck", "Remove the deck {name}? Your own picture files stay.")
        self.open(ConfirmRemoval(fill(question, name=self.title), delete, result))

    def arrange_body(self, column: Column) -> None:
        count = len(self.editor.draft.cards)
        self.cards += map(self._card_button, range(len(self.cards), count))
        column.add(self.message)
        column.grid([self.play, self._add] if self.deck else [self._add], 300)
        column.grid(self.cards[:count], 170)
        column.add(self._about_field)
        column.add(self.field)
        column.grid([*([self.print_it, self._send] if self.deck else []), self._delete], 250)
