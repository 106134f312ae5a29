"""Teaches the voice a name, by a spelling of how it sounds."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import fill, live, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.options.person_editor import PersonEditor
from oldmaid_qt.people.players import LONGEST_SOUND
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.grown_ups.recording import HEAR_IT


class PronunciationScreen(Subscreen):
    #: A button, and its screen: a person's name is typed as it is pronounced.
    title = translate("Family", "How to Say the Name")
    for_grown_ups = True

    def __init__(self, editor: PersonEditor) -> None:
        super().__init__()
        self._editor, self._is_filled = editor, False
        name = live(lambda: editor.person._replace(recording="").name)
        #: Above a box to type in. Choose a name that voices get wrong in your language.
        how = translate(
            "Family",
            "Type {player} as it sounds, such as Shivawn for Siobhan. Only the voice uses it.",
        )
        self._how = TextLabel(self.sheet, fill(how, player=name), 20, bold=False)
        #: The box in which a name is typed as it is pronounced.
        self.field = Field(self.sheet, translate("Family", "The name as it sounds"), LONGEST_SOUND)
        self.field.textEdited.connect(self._typed)
        self.field.returnPressed.connect(lambda: self.message_shown.emit(name))
        self._hear = Button(
            self.sheet,
            "icons/speaker",
            HEAR_IT,
            lambda: self.message_shown.emit(name),
            primary=True,
        )

    def first_focus(self) -> QWidget:
        return self.field

    def entered(self) -> None:
        """The words come after the focus, or Orca would pass over this screen in silence."""
        if not self._is_filled:
            self._is_filled = True
            self.field.setText(self._editor.person.said_as)
            self.field.selectAll()

    def _typed(self) -> None:
        self._editor.change(said_as=tidy_name(self.field.text()))

    def arrange_body(self, column: Column) -> None:
        column.add(self._how)
        column.add(self.field)
        column.add_centered(self._hear, 300)
