"""The people who play here, and who had the Old Maid last time."""

from __future__ import annotations

from typing import NamedTuple

from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import LONE_PERSON, Person, Player

_FOR_PEOPLE = ANIMALS[::-1]  # So that Rose, Walt and June are the last to give up their seats.
_FIRST_PEOPLE = tuple(Person(animal, animal) for animal in _FOR_PEOPLE[:2])


class Household(NamedTuple):
    """Each person has a different animal. `sitting_out` and `last_alone` hold ids."""

    people: tuple[Person, ...] = _FIRST_PEOPLE
    sitting_out: frozenset[str] = frozenset()
    last_maid: Player | None = None
    last_alone: str = ""

    @property
    def usual(self) -> Person:
        """Whose way holds until a table is seated, and for someone who does not give a name."""
        return self.find(self.last_alone) or (*self.people, *_FIRST_PEOPLE)[0]

    @property
    def lone_gender(self) -> str:
        return self.usual.gender or LONE_PERSON.gender

    @property
    def child(self) -> Person:
        """Who plays Little Ones. Someone with no name or language of their own is just "you"."""
        little = [person for person in self.people if person.way == "little"]
        person = little[0] if little and self.usual.way == "read" else self.usual
        is_nobody = person == self.usual and not (person.typed_name or person.language)
        return LONE_PERSON._replace(animal=person.animal) if is_nobody else person

    @property
    def playing(self) -> tuple[Person, ...]:
        return tuple(person for person in self.people if person.id not in self.sitting_out)

    @property
    def free_animals(self) -> list[str]:
        return [a for a in _FOR_PEOPLE if all(person.animal != a for person in self.people)]

    def find(self, person_id: str) -> Person | None:
        return next((person for person in self.people if person.id == person_id), None)

    def first(self, count: int) -> tuple[Person, ...]:
        """So many people: those who are playing, then the others, then guests."""
        others = [person for person in self.people if person.id in self.sitting_out]
        guests = [Person(f"guest-{animal}", animal) for animal in self.free_animals]
        return (*self.playing, *others, *guests)[:count]

    def with_person(self, person: Person) -> Household:
        """With this person changed, or added."""
        people = tuple(person if other.id == person.id else other for other in self.people)
        return self._replace(people=people if person in people else (*people, person))

    def without(self, person_id: str) -> Household:
        people = tuple(person for person in self.people if person.id != person_id)
        was_the_maid = self.last_maid is not None and self.last_maid.id == person_id
        return Household(
            people,
            self.sitting_out - {person_id},
            None if was_the_maid else self.last_maid,
            "" if self.last_alone == person_id else self.last_alone,
        )

    def named_in(self, code: str) -> Household:
        return self._replace(people=tuple(person.named_in(code) for person in self.people))
