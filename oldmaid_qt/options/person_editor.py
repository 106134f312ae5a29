"""One person, while a grown-up adds or changes them. Each change is stored at once."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTextBoundaryFinder

from oldmaid_qt.language.phrases import Language, Phrase, fill, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.people.players import LONE_PERSON, LONGEST_NAME, Person, is_called
from oldmaid_qt.people.way import Way
from oldmaid_qt.storage.settings import Preferences


class PersonEditor:
    """Someone new is stored at their first change, and plays once their page is left."""

    def __init__(
        self, preferences: Preferences, person: Person, language: Callable[[], Language]
    ) -> None:
        self._preferences, self._people, self._language = preferences, preferences.people, language
        self._as_opened = person
        self.is_new = not self.is_stored
        self._is_wanted = not self.is_new  # Something other than a name has been chosen.

    @property
    def person(self) -> Person:
        return self._preferences.current(self._as_opened)

    @property
    def way(self) -> Way:
        return self._preferences.way_of(self.person)

    @property
    def can_be_named(self) -> bool:
        return self._as_opened.id != LONE_PERSON.id

    @property
    def groups(self) -> list[str]:
        return self._people.now.groups

    @property
    def is_stored(self) -> bool:
        return self._people.now.find(self._as_opened.id) is not None

    def value(self, name: str) -> Any:
        return getattr(self.way, name)

    def choose(self, **choices: Any) -> None:
        self.keep()
        self._preferences.choose(self.person, **choices)

    def keep(self) -> None:
        self._is_wanted = True
        if not self.is_stored:
            self._store()

    def change(self, **fields: Any) -> None:
        self._is_wanted = True
        self._store(**fields)

    def _store(self, **fields: Any) -> None:
        person = self.person._replace(**fields)
        if "animal" in fields and not person.typed_name:
            person = person._replace(said_as="")  # It was for another animal's name.
        is_named = self.can_be_named
        self._people.keep_person(person.named_in(self._language().code) if is_named else person)

    def choose_way(self, way: str) -> None:
        self.change(way=way, adjusted=self.person.playing_by(way).adjusted)

    def type_name(self, text: str) -> None:
        """A name with a fault leaves the one from before."""
        before = self._as_opened
        name = before.typed_name if self.fault_in(text) else tidy_name(text)
        self._store(typed_name=name, said_as=before.said_as if name == before.typed_name else "")

    def fault_in(self, text: str) -> Phrase | None:
        """With no name, they go by their animal's."""
        name, person, language = tidy_name(text), self.person, self._language()
        if _letters_in(name) > LONGEST_NAME or len(name) > 8 * LONGEST_NAME:
            #: {most} is 20.
            too_long = translate("Family", "That name is too long. Use {most} letters at most.")
            return fill(too_long, most=LONGEST_NAME)
        name = name or person._replace(typed_name="").name(language).shown
        others = (p for p in self._people.now.people if p.group == person.group)
        if any(p.id != person.id and is_called(p, name, language) for p in others):
            #: About a name that another person has.
            return translate("Family", "Someone else has that name. Choose a different one.")
        return None

    def record_name(self, sound: bytes) -> None:
        self.change(recording=self._people.recordings.add(sound) if sound else "")

    def remove(self) -> None:
        self._people.keep(self._people.now.without(self._as_opened.id))

    def finish(self) -> None:
        if self.is_stored and not (self._is_wanted or self.person.typed_name):
            self.remove()  # A name was begun, and given up.
        elif self.is_new and self.is_stored:
            self._people.keep(self._people.now.with_playing(self._as_opened.id, plays=True))


def _letters_in(text: str) -> int:
    """As a reader counts them: an accented letter or a family of emoji is one."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    return len(list(iter(finder.toNextBoundary, -1)))
