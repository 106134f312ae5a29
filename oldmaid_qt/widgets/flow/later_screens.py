"""Opens the screens that are neither Home nor the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.flow.grown_up_screens import GrownUpScreens
from oldmaid_qt.widgets.flow.parts import Parts
from oldmaid_qt.widgets.grown_ups.checkup import CheckupScreen
from oldmaid_qt.widgets.grown_ups.deal_number import DealNumberScreen
from oldmaid_qt.widgets.grown_ups.file_picker import FilePicker
from oldmaid_qt.widgets.home.home import HomeScreen
from oldmaid_qt.widgets.learn.how_to_play import HowToPlayScreen
from oldmaid_qt.widgets.learn.keys import KeysScreen
from oldmaid_qt.widgets.table.all_hands import AllHandsScreen
from oldmaid_qt.widgets.table.history import HistoryScreen
from oldmaid_qt.widgets.table.menu import AskScreen, MenuScreen


class LaterScreens:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._screens, self._presenter = parts, parts.window.screens, parts.presenter
        self.grown_ups = GrownUpScreens(parts, FilePicker(self._needs_the_games_own_picker))

    def handlers(self) -> Handlers:
        grown_ups = self.grown_ups
        makers: dict[Action, Callable[..., Screen]] = {
            Action.MENU: self._menu,
            Action.ASK: self._ask,
            Action.HISTORY: lambda: HistoryScreen(self._presenter.story),
            Action.ALL_HANDS: self._all_hands,
            Action.HOW_TO_PLAY: self._how_to_play,
            Action.KEYS: lambda: KeysScreen(self._parts.window.way),
            Action.ASK_DEAL_NUMBER: DealNumberScreen,
            Action.CHECK_COMPUTER: self._check_computer,
            Action.PICK_GROUP: grown_ups.groups,
            Action.LANGUAGE: grown_ups.languages,
            Action.NATURAL_VOICE: grown_ups.natural_voice,
        }
        return {
            **{action: partial(self._open, make) for action, make in makers.items()},
            Action.GROWN_UPS: grown_ups.open,
            Action.ADD_PERSON: grown_ups.add_person,
            Action.PICK_PICTURES: lambda: grown_ups.workshop.pick_pictures(),
            Action.PICK_DECK_FILE: lambda: grown_ups.workshop.pick_deck_file(),
            Action.ADD_PICTURES: lambda paths: grown_ups.workshop.add(paths),
            Action.PHOTOS_FROM_A_PHONE: lambda: grown_ups.workshop.ask_a_phone(),
        }

    def _open(self, make: Callable[[], Screen]) -> None:
        self._screens.push(make())

    def _needs_the_games_own_picker(self) -> bool:
        """The system's would trap someone with a switch, a gaze or only the game's voice."""
        ways, has_reader = self._parts.host.seating.ways.values(), self._parts.output.has_reader
        by_keys = self._parts.window.last_press_was_a_key and self._presenter.guide.is_heard
        return (by_keys and not has_reader) or any(way.switches or way.dwell_ms for way in ways)

    @property
    def _shows_a_game(self) -> bool:
        return self._presenter.showing.game is not None and not self._screens.holds(HomeScreen)

    def _menu(self) -> Screen:
        return MenuScreen(lambda: self._parts.output.is_muted, has_a_game=self._shows_a_game)

    def _ask(self) -> Screen:
        game = self._presenter.showing.game
        return AskScreen(game) if game else self._menu()

    def _all_hands(self) -> Screen:
        game, table = self._presenter.showing.game, self._parts.host.dealing.table
        assert game is not None and table is not None
        return AllHandsScreen(game.scene, table.dealt_hands())

    def _how_to_play(self) -> Screen:
        dealing = self._parts.host.dealing
        setup = dealing.table.setup if dealing.table and self._shows_a_game else dealing.again
        self._parts.stores.shelf.recordings.lay_out(setup.deck.sounds)
        guide = self._presenter.guide
        return HowToPlayScreen(setup.rules, guide, deck=setup.deck, maid_wins=setup.maid_wins)

    def _check_computer(self) -> Screen:
        self._parts.voice.start()
        return CheckupScreen(self._parts.check_up)
