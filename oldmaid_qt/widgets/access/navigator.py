"""Carries out the actions that move the focus, and choose, on whichever screen is on show."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from oldmaid_qt.input.actions import MOVES_THE_FOCUS, Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.widgets.access.focus_voice import FocusVoice, describe
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.focus import leave_news
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.controls.tiles import TileView
from oldmaid_qt.widgets.frame.window import Window


class Navigator:
    """`found_present` is called when a press shows that the player is here after all."""

    def __init__(
        self, window: Window, guide: Guide, voice: FocusVoice, found_present: Callable[[], None]
    ) -> None:
        self._window, self._screens, self._guide, self._voice = window, window.screens, guide, voice
        self._found_present = found_present

    def handlers(self) -> Handlers:
        screens = self._screens
        return {
            **{action: partial(self._move, action) for action in MOVES_THE_FOCUS},
            Action.CHOOSE: self._choose,
            Action.BACK: screens.back,
            Action.BACK_TO_TABLE: screens.back_to_root,
            Action.OPEN: screens.push,
        }

    def _move(self, action: Action, digit: int = 0) -> None:
        if not (screen := self._screens.top):
            return
        before, words = screen.focused_place, self._words_of_the_focus(screen)
        screen.navigate(action, digit)
        after = screen.focused_place
        if action is Action.DIGIT and not (after and isinstance(after.control, TileView)):
            return  # It was typed, or means nothing here.
        if action in (Action.PAGE_UP, Action.PAGE_DOWN) and after == before:
            return  # It turned a page, and a name would cut into the sentence on it.
        self._voice.check_soon(by_player=True)
        if leave_news(self._window):
            return
        is_typed_in = after and isinstance(after.control, TextBox)
        if (
            after
            and (after, self._words_of_the_focus(screen)) == (before, words)
            and not is_typed_in
        ):
            self._guide.focus_stayed_on(describe(after.control))

    def _words_of_the_focus(self, screen: Screen) -> str:
        return screen.look.shown(describe(screen.focus))

    def _choose(self, place: Place | None = None) -> None:
        if self._window.note_presence():
            self._found_present()
        screen = self._screens.top
        if screen and place is None:
            screen.choose_focused()
        elif screen and place and place.control in screen.targets:
            screen.choose(place)
        self._voice.check_soon()
