"""The people of one group, and the ways to add more."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import NOTHING, Phrase, live
from oldmaid_qt.options.option import Option
from oldmaid_qt.options.ways import WAY_CHOICES
from oldmaid_qt.people.household import FAMILY, Household
from oldmaid_qt.people.players import LONE_PERSON, Person
from oldmaid_qt.view.seats import YOU
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.deck_buttons import SHOW_MORE
from oldmaid_qt.widgets.controls.options import HALF_WIDTH
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.grown_ups.group import ADD_A_CLASS, EDIT_GROUP
from oldmaid_qt.widgets.grown_ups.page import Page, Pages

_AT_A_TIME = 36


class PeopleLinks(NamedTuple):
    household: Callable[[], Household]
    person_screen: Callable[[Person], Screen]
    group_screen: Callable[[str | None], Screen]  # With None, for a new one.


class PeoplePage(Page):
    def __init__(self, pages: Pages, group: Option, links: PeopleLinks) -> None:
        super().__init__("people", pages, [group])
        self._links, sheet = links, self.sheet
        self._people: dict[str, Button] = {}
        self._shown: dict[str, Person] = {}
        self._most = _AT_A_TIME
        self._more = Button(sheet, "icons/next", SHOW_MORE, self._show_more)
        self._add = self.button_for(Action.ADD_PERSON, primary=True)
        self._add_class = Button(
            sheet, "icons/people", ADD_A_CLASS, lambda: self.open(links.group_screen(None))
        )
        self._edit_group = Button(
            sheet,
            "icons/sliders",
            EDIT_GROUP,
            lambda: self.open(links.group_screen(links.household().group)),
        )

    def first_focus(self) -> QWidget:
        people = [self._people[person_id] for person_id in self._shown]
        return people[0] if people and self.look.large_print else self._add

    def _button(self, person_id: str) -> Button:
        def name() -> Phrase:
            person = self._shown.get(person_id)
            return YOU if person_id == LONE_PERSON.id else person.name if person else NOTHING

        def way() -> Phrase:
            person = self._shown.get(person_id)
            return WAY_CHOICES[person.way].title if person else NOTHING

        return Button(
            self.sheet, None, live(name), partial(self._edit, person_id), detail=live(way)
        )

    def _show_more(self) -> None:
        first_new, self._most = self._most, self._most + _AT_A_TIME
        self.refresh()
        self.focus_on(self._people[[*self._shown][first_new]])

    def _edit(self, person_id: str) -> None:
        self.open(self._links.person_screen(self._shown[person_id]))

    def arrange_body(self, column: Column) -> None:
        household = self._links.household()
        unnamed = [household.unnamed] if household.unnamed in household.playing else []
        everyone = (*unnamed, *household.present)
        self._shown = {person.id: person for person in everyone[: self._most]}
        for person in self._shown.values():
            button = self._people.get(person.id) or self._button(person.id)
            self._people[person.id], button.picture = button, person.face
        group = [self.option_controls.of(o) for o in self.options if o.applies()]
        buttons = [self._people[person_id] for person_id in self._shown]
        rows: list[list[QWidget]] = [
            [self._add, self._add_class],
            [*group, *[self._edit_group] * (household.group != FAMILY)],
            [*buttons, *[self._more] * (len(everyone) > self._most)],
        ]
        # In large print only the first few are in view, and those must be people.
        for row in reversed(rows) if column.look.large_print else rows:
            column.skip(column.look.px(12) * (row is rows[-1] and not column.look.large_print))
            column.fill(row, HALF_WIDTH)
