"""The end of a game: a cheerful visit, and the next game one press away."""

from __future__ import annotations

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.endings import ending_marks
from oldmaid_qt.drawing.flights import Flight
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.party import confetti
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.presenter.state import Played, Showing
from oldmaid_qt.view.layout import Area, lay_out_picture
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.paint.marks import draw
from oldmaid_qt.widgets.table.game_screen import GameScreen
from oldmaid_qt.widgets.table.party import Party


class EndingScreen(GameScreen):
    #: The screen after a game.
    title = translate("Ending", "The end")

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self.picture: Party | Drawing
        if self.view.is_little:
            self.picture = Party(self.sheet, lambda: self.scene)
        else:
            self.picture = Drawing(self.sheet, ending_of(self.scene).words, self._draw)

    @property
    def play_again(self) -> QWidget:
        assert self.view.main_button
        return self.bar.button(self.view.main_button)

    def first_focus(self) -> QWidget:
        return self.play_again

    def arrange(self, column: Column) -> None:
        self.bar.arrange(column, self.view, lay_out_picture, {Area.PICTURE: self.picture})

    def toy_played(self, played: Played) -> None:
        if isinstance(self.picture, Party):
            self.picture.play(played)
            if played.mood == "surprise":
                self.animate()

    def flights(self) -> list[Flight]:
        return confetti(QRectF(self.picture.geometry()), self.look)

    def _draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        draw(painter, ending_marks(box, self.scene, look), look)
