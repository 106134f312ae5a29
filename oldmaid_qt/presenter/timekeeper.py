"""One listener's place on the story's clock."""

from __future__ import annotations

from collections.abc import Callable

from oldmaid_qt.engine import ONLOOKER, TurnBegan
from oldmaid_qt.presenter.viewpoint import Viewpoint
from oldmaid_qt.table.story_clock import begins_a_move


class Timekeeper:
    """The others wait for a listener only while it `sets_the_pace`, and has not fallen behind.

    `go_on` is called when it `is_due` and `can_go_on`.
    """

    def __init__(
        self,
        view: Viewpoint,
        sets_the_pace: Callable[[], bool],
        can_go_on: Callable[[], bool],
        go_on: Callable[[], None],
    ) -> None:
        self._view, self._clock = view, view.table.story_clock
        self._sets_the_pace, self._can_go_on, self._go_on = sets_the_pace, can_go_on, go_on
        self.seats, self.is_private = view.seats, not view.is_shared
        self._is_waiting, self._is_in_step = False, True
        self._clock.join(self)

    @property
    def is_waiting(self) -> bool:
        return self._is_waiting

    @property
    def is_late(self) -> bool:
        """Whether the others are more than a round further on."""
        view = self._view
        return self._clock.has_begun(view.next_number + 2 * len(view.scene.players))

    @property
    def is_called(self) -> bool:
        """Whether the others have got to a turn of one of its people, and it has not."""
        last = self._view.table.event_count - 1
        turn = self._view.table.event(ONLOOKER, last) if last > 0 else None
        is_theirs = isinstance(turn, TurnBegan) and turn.taker in self.seats
        return is_theirs and self._clock.has_begun(last) and not self._view.has_shown(last)

    @property
    def is_due(self) -> bool:
        return (self._is_waiting or self.is_called) and self.may_go_on()

    def leave(self) -> None:
        self._clock.leave(self)

    def wait(self, *, waits: bool) -> None:
        """It has told all that it has shown, and stands before the next event."""
        self._is_waiting = waits

    def fall_behind(self) -> None:
        self._is_in_step = False

    def may_go_on(self) -> bool:
        """Of the first pairs, those that another child has yet to find are put off."""
        view, clock = self._view, self._clock
        view.put_off_first_pairs(self.is_anothers_task)
        event, number = view.upcoming, view.next_number
        assert event is not None
        if begins_a_move(event) and not clock.has_begun(number):
            self._is_in_step = True
        return clock.allows(self, number, event)

    def show_next(self) -> None:
        event = self._view.upcoming
        assert event is not None
        self._clock.note_shown(self._view.next_number, event)
        self._view.show_next()

    def is_anothers_task(self, number: int) -> bool:
        return self._clock.is_anothers_task(self, number)

    def holds_back(self, number: int) -> bool:
        is_there = self._is_waiting and self._view.next_number >= number
        return self._is_in_step and self._sets_the_pace() and not is_there

    def has_a_task_before(self, number: int) -> bool:
        event = self._view.table.event(ONLOOKER, number)
        return not self._view.has_shown(number) and self._view.task_before(event) is not None

    def look_again(self) -> None:
        if self._can_go_on() and self.is_due:
            self._go_on()
