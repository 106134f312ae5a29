"""The end of a game: a cheerful visit, and the next game one press away."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import PLAY_AGAIN
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.narration.variants import LITTLE_ONES
from oldmaid_qt.presenter.state import Showing
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.flights import Flight
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.controls.tool_button import ToolButton
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.endings import draw_ending, heros_box
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.table.all_hands import AllHandsScreen
from oldmaid_qt.widgets.table.game_screen import GameScreen

_BITS = ("star", "heart", "balloon", "flower", "note")
_CONFETTI, _FALL_MS = 15, 1600


class EndingScreen(GameScreen):
    #: The screen after a game.
    title = translate("Ending", "The end")
    centered = True

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        sheet = self.sheet
        self.picture = Drawing(sheet, ending_of(self.scene).words, self._draw)
        practice = self.game.is_practice
        self.play_again = Button(
            sheet,
            "icons/play" if practice else "icons/again",
            LITTLE_ONES if practice else PLAY_AGAIN,
            self.asks(Action.PLAY_AGAIN),
            primary=True,
        )
        others = (Action.ASK_DEAL_NUMBER, Action.NEW_GAME, Action.LANGUAGE, Action.MENU)
        self._others = [
            self.tool_for(Action.REPLAY),
            ToolButton(sheet, "icons/eye", AllHandsScreen.title, self.asks(Action.ALL_HANDS)),
            *map(self.tool_for, others),
        ]

    def first_focus(self) -> QWidget:
        return self.play_again

    def arrange_usual(self, column: Column) -> None:
        look, self.play_again.poster = column.look, 44
        below = (
            self.caption.heightForWidth(column.width)
            + self.play_again.heightForWidth(column.width)
            + column.grid_height(self._others, 125)
        )
        room = max(column.room_left - below, look.px(190))
        column.add(self.picture, min(room, column.width // 2))
        self.caption.add_to(column, self.caption.heightForWidth(column.width))
        column.add_centered(self.play_again, 360)
        column.grid(self._others, 125)

    def arrange_large(self, column: Column) -> None:
        look, self.play_again.poster = column.look, 0
        replay, all_hands, _, new_game, language, menu = self._others
        with self.headline([menu, all_hands], [new_game, replay, language]).above(column):
            width = min(column.width, look.text_px(360))
            button = min(self.play_again.heightForWidth(width), column.room_left * 4 // 9)
            column.add(self.picture, column.room_left - button)
            column.put(self.play_again, (column.width - width) // 2, width, button)
            column.skip(button)

    def flights(self) -> list[Flight]:
        """Confetti falls around the hero, once."""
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
