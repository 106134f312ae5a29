"""How far a listener has got, and whose cards they may see and hear."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from oldmaid_qt.engine import ONLOOKER, Drew, Ended, Event, TurnBegan
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.story import Story
from oldmaid_qt.table.table import Table


class Viewpoint:
    """`seats` are the people who play through one screen: one, several, or none.

    `viewer` is the seat whose cards are on that screen, and `hearer` the seat whose story is
    told. Either is ONLOOKER where only what the whole table knows may be given.
    """

    def __init__(self, table: Table, seats: Sequence[int]) -> None:
        self.table, self.seats = table, tuple(seats)
        self.is_shared = len(seats) > 1
        seen = range(len(table.setup.players)) if table.setup.open_hands else seats
        self._stories = {seat: Story(table, seat) for seat in {ONLOOKER, *seen}}
        self._events_told = 0
        self._look_as(seats[0] if len(seats) == 1 else ONLOOKER)

    @property
    def hearer(self) -> int:
        return self.viewer if self.table.setup.headphones or not self.is_shared else ONLOOKER

    @property
    def lines(self) -> list[Phrase]:
        return self._stories[self.hearer].lines

    @property
    def heard_scene(self) -> Scene:
        return self.scene if self.hearer == self.viewer else self._stories[ONLOOKER].scene

    @property
    def upcoming(self) -> Event | None:
        """The next event, or None if the table has no more."""
        return self.table.event(self.viewer, len(self.scene.view.events))

    @property
    def untold_events(self) -> Sequence[Event]:
        return self.scene.view.events[self._events_told :]

    @property
    def seats_still_in(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.scene.view.safe]

    @property
    def chooser(self) -> int | None:
        """The person whose move the table waits for, once everything before it is shown."""
        event = self.scene.event
        waits = isinstance(event, TurnBegan) and self.upcoming is None
        view = self.scene.view
        return view.turn if waits and view.turn in view.people else None

    @property
    def curtained(self) -> bool:
        """Whether it is the turn of one of these people, who has yet to take the screen."""
        return self.chooser in self.seats and self.viewer == ONLOOKER

    @property
    def uses_a_curtain(self) -> bool:
        return len(self.seats_still_in) > 1 and not self.table.setup.open_hands

    @property
    def host(self) -> Person | None:
        """The person who has the screen, or is about to."""
        seat = self.chooser if self.curtained else self.viewer
        player = self.scene.players[seat] if seat is not None and seat in self.seats else None
        return player if isinstance(player, Person) else None

    def show_next(self) -> None:
        number, event = len(self.scene.view.events), self.upcoming
        for seat, story in self._stories.items():
            seen = self.table.event(seat, number)
            assert seen is not None
            story.add(seen)
        taker = event.taker if isinstance(event, TurnBegan) else None
        changes_hands = isinstance(event, Ended) or (taker in self.seats and taker != self.viewer)
        self._look_as(ONLOOKER if self.is_shared and changes_hands else self.viewer)
        if taker in self.seats and not self.uses_a_curtain:
            self.lift()

    def lift(self) -> None:
        """Give the screen to the person whose turn it is."""
        assert self.scene.view.turn is not None
        self._look_as(self.scene.view.turn)

    def begin_search(self) -> bool:
        """If the move just made is a pair for the child to find, show only the card drawn."""
        draw = self.upcoming
        wanted = self.table.setup.find_pair and self.hearer == self.viewer
        if not (wanted and isinstance(draw, Drew) and draw.pair and draw.taker == self.viewer):
            return False
        self._stories[self.viewer].ask_for_partner(draw)
        self._look_as(self.viewer)
        return True

    def news(self) -> list[Phrase]:
        """What there is to tell, which now counts as told.

        The call to pick waits for the curtain. A person with the headphones starts with what
        they missed, and the room's story then skips what they were told.
        """
        self._events_told = len(self.scene.view.events)
        lines = self._stories[self.hearer].news(keeping_back=self.curtained)
        if self.hearer != ONLOOKER:
            self._stories[ONLOOKER].news()
        return lines

    def catch_up(self) -> None:
        """Pass over all but the latest event, as for a game that is taken up again."""
        while len(self.scene.view.events) < self.table.event_count - 1:
            self.begin_search()
            self.show_next()
            if isinstance(event := self.scene.event, TurnBegan) and event.taker in self.seats:
                self.lift()
            self.news()
        if self.is_shared:  # Anyone may be the one who opens the game again.
            self._look_as(ONLOOKER)

    def rehearsal(self) -> Viewpoint:
        twin = copy(self)
        twin.table = self.table.rehearsal()
        twin._stories = {seat: story.copy() for seat, story in self._stories.items()}
        return twin

    def _look_as(self, viewer: int) -> None:
        self.viewer, self.scene = viewer, self._stories[viewer].scene
        if self.table.setup.open_hands:
            stories = (self._stories[seat] for seat in range(self.scene.view.players))
            self.scene = self.scene._replace(open_hands=tuple(s.scene.view.hand for s in stories))
        if self.chooser == viewer and (giggles := self.table.giggles(viewer)) is not None:
            self.scene = self.scene._replace(giggles=giggles)
