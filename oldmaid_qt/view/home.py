"""Home as plain data: who is here, who is playing, and what each picture would play."""

from __future__ import annotations

from typing import NamedTuple

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.players import Computer, Person


class GameOffer(NamedTuple):
    action: Action
    variant: str
    deck: Deck
    is_unfinished: bool
    is_suggested: bool


class HomeView(NamedTuple):
    """With no `people`, `unnamed` stands in their place. A first start offers less."""

    people: tuple[Person, ...]
    playing: frozenset[str]
    unnamed: Person
    group: str | None  # None where there is only one.
    games: tuple[GameOffer, GameOffer]
    place: str
    friends: tuple[Computer, ...]
    deck: Deck
    is_first_start: bool
