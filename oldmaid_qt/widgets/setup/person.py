"""One person's name, animal, grammar and language."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QTextBoundaryFinder
from PySide6.QtWidgets import QWidget

from oldmaid_qt.narration.cast import LONGEST_NAME, Player, tidy_name
from oldmaid_qt.narration.text import Text, fill
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import ConfirmRemoval
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.settings.settings_screen import option_row
from oldmaid_qt.widgets.setup import family_options

translate = QCoreApplication.translate


def _letters_in(text: str) -> int:
    """As a reader counts them: an accented letter or a family of emoji is one."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    return len(list(iter(finder.toNextBoundary, -1)))


class PersonScreen(Subscreen):
    """A good name is kept as it is typed, like every other change, so Back loses nothing."""

    for_grown_ups = True

    def __init__(self, context: Context, person: Player) -> None:
        self.person = person
        super().__init__(context)
        sheet = self.sheet
        self._name_before, self._filled = person.typed_name, False
        #: The box in which a person's name is typed.
        self.field = Field(sheet, lambda: translate("Family", "Name"), 1000)
        self.field.textEdited.connect(self._name_typed)
        self.field.returnPressed.connect(self._done)
        self.message = TextLabel(sheet, lambda: self._advice().shown, 20, bold=False)
        options = family_options.personal(lambda: self.person, self._change)
        #: A button that removes a person.
        self.remove = Button(
            sheet, "icons/close", lambda: translate("Family", "Remove"), self._ask_to_remove
        )
        self._rows = [*(option_row(self, option) for option in options), self.remove]
        #: The button that ends the changes to a person.
        self._finish = Button(
            sheet, "icons/check", lambda: translate("Family", "Done"), self._done, primary=True
        )

    def title(self) -> str:
        #: The screen on which a person is changed.
        return translate("Family", "A person at the table")

    def first_focus(self) -> QWidget:
        return self.field

    def entered(self) -> None:
        """The name comes after the focus, or Orca would pass over this screen in silence."""
        if not self._filled:
            self._filled = True
            self.field.setText(self.person.typed_name or self.person.name.shown)
            self.field.selectAll()
            self.refresh()

    def _change(self, person: Player) -> None:
        people, before, self.person = self.context.people, self.person, person
        people.keep(people.now.with_person(before.animal, person))
        if person.animal != before.animal and not person.typed_name:
            self.field.setText(person.name.shown)

    def _fault(self) -> str | None:
        name = tidy_name(self.field.text())
        others = (p for p in self.context.people.now.people if p.animal != self.person.animal)
        if not name:
            #: About a name that is empty.
            return translate("Family", "Type a name, or go back to keep the one from before.")
        if _letters_in(name) > LONGEST_NAME or len(name) > 8 * LONGEST_NAME:
            #: {most} is 20.
            return translate("Family", "That name is too long. Use {most} letters at most.")
        if any(other.is_called(name) for other in others):
            #: About a name that another person has.
            return translate("Family", "Someone else has that name. Choose a different one.")
        return None

    def _advice(self) -> Text:
        #: Above the box for a person's name.
        usual = translate("Family", "Type a name, or keep the animal's.")
        return fill((self._filled and self._fault()) or usual, most=LONGEST_NAME)

    def _name_typed(self) -> None:
        name = self._name_before if self._fault() else tidy_name(self.field.text())
        self._change(replace(self.person, typed_name=name))
        self.refresh()

    def _done(self) -> None:
        if self._fault():
            self.show_message(self.message, self._advice)
        else:
            self.context.screens.back()

    def _ask_to_remove(self) -> None:
        context = self.context

        def question() -> str:
            #: "Remove Mia from the family table?"
            return fill(
                translate("Family", "Remove {player} from the family table?"),
                player=self.person.name,
            ).shown

        def remove() -> None:
            context.people.keep(context.people.now.with_person(self.person.animal, None))
            context.screens.back(2)

        context.screens.push(ConfirmRemoval(context, question, remove))

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        column.add(self.field)
        column.grid(self._rows, 340)
        column.add_centered(self._finish, 300)
