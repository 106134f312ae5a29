"""The settings of one player, or of everyone who is playing at this computer."""

from __future__ import annotations

from typing import Any

from oldmaid_qt.language.lists import all_of
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, translate
from oldmaid_qt.people.players import LONE_PERSON, Person
from oldmaid_qt.play.seating import Seating
from oldmaid_qt.storage.settings import Preferences


class OwnSettings:
    def __init__(self, preferences: Preferences, person: Person) -> None:
        self._preferences, self._person = preferences, person

    def value(self, name: str) -> Any:
        return self._preferences.value(name, self._person)

    def choose(self, **choices: Any) -> None:
        self._preferences.choose(self._person, **choices)


class Everyone:
    """Beside others, someone who plays by ear keeps their own: they have their own voice."""

    def __init__(self, seating: Seating, preferences: Preferences) -> None:
        self._seating, self._preferences = seating, preferences

    @property
    def _people(self) -> list[Person]:
        people, ways = self._seating.people, self._seating.ways
        return [people[seat] for seat in ways if not ways[seat].is_by_ear] or [*people.values()]

    def whose(self) -> Phrase:
        named = [self._preferences.current(p) for p in self._people if p.id != LONE_PERSON.id]
        #: Above settings that each person has for themselves. {players} is like "Mia and Leo".
        message = translate("Options", "For whoever is playing now: {players}")
        return fill(message, players=all_of(person.name for person in named)) if named else NOTHING

    def value(self, name: str) -> Any:
        return getattr(self._seating.screen_way, name)

    def choose(self, **choices: Any) -> None:
        for person in self._people:
            self._preferences.choose(person, **choices)
