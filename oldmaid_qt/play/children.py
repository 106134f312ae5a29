"""What lasts from one game to the next: a child's size of game and hat, and what came before."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oldmaid_qt.engine.rules import RANKS
from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.people.animals import HATS
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import GameInView
from oldmaid_qt.table.growing import Effort
from oldmaid_qt.table.past import Past
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table

if TYPE_CHECKING:
    from oldmaid_qt.storage.settings import Preferences


class Children:
    def __init__(self, presenter: Presenter, preferences: Preferences) -> None:
        self._presenter, self._preferences = presenter, preferences
        self._past = Past()
        self._table: Table | None = None

    def sized(self, setup: Setup) -> Setup:
        """For the child who needs the fewest pairs, unless a grown-up has shortened the deck."""
        preferences = self._preferences
        is_chosen = not setup.little_ones and preferences.game.ranks < RANKS[-1]
        if is_chosen or not setup.can_be_resized:
            return setup
        return setup.resized(min(self._size_for(child, setup) for child in setup.children.values()))

    def seat_at(self, table: Table) -> None:
        self._table, table.past = table, self._past

    def dress(self, seat: int, listener: Presenter | None = None) -> None:
        """Put the next hat on a person's animal, and tell the room or another listener."""
        if self._table and isinstance(person := self._table.setup.players[seat], Person):
            hats = [*HATS]
            hat = hats[(hats.index(person.hat) + 1) % len(hats)]
            self._table.dress(seat, hat)
            self._preferences.keep_person(self._preferences.current(person)._replace(hat=hat))
            (listener or self._presenter).act(Action.SHOW_HAT, seat)

    def _size_for(self, child: Person, setup: Setup) -> int:
        child = self._preferences.current(child)
        return self._preferences.way_of(child).fixed_pairs or _grown_to(child, setup)

    def note_the_end(self, game: GameInView) -> None:
        table = self._table
        if not (table and (loser := game.scene.view.loser) is not None):
            return
        self._past = table.past.after(ending_of(game.scene).name, table.setup.players[loser].id)
        for seat, child in table.setup.children.items():
            self._let_grow(self._preferences.current(child), table.setup, table.effort[seat])

    def _let_grow(self, child: Person, setup: Setup, effort: Effort) -> None:
        """An easier game than their own is no reason to grow, nor a harder one to shrink."""
        own, played = _grown_to(child, setup), setup.rules.ranks
        size = effort.next_size(own)
        grows = size > own and played >= own
        if grows or (size < own and played <= max(own, setup.fewest_pairs)):
            is_counting = setup.deck.is_counting
            child = child._replace(numbers=size) if is_counting else child._replace(pairs=size)
            self._preferences.keep_person(child)


def _grown_to(child: Person, setup: Setup) -> int:
    return child.numbers if setup.deck.is_counting else child.pairs
