"""A small child's ending, which is a toy: one touch gets it ready, and the next sets it off."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from oldmaid_qt.drawing.boxes import around, part
from oldmaid_qt.drawing.endings import heros_box, riders, setting
from oldmaid_qt.drawing.flights import Flight, loose_art
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import Group, Marks, Picture
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.state import Played

_READY_MS, _GO_MS = 700, 2200
_BITS = ("star", "heart", "balloon", "flower", "note")
_CONFETTI, _FALL_MS = 15, 1600

# For the share of its time that has gone: how far across and down, in the picture's heights.
Way = Callable[[float], tuple[float, float]]


def _rumble(share: float) -> tuple[float, float]:
    return 0.015 * math.sin(10 * math.pi * share), 0


def _bounce(share: float) -> tuple[float, float]:
    return 0, -0.05 * abs(math.sin(4 * math.pi * share))


def _rise(share: float) -> tuple[float, float]:
    return 0.04 * math.sin(4 * math.pi * share), -0.9 * math.sin(math.pi * share) ** 2


def _drive(share: float) -> tuple[float, float]:
    """Off at one side, and back from the other."""
    return 12 * (share**2 if share < 0.5 else -((1 - share) ** 2)), 0


_RIDES: dict[str, Way] = {"rocket": _drive, "parade": _drive, "balloons": _rise, "rainbow": _rise}


class Ride(NamedTuple):
    way: Way = _rumble
    length_ms: int = _READY_MS

    @classmethod
    def after(cls, played: Played, scene: Scene, look: Look) -> Ride:
        rides = _RIDES if look.is_decorated else {}
        is_off = played.mood == "surprise"
        return cls(rides.get(ending_of(scene).name, _bounce), _GO_MS) if is_off else cls()

    @property
    def goes_to_its_end(self) -> bool:
        """However fast the touches come."""
        return self.way is not _rumble

    @property
    def crosses_the_picture(self) -> bool:
        return self.way is _drive


def party_marks(
    whole: QRectF, scene: Scene, look: Look, played: Played | None, ride: Ride
) -> Callable[[float], Marks]:
    """For the share of the ride's time that has gone."""
    box, mood = heros_box(whole), played.mood if played else "calm"
    still, stars = setting(whole, scene, look, mood), riders(whole, scene, look, mood)
    extras: Marks = []
    if played and played.mood == "surprise":
        size = around(QPointF(), QSizeF(1, 1) * box.height() * 0.3)
        extras = [Picture(size, f"toys/{played.toy.name}", mood="happy", dim=look.theme.spotlight)]
    elif played is None or played.touches == 1:
        extras = [Picture(part(box, 0.56, 0.74, 0.17, 0.26), "pointer")]

    def at(share: float) -> Marks:
        moved = stars._replace(at=stars.at + QPointF(*ride.way(share)) * box.height())
        if mood != "surprise":
            return [*still, moved, *extras]
        grown, middle = min(1.0, 4 * share), part(box, *_prize_at(scene), 0, 0).center()
        return [*still, moved, Group(extras, middle, scale=(grown, grown))]

    return at


def _prize_at(scene: Scene) -> tuple[float, float]:
    """Out of the present, or else clear of every face."""
    ending = ending_of(scene)
    if ending.name == "present":
        return 0.52, 0.58
    return (0.55, 0.15) if ending.is_a_visit else (0.86, 0.2)


def confetti(whole: QRectF, look: Look) -> list[Flight]:
    """It falls around the stars."""
    area, size = heros_box(whole), QSizeF(1, 1) * look.px(38)
    flights = []
    for number in range(_CONFETTI if look.is_decorated else 0):
        across = area.left() + area.width() * (number * 7 % _CONFETTI) / _CONFETTI
        source = QRectF(QPointF(across, area.top()), size)
        target = source.translated(0, area.height() - size.height())
        bit = loose_art(size, f"endings/bits/{_BITS[number % len(_BITS)]}")
        flights.append(Flight(bit, source, target, 150 * number, _FALL_MS, fades=True))
    return flights
