"""Talks straight to NVDA or JAWS on Windows, through Prism."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from oldmaid_qt.system.clock import Clock

_POLL_MS = 50
_MOST_MS_TO_BEGIN = 500


class DirectReader:
    """Every call is made on one thread: JAWS needs that, and a busy reader holds up no window."""

    def __init__(self) -> None:
        import prism

        self._prism, self._thread = prism, ThreadPoolExecutor(1, "reader")
        self._context = self._thread.submit(prism.Context).result()
        self._backend: Any = None
        self.tells_the_end = False  # NVDA does, from 2026.3 on.

    def is_running(self) -> bool:
        """It blocks."""
        return self._thread.submit(self._connect).result()

    def say(self, words: str) -> None:
        """In speech, after what is being said, and in braille."""
        self._ask(lambda reader: reader.output(words))

    def hush(self) -> None:
        self._ask(lambda reader: reader.stop())

    def is_speaking(self) -> Future[bool]:
        return self._ask(lambda reader: reader.speaking)

    def _connect(self) -> bool:
        prism = self._prism
        if self._backend and not self._backend.features.is_supported_at_runtime:
            self._backend = None
        for reader in (prism.BackendId.NVDA, prism.BackendId.JAWS):
            with contextlib.suppress(prism.PrismError):
                self._backend = self._backend or self._context.create(reader)
        self.tells_the_end = bool(self._backend and self._backend.features.supports_is_speaking)
        return self._backend is not None

    def _ask(self, call: Callable[[Any], object]) -> Future[bool]:
        def ask() -> bool:
            with contextlib.suppress(self._prism.PrismError):  # It has just been closed.
                return bool(self._backend and call(self._backend))
            return False

        return self._thread.submit(ask)


class SpeechWatch:
    """Learns when a reader has finished a sentence."""

    def __init__(self, clock: Clock) -> None:
        self._step: Callable[[], None] = lambda: None
        self._poll = clock.timer(lambda: self._step())

    def start(self, reader: DirectReader, ended: Callable[[bool], None]) -> None:
        """`ended` is given False if the reader never began, as with its speech turned off."""
        answer, silent_ms, has_begun = reader.is_speaking(), 0, False

        def step() -> None:
            nonlocal answer, silent_ms, has_begun
            if answer.done():
                if answer.result():
                    has_begun = True
                elif has_begun or (silent_ms := silent_ms + _POLL_MS) >= _MOST_MS_TO_BEGIN:
                    ended(has_begun)
                    return
                answer = reader.is_speaking()
            self._poll.start(_POLL_MS)

        self._step = step
        self._poll.start(_POLL_MS)

    def stop(self) -> None:
        self._poll.stop()
