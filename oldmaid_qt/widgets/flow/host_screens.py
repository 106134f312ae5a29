"""The window, as the host sees it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from oldmaid_qt.input.dispatcher import Dispatcher
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.table.setup import Summary
from oldmaid_qt.widgets.controls.chooser import Chooser
from oldmaid_qt.widgets.controls.confirm import ConfirmNewGame
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.settings.options import more_games
from oldmaid_qt.widgets.setup.goodbye import GoodbyeScreen
from oldmaid_qt.widgets.setup.unfinished_games import UnfinishedGamesScreen
from oldmaid_qt.widgets.table.game_screen import GameScreen

if TYPE_CHECKING:
    from oldmaid_qt.phones.group import PhoneGroup


class HostScreens:
    def __init__(
        self,
        screens: ScreenStack,
        dispatcher: Dispatcher,
        guide: Guide,
        preferences: Preferences,
        clock: Clock,
        show_start: Callable[[], None],
    ) -> None:
        self._screens, self._dispatcher, self._guide = screens, dispatcher, guide
        self._preferences, self._clock, self._show_start = preferences, clock, show_start
        self._phones_screen: type[Screen] | None = None  # It loads the server, so it comes late.

    @property
    def shows_the_table(self) -> bool:
        return isinstance(self._screens.top, GameScreen)

    @property
    def shows_the_phones(self) -> bool:
        return self._phones_screen is not None and self._screens.holds(self._phones_screen)

    def back_to_the_table(self) -> None:
        self._screens.back_to_root()

    def ask_to_replace_the_game(self) -> None:
        self._screens.push(ConfirmNewGame())

    def ask_which_game(self, games: Sequence[Summary]) -> None:
        self._screens.push(UnfinishedGamesScreen(games))

    def say_goodbye(self) -> None:
        self._have_a_way_back()
        self._screens.push(GoodbyeScreen(self._guide, self._offer_more_games))

    def show_the_phones(self, phones: PhoneGroup) -> None:
        from oldmaid_qt.widgets.setup.phones import PhonesScreen

        self._phones_screen = PhonesScreen
        self._screens.push(PhonesScreen(phones, self._clock))

    def with_a_grown_up(self, then: Callable[[], None]) -> None:
        self._have_a_way_back()
        self._dispatcher.with_a_grown_up(then)

    def _have_a_way_back(self) -> None:
        """A flag may have asked for a deal before there was any screen."""
        if not self._screens.top:
            self._show_start()

    def _offer_more_games(self) -> None:
        self._screens.back()  # The goodbye would be out of date by the time that they came back.
        self._screens.push(Chooser(more_games(self._preferences)))
