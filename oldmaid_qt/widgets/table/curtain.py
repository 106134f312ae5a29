"""Between two people's turns. It is built from the onlooker's scene, so it has no card to leak."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.presenter.state import Showing
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.table.game_screen import GameScreen


class CurtainScreen(GameScreen):
    #: The screen that hides the cards between two people's turns.
    title = translate("Curtain", "Curtain")
    centered = True

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        assert self.scene.view.turn is not None
        self._player = self.scene.players[self.scene.view.turn]
        #: The button that lifts the curtain: "I'm Mia. Show my cards".
        message = translate("Curtain", "I'm {player}. Show my cards")
        self.lift = Button(
            self.sheet,
            self._draw_player,
            self.scene.say(message, player=self._player.name),
            self.asks(Action.GO_ON),
            primary=True,
            poster=220,
        )
        others = (Action.SAY_AGAIN, Action.HOW_TO_PLAY, Action.LANGUAGE, Action.MENU)
        self._others = [self.button_for(action) for action in others]

    def first_focus(self) -> QWidget:
        return self.lift

    def _draw_player(self, painter: QPainter, box: QRectF, look: Look) -> None:
        draw_art(painter, box, f"cast/{self._player.animal}", mood="happy")

    def arrange(self, column: Column) -> None:
        self.lift.poster = 70 if column.is_narrow else round(240 / column.look.zoom)
        column.add(self.caption)
        column.add_centered(self.lift, 460)
        column.grid(self._others, 150)
