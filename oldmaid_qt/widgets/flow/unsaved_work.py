"""Says that a change was not stored: at that moment, and again before quitting."""

from __future__ import annotations

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.dispatcher import Handlers
from oldmaid_qt.presenter import notices
from oldmaid_qt.presenter.notices import NoticeBoard
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.storage.folder import DataFolder, Refusal
from oldmaid_qt.widgets.controls.confirm import ConfirmQuit
from oldmaid_qt.widgets.frame.window import Window
from oldmaid_qt.widgets.table.game_screen import GameScreen


class UnsavedWork:
    """A grown-up is told once on each screen where they change something. A game is told once."""

    def __init__(self, folder: DataFolder, window: Window, board: NoticeBoard) -> None:
        self._folder, self._window, self._board = folder, window, board
        self._told_here: set[Refusal] = set()
        folder.refused.connect(self._tell)
        folder.mended.connect(board.withdraw)
        window.screens.changed.connect(self._told_here.clear)
        if folder.lock.is_anothers:  # Before any work is wasted.
            self._tell(Refusal(Trouble.OPEN_TWICE, folder.path))

    def handlers(self) -> Handlers:
        return {Action.QUIT: lambda: self._folder.try_again(self._quit_or_ask)}

    def _tell(self, refusal: Refusal) -> None:
        screen = self._window.screens.top
        is_playing = screen is None or isinstance(screen, GameScreen) or screen.for_a_child
        if is_playing:
            self._board.post(refusal, notices.storage_trouble(*refusal))
        elif not isinstance(screen, ConfirmQuit) and not self._is_told(refusal):
            self._told_here.add(refusal)
            self._board.post_again(refusal, notices.not_saved(*refusal))

    def _is_told(self, refusal: Refusal) -> bool:
        return refusal in self._told_here and self._board.shows(refusal)

    def _quit_or_ask(self) -> None:
        if refusals := self._folder.refusals:
            cause = notices.storage_cause(*refusals[0])
            self._window.screens.push(ConfirmQuit(cause, self._window.quit))
        else:
            self._window.quit()
