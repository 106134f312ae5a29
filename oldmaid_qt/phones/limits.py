"""How much a device on the network may ask of the table. docs/phones.md lists these."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from enum import Enum, auto

from oldmaid_qt.language.phrases import Language, Phrase, translate

MESSAGE_BYTES = 1024
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 40, 200
REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 100, 400
PAGES, PAGES_OF_ONE_ADDRESS = 32, 16
SOCKETS, SOCKETS_OF_ONE_ADDRESS = 256, 96
UNREAD_BYTES = 1_000_000
SILENT_SECONDS = 12.0
REQUEST_SECONDS = 20.0
WRONG_CODES = 10
PHOTO_BYTES, PHOTO_SECONDS = 40_000_000, 120
PHOTOS = 100  # Sent by one link, whether or not they could be used.
PHOTO_LINK_MINUTES = 15
_MOST_ADDRESSES = 1024


class Refusal(Enum):
    NOT_AT_HOME = auto()
    TOO_MANY = auto()
    TOO_FAST = auto()
    NOT_UNDERSTOOD = auto()


_REFUSALS: Mapping[Refusal, Phrase] = {
    #: To a device that is turned away.
    Refusal.NOT_AT_HOME: translate(
        "Phone", "This game is only for its home network. Use the address that the computer shows."
    ),
    #: To a device that is turned away.
    Refusal.TOO_MANY: translate("Phone", "Too many pages are open. Close one, and try again."),
    #: To a device that is turned away.
    Refusal.TOO_FAST: translate("Phone", "That was too much at once. Please wait a moment."),
    #: To a device that is turned away.
    Refusal.NOT_UNDERSTOOD: translate("Phone", "Something went wrong. Reload the page."),
}


def refusals_in(language: Language) -> dict[Refusal, str]:
    return {refusal: phrase(language).shown for refusal, phrase in _REFUSALS.items()}


class Budget:
    """For each address, so much a second, of which some may be saved up."""

    def __init__(
        self, each_second: int, at_once: int, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._each_second, self._at_once, self._now = each_second, at_once, now
        self._left: dict[str, tuple[float, float]] = {}

    def allows(self, address: str) -> bool:
        now = self._now()
        left, since = self._left.pop(address, (self._at_once, now))
        left = min(self._at_once, left + (now - since) * self._each_second)
        self._left[address] = (left - 1 if left >= 1 else left), now
        if len(self._left) > _MOST_ADDRESSES:
            del self._left[next(iter(self._left))]
        return left >= 1
