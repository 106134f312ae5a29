"""What the host needs of whatever shows the room's game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from oldmaid_qt.table.setup import Summary

if TYPE_CHECKING:
    from oldmaid_qt.phones.group import PhoneGroup


class Screens(Protocol):
    """It calls `Host.screen_changed` after each change."""

    @property
    def shows_the_table(self) -> bool: ...

    @property
    def shows_the_phones(self) -> bool: ...

    def back_to_the_table(self) -> None: ...

    def ask_to_replace_the_game(self) -> None:
        """The answer is `Action.REPLACE_GAME`, or `Action.CONTINUE` with 0."""

    def ask_which_game(self, games: Sequence[Summary]) -> None:
        """The answer is `Action.CONTINUE` with a place."""

    def say_goodbye(self) -> None: ...

    def show_the_phones(self, phones: PhoneGroup) -> None: ...

    def with_a_grown_up(self, then: Callable[[], None]) -> None:
        """At once, unless the child lock is on."""
