"""Shows one presenter in the window, and hands it the actions that are meant for the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.narration.variants import deal_words
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.actions import ACTIONS
from oldmaid_qt.presenter.presenter import Presenter
from oldmaid_qt.presenter.state import GameInView, State
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.table.curtain import CurtainScreen
from oldmaid_qt.widgets.table.ending import EndingScreen
from oldmaid_qt.widgets.table.game_screen import GameScreen
from oldmaid_qt.widgets.table.table_screen import TableScreen

_SCREENS: dict[State, type[GameScreen]] = {State.CURTAIN: CurtainScreen, State.OVER: EndingScreen}
_MOVES = (Action.TAKE, Action.PICK_FOR_ME, Action.GO_ON, Action.SKIP_TO_END)


class PresenterView(QObject):
    """`user` is the person who has a screen that is open to anyone, if that is known."""

    def __init__(
        self, window: Window, presenter: Presenter, user: Callable[[], Person | None]
    ) -> None:
        super().__init__(window)
        self._user = user
        self._window, self._screens, self._presenter = window, window.screens, presenter
        self._is_following = False
        presenter.changed.connect(self._follow)
        self._screens.changing.connect(self._screen_changing)
        self._screens.changed.connect(self.attend)
        self._screens.message_shown.connect(presenter.guide.answer)
        window.left.connect(self.attend)
        window.returned.connect(lambda: self.attend(Action.RETURN_TO_WINDOW))

    def handlers(self) -> Handlers:
        return {
            **{action: partial(self._presenter.act, action) for action in ACTIONS},
            **{action: partial(self._move, action) for action in _MOVES},
            Action.PAUSE: self._pause_or_go_back,
        }

    def attend(self, returning: Action = Action.RETURN_TO_TABLE) -> None:
        """The game goes on only while the table is in front of the player."""
        window = self._window
        at_table = isinstance(self._screens.top, GameScreen)
        self._presenter.act(returning if at_table and not window.is_left else Action.LEAVE_TABLE)

    def follow_language(self) -> bool:
        """A grown-up's screens are in the game's language, whoever's turn it is."""
        presenter = self._presenter
        for_grown_ups = self._screens.has_a_grown_up
        language = presenter.game_language if for_grown_ups else presenter.showing.language
        if not for_grown_ups and (user := self._user()):
            language = presenter.language_of(user)
        presenter.guide.language = language
        return self._window.set_language(language)

    def _leave_table(self) -> None:
        self._presenter.act(Action.LEAVE_TABLE)

    def _follow(self) -> None:
        showing, root = self._presenter.showing, self._screens.root
        game, language_changed = showing.game, self.follow_language()
        kind = _screen_for(game) if game else None
        if game and kind and not _still_shows(root, kind, game):
            self._window.set_footer(deal_words(game.deal))
            was_elsewhere = isinstance(root, GameScreen) and root.game.is_elsewhere
            if was_elsewhere and game.is_elsewhere and self._screens.has_a_grown_up:
                self._screens.replace_root(kind(showing))  # A child's next game takes no page away.
                self._leave_table()
                return
            self._is_following = True
            try:
                self._screens.start_over(kind(showing))
            finally:
                self._is_following = False
            return
        if isinstance(root, GameScreen) and game:
            root.follow(showing)
        elif isinstance(root, GameScreen):
            self._screens.drop_root()
        if language_changed:
            self._window.refresh()

    def _screen_changing(self) -> None:
        if not self._is_following:  # Otherwise the story carries on from one to the other.
            self._leave_table()
            self._presenter.guide.hush()
        self.follow_language()

    def _move(self, action: Action, *place: int) -> None:
        """A move is never made out of sight: from another screen, it only leads back."""
        top = self._screens.top
        if isinstance(top, TableScreen) and action is Action.TAKE and not place:
            top.take_current()
        elif isinstance(top, GameScreen) or not self._presenter.state.under_way:
            self._presenter.act(action, *place)
        else:
            self._screens.back_to_root()

    def _pause_or_go_back(self) -> None:
        if self._screens.top is self._screens.root:
            self._presenter.act(Action.PAUSE)
        else:
            self._screens.back()


def _screen_for(game: GameInView) -> type[GameScreen]:
    return _SCREENS.get(game.state, TableScreen)


def _still_shows(screen: object, kind: type[GameScreen], game: GameInView) -> bool:
    if not isinstance(screen, GameScreen) or type(screen) is not kind:
        return False
    another_curtain = game.state is State.CURTAIN and game.scene.view is not screen.scene.view
    is_same_style = screen.game.is_little == game.is_little
    return screen.game.is_of(game) and is_same_style and not another_curtain
