"""One of a family's own pictures: its name, its place on the card, and its part in the deck."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.framing import Framing
from oldmaid_qt.decks.making.crops import reframed
from oldmaid_qt.decks.making.errors import DeckError
from oldmaid_qt.decks.own import LONGEST_NAME, OwnCard
from oldmaid_qt.decks.own_faces import ODD_CARD, bare_name
from oldmaid_qt.language.phrases import Phrase, live, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.options.deck_editor import DeckEditor
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import DONE, REMOVE, ConfirmRemoval
from oldmaid_qt.widgets.controls.field import NAME, Field
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.decks.framer import Framer
from oldmaid_qt.widgets.decks.reading import nth_picture
from oldmaid_qt.widgets.grown_ups.recording import RECORD_THE_NAME, RecordingScreen

#: A button that shows a deck's pictures one after another, each with a box for its name.
NAME_THEM = translate("OwnDeck", "Name the Pictures")
#: A button that goes on to name the next picture.
_NEXT = translate("OwnDeck", "Next Picture")
_TOOL, _SIDE_BY_SIDE = 68, 560


class OwnCardScreen(Subscreen):
    """Shows one of `places`, and leads to the next. All is kept at once, so Back loses nothing."""

    #: The screen on which one picture of a family's own deck is changed.
    title: Phrase = translate("OwnDeck", "One of your pictures")
    for_grown_ups = takes_letters = True

    def __init__(self, editor: DeckEditor, places: Sequence[int], step: int = 0) -> None:
        super().__init__()
        self._editor, self._places, self._step, sheet = editor, places, step, self.sheet
        self._place = places[step]
        self._card = editor.draft.cards[self._place]
        self._name_before, self._filled = self._card.name, False
        if len(places) > 1:
            self.title = nth_picture(step + 1, len(places))
        self.framer = Framer(sheet, self._card, self._reframe, self.message_shown.emit)
        self.message = TextLabel(sheet, live(self._advice), 20, bold=False)
        self.field = Field(sheet, NAME, LONGEST_NAME)
        self.field.repeats = False  # A second Enter would pass over the next picture.
        self.field.textEdited.connect(self._name_typed)
        self.field.returnPressed.connect(self._go_on)
        #: Explains the check box "The odd card".
        detail = translate("OwnDeck", "It takes the Old Maid's place.")
        odd = Button(sheet, "icons/star", ODD_CARD, self._toggle_odd, detail=detail)
        odd.make_checkable(lambda: editor.draft.odd == self._place)
        #: A button, for a picture that is left out. The deck's last picture makes room.
        bring_in = translate("OwnDeck", "Put It in the Deck")
        self._bring_in = Button(sheet, "icons/plus", bring_in, self._put_first)
        onward = ("icons/next", _NEXT) if places[step + 1 :] else ("icons/check", DONE)
        self._rows = [
            Button(sheet, *onward, self._go_on, primary=True),
            Button(sheet, "icons/microphone", RECORD_THE_NAME, self._record),
            odd,
            Button(sheet, "icons/close", REMOVE, self._ask_to_remove),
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

    def type_letter(self, letter: str) -> None:
        """An arrow key may have strayed from the box."""
        self.focus_on(self.field)
        self.field.insert(letter)

    def pinch(self, place: Place, times: float) -> bool:
        if place.control is self.framer:
            self.framer.zoom_by(times)
        return place.control is self.framer

    def carry(self, place: Place, to: QPoint | None) -> bool:
        if place.control is self.framer:
            self.framer.drag_to(to)
        return place.control is self.framer

    def _change(self, card: OwnCard) -> None:
        self._card = card
        self._editor.change(self._editor.draft.with_card(self._place, card))

    def _reframe(self, framing: Framing) -> None:
        with suppress(DeckError):  # A damaged picture stays as it is.
            self._change(reframed(self._card, framing))

    @property
    def _name(self) -> Phrase:
        if self._card.has_a_name:
            return bare_name(self._card)
        #: In place of a name: "Press Record, wait a moment, and say: the picture's name".
        return translate("OwnDeck", "the picture's name")

    def _fault(self) -> Phrase | None:
        #: About a picture's name.
        taken = translate("OwnDeck", "Another picture has that name. Choose a different one.")
        name = tidy_name(self.field.text())
        return taken if self._editor.draft.has_name(name, besides=self._place) else None

    def _advice(self) -> Phrase:
        #: Above the box for a picture's name.
        return self._fault() or translate("OwnDeck", "What is this picture called?")

    def _name_typed(self) -> None:
        name = self._name_before if self._fault() else tidy_name(self.field.text(), LONGEST_NAME)
        self._change(self._card._replace(name=name))
        self.refresh()

    def _go_on(self) -> None:
        if self._fault():
            self.show_message(self.message, self._advice())
        else:
            self._show(self._places, self._step + 1)

    def _show(self, places: Sequence[int], step: int, screens_open: int = 1) -> None:
        if step < len(places):
            self.open(OwnCardScreen(self._editor, places, step))
        else:
            self.go_back(screens_open)

    def _record(self) -> None:
        def keep(sound: bytes) -> None:
            self._change(self._card._replace(recording=sound))

        name = live(lambda: self._name)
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
            others = [p - (p > self._place) for p in self._places if p != self._place]
            self._show(others, self._step, screens_open=2)

        #: Asked before a picture is taken out of a deck.
        question = translate("OwnDeck", "Remove this picture? Your own picture files stay.")
        self.open(ConfirmRemoval(question, remove, self._editor.result_of_removing(self._card)))

    def arrange_body(self, column: Column) -> None:
        """The picture stays in view, both while it is named and while it is moved."""
        look, is_left_out = column.look, self._place not in self._editor.draft.in_play
        half = column.width // 2 if column.width >= look.px(_SIDE_BY_SIDE) else 0
        left, words = column.part(0, half or column.width), column.part(half, column.width - half)
        words.add(self.message)
        if half:
            room = column.room_left - 2 * min(look.px(_TOOL), half // 4)
            left.add(self.framer, max(look.px(150), min(room, look.px(460))))
        else:
            self._arrange_tools(words)
            words.add(self.framer, min(look.px(300), column.room - look.px(_TOOL)))
        words.add(self.field)
        words.grid([self._bring_in] * is_left_out + self._rows, 340)
        if half:
            self._arrange_tools(left)
        column.y = max(left.y, words.y)

    def _arrange_tools(self, column: Column) -> None:
        """Left stays left in any language."""
        side = min(column.look.px(_TOOL), column.width // 4)
        across = 8 if column.width >= 8 * side else 4
        start = (column.width - across * side) // 2
        for number, button in enumerate(self.framer.buttons):
            down, place = divmod(number, across)
            place = across - 1 - place if self.isRightToLeft() else place
            column.put(button, start + place * side, side, side, down * side)
        column.skip(8 // across * side)
