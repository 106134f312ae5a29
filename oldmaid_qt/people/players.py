"""Who can sit at a table: a person, or an animal that the computer plays."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from oldmaid_qt.language.phrases import Language, Text, isolated, recorded
from oldmaid_qt.language.scripts import is_han
from oldmaid_qt.language.typed import folded, without_emoji
from oldmaid_qt.people.animals import ANIMALS, KINDS, animal_name, face_art
from oldmaid_qt.people.way import PAIRS, WAYS

LONGEST_NAME = 20
LONGEST_GROUP = 30
LONGEST_SOUND = 60  # Of a name that is spelled as it sounds.


class Person(NamedTuple):
    """The id lasts while everything else may change.

    With no typed name or gender, a person goes by their animal's in `name_language`, so that
    a table of several languages calls them one thing. An empty `language` is the game's.
    `way` names one of `WAYS`, and `adjusted` holds what was changed from it.
    """

    id: str
    animal: str
    typed_name: str = ""
    gender: str = ""
    language: str = ""
    name_language: str = ""
    way: str = "read"
    adjusted: Mapping[str, Any] = MappingProxyType({})
    recording: str = ""  # Of their name, in the folder of recordings.
    said_as: str = ""  # Their name, spelled as it sounds.
    on_phone: bool = False  # Their cards are on a phone or tablet of their own.
    group: str = ""  # Such as a class.
    hat: str = ""  # One of `HATS`.
    pairs: int = PAIRS[0]  # The size of Little Ones that they have grown to,
    numbers: int = PAIRS[0]  # and the same with the Counting deck.

    @property
    def face(self) -> str:
        return face_art(self.animal, self.hat)

    @classmethod
    def new(cls, animal: str, group: str = "") -> Person:
        return cls(os.urandom(8).hex(), animal, group=group)

    def named_in(self, code: str) -> Person:
        """With their name fixed as it is in this language, unless it is fixed already."""
        return self._replace(name_language=self.name_language or code)

    def playing_by(self, way: str) -> Person:
        """With another way, and only those adjustments that neither way has a say in."""
        if way == self.way:
            return self
        undone = {*WAYS[self.way], *WAYS[way]}
        kept = {name: value for name, value in self.adjusted.items() if name not in undone}
        return self._replace(way=way, adjusted=kept)

    def with_adjusted(self, choices: Mapping[str, Any]) -> Person:
        return self._replace(adjusted={**self.adjusted, **choices})

    def name(self, language: Language) -> Text:
        if self.typed_name:
            name = isolated(self.typed_name)(language)
        else:
            name = _animals_name(self.animal, self.name_language, language)
        if sound := self.said_as or self._stand_in(language):
            name = Text(name.shown, sound, gender=name.gender)
        if self.gender:
            name = name._replace(gender=self.gender)
        return recorded(self.recording, name)(language) if self.recording else name

    def _stand_in(self, language: Language) -> str:
        """What a voice says for a name that it cannot read, if this is one.

        A Chinese character has several readings, and a wrong name is worse than "Frog".
        """
        if self.typed_name.isascii():
            return ""
        is_unreadable = any(is_han(c) and not language.can_read(c) for c in self.typed_name)
        if is_unreadable or not (letters := without_emoji(self.typed_name)):
            return KINDS[self.animal](language).spoken
        return "" if letters == self.typed_name else letters


class Computer(NamedTuple):
    """With no `name_language`, it has a name of its own in each language."""

    animal: str
    name_language: str = ""

    @property
    def id(self) -> str:
        return f"computer-{self.animal}"

    @property
    def hat(self) -> str:
        return ""

    @property
    def face(self) -> str:
        return face_art(self.animal, self.hat)

    def name(self, language: Language) -> Text:
        return _animals_name(self.animal, self.name_language, language)

    def named_in(self, code: str) -> Computer:
        return self._replace(name_language=self.name_language or code)


def _animals_name(animal: str, name_language: str, language: Language) -> Text:
    origin = language.other(name_language or language.code)
    name = animal_name(animal)(origin)
    if origin is language:
        return name
    return isolated(name.shown)(language)._replace(gender=name.gender)  # Its forms do not fit here.


Player = Person | Computer

# Whoever plays alone without saying who they are. The story calls them "you".
LONE_PERSON = Person("lone", "frog", gender="neither")


def is_a_small_child(player: Player) -> bool:
    return (
        isinstance(player, Person)
        and player.adjusted.get("style", WAYS[player.way].get("style")) == "little"
    )


def is_called(player: Player, name: str, language: Language) -> bool:
    return folded(player.name(language).shown) == folded(name)


def lone_table(players: int) -> tuple[Player, ...]:
    """One person, and computer players from their left."""
    return (LONE_PERSON, *_computers_beside([LONE_PERSON])[: players - 1])


def seated(
    people: Sequence[Person], computers: int, language: Language, friends: Sequence[str] = ()
) -> tuple[Player, ...]:
    """The people, then animals that none of them has: `friends` first, and a namesake last."""
    named = [person.named_in(language.code) for person in people]
    heard_in = {language, *(language.other(person.language) for person in people)}

    def shares_a_name(computer: Computer) -> bool:
        return any(is_called(p, computer.name(h).shown, h) for p in named for h in heard_in)

    return (*named, *sorted(_computers_beside(people, friends), key=shares_a_name)[:computers])


def _computers_beside(people: Sequence[Person], friends: Sequence[str] = ()) -> list[Computer]:
    animals = dict.fromkeys(animal for animal in (*friends, *ANIMALS) if animal in ANIMALS)
    return [Computer(a) for a in animals if all(person.animal != a for person in people)]
