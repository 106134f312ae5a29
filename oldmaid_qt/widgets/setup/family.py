"""Who is playing, and in which way and language, and with which deck. Nobody has to type."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine.rules import PLAYERS
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING, Language, Text, fill, translate
from oldmaid_qt.people.players import Person
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.chooser import option_row
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.settings.options import language_name
from oldmaid_qt.widgets.settings.ways import way_to_play
from oldmaid_qt.widgets.setup.family_options import own_language, sharing
from oldmaid_qt.widgets.setup.game_options import deal_button
from oldmaid_qt.widgets.setup.person import PersonScreen


class _PersonRow(NamedTuple):
    tick: Button
    way: Button
    language: Button
    change: Button


class FamilyScreen(Subscreen):
    title = COMMANDS[Action.FAMILY].words
    for_grown_ups = True
    widest = 1100

    def __init__(self, preferences: Preferences, voice: Voice, shelf: DeckLibrary) -> None:
        super().__init__()
        self._preferences, self._people, self._voice = preferences, preferences.people, voice
        self._rows: dict[str, _PersonRow] = {}
        #: A button on the Family screen.
        add = translate("Family", "Add a Person")
        self._add = Button(self.sheet, "icons/people", add, self._add_person)
        self._options = [option_row(self, option) for option in sharing(preferences, shelf)]
        self._deal = deal_button(self, Action.DEAL_FAMILY)

    def _row(self, person: Person) -> _PersonRow:
        people, person_id = self._people, person.id

        def name(language: Language) -> Text:
            person = people.now.find(person_id)
            return person.name(language) if person else NOTHING

        def toggle() -> None:
            people.keep(people.now._replace(sitting_out=people.now.sitting_out ^ {person_id}))
            self.refresh()

        #: Under a person's name, beside a check box.
        plays = translate("Family", "Plays in the next game")
        tick = Button(self.sheet, None, name, toggle, detail=plays)
        tick.make_checkable(lambda: person_id not in people.now.sitting_out)
        #: The button that edits a person: "Change Mia".
        words = fill(translate("Family", "Change {player}"), player=name)
        return _PersonRow(
            tick,
            option_row(self, way_to_play(self._preferences, person)),
            self._language_button(person),
            Button(self.sheet, "icons/sliders", words, partial(self._change, person_id)),
        )

    def _language_button(self, person: Person) -> Button:
        def name(language: Language) -> Text:
            own = language.other(self._preferences.current(person).language)
            return language_name(own.code)._replace(voice_language="")

        button = option_row(self, own_language(self._preferences, person))
        button.detail = name
        return button

    def _change(self, person_id: str) -> None:
        self.open(PersonScreen(self._preferences, self._voice, person_id))

    def _add_person(self) -> None:
        household = self._people.now
        person = Person.new(household.free_animals[0])
        self._people.keep(household.with_person(person))
        self.refresh()
        self._rows[person.id].way.setFocus()
        self._change(person.id)

    def first_focus(self) -> QWidget:
        return self._deal

    def arrange_body(self, column: Column) -> None:
        people = self._people.now.people
        column.add_centered(self._deal, 400)
        for person in people:
            row = self._rows[person.id] = self._rows.get(person.id) or self._row(person)
            row.tick.picture, row.way.picture = f"cast/{person.animal}", f"ways/{person.way}"
            _place(column, row)
        column.grid([self._add] * (len(people) < PLAYERS[-1]) + self._options, 250)


def _place(column: Column, row: _PersonRow) -> None:
    """On one line if there is room, with most of it for the name."""
    if column.is_narrow:
        column.grid(row, 300)
        column.skip(column.look.px(12))
        return
    widths = [int(column.width * share) for share in (0.32, 0.28, 0.26, 0.14)]
    height = max(button.heightForWidth(width) for button, width in zip(row, widths, strict=True))
    for place, button in enumerate(row):
        column.put(button, sum(widths[:place]), widths[place], height)
    column.skip(height)
