"""Between two people's turns. It is built from the onlooker's scene, so it has no card to leak."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.figures import HEIGHT, RAISED, Figure
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.presenter.state import Showing
from oldmaid_qt.view.layout import Area, lay_out_picture
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.paint.marks import draw
from oldmaid_qt.widgets.table.game_screen import GameScreen


class CurtainScreen(GameScreen):
    #: The screen that hides the cards between two people's turns.
    title = translate("Curtain", "Next player")

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        assert self.scene.view.turn is not None and self.view.main_button
        self._player = self.scene.players[self.scene.view.turn]
        self._picture = Drawing(self.sheet, self._player.name, self._draw_player)
        self.lift = self.bar.button(self.view.main_button)

    def first_focus(self) -> QWidget:
        return self.lift

    def arrange(self, column: Column) -> None:
        self.bar.arrange(column, self.view, lay_out_picture, {Area.PICTURE: self._picture})

    def _draw_player(self, painter: QPainter, box: QRectF, look: Look) -> None:
        scale = box.height() / HEIGHT
        figure = Figure(self._player, QPointF(box.center().x() - 50 * scale, box.y()), scale)
        if look.is_decorated:
            draw(painter, figure.halo(box.width(), look), look)
        draw(painter, figure.whole("happy", RAISED), look)
