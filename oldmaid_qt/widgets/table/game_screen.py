"""What the table, the curtain and the ending share: one game, and its caption."""

from __future__ import annotations

from oldmaid_qt.language.phrases import live
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.state import GameInView, Showing
from oldmaid_qt.widgets.controls.labels import Caption
from oldmaid_qt.widgets.controls.screen import Screen


class GameScreen(Screen):
    narrated = True

    def __init__(self, showing: Showing) -> None:
        super().__init__()
        self._take_in(showing)
        self.caption = Caption(self.sheet, live(lambda: self.showing.caption))
        self._fresh = True

    @property
    def scene(self) -> Scene:
        return self.game.scene

    def entered(self) -> None:
        if self._fresh:
            self._fresh = False
            self.animate()

    def follow(self, showing: Showing) -> None:
        """Catch up with the presenter."""
        before, moment = self.showing, self.game
        self._take_in(showing)
        if (self.game, showing.paused) != (moment, before.paused):
            self.game_changed(moment)
        if showing.caption != before.caption:
            self.caption_changed()

    def game_changed(self, before: GameInView) -> None:
        self.refresh()

    def caption_changed(self) -> None:
        if self.caption.heightForWidth(self.caption.width()) == self.caption.height():
            self.caption.refresh()
        else:
            self.refresh()
        self.reveal(self.caption.geometry())

    def _take_in(self, showing: Showing) -> None:
        assert showing.game is not None
        self.showing, self.game = showing, showing.game
