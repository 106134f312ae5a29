"""The end of a small child's game: a picture, and one large way to the next game."""

from __future__ import annotations

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter.state import Showing
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.scenery import draw_place, on_scenery
from oldmaid_qt.widgets.stage.round_button import RoundButton, TopBar
from oldmaid_qt.widgets.table.ending import EndingScreen

_BUTTON = 128


class PartyScreen(EndingScreen):
    for_a_child = True
    widest = 4000

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._top_bar = TopBar(self)
        words = self.play_again.words
        self._again = RoundButton(self, Action.PLAY_AGAIN, "play", words, primary=True)

    @property
    def look(self) -> Look:
        return on_scenery(super().look)

    def first_focus(self) -> QWidget:
        return self.play_again if self.look.large_print else self._again

    def arrange_usual(self, column: Column) -> None:
        top, size = self._top_bar.add_sentence(column), column.look.px(_BUTTON)
        column.add(self.picture, max(column.room_left - size, column.look.px(190)))
        column.put(self._again, (column.width - size) // 2, size, size)
        column.skip(size)
        self._top_bar.add_buttons(column, top)

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        if not self.look.has_scenery:
            super().draw_ground(painter, area)
            return
        size, place = self.sheet.size(), self.game.place
        draw_place(painter, area, size, place, size.height() * 3 // 8, self.look)
