"""What a switch does when it goes down, and when it is held."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.press_guard import PressGuard
from oldmaid_qt.input.presses import Press
from oldmaid_qt.people.way import Way
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.scanner import Scanner
from oldmaid_qt.widgets.access.turns import Turns
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.focus import focus_in
from oldmaid_qt.widgets.controls.lists import LinesView
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window

PAUSES_AFTER_MS = 3_000  # Of holding, beyond the time that makes a press.


class _Switch:
    """One person's, since two people may hold theirs down at once."""

    def __init__(self, clock: Clock, pause: Callable[[], None]) -> None:
        self.press: Press | None = None
        self.effect: Callable[[], None] = lambda: None
        self.guard = PressGuard(clock)
        self.until_press = clock.timer(lambda: self.effect())
        self.until_pause = clock.timer(pause)


class Switches:
    def __init__(self, window: Window, turns: Turns, scanner: Scanner, clock: Clock) -> None:
        self._window, self._turns, self._scanner, self._clock = window, turns, scanner, clock
        self._switches: dict[int, _Switch] = {}
        self.is_choosing_error_free = False
        window.left.connect(self._release_all)  # The release would go to another window.

    def down(self, press: Press, seat: int) -> None:
        way = self._turns.owners.ways[seat]
        if seat not in self._switches:
            self._switches[seat] = _Switch(self._clock, self._pause)
        switch = self._switches[seat]
        switch.press, switch.effect = press, partial(self._pressed, press, seat, way)
        switch.until_pause.start(way.hold_ms + PAUSES_AFTER_MS)
        if self._turns.scanned_for == seat:
            self._scanner.allow_for_lateness()
        if not way.hold_ms:
            switch.effect()
            return
        switch.until_press.start(way.hold_ms)
        if self._turns.scanned_for == seat:
            self._scanner.hold(True)

    def up(self, press: Press) -> None:
        for seat, switch in self._switches.items():
            down = switch.press
            if down and (down.name, down.controller) == (press.name, press.controller):
                switch.press = None
                switch.until_press.stop()
                switch.until_pause.stop()
                way = self._turns.owners.ways.get(seat)
                if way and way.hold_ms:
                    self._scanner.hold(False)

    def _release_all(self) -> None:
        for switch in self._switches.values():
            if switch.press:
                self.up(switch.press)

    def _pause(self) -> None:
        if self._turns.in_play:
            self._window.requested.emit(Action.PAUSE, None)
            self._scanner.wake()

    def _pressed(self, press: Press, seat: int, way: Way) -> None:
        turns, focus = self._turns, focus_in(self._window)
        repeats = isinstance(focus, Control) and focus.repeats
        if not repeats and self._switches[seat].guard.is_slip(press.name, way.guard_ms):
            return
        was_theirs = turns.scanned_for == seat
        if (turns.in_play and not was_theirs) or turns.good_news_is_being_told:
            return
        turns.note_press([seat], by_switch=True)
        if not was_theirs and way.switches == 1:
            self._scanner.wake()
        elif press.is_the_stepping_switch_of(way):
            self._window.requested.emit(Action.NEXT_STOP, None)
        elif not self._scanner.enter_group():
            self._choose(way)

    def _choose(self, way: Way) -> None:
        focus, action = focus_in(self._window), Action.CHOOSE
        if isinstance(focus, LinesView):  # A long list must not trap a switch.
            action = Action.NEXT_CONTROL
        elif way.scan == "any" and self._turns.in_play and isinstance(focus, TileView):
            action = Action.PICK_FOR_ME
        self.is_choosing_error_free, before = way.is_error_free, self._window.screens.top
        try:
            self._window.requested.emit(action, None)
        finally:
            self.is_choosing_error_free = False
        self._scanner.note_choice(before)
