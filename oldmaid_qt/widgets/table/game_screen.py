"""What the table, the curtain and the ending share: one game, and its caption."""

from __future__ import annotations

from oldmaid_qt.language.phrases import live
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.state import GameInView, Showing
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.table.caption_screen import CaptionScreen


class GameScreen(CaptionScreen):
    narrated = True

    def __init__(self, showing: Showing) -> None:
        self._take_in(showing)
        super().__init__(
            live(lambda: self.showing.caption), live(lambda: self.showing.caption_aloud)
        )
        self._fresh = True

    @property
    def scene(self) -> Scene:
        return self.game.scene

    @property
    def look(self) -> Look:
        return super().look._replace(deck=self.scene.deck)

    def entered(self) -> None:
        super().entered()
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
        if self.caption.is_well_placed:
            self.caption.refresh()
        else:
            self.refresh()
        self.reveal(self.caption.geometry())

    def _take_in(self, showing: Showing) -> None:
        assert showing.game is not None
        self.showing, self.game = showing, showing.game
