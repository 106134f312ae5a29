"""Tells the players that this game is the last, so that the goodbye is no surprise."""

from __future__ import annotations

from oldmaid_qt.language.phrases import translate
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter

#: Said kindly to a child, in the last game that a grown-up has allowed.
_LAST_GAME = translate("Goodbye", "This is our last game today. Have fun!")


class LastGame:
    """It speaks after the first call to pick, where it holds nothing up.

    A quick pick cuts it short, so it follows each sentence from then on until it has been heard.
    """

    def __init__(self, presenter: Presenter, board: NoticeBoard) -> None:
        self._presenter, self._board = presenter, board
        self._is_owed = self._was_tried = False
        presenter.moved_on.connect(self._game_moved_on)
        presenter.guide.fell_silent.connect(self._fell_silent)

    def begin_game(self) -> None:
        self._is_owed, self._was_tried = True, False

    def _tell(self) -> None:
        self._was_tried = True
        self._board.show(_LAST_GAME, _LAST_GAME)  # Until the game moves on.
        if self._presenter.guide.is_heard:
            self._presenter.guide.add(_LAST_GAME)
        else:
            self._is_owed = False

    def _game_moved_on(self) -> None:
        self._board.withdraw(_LAST_GAME)
        game = self._presenter.showing.game
        if game and game.state.under_way and self._is_owed and game.is_last:
            # Someone who is safe straight from the deal is never called to pick.
            is_time = self._was_tried or game.state.awaits_a_card or game.can_skip
            if is_time:
                self._tell()

    def _fell_silent(self) -> None:
        self._is_owed = self._is_owed and not self._was_tried
