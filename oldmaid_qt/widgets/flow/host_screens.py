"""The window, as the host sees it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Dispatcher
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.controls.confirm import ConfirmNewGame
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.home.goodbye import GoodbyeScreen
from oldmaid_qt.widgets.home.home import HomeScreen
from oldmaid_qt.widgets.table.game_screen import GameScreen

if TYPE_CHECKING:
    from oldmaid_qt.phones.group import PhoneGroup


class HostScreens:
    def __init__(self, window: Window, dispatcher: Dispatcher, guide: Guide, clock: Clock) -> None:
        self._window, self._screens, self._dispatcher = window, window.screens, dispatcher
        self._guide, self._clock = guide, clock
        self._phones_screen: type[Screen] | None = None  # It loads the server, so it comes late.

    @property
    def shows_the_table(self) -> bool:
        return isinstance(self._screens.top, GameScreen)

    @property
    def shows_the_phones(self) -> bool:
        return self._phones_screen is not None and self._screens.holds(self._phones_screen)

    @property
    def shows_home(self) -> bool:
        return self._screens.holds(HomeScreen)

    @property
    def keys_are_used(self) -> bool:
        return self._window.keys_are_used

    def back_to_the_table(self) -> None:
        self._screens.back_to_root()

    def ask_to_replace_the_game(self) -> None:
        self._screens.push(ConfirmNewGame())

    def say_goodbye(self) -> None:
        self._have_a_way_back()
        self._screens.push(GoodbyeScreen(self._guide, self._offer_more_games))

    def show_the_phones(self, phones: PhoneGroup) -> None:
        from oldmaid_qt.widgets.grown_ups.phones import PhonesScreen

        self._phones_screen = PhonesScreen
        self._screens.push(PhonesScreen(phones, self._clock))

    def with_a_grown_up(self, then: Callable[[], None]) -> None:
        self._have_a_way_back()
        self._dispatcher.with_a_grown_up(then)

    def _have_a_way_back(self) -> None:
        """A flag may have asked for a deal before there was any screen."""
        if not self._screens.top:
            self._dispatcher.perform(Action.HOME)

    def _offer_more_games(self) -> None:
        self._screens.back()  # The goodbye would be out of date by the time that they came back.
        self._dispatcher.let_in(Action.GROWN_UPS, "limits")
