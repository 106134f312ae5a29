"""What the table and the ending share: one game, and its caption."""

from __future__ import annotations

from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.labels import Caption
from oldmaid_qt.widgets.controls.screen import Screen


class GameScreen(Screen):
    narrated = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.controller = context.controller
        self.game = self.controller.setup
        self.scene = self.controller.scene
        self.caption = Caption(self.sheet, lambda: self.controller.history.caption().shown)
        self._fresh = True

    def entered(self) -> None:
        if self._fresh:
            self._fresh = False
            self.animate()

    def follow(self) -> None:
        """Catch up with the game."""
        self.scene = self.controller.scene
        self.refresh()

    def show_caption(self) -> None:
        if self.caption.heightForWidth(self.caption.width()) == self.caption.height():
            self.caption.refresh()
        else:
            self.refresh()
        self.reveal(self.caption.geometry())
