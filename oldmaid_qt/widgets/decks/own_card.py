"""One of a family's own pictures: its name, its recording, and its part in the deck."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.own import LONGEST_NAME, OwnCard
from oldmaid_qt.decks.own_faces import bare_name
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import Phrase, fill, live, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.options.deck_editor import DeckEditor
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import DONE, REMOVE, ConfirmRemoval
from oldmaid_qt.widgets.controls.field import NAME, Field
from oldmaid_qt.widgets.controls.labels import Drawing, TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.grown_ups.recording import RECORD_THE_NAME, RecordingScreen
from oldmaid_qt.widgets.paint.photos import draw_picture

#: The one card with no partner. A check box, and under that picture.
ODD_CARD = translate("OwnDeck", "The odd card")


class OwnCardScreen(Subscreen):
    """A good name is kept as it is typed, so Back loses nothing."""

    #: The screen on which one picture of a family's own deck is changed.
    title = translate("OwnDeck", "A picture in the deck")
    for_grown_ups = True

    def __init__(self, editor: DeckEditor, place: int) -> None:
        super().__init__()
        self._editor, self._place, sheet = editor, place, self.sheet
        self._card = editor.draft.cards[place]
        self._name_before, self._filled = self._card.name, False
        self._picture = Drawing(sheet, live(lambda: bare_name(self._card)), self._draw)
        self.message = TextLabel(sheet, live(self._advice), 20, bold=False)
        self.field = Field(sheet, NAME, LONGEST_NAME)
        self.field.textEdited.connect(self._name_typed)
        self.field.returnPressed.connect(self._done)
        #: Explains the check box "The odd card".
        detail = translate("OwnDeck", "It takes the Old Maid's place.")
        odd = Button(sheet, "icons/star", ODD_CARD, self._toggle_odd, detail=detail)
        odd.make_checkable(lambda: editor.draft.odd == self._place)
        #: A button, for a picture that is left out. The deck's last picture makes room.
        bring_in = translate("OwnDeck", "Put It in the Deck")
        self._bring_in = Button(sheet, "icons/plus", bring_in, self._put_first)
        self._rows = [
            Button(sheet, "icons/microphone", RECORD_THE_NAME, self._record),
            odd,
            Button(sheet, "icons/close", REMOVE, self._ask_to_remove),
            Button(sheet, "icons/check", DONE, self._done, primary=True),
        ]

    def first_focus(self) -> QWidget:
        return self.field

    def entered(self) -> None:
        """The name comes after the focus, or Orca would pass over this screen in silence."""
        if not self._filled:
            self._filled = True
            self.field.setText(self._card.name)
            self.field.selectAll()
            self.refresh()

    def _change(self, card: OwnCard) -> None:
        self._card = card
        self._editor.change(self._editor.draft.with_card(self._place, card))

    def _fault(self) -> Phrase | None:
        name = tidy_name(self.field.text())
        if not 0 < len(name) <= LONGEST_NAME:
            #: About a name that is empty.
            return translate("Family", "Type a name, or go back to keep the one from before.")
        #: About a picture's name.
        taken = translate("OwnDeck", "Another picture has that name. Choose a different one.")
        return taken if self._editor.draft.has_name(name, besides=self._place) else None

    def _advice(self) -> Phrase:
        #: Above the box for a picture's name.
        usual = translate("OwnDeck", "What is this picture called?")
        return (self._fault() if self._filled else None) or usual

    def _name_typed(self) -> None:
        name = self._name_before if self._fault() else tidy_name(self.field.text())
        self._change(self._card._replace(name=name))
        self.refresh()

    def _done(self) -> None:
        if self._fault():
            self.show_message(self.message, self._advice())
        else:
            self.go_back()

    def _record(self) -> None:
        def keep(sound: bytes) -> None:
            self._change(self._card._replace(recording=sound))

        name = live(lambda: bare_name(self._card))
        self.open(RecordingScreen(name, lambda: bool(self._card.recording), keep))

    def _toggle_odd(self) -> None:
        draft = self._editor.draft
        self._editor.change(draft._replace(odd=None if draft.odd == self._place else self._place))
        self.refresh()

    def _put_first(self) -> None:
        self._editor.change(self._editor.draft.with_first(self._place))
        self.go_back()

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._editor.change(self._editor.draft.without(self._place))
            self.go_back(2)

        #: {name} is the picture's.
        message = translate("OwnDeck", "Remove the picture {name}? Your own picture files stay.")
        question = fill(message, name=bare_name(self._card))
        self.open(ConfirmRemoval(question, remove, self._editor.result_of_removing(self._card)))

    def _draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        draw_picture(painter, box, self._card.picture)

    def arrange_body(self, column: Column) -> None:
        draft = self._editor.draft
        is_left_out = self._place != draft.odd and self._place not in draft.in_pairs
        column.add(self._picture, column.look.px(200))
        column.add(self.message)
        column.add(self.field)
        column.grid([self._bring_in] * is_left_out + self._rows, 340)
