"""What the host needs of whatever shows the room's game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from oldmaid_qt.phones.group import PhoneGroup


class Screens(Protocol):
    """It calls `Host.screen_changed` after each change."""

    @property
    def shows_the_table(self) -> bool: ...

    @property
    def shows_the_phones(self) -> bool: ...

    @property
    def shows_home(self) -> bool:
        """Or a screen that was opened from there."""

    @property
    def keys_are_used(self) -> bool: ...

    def back_to_the_table(self) -> None: ...

    def ask_to_replace_the_game(self) -> None:
        """The answer is `Action.REPLACE_GAME`, or `Action.FINISH_GAME`."""

    def say_goodbye(self) -> None: ...

    def show_the_phones(self, phones: PhoneGroup) -> None: ...

    def with_a_grown_up(self, then: Callable[[], None]) -> None:
        """At once, unless the child lock is on."""
