"""What the command line asked for."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Language
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.household import Household
from oldmaid_qt.people.players import Person, is_called, seated
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.setup import Setup

if TYPE_CHECKING:
    from oldmaid_qt.phones.network import Place


class Newcomer(NamedTuple):
    """A person as --person gives them. What is empty was left off."""

    name: str
    language: str = ""
    way: str = ""
    on_phone: bool = False

    def known_to(self, household: Household, language: Language) -> Person | None:
        people = (*household.present, *household.people)
        return next((person for person in people if is_called(person, self.name, language)), None)

    def as_person(self, known: Person | None, animal: str) -> Person:
        """Someone who differs from what is stored is a guest, so that nothing stored changes."""
        person = known or Person("", animal, self.name)
        if self.way:
            person = person.playing_by(self.way)._replace(on_phone=self.on_phone)
        person = person._replace(language=self.language or person.language)
        return person if person == known else person._replace(id=f"guest-{os.urandom(8).hex()}")


class Launch(NamedTuple):
    settings: Mapping[str, Any] = MappingProxyType({})
    table: Mapping[str, Any] = MappingProxyType({})
    named: tuple[Newcomer, ...] = ()
    deal: int | None = None
    people: int | None = None
    resume: bool = False
    check: bool = False
    data_dir: Path | None = None
    transcript: Path | None = None
    listen: Place | None = None
    deck: str = ""
    printing: Mapping[str, Any] = MappingProxyType({})

    @property
    def language(self) -> Language:
        """For what is printed before there are any settings."""
        return catalogs.load(self.settings.get("language") or catalogs.system_language())

    @property
    def asks_for_nothing(self) -> bool:
        """Whether a game that is running already would do as well."""
        return not any(self._replace(data_dir=None))

    def why_no_window(self, library: str | None, otherwise: str = "") -> str:
        from oldmaid_qt.app.checkup import window_trouble

        trouble = window_trouble(library)
        return f"oldmaid: {trouble(self.language).shown if trouble else otherwise}"

    def setup(self, household: Household, language: Language, stored: GameOptions) -> Setup | None:
        """The game to deal at once, if any.

        What the flags leave out is the usual game and not the saved one, so that a command
        deals the same cards on every computer. Only what changes no card follows `stored`.
        """
        if self.deal is None and self.people is None and not self.table:
            return None
        has_a_little_one = any(newcomer.way == "little" for newcomer in self.named)
        wanted = GameOptions(variant="pictures" if has_a_little_one else "classic")
        wanted = wanted._replace(**self.table)
        people = self._people(household, language) or [household.unnamed]
        players = seated(people, wanted.players - len(people), language)
        wanted = wanted._replace(place=stored.place, find_pair=stored.find_pair)
        return Setup.chosen(wanted, players)._replace(deal=self.deal)

    def _people(self, household: Household, language: Language) -> list[Person]:
        """Those who are named, and then as many of the household as --people asks for."""
        known = [newcomer.known_to(household, language) for newcomer in self.named]
        free = [a for a in ANIMALS if all(person.animal != a for person in filter(None, known))]
        # The last is given out first, so let that be one that nobody here has.
        free.sort(key=lambda animal: all(person.animal != animal for person in household.present))
        people = [
            newcomer.as_person(person, person.animal if person else free.pop())
            for newcomer, person in zip(self.named, known, strict=True)
        ]
        # Someone who came as a guest must not be seated again as themselves.
        seated_first = [person or guest for person, guest in zip(known, people, strict=True)]
        count = self.people or 0
        others = household.first(count, after=seated_first)[len(people) :]
        return [*people, *others] if people or count > 1 else []
