"""Takes a press of any device to whoever it belongs to, as the action that it means to them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QScrollBar, QWidget

from oldmaid_qt.input.actions import MOVES_THE_FOCUS, QUESTIONS, Action, Aside
from oldmaid_qt.input.press_guard import PressGuard
from oldmaid_qt.input.presses import Press
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.access.focus_voice import FocusVoice
from oldmaid_qt.widgets.access.scanner import Scanner
from oldmaid_qt.widgets.access.switch_finder import FOUND, SwitchFinder
from oldmaid_qt.widgets.access.switches import Switches
from oldmaid_qt.widgets.access.turns import Turns
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.focus import focus_in
from oldmaid_qt.widgets.controls.listening import ListeningScreen
from oldmaid_qt.widgets.frame.window import Window

_OF_A_TURN = {*MOVES_THE_FOCUS, Action.CHOOSE, Action.PICK_FOR_ME, Action.MIX_CARDS}


class Router:
    """`is_for_own_ear` says whether a seat's own headphones take this action just now."""

    def __init__(
        self,
        window: Window,
        turns: Turns,
        scanner: Scanner,
        finder: SwitchFinder,
        voice: FocusVoice,
        is_for_own_ear: Callable[[int, Action], bool],
        clock: Clock,
    ) -> None:
        self._window, self._turns, self._scanner, self._voice = window, turns, scanner, voice
        self._finder, self._is_for_own_ear, self._clock = finder, is_for_own_ear, clock
        self._screen_came_ms = clock.now_ms()
        window.screens.changed.connect(self._note_new_screen)
        self.switches, self.guard = Switches(window, turns, scanner, clock), PressGuard(clock)

    def takes_whole(self, press: Press, *, is_aimed: bool = False) -> bool:
        """Whether it is a switch, or the press that a screen waits for, and so nothing else.

        `is_aimed` says that a pointer was moved to a control, as a switch never is.
        """
        if self._finder.finds(press, is_aimed=is_aimed):
            self._scanner.begin_for_a_newcomer(FOUND)
            return True
        screen = self._window.screens.top
        seat = self.switch_user(press, is_aimed=is_aimed)
        if (
            isinstance(screen, ListeningScreen)
            and not is_aimed
            and (screen.hears_switches or not self.is_a_chosen_switch(press))
        ):
            is_a_slip = self._clock.now_ms() - self._screen_came_ms < self._window.way.guard_ms
            return (is_a_slip and press.action is Action.CHOOSE) or screen.hear(press)
        if seat is not None:
            self.switches.down(press, seat)
            self._voice.check_soon()
        return seat is not None

    def switch_user(self, press: Press, *, is_aimed: bool = False) -> int | None:
        """The seat whose switch this is."""
        turns, seats = self._turns, self._owners_of(press)
        if not seats:
            return None
        seat = turns.chooser if turns.chooser in seats else seats[0]
        way = turns.owners.ways[seat]
        if press.points and (is_aimed or self._window.screens.has_a_grown_up):
            is_theirs = press.is_chosen_by(way) and (turns.in_a_game or not is_aimed)
        else:
            is_theirs = press.is_a_switch_for(way, in_a_game=turns.in_a_game)
        return seat if is_theirs else None

    def is_a_chosen_switch(self, press: Press) -> bool:
        return any(map(press.is_chosen_by, self._turns.owners.ways.values()))

    def note_typing(self, press: Press) -> None:
        self.guard.forget()
        self._take_over(self._owners_of(press))
        self._scanner.wait()

    def press(self, press: Press) -> None:
        """Of a key or a controller."""
        action, turns = press.action, self._turns
        if self.takes_whole(press) or action is None:
            return
        seats = self._owners_of(press)
        if action is not Action.CHOOSE:
            self.guard.forget()
        elif self._is_slip(focus_in(self._window), press.name):
            return
        if turns.in_a_game and self._goes_aside(press, action, seats):
            return
        is_early = turns.ending_is_being_told and not turns.is_everyones(seats)
        if action in _OF_A_TURN and (is_early or turns.is_out_of_turn(seats)):
            if action is Action.CHOOSE and not (turns.in_play or is_early):
                self._window.requested.emit(Action.GO_ON, None)
            return
        self._take_over(seats)
        target = press.target
        if action in QUESTIONS and seats and not turns.is_everyones(seats):
            target = turns.chooser if turns.chooser in seats else seats[0]
        self._window.requested.emit(action, target)
        self._scanner.wait()
        self._voice.check_soon()

    def hush(self) -> None:
        press = Press("key", "Ctrl", Action.HUSH)
        if not (
            self._turns.in_a_game and self._goes_aside(press, Action.HUSH, self._owners_of(press))
        ):
            self._window.requested.emit(Action.HUSH, None)
            self._scanner.wait()

    def lets(self, press: Press, control: QWidget | None) -> bool:
        return self._turns.lets(self._owners_of(press), control)

    def accepts(self, press: Press, control: QWidget | None, point: QPointF | None = None) -> bool:
        """Whether a click, a tap or a rest is to press this control."""
        if not self.lets(press, control) or (point is not None and self._is_slip(control, point)):
            return False
        self._take_over(self._owners_of(press))
        self._scanner.wait()
        return True

    def _note_new_screen(self) -> None:
        self._screen_came_ms = self._clock.now_ms()

    def _owners_of(self, press: Press) -> list[int]:
        return self._turns.owners.of(press, self._turns.chooser)

    def _goes_aside(self, press: Press, action: Action, seats: Sequence[int]) -> bool:
        seats = [seat for seat in seats if seat == self._turns.chooser] or seats
        listeners = [seat for seat in seats if self._is_for_own_ear(seat, action)]
        for seat in listeners:
            self._window.requested.emit(Action.BY_EAR, Aside(seat, action, press.target))
        return bool(listeners)

    def _take_over(self, seats: Sequence[int]) -> None:
        if not self._turns.in_play:
            self._scanner.let_go()
        self._turns.note_press(seats, by_switch=False)

    def _is_slip(self, control: QWidget | None, press: str | QPointF) -> bool:
        repeats = isinstance(control, QScrollBar) or (
            isinstance(control, Control) and control.repeats
        )
        return not repeats and self.guard.is_slip(press, self._window.way.guard_ms)
