"""Who is playing, and how the table is shared. Nobody has to type."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine.rules import PLAYERS
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import NOTHING, Language, Text, fill, translate
from oldmaid_qt.people.players import Person
from oldmaid_qt.storage.people import People
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.chooser import option_row
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.commands import COMMANDS
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.setup.family_options import sharing
from oldmaid_qt.widgets.setup.game_options import deal_button
from oldmaid_qt.widgets.setup.person import PersonScreen


class FamilyScreen(Subscreen):
    title = COMMANDS[Action.FAMILY].words
    for_grown_ups = True

    def __init__(self, people: People, preferences: Preferences) -> None:
        super().__init__()
        self._people = people
        self._rows: dict[str, tuple[Button, Button]] = {}
        #: A button on the Family screen.
        add = translate("Family", "Add a Person")
        self._add = Button(self.sheet, "icons/people", add, self._add_person)
        self._options = [option_row(self, option) for option in sharing(preferences, people)]
        self._deal = deal_button(self, Action.DEAL_FAMILY)

    def _row(self, person_id: str) -> tuple[Button, Button]:
        people = self._people

        def name(language: Language) -> Text:
            person = people.now.find(person_id)
            return person.name(language) if person else NOTHING

        def toggle() -> None:
            people.keep(people.now._replace(sitting_out=people.now.sitting_out ^ {person_id}))
            self.refresh()

        def change() -> None:
            self.open(PersonScreen(people, person_id))

        #: Under a person's name, beside a check box.
        plays = translate("Family", "Plays in the next game")
        tick = Button(self.sheet, None, name, toggle, detail=plays)
        tick.make_checkable(lambda: person_id not in people.now.sitting_out)
        #: The button that edits a person: "Change Mia".
        words = fill(translate("Family", "Change {player}"), player=name)
        return tick, Button(self.sheet, "icons/sliders", words, change)

    def _add_person(self) -> None:
        household = self._people.now
        person = Person.new(household.free_animals[0])
        self._people.keep(household.with_person(person))
        self.refresh()
        self._rows[person.id][0].setFocus()
        self.reveal_focus()

    def first_focus(self) -> QWidget:
        return self._deal

    def arrange_body(self, column: Column) -> None:
        people = self._people.now.people
        column.add_centered(self._deal, 400)
        for person in people:
            row = self._rows[person.id] = self._rows.get(person.id) or self._row(person.id)
            row[0].picture = f"cast/{person.animal}"
            column.grid(row, 300)
        column.grid([self._add] * (len(people) < PLAYERS[-1]) + self._options, 340)
