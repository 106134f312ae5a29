"""Notices a player who has one button and no helper to set it up."""

from __future__ import annotations

import math
import re

from oldmaid_qt.input.actions import ARROWS, Action
from oldmaid_qt.input.presses import Press
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Output
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack

#: Said when the game takes a button that is pressed again and again for a switch.
FOUND = translate("Switch", "One big button! Press it when you see or hear what you want.")
_PRESSES, _PRESSES_THAT_MOVE = 3, 16  # Anyone may go round a screen with Tab.
_REPEATS_WITHIN_MS = 300
_MOVES = (*ARROWS, Action.NEXT_CONTROL, Action.PREVIOUS_CONTROL)
_NO_SWITCH = re.compile(r"Ctrl\+.*|(Volume|Media|Monitor) .*")


class SwitchFinder:
    """While nobody has a name, the only button in use becomes a switch, until another is used.

    So a wrong guess costs one press, and nothing is stored.
    """

    def __init__(
        self,
        screens: ScreenStack,
        preferences: Preferences,
        presenter: Presenter,
        output: Output,
        clock: Clock,
    ) -> None:
        self._screens = screens
        self._preferences, self._presenter, self._output = preferences, presenter, output
        self._clock, self._pressed_at = clock, -math.inf
        self._button, self._presses = "", 0
        self._is_looking = self._has_found = False

    def start(self) -> None:
        way = self._preferences.way
        self._is_looking = not (self._preferences.people.now.people or way.switches or way.dwell_ms)

    def finds(self, press: Press, *, is_aimed: bool) -> bool:
        """Whether this is the press that makes the button a switch."""
        if not self._is_looking:
            return False
        if is_aimed or self._button not in ("", press.name) or _NO_SWITCH.fullmatch(press.button):
            self._give_up()
            return False
        before, self._pressed_at = self._pressed_at, self._clock.now_ms()
        self._button = press.name
        self._presses += self._pressed_at - before >= _REPEATS_WITHIN_MS
        if press.action in _MOVES and not (self._has_found or self._is_at_the_root):
            self._give_up()  # Something else has opened that screen.
            return False
        if self._has_found or not self._is_stuck(press):
            return False
        self._has_found = True
        self._preferences.use_for_now(switches=1, switch=press.name)
        return True

    @property
    def _is_at_the_root(self) -> bool:
        return self._screens.top is self._screens.root

    def _is_stuck(self, press: Press) -> bool:
        """Enter alone will do until a card must be found, and a reader's user has a keyboard."""
        if self._output.reader.running:
            return False
        if press.action in _MOVES:
            return self._presses >= _PRESSES_THAT_MOVE
        if press.points or press.action is None:
            return self._presses >= _PRESSES
        stuck_in = State.HANDS_ON if press.action is Action.CHOOSE else State.NO_GAME
        return self._presenter.state is stuck_in and self._presses >= _PRESSES

    def _give_up(self) -> None:
        self._is_looking = False
        if self._has_found:
            self._preferences.stop_using("switches", "switch")
