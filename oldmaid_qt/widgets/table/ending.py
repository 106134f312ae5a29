"""The end of a game: a cheerful visit, and the next game one press away."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import translate
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.presenter.state import Played, Showing
from oldmaid_qt.view.layout import Area, lay_out_picture
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.flights import Flight
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.endings import draw_ending, heros_box
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.table.game_screen import GameScreen
from oldmaid_qt.widgets.table.party import Party

_BITS = ("star", "heart", "balloon", "flower", "note")
_CONFETTI, _FALL_MS = 15, 1600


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
        """Confetti falls around the stars."""
        look, layer = self.look, self.flight_layer
        if not look.is_decorated:
            return []
        area, size = heros_box(QRectF(self.picture.geometry())), QSizeF(1, 1) * look.px(38)
        bits = [layer.picture(size, partial(_draw_bit, name)) for name in _BITS]
        flights = []
        for number in range(_CONFETTI):
            across = area.left() + area.width() * (number * 7 % _CONFETTI) / _CONFETTI
            source = QRectF(QPointF(across, area.top()), size)
            target = source.translated(0, area.height() - size.height())
            bit = bits[number % len(bits)]
            flights.append(Flight(bit, source, target, 150 * number, _FALL_MS, fades=True))
        return flights

    def _draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        draw_ending(painter, box, self.scene, look)


def _draw_bit(name: str, painter: QPainter, box: QRectF) -> None:
    draw_art(painter, box, f"endings/bits/{name}")
