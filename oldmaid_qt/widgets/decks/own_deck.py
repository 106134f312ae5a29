"""A deck of the family's own pictures: its name, its cards, and sending or deleting it."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.decks.making.archive import EXTENSION, pack
from oldmaid_qt.decks.own import LONGEST_NAME
from oldmaid_qt.decks.own_faces import ODD_CARD, bare_name, title_of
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
from oldmaid_qt.widgets.decks.decks_page import FROM_A_PHONE
from oldmaid_qt.widgets.decks.handing_over import hand_over
from oldmaid_qt.widgets.decks.own_card import NAME_THEM, OwnCardScreen
from oldmaid_qt.widgets.decks.pasting import TakesPastes
from oldmaid_qt.widgets.decks.picture_files import PictureFilesScreen
from oldmaid_qt.widgets.decks.reading import nth_picture
from oldmaid_qt.widgets.paint import posters

#: Above the pictures of a family's own deck.
_HOW = translate("OwnDeck", "Choose a picture to name it, or to move it on its card.")
#: The box in which a deck's name is typed.
_NAME = translate("OwnDeck", "Name of the deck")


class OwnDeckScreen(TakesPastes, DeckScreen):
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
        self._from_a_phone = Button(
            self.sheet, "icons/phone", FROM_A_PHONE, self.asks(Action.PHOTOS_FROM_A_PHONE)
        )
        self._name_them = Button(self.sheet, "icons/keyboard", NAME_THEM, self._name_the_rest)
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

    def _name_the_rest(self) -> None:
        self.open(OwnCardScreen(self.editor, self.editor.draft.unnamed))

    def _title_typed(self) -> None:
        self.editor.change(self.editor.draft._replace(title=tidy_name(self.field.text())))
        self.refresh()

    def _card_button(self, place: int) -> Button:
        def name() -> Phrase:
            cards = self.editor.draft.cards
            if place < len(cards) and cards[place].has_a_name:
                return bare_name(cards[place])
            return nth_picture(place + 1, len(cards))

        def part() -> Phrase:
            draft = self.editor.draft
            #: Under a picture for which the deck has no room.
            left_out = translate("OwnDeck", "Left out")
            #: Under a picture.
            no_name = translate("OwnDeck", "No name yet") if place in draft.unnamed else NOTHING
            return (
                ODD_CARD if place == draft.odd else no_name if place in draft.in_pairs else left_out
            )

        def draw(painter: QPainter, box: QRectF, look: Look) -> None:
            posters.own_card(self.editor.draft, place, painter, box, look)

        def change() -> None:
            self.open(OwnCardScreen(self.editor, [place]))

        return Button(self.sheet, draw, live(name), change, detail=live(part), poster=130)

    def _save_a_file(self) -> None:
        if own := self.editor.draft.deck:
            self._notes = hand_over(self.look.shown(self.title), EXTENSION, pack(own.to_send))[1]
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
        first = [self.play] * bool(self.deck) + [self._name_them] * bool(self.editor.draft.unnamed)
        column.grid([*first, self._add, self._from_a_phone, *self.paste_buttons()], 250)
        column.grid(self.cards[:count], 140)
        column.add(self._about_field)
        column.add(self.field)
        column.grid([*([self.print_it, self._send] if self.deck else []), self._delete], 250)
