"""One person's name, animal and grammar."""

from __future__ import annotations

from PySide6.QtCore import QTextBoundaryFinder
from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import Message, Phrase, fill, live, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.people.players import LONGEST_NAME, Person, is_called
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.chooser import option_row
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.confirm import ConfirmRemoval
from oldmaid_qt.widgets.controls.field import Field
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.settings.recording import RECORD_THE_NAME, RecordingScreen
from oldmaid_qt.widgets.settings.settings_screen import SettingsScreen
from oldmaid_qt.widgets.setup.family_options import personal
from oldmaid_qt.widgets.setup.pronunciation import PronunciationScreen


def _letters_in(text: str) -> int:
    """As a reader counts them: an accented letter or a family of emoji is one."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    return len(list(iter(finder.toNextBoundary, -1)))


class PersonScreen(Subscreen):
    """A good name is kept as it is typed, like every other change, so Back loses nothing."""

    #: The screen on which a person is changed.
    title = translate("Family", "A person at the table")
    for_grown_ups = True

    def __init__(self, preferences: Preferences, voice: Voice, person_id: str) -> None:
        super().__init__()
        people = preferences.people
        person, sheet = people.now.find(person_id), self.sheet
        assert person is not None
        self._preferences, self._people, self._as_opened = preferences, people, person
        self._name_before, self._filled = person.typed_name, False
        #: The box in which a person's name is typed, or a picture's.
        self.field = Field(sheet, translate("Family", "Name"), 1000)
        self.field.textEdited.connect(self._name_typed)
        self.field.returnPressed.connect(self._done)
        self.message = TextLabel(sheet, live(self._advice), 20, bold=False)
        options = personal(
            lambda: self.person,
            self._change,
            lambda: people.now.free_animals,
            lambda: look_of(self).language,
        )
        #: A button that removes a person, or a picture.
        self.remove = Button(
            sheet, "icons/close", translate("Family", "Remove"), self._ask_to_remove
        )
        settings = Button(
            sheet,
            "icons/gear",
            SettingsScreen.title,
            lambda: self.open(SettingsScreen(preferences, voice, person)),
        )
        record = Button(sheet, "icons/microphone", RECORD_THE_NAME, self._record)
        sound = Button(
            sheet,
            "icons/speaker",
            PronunciationScreen.title,
            lambda: self.open(PronunciationScreen(lambda: self.person, self._change)),
        )
        rows = (option_row(self, option) for option in options)
        self._rows = [*rows, sound, record, settings, self.remove]
        #: The button that ends a task.
        self._finish = Button(
            sheet, "icons/check", translate("Family", "Done"), self._done, primary=True
        )

    @property
    def person(self) -> Person:
        return self._preferences.current(self._as_opened)

    def first_focus(self) -> QWidget:
        return self.field

    def entered(self) -> None:
        """The name comes after the focus, or Orca would pass over this screen in silence."""
        if not self._filled:
            self._filled = True
            self._show_name()
            self.field.selectAll()
            self.refresh()

    def _show_name(self) -> None:
        self.field.setText(tidy_name(look_of(self).shown(self.person.name)))

    def _change(self, person: Person) -> None:
        before, person = self.person, person.named_in(look_of(self).language.code)
        if person.animal != before.animal and not person.typed_name:
            person = person._replace(said_as="")  # It was for another animal's name.
        self._people.keep(self._people.now.with_person(person))
        if person.animal != before.animal and not person.typed_name:
            self._show_name()

    def _record(self) -> None:
        def keep(sound: bytes) -> None:
            clip = self._people.recordings.add(sound) if sound else ""
            self._change(self.person._replace(recording=clip))

        name = live(lambda: self.person.name)
        self.open(RecordingScreen(name, lambda: bool(self.person.recording), keep))

    def _fault(self) -> Message | None:
        name = tidy_name(self.field.text())
        others = (p for p in self._people.now.people if p.id != self.person.id)
        if not name:
            #: About a name that is empty.
            return translate("Family", "Type a name, or go back to keep the one from before.")
        if _letters_in(name) > LONGEST_NAME or len(name) > 8 * LONGEST_NAME:
            #: {most} is 20.
            return translate("Family", "That name is too long. Use {most} letters at most.")
        if any(is_called(other, name, look_of(self).language) for other in others):
            #: About a name that another person has.
            return translate("Family", "Someone else has that name. Choose a different one.")
        return None

    def _advice(self) -> Phrase:
        #: Above the box for a person's name.
        usual = translate("Family", "Type a name, or keep the animal's.")
        return fill((self._fault() if self._filled else None) or usual, most=LONGEST_NAME)

    def _name_typed(self) -> None:
        name = self._name_before if self._fault() else tidy_name(self.field.text())
        said_as = self._as_opened.said_as if name == self._name_before else ""
        self._change(self.person._replace(typed_name=name, said_as=said_as))
        self.refresh()

    def _done(self) -> None:
        if self._fault():
            self.show_message(self.message, self._advice())
        else:
            self.go_back()

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._people.keep(self._people.now.without(self.person.id))
            self.go_back(2)

        #: "Remove Mia from the family table?"
        question = translate("Family", "Remove {player} from the family table?")
        self.open(ConfirmRemoval(fill(question, player=self.person.name), remove))

    def arrange_body(self, column: Column) -> None:
        column.add(self.message)
        column.add(self.field)
        column.grid(self._rows, 340)
        column.add_centered(self._finish, 300)
