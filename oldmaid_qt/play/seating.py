"""Whose way is in force: for the room's story, for the screen, and for each press."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from oldmaid_qt.engine import ONLOOKER
from oldmaid_qt.people.players import LONE_PERSON, Person
from oldmaid_qt.people.way import Way, together
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.system.signals import Signal
from oldmaid_qt.table.setup import Setup

if TYPE_CHECKING:
    from oldmaid_qt.storage.settings import Preferences


class Seating:
    """`people` and `ways` are by seat, and have only those who play at this computer."""

    def __init__(self, presenter: Presenter, preferences: Preferences) -> None:
        self.ways_changed = Signal[[]]()
        self.screen_way_changed = Signal[[]]()
        self.changed = Signal[[]]()  # After those, and for any other setting too.
        self._presenter, self._preferences = presenter, preferences
        self.people: Mapping[int, Person] = {}
        self.ways: Mapping[int, Way] = {}
        self._looker: int | None = None
        self.wait_at_home()
        preferences.changed.connect(self._follow_settings)
        presenter.changed.connect(self._follow_the_turn)

    @property
    def looker(self) -> Person:
        """The person for whose eyes the screen is. With no turn, whoever needs it largest."""
        return self.people[self._looker_seat]

    @property
    def _looker_seat(self) -> int:
        ways = self.ways
        if self._looker is not None and self._looker in ways:
            return self._looker
        return max(ways, key=lambda seat: (not ways[seat].is_by_ear, ways[seat].text_size))

    def wait_at_home(self) -> None:
        """With no game, the computer is for whoever is chosen to play at it."""
        self._is_at_home = True
        self._seat(dict(self.people))

    def seat(self, setup: Setup, seats: Sequence[int]) -> None:
        """With everyone on a phone, the computer is left to the player with no name."""
        here = {s: p for s, p in enumerate(setup.players) if s in seats and isinstance(p, Person)}
        self._is_at_home = False
        self._seat(here or {ONLOOKER: LONE_PERSON})

    def _seat(self, people: dict[int, Person]) -> None:
        self.people, self._looker = people, None
        self._follow_settings()

    def _follow_settings(self) -> None:
        preferences = self._preferences
        if self._is_at_home:
            self.people = dict(enumerate(self._at_home()))
        self.ways = {seat: preferences.way_of(person) for seat, person in self.people.items()}
        self.ways_changed.emit()
        self._presenter.suit(preferences.device.language, together([*self.ways.values()]))
        self.screen_way_changed.emit()
        self.changed.emit()

    def _at_home(self) -> list[Person]:
        """Someone who sits out by a slip of a switch or a gaze must be able to undo that."""
        household = self._preferences.people.now
        chosen = [person for person in household.playing if not person.on_phone]
        people = {person.id: person for person in chosen or [household.unnamed]}
        for person in filter(None, (household.find(p.id) for p in self.people.values())):
            way = self._preferences.way_of(person)
            if way.switches or way.dwell_ms:
                people.setdefault(person.id, person)
        return [*people.values()]

    def _follow_the_turn(self) -> None:
        game, before = self._presenter.showing.game, self._looker
        turn = game.chooser if game and self._presenter.state.calls_for_a_choice else None
        if self._presenter.state is State.OVER:
            self._looker = None
        elif turn is not None and turn in self.ways and not self.ways[turn].is_by_ear:
            self._looker = turn
        if self._looker != before:
            self.screen_way_changed.emit()

    @property
    def screen_way(self) -> Way:
        own = self.ways[self._looker_seat]
        return together(list(self.ways.values()))._replace(
            theme=own.theme,
            text_size=own.text_size,
            four_colors=own.four_colors,
            system_font=own.system_font,
            guard_ms=own.guard_ms,
        )
