"""A small child's ending, which is a toy: one touch gets it ready, and the next sets it off."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.endings import PLAY, ending_of
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.state import Played
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.controls.requests import request
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.endings import draw_ending, heros_box
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import RING, around, draw_ring, inset, part, smooth_painter

_READY_MS, _GO_MS = 700, 2200

# For the share of its time that has gone: how far across and down, in the picture's heights.
Ride = Callable[[float], tuple[float, float]]


def _rumble(share: float) -> tuple[float, float]:
    return 0.015 * math.sin(10 * math.pi * share), 0


def _bounce(share: float) -> tuple[float, float]:
    return 0, -0.05 * abs(math.sin(4 * math.pi * share))


def _rise(share: float) -> tuple[float, float]:
    return 0.04 * math.sin(4 * math.pi * share), -0.9 * math.sin(math.pi * share) ** 2


def _drive(share: float) -> tuple[float, float]:
    """Off at one side, and back from the other."""
    return 12 * (share**2 if share < 0.5 else -((1 - share) ** 2)), 0


_RIDES: dict[str, Ride] = {"rocket": _drive, "parade": _drive, "balloons": _rise, "rainbow": _rise}


class Party(Button):
    is_for_fun = True

    def __init__(self, sheet: QWidget, scene: Callable[[], Scene]) -> None:
        ending, press = ending_of(scene()), partial(request, sheet, Action.PLAY_WITH_TOY)
        super().__init__(sheet, None, PLAY[ending.name], press, repeats=True)
        self._scene, self._ending = scene, ending
        self.played: Played | None = None
        self._ride: Ride = _rumble
        self.clock = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.clock.valueChanged.connect(self._repaint)

    def play(self, played: Played) -> None:
        """A ride goes on to its end, however fast the touches come."""
        self.played, is_off = played, played.mood == "surprise"
        is_riding = (
            self._ride is not _rumble and self.clock.state() is QVariantAnimation.State.Running
        )
        if look_of(self).motion and not is_riding:
            rides = _RIDES if look_of(self).is_decorated else {}
            self._ride = rides.get(self._ending.name, _bounce) if is_off else _rumble
            self.clock.stop()
            self.clock.setDuration(_GO_MS if is_off else _READY_MS)
            self.clock.start()
        self.update()

    def _repaint(self) -> None:
        box = heros_box(QRectF(self.rect()))
        box = inset(box, -box.width() * 0.03, -self.height())
        self.update(self.rect() if self._ride is _drive else box.toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        look, whole, played = look_of(self), QRectF(self.rect()), self.played
        box, share = heros_box(whole), self.clock.currentValue() or 1
        ride = QPointF(*self._ride(share)) * box.height()
        with smooth_painter(self) as painter:
            draw_ending(
                painter, whole, self._scene(), look, played.mood if played else "calm", ride
            )
            if played and played.mood == "surprise":
                painter.save()
                painter.translate(part(box, *self._prize_at, 0, 0).center())
                painter.scale(*[min(1.0, 4 * share)] * 2)
                prize = around(QPointF(), QSizeF(1, 1) * box.height() * 0.3)
                draw_art(
                    painter,
                    prize,
                    f"toys/{played.toy.name}",
                    mood="happy",
                    dim=look.theme.spotlight,
                )
                painter.restore()
            elif played is None or played.touches == 1:
                draw_art(painter, part(box, 0.56, 0.74, 0.17, 0.26), "pointer")
            if has_keys(self):
                draw_ring(painter, inset(box, look.px(RING)), look.px(24), look)

    @property
    def _prize_at(self) -> tuple[float, float]:
        """Out of the present, or else clear of every face."""
        if self._ending.name == "present":
            return 0.52, 0.58
        return (0.55, 0.15) if self._ending.is_a_visit else (0.86, 0.2)
