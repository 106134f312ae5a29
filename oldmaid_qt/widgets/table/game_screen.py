"""What the table, the curtain and the ending share: they follow one game."""

from __future__ import annotations

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.scenery import on_scenery
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import live
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.presenter.state import GameInView, Played, Showing
from oldmaid_qt.view.table import TableView, table_view
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.table.bar import Bar


class GameScreen(Screen):
    narrated = has_news = fills_the_window = True

    def __init__(self, showing: Showing) -> None:
        super().__init__()
        self.showing, self.view = showing, table_view(showing)
        self.for_a_child, self._fresh = self.view.is_little, True
        words, aloud = live(lambda: self.view.caption), live(lambda: self.view.caption_aloud)
        self.bar = Bar(self, lambda action: self.requested.emit(action, None), words, aloud)
        self.caption = self.bar.caption

    @property
    def game(self) -> GameInView:
        assert self.showing.game is not None
        return self.showing.game

    @property
    def scene(self) -> Scene:
        return self.view.scene

    @property
    def look(self) -> Look:
        return on_scenery(super().look.tight())._replace(deck=self.scene.deck)

    @property
    def sentence_area(self) -> QRect:
        return self.caption.geometry()

    def entered(self) -> None:
        self.caption.start_over()
        if self._fresh:
            self._fresh = False
            self.animate()

    def follow(self, showing: Showing) -> None:
        """Catch up with the presenter."""
        before, view = self.showing, self.view
        self.showing, self.view = showing, table_view(showing)
        if (showing.game, showing.paused) != (before.game, before.paused):
            self.game_changed(view)
        if showing.played and showing.played != before.played:
            for button in self.view.buttons:
                self.bar.button(button).update()
            self.toy_played(showing.played)
        if showing.caption != before.caption:
            self.caption_changed()

    def game_changed(self, before: TableView) -> None:
        self.refresh()

    def toy_played(self, played: Played) -> None:
        """A child has touched something that moves nothing in the game."""

    def caption_changed(self) -> None:
        if self.caption.is_well_placed:
            self.caption.refresh()
        else:
            self.refresh()
        self.reveal(self.caption.geometry())

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        self.bar.draw_ground(painter, area)

    def navigate(self, action: Action, digit: int = 0) -> None:
        if not self.bar.turn_page(action):
            super().navigate(action, digit)
