"""Opens each screen, and hands it what it needs.

A screen is imported when it is first opened, which keeps the launch quick.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.play.dealing import Dealing
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.table.game_screen import GameScreen

if TYPE_CHECKING:
    from oldmaid_qt.widgets.decks.workshop import Workshop


class ScreenFactory:
    def __init__(
        self,
        window: Window,
        presenter: Presenter,
        dealing: Dealing,
        preferences: Preferences,
        voice: Voice,
        shelf: DeckLibrary,
        offers_a_voice: Callable[[], bool],
    ) -> None:
        self._shelf, self._offers_a_voice = shelf, offers_a_voice
        self._workshop: Workshop | None = None
        self._window, self._screens = window, window.screens
        self._presenter, self._dealing = presenter, dealing
        self._preferences, self._people, self._voice = preferences, preferences.people, voice

    def handlers(self) -> Handlers:
        makers = {
            Action.MENU: self._menu,
            Action.PLAYROOM: self._playroom,
            Action.HISTORY: self._history,
            Action.ALL_HANDS: self._all_hands,
            Action.FAMILY: self._family,
            Action.ASK_DEAL_NUMBER: _deal_number,
            Action.GAME_OPTIONS: self._game_options,
            Action.HOW_TO_PLAY: self._how_to_play,
            Action.KEYS: self._keys,
            Action.DECKS: self._decks,
            Action.NEW_GAME: self.start_screen,
        }
        opening = {action: partial(self._open, make) for action, make in makers.items()}
        return {**opening, Action.ADD_PICTURES: lambda paths: self.workshop.add(paths)}

    @property
    def workshop(self) -> Workshop:
        from oldmaid_qt.widgets.decks.workshop import Workshop

        self._workshop = self._workshop or Workshop(self._screens, self._shelf, self._preferences)
        return self._workshop

    def start_screen(self) -> Screen:
        from oldmaid_qt.widgets.setup.start import StartScreen

        return StartScreen(
            self._preferences,
            self._dealing.can_continue,
            self._offers_a_voice,
            self._presenter.guide,
        )

    def _open(self, make: Callable[[], Screen]) -> None:
        self._screens.push(make())

    def _decks(self) -> Screen:
        return self.workshop.shelf_screen()

    def _menu(self) -> Screen:
        from oldmaid_qt.widgets.table.menu import MenuScreen

        return MenuScreen(self._presenter.showing.game)

    def _playroom(self) -> Screen:
        from oldmaid_qt.widgets.setup.playroom import PlayroomScreen

        table = self._dealing.table
        is_alone = table is None or table.setup.little_ones or table.setup.is_lone
        return PlayroomScreen(self._preferences, self._shelf, picks_animals=is_alone)

    def _history(self) -> Screen:
        from oldmaid_qt.widgets.table.history import HistoryScreen

        return HistoryScreen(self._presenter.story)

    def _all_hands(self) -> Screen:
        from oldmaid_qt.widgets.table.all_hands import AllHandsScreen

        game, table = self._presenter.showing.game, self._dealing.table
        assert game is not None and table is not None
        return AllHandsScreen(game.scene, table.dealt_hands())

    def _family(self) -> Screen:
        from oldmaid_qt.widgets.setup.family import FamilyScreen

        return FamilyScreen(self._preferences, self._voice, self._shelf)

    def _game_options(self) -> Screen:
        from oldmaid_qt.widgets.setup.game_options import GameOptionsScreen
        from oldmaid_qt.widgets.setup.start import StartScreen

        table = None if self._screens.holds(StartScreen) else self._dealing.table
        seats = len(table.setup.players) if table and not table.setup.is_lone else None
        return GameOptionsScreen(self._preferences, self._shelf, seats)

    def _how_to_play(self) -> Screen:
        from oldmaid_qt.widgets.learn.how_to_play import HowToPlayScreen

        table = self._dealing.table
        if not (self._presenter.state.under_way or isinstance(self._screens.top, GameScreen)):
            table = None
        setup = Setup.chosen(self._preferences.game).with_deck(self._shelf.chosen)
        setup, guide = table.setup if table else setup, self._presenter.guide
        self._shelf.recordings.lay_out(setup.deck.sounds)
        return HowToPlayScreen(setup.rules, guide, deck=setup.deck, maid_wins=setup.maid_wins)

    def _keys(self) -> Screen:
        from oldmaid_qt.widgets.learn.keys import KeysScreen

        return KeysScreen(self._window.way)


def _deal_number() -> Screen:
    from oldmaid_qt.widgets.setup.deal_number import DealNumberScreen

    return DealNumberScreen()
