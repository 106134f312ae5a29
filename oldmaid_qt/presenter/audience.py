"""The people whom one presenter tells a game to, and how each of them likes it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from oldmaid_qt.engine import Drew, Ended, Event, PairsLaid, TurnBegan, WentOut
from oldmaid_qt.language.phrases import Language, Phrase, live, told_in
from oldmaid_qt.people.players import Person, Player
from oldmaid_qt.people.way import WAYS, Way, layered


def stored_way(person: Person) -> Way:
    return layered(WAYS[person.way], person.adjusted)


class Audience(NamedTuple):
    """Each is asked afresh, since a setting may change in mid-game."""

    way_of: Callable[[Person], Way] = stored_way
    language_of: Callable[[Person], Language] | None = None  # With none, all have one language.
    style: Callable[[], str] = lambda: "story"

    def shares_a_language(self, person: Person, others: Iterable[Person]) -> bool:
        of = self.language_of
        return any(of is None or of(other) is of(person) for other in others)

    def told_to(self, players: Sequence[Player], seats: Iterable[int], words: Phrase) -> Phrase:
        """In the language of each person in those seats."""
        concerned = [player for seat in seats if isinstance(player := players[seat], Person)]
        is_mixed = any(isinstance(player, Person) and player.language for player in players)
        if not (concerned and is_mixed and (language_of := self.language_of)):
            return words
        return live(lambda: told_in(map(language_of, concerned), words))


def concerned_by(event: Event, people: Iterable[int]) -> tuple[int, ...]:
    match event:
        case TurnBegan():
            return (event.taker,)
        case Drew():
            return event.taker, event.giver
        case PairsLaid() | WentOut():
            return (event.seat,)
        case Ended():
            return tuple(people)
    return ()
