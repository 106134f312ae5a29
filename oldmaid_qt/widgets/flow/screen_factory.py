"""Opens each screen, and hands it what it needs."""

from __future__ import annotations

from functools import cached_property, partial
from typing import TYPE_CHECKING

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.widgets.flow.parts import Parts
from oldmaid_qt.widgets.home.deck_picker import DeckPicker
from oldmaid_qt.widgets.home.home import HomeScreen
from oldmaid_qt.widgets.table.game_screen import GameScreen

if TYPE_CHECKING:
    from oldmaid_qt.widgets.flow.later_screens import LaterScreens

# Those that `LaterScreens` handles.
_LATER = (
    *(Action.MENU, Action.ASK, Action.HISTORY, Action.ALL_HANDS, Action.HOW_TO_PLAY, Action.KEYS),
    *(Action.GROWN_UPS, Action.ADD_PERSON, Action.PICK_GROUP, Action.LANGUAGE),
    *(Action.ASK_DEAL_NUMBER, Action.NATURAL_VOICE, Action.CHECK_COMPUTER),
    *(Action.PICK_PICTURES, Action.PICK_DECK_FILE, Action.ADD_PICTURES, Action.PHOTOS_FROM_A_PHONE),
)


class ScreenFactory:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._screens = parts, parts.window.screens

    def handlers(self) -> Handlers:
        return {
            Action.HOME: self.show_home,
            Action.PICK_DECK: lambda: self._screens.push(DeckPicker(self._parts.stores.shelf)),
            **{action: partial(self._open_later_screen, action) for action in _LATER},
        }

    def show_home(self) -> None:
        """Over the game, if there is one, so that it can go on."""
        parts = self._parts
        home = HomeScreen(
            parts.host.home.view, parts.presenter.guide, lambda: parts.output.is_muted
        )
        self._screens.start_over(home, keeping_root=isinstance(self._screens.root, GameScreen))

    @cached_property
    def later(self) -> LaterScreens:
        """A child who only plays needs none of these, and they are a fifth of the game."""
        from oldmaid_qt.widgets.flow.later_screens import LaterScreens

        return LaterScreens(self._parts)

    def _open_later_screen(self, action: Action, *target: object) -> None:
        self.later.handlers()[action](*target)
