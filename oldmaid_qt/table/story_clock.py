"""Keeps all of a table's listeners at the same move."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from oldmaid_qt.engine import Ended, Event, TurnBegan


class Follower(Protocol):
    """A listener, as the clock sees it. Events go by their number at the table."""

    @property
    def seats(self) -> tuple[int, ...]: ...

    @property
    def is_private(self) -> bool: ...

    def holds_back(self, number: int) -> bool:
        """Whether the others must wait for it, before the move that begins with this event."""

    def has_a_task_before(self, number: int) -> bool:
        """Whether its child has yet to do by hand what this event tells."""

    def fall_behind(self) -> None:
        """Nobody is to wait for it until it is level with the others again."""

    def look_again(self) -> None:
        """What it waits for may have happened."""


class StoryClock:
    """A move begins when everyone has been told the last, and each tells it at their own speed.

    What a child does by hand is told to nobody before the child has done it.
    """

    def __init__(self) -> None:
        self.is_skipping = False  # Everyone is safe, and someone has asked for the ending.
        self._followers: list[Follower] = []
        self._begun = 0  # The number of the event that began the latest move.
        self._watchers: list[Callable[[], None]] = []

    def join(self, follower: Follower) -> None:
        self._followers.append(follower)

    def leave(self, follower: Follower) -> None:
        self._followers.remove(follower)
        self.tick()

    def watch(self, news: Callable[[], None]) -> None:
        """Call `news` whenever the story may have got further."""
        self._watchers.append(news)

    def unwatch(self, news: Callable[[], None]) -> None:
        self._watchers.remove(news)

    def has_begun(self, number: int) -> bool:
        return number <= self._begun

    def is_at(self, number: int) -> bool:
        """Whether the story has got to the move that begins with this event."""
        return self.has_begun(number) or not any(f.holds_back(number) for f in self._followers)

    def is_told_in_private(self, seat: int) -> bool:
        return any(f.is_private and seat in f.seats for f in self._followers)

    def is_anothers_task(self, follower: Follower, number: int) -> bool:
        others = (other for other in self._followers if other is not follower)
        is_theirs = any(other.has_a_task_before(number) for other in others)
        return is_theirs and not follower.has_a_task_before(number)

    def allows(self, follower: Follower, number: int, event: Event) -> bool:
        if not begins_a_move(event):
            return not self.is_anothers_task(follower, number)
        others = (other for other in self._followers if other is not follower)
        return self.has_begun(number) or not any(other.holds_back(number) for other in others)

    def note_shown(self, number: int, event: Event) -> None:
        if begins_a_move(event):
            self._begun = max(self._begun, number)

    def go_on_without_the_slow(self) -> None:
        """A phone or a headset may be stuck, or left on a chair. The room is always waited for."""
        for follower in self._followers:
            if follower.is_private:
                follower.fall_behind()

    def tick(self) -> None:
        """Call after any follower has changed."""
        for follower in [*self._followers]:
            follower.look_again()
        for news in [*self._watchers]:
            news()


def begins_a_move(event: Event | None) -> bool:
    return isinstance(event, TurnBegan | Ended)
