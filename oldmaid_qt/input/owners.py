"""Whose press is it? docs/playing.md has these rules for a parent."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Protocol

from oldmaid_qt.input.actions import ARROWS
from oldmaid_qt.input.presses import Press
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.way import Way


class Seats(Protocol):
    """The people who play at this computer, by seat."""

    people: Mapping[int, Person]
    ways: Mapping[int, Way]


class Owners:
    """A controller stays with a person until it is unplugged."""

    def __init__(self, seats: Seats) -> None:
        self._at_the_table = seats
        self._holders: dict[int, str] = {}

    @property
    def people(self) -> Mapping[int, Person]:
        return self._at_the_table.people

    @property
    def ways(self) -> Mapping[int, Way]:
        return self._at_the_table.ways

    def of(self, press: Press, turn: int | None) -> list[int]:
        """The seats that it may have come from. The narrowest claim wins."""
        if len(self.ways) == 1:
            return list(self.ways)
        if press.controller is not None:
            return self._of_controller(press.controller, press, turn)
        if press.device == "gaze":
            return self._seats(lambda way: bool(way.dwell_ms))
        return (
            self._seats(press.is_chosen_by)
            or self._movers_with(press)
            or self._seats(lambda way: press.is_a_switch_for(way, in_a_game=True))
            or list(self.ways)
        )

    def unplug(self, controller: int) -> None:
        self._holders.pop(controller, None)

    def _movers_with(self, press: Press) -> list[int]:
        def moving_with(*kinds: str) -> list[int]:
            return self._seats(lambda way: way.moves_with in kinds and not way.switches)

        if press.points:
            return moving_with("pointer", "anything") if press.action else []
        if press.action is None:
            return []
        typists = moving_with("keys") or moving_with("anything")
        # Two switches that were never set up send Space and Enter.
        shared = self._seats(lambda w: w.switches == 2 and press.is_a_switch_for(w, in_a_game=True))
        return typists + shared

    def _of_controller(self, controller: int, press: Press, turn: int | None) -> list[int]:
        seat_of = {person.id: seat for seat, person in self.people.items()}
        if (holder := seat_of.get(self._holders.get(controller, ""))) is not None:
            return [holder]
        without = [s for s, p in self.people.items() if p.id not in self._holders.values()]
        chosen = [s for s in without if press.is_chosen_by(self.ways[s])]
        unchosen = [s for s in without if self.ways[s].switches and not self.ways[s].switch]
        mover = [s for s in without if s == turn and not self.ways[s].switch]
        # A switch has no stick, so a push of one comes from whoever has cards to move along.
        claims = chosen + (mover + unchosen if press.action in ARROWS else unchosen + mover)
        if claims:
            self._holders[controller] = self.people[claims[0]].id
        return claims[:1]

    def _seats(self, wanted: Callable[[Way], bool]) -> list[int]:
        return [seat for seat, way in self.ways.items() if wanted(way)]
