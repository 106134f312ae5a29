"""What lasts from one game to the next: a child's size of game and hat, and what came before."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oldmaid_qt.engine.rules import RANKS
from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.people.animals import HATS
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.presenter import Presenter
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
        presenter.ended.connect(self._note_the_end)

    def sized(self, setup: Setup) -> Setup:
        """For the child who needs the fewest pairs, unless a grown-up has shortened the deck."""
        preferences = self._preferences
        is_chosen = not setup.little_ones and preferences.game.ranks < RANKS[-1]
        if is_chosen or not setup.can_be_resized:
            return setup
        return setup.resized(min(map(self._size_of, setup.children.values())))

    def seat_at(self, table: Table) -> None:
        self._table, table.past = table, self._past

    def dress(self, seat: int) -> None:
        """Put the next hat on a person's animal."""
        if self._table and isinstance(person := self._table.setup.players[seat], Person):
            hats = [*HATS]
            hat = hats[(hats.index(person.hat) + 1) % len(hats)]
            self._table.dress(seat, hat)
            self._preferences.keep_person(self._preferences.current(person)._replace(hat=hat))
            self._presenter.act(Action.SHOW_HAT, seat)

    def _size_of(self, child: Person) -> int:
        return self._preferences.way_of(child).fixed_pairs or self._preferences.current(child).pairs

    def _note_the_end(self) -> None:
        game, table = self._presenter.showing.game, self._table
        if not (game and table and (loser := game.scene.view.loser) is not None):
            return
        self._past = table.past.after(ending_of(game.scene).name, table.setup.players[loser].id)
        for seat, child in table.setup.children.items():
            child = self._preferences.current(child)
            pairs = table.effort[seat].next_size(child.pairs)
            # A smaller game than their own says nothing of growing, nor a larger of shrinking.
            played = table.setup.rules.ranks
            is_shown = (
                played >= child.pairs
                if pairs > child.pairs
                else played <= max(child.pairs, len(table.setup.players))
            )
            if pairs != child.pairs and is_shown:
                self._preferences.keep_person(child._replace(pairs=pairs))
