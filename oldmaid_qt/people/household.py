"""The people who play here, who of them is playing now, and who had the Old Maid last time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from oldmaid_qt.engine.rules import PLAYERS
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import LONE_PERSON, Person, Player

FAMILY = ""  # The group that has no name.
MOST_PEOPLE, MOST_PLAYING = 2_000, PLAYERS[-1]
_FOR_PEOPLE = ANIMALS[::-1]  # So that Rose, Walt and June are the last to give up their seats.


class Household(NamedTuple):
    """`chosen` holds ids. Each group keeps its own, and those of `group` play.

    With nobody chosen, `unnamed` plays. The story calls them "you".
    """

    people: tuple[Person, ...] = ()
    chosen: frozenset[str] = frozenset()
    group: str = FAMILY
    unnamed: Person = LONE_PERSON
    last_maid: Player | None = None

    @property
    def groups(self) -> list[str]:
        return list(dict.fromkeys([FAMILY, *(person.group for person in self.people)]))

    @property
    def present(self) -> tuple[Person, ...]:
        """The people of the group that is here."""
        return tuple(person for person in self.people if person.group == self.group)

    @property
    def playing(self) -> tuple[Person, ...]:
        chosen = tuple(person for person in self.present if person.id in self.chosen)
        return chosen[:MOST_PLAYING] or (self.unnamed,)

    @property
    def is_table_full(self) -> bool:
        return len(self.playing) == MOST_PLAYING

    @property
    def next_animal(self) -> str:
        """The one that the fewest of this group have."""
        taken = Counter(person.animal for person in self.present)
        return min(_FOR_PEOPLE, key=taken.__getitem__)

    def find(self, person_id: str) -> Person | None:
        return next((p for p in (self.unnamed, *self.people) if p.id == person_id), None)

    def known_among(self, players: Iterable[Player]) -> frozenset[str]:
        """The ids of those who have a name here. They say whose game it is."""
        return frozenset({p.id for p in players} & {p.id for p in self.people})

    def first(self, count: int, after: Sequence[Person] = ()) -> tuple[Person, ...]:
        """So many people: `after`, those who are playing, the rest of their group, then guests."""
        rest = (person for person in self.present if person not in after)
        known = [*after, *sorted(rest, key=lambda person: person.id not in self.chosen)]
        free = [a for a in _FOR_PEOPLE if all(person.animal != a for person in known[:count])]
        return (*known, *(Person(f"guest-{animal}", animal) for animal in free))[:count]

    def with_person(self, person: Person) -> Household:
        """With this person changed, or added."""
        if person.id == LONE_PERSON.id:
            return self._replace(unnamed=person)
        people = tuple(person if other.id == person.id else other for other in self.people)
        return self._replace(people=people if self.find(person.id) else (*people, person))

    def with_playing(self, person_id: str, *, plays: bool) -> Household:
        """A full table takes nobody more."""
        if not plays:
            return self._replace(chosen=self.chosen - {person_id})
        return self if self.is_table_full else self._replace(chosen=self.chosen | {person_id})

    def without(self, *ids: str) -> Household:
        people = tuple(person for person in self.people if person.id not in ids)
        was_the_maid = self.last_maid is not None and self.last_maid.id in ids
        return self._replace(
            people=people,
            chosen=self.chosen - set(ids),
            group=self.group if any(p.group == self.group for p in people) else FAMILY,
            last_maid=None if was_the_maid else self.last_maid,
        )
