"""Makes out what fingers on the glass mean: a tap, a swipe, or just a hand at rest."""

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from oldmaid_qt.system.clock import Clock

# Lengths are in pixels, of which about four make a millimetre.
PALM = 100  # Across. No fingertip is as wide.
SCROLLS_AFTER = 12
SLOPPIEST_TAP = 60
SLOWEST_TAP_MS = 5_000
TOGETHER_MS = 150
FLAT_HAND = 3  # Fingers that land together, on more than one thing.

Point = tuple[float, float]
Target = TypeVar("Target")


class _Contact(Generic[Target]):
    def __init__(self, point: Point, target: Target | None, landed_ms: float) -> None:
        self.start, self.y, self.target, self.landed_ms = point, point[1], target, landed_ms
        self.is_at_rest = False
        self.point, self.landed_on = point, target
        self.is_carrying = False


class Gestures(Generic[Target]):
    """Each contact is judged apart, so a hand that rests on the glass blocks no other finger.

    A tap is for what the finger landed on, wherever it has slid to by the time it lifts.
    `carried` says whether a sliding finger takes that along, and gets None when it lets go.
    `pinched` says whether two fingers on it, that have moved apart by so much, zoom it.
    """

    def __init__(
        self,
        clock: Clock,
        tapped: Callable[[Target, Point], None],
        scrolled: Callable[[int], None],
        carried: Callable[[Target, Point | None], bool],
        dropped: Callable[[Target, Point], None],
        pinched: Callable[[Target, float], bool],
    ) -> None:
        self._carried, self._dropped, self._pinched = carried, dropped, pinched
        self._clock, self._tapped, self._scrolled = clock, tapped, scrolled
        self._contacts: dict[int, _Contact[Target]] = {}
        self._scrolling: int | None = None

    @property
    def pressed(self) -> list[Target]:
        """What may yet be tapped."""
        return [c.target for c in self._fingers if c.target is not None]

    @property
    def _fingers(self) -> list[_Contact[Target]]:
        return [contact for contact in self._contacts.values() if not contact.is_at_rest]

    def land(self, number: int, point: Point, width: float, target: Target | None) -> None:
        contact = self._contacts[number] = _Contact(point, target, self._clock.now_ms())
        contact.is_at_rest = width >= PALM
        together = [c for c in self._contacts.values() if _landed_together(c, contact)]
        if len(together) >= FLAT_HAND and len({c.target for c in together}) > 1:
            for finger in together:
                finger.is_at_rest = True

    def move(self, number: int, point: Point, width: float) -> None:
        if (contact := self._contacts.get(number)) is None:
            return
        contact.is_at_rest |= width >= PALM  # A palm lands small, and then spreads.
        if contact.is_at_rest:
            self._let_go(contact)
            return
        if self._pinches(contact, point):
            return
        distance, contact.point = math.dist(contact.start, point), point
        if distance > SLOPPIEST_TAP:
            contact.target = None
        if contact.landed_on is not None and (distance > SCROLLS_AFTER or contact.is_carrying):
            contact.is_carrying = self._carried(contact.landed_on, point)
        if distance > SCROLLS_AFTER and self._scrolling is None and not contact.is_carrying:
            self._scrolling = number
        if self._scrolling == number:
            pixels = round(contact.y - point[1])
            contact.y -= pixels
            self._scrolled(pixels)

    def lift(self, number: int) -> None:
        self._scrolling = None if self._scrolling == number else self._scrolling
        earlier = self._fingers
        contact = self._contacts.pop(number, None)
        if contact and contact.landed_on is not None and contact.is_carrying:
            if contact.target is None:
                self._dropped(contact.landed_on, contact.point)
            self._let_go(contact)
        if contact is None or contact.is_at_rest or contact.target is None:
            return
        earlier = earlier[: earlier.index(contact)]
        # Of two fingers that land together, the first is the one that was aimed.
        if any(c.target is not None and _landed_together(c, contact) for c in earlier):
            return
        if self._clock.now_ms() - contact.landed_ms <= SLOWEST_TAP_MS:
            for other in self._fingers:
                other.target = None
            self._tapped(contact.target, contact.start)

    def cancel(self) -> None:
        for contact in self._contacts.values():
            self._let_go(contact)
        self._contacts, self._scrolling = {}, None

    def _pinches(self, contact: _Contact[Target], point: Point) -> bool:
        beside = (c for c in self._fingers if c is not contact and c.landed_on == contact.landed_on)
        if contact.landed_on is None or (other := next(beside, None)) is None:
            return False
        before, now = (max(1, math.dist(other.point, at)) for at in (contact.point, point))
        if not self._pinched(contact.landed_on, now / before):
            return False
        contact.point, contact.target, other.target = point, None, None
        return True

    def _let_go(self, contact: _Contact[Target]) -> None:
        if contact.is_carrying and contact.landed_on is not None:
            contact.is_carrying = False
            self._carried(contact.landed_on, None)


def _landed_together(one: _Contact[Target], other: _Contact[Target]) -> bool:
    return abs(one.landed_ms - other.landed_ms) <= TOGETHER_MS
