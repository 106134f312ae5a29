"""The one way from an action to its effect, and so the one place that the child lock guards."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from oldmaid_qt.input.actions import FOR_GROWN_UPS, Action

Handlers = Mapping[Action, Callable[..., object]]


class Dispatcher:
    """`ask_grown_up` shows the gate, and calls what it is given if that is passed.

    The lock then stays open for as long as `grown_up_stays` holds.
    """

    def __init__(
        self,
        lock_is_on: Callable[[], bool],
        ask_grown_up: Callable[[Callable[[], None]], None],
        grown_up_stays: Callable[[], bool],
    ) -> None:
        self._lock_is_on, self._ask_grown_up = lock_is_on, ask_grown_up
        self._grown_up_stays = grown_up_stays
        self._grown_up_is_here = False
        self._handlers: dict[Action, Callable[..., object]] = {}

    def handle(self, handlers: Handlers) -> None:
        if twice := self._handlers.keys() & handlers.keys():
            raise ValueError(f"{twice} already have a handler")
        self._handlers.update(handlers)

    def handles(self, action: Action) -> bool:
        return action in self._handlers

    def perform(self, action: Action, target: Any = None) -> None:
        self._grown_up_is_here = self._grown_up_is_here and self._grown_up_stays()
        call = partial(self._handlers[action], *(() if target is None else (target,)))
        if action in FOR_GROWN_UPS:
            self.with_a_grown_up(call)
        else:
            call()

    def let_in(self, action: Action, target: Any) -> None:
        """For a grown-up who has just passed the gate."""
        self._let_in(partial(self._handlers[action], target))

    def with_a_grown_up(self, call: Callable[[], object]) -> None:
        if self._lock_is_on() and not (self._grown_up_is_here and self._grown_up_stays()):
            self._ask_grown_up(partial(self._let_in, call))
        else:
            self._let_in(call)

    def _let_in(self, call: Callable[[], object]) -> None:
        call()
        self._grown_up_is_here = True
