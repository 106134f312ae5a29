"""Who is playing, and how the table is shared. Nobody has to type."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine.rules import PLAYERS
from oldmaid_qt.narration.cast import ANIMALS, Player, seated
from oldmaid_qt.narration.text import Text, fill
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.widgets import dealing
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.settings.settings_screen import option_row
from oldmaid_qt.widgets.setup import family_options
from oldmaid_qt.widgets.setup.person import PersonScreen

translate = QCoreApplication.translate


class FamilyScreen(Subscreen):
    for_grown_ups = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        sheet = self.sheet
        self._rows = {animal: self._row(animal) for animal in ANIMALS}
        #: A button on the Family screen.
        self._add = Button(
            sheet, "icons/people", lambda: translate("Family", "Add a Person"), self._add_person
        )
        self._options = [option_row(self, option) for option in family_options.SHARING]
        #: The button that starts a game with the options above it.
        self._deal = Button(
            sheet,
            "icons/play",
            lambda: translate("Options", "Deal the Cards"),
            self._start,
            primary=True,
        )

    def _person(self, animal: str) -> Player:
        people = self.context.people.now.people
        return next((person for person in people if person.animal == animal), Player(animal))

    def _row(self, animal: str) -> tuple[Button, Button]:
        def change_words() -> str:
            #: The button that edits a person: "Change Mia".
            return fill(
                translate("Family", "Change {player}"), player=self._person(animal).name
            ).shown

        def plays() -> str:
            #: Under a person's name, beside a check box.
            return translate("Family", "Plays in the next game")

        tick = Button(
            self.sheet,
            f"cast/{animal}",
            lambda: self._person(animal).name.shown,
            partial(self._toggle, animal),
            detail=plays,
        )
        tick.make_checkable(lambda: animal not in self.context.people.now.sitting_out)

        def change() -> None:
            self.context.screens.push(PersonScreen(self.context, self._person(animal)))

        return tick, Button(self.sheet, "icons/sliders", change_words, change)

    def _toggle(self, animal: str) -> None:
        people = self.context.people
        people.keep(replace(people.now, sitting_out=people.now.sitting_out ^ {animal}))
        self.refresh()

    def _add_person(self) -> None:
        people = self.context.people
        person = Player(people.now.free_animals[0], is_person=True)
        people.keep(people.now.with_person(person.animal, person))
        self.refresh()
        self._rows[person.animal][0].setFocus()
        self.reveal_focus()

    def _start(self) -> None:
        people = self.context.people.now.playing
        if people:
            players = seated(people, family_options.computers_for(self.context))
            dealing.deal(self.context, Setup.chosen(self.context.preferences.now, players))
        else:
            self.context.notices.post(_nobody_plays)

    def title(self) -> str:
        return self.context.commands["family"].words()

    def first_focus(self) -> QWidget:
        return self._deal

    def arrange_body(self, column: Column) -> None:
        people = self.context.people.now.people
        column.add_centered(self._deal, 400)
        for person in people:
            column.grid(self._rows[person.animal], 300)
        column.grid([self._add] * (len(people) < PLAYERS[-1]) + self._options, 340)


def _nobody_plays() -> Text:
    #: A notice on the Family screen.
    return fill(translate("Family", "Choose at least one person to play."))
