"""News for whoever has asked for it, in the parts that have no Qt."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Signal(Generic[P]):
    """As with Qt's, a fault in one receiver is reported, and stops nobody else."""

    def __init__(self) -> None:
        self._receivers: list[Callable[P, object]] = []

    def connect(self, receiver: Callable[P, object]) -> None:
        self._receivers.append(receiver)

    def disconnect(self, receiver: Callable[P, object]) -> None:
        self._receivers.remove(receiver)

    def emit(self, *args: P.args, **kwargs: P.kwargs) -> None:
        for receiver in [*self._receivers]:
            try:
                receiver(*args, **kwargs)
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
