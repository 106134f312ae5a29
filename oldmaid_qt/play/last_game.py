"""Tells the players that this game is the last, so that the goodbye is no surprise."""

from __future__ import annotations

from oldmaid_qt.language.phrases import translate
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.presenter.presenter import Presenter

#: Said kindly to a child, in the last game that a grown-up has allowed.
_LAST_GAME = translate("Goodbye", "This is our last game today. Have fun!")


class LastGame:
    """It speaks after the first call to pick, where it holds nothing up.

    A quick pick cuts it short, so it follows each sentence from then on until it has been heard.
    """

    def __init__(self, presenter: Presenter, allowance: Allowance, board: NoticeBoard) -> None:
        self._presenter, self._allowance, self._board = presenter, allowance, board
        self._is_owed = self._was_tried = False
        presenter.moved_on.connect(self._game_moved_on)
        presenter.guide.fell_silent.connect(self._fell_silent)

    def begin_game(self) -> None:
        self._is_owed, self._was_tried = True, False

    def tell(self) -> None:
        self._was_tried = True
        if self._presenter.guide.is_heard:
            self._presenter.guide.add(_LAST_GAME)
        else:  # With no voice, it is on show until the game moves on.
            self._is_owed = False
            self._board.post(_LAST_GAME, _LAST_GAME)

    def _game_moved_on(self) -> None:
        self._board.withdraw(_LAST_GAME)
        game = self._presenter.showing.game
        if game and game.state.under_way and self._is_owed and self._allowance.is_used_up:
            # Someone who is safe straight from the deal is never called to pick.
            is_time = self._was_tried or game.state.awaits_a_card or game.can_skip
            if is_time:
                self.tell()

    def _fell_silent(self) -> None:
        self._is_owed = self._is_owed and not self._was_tried
