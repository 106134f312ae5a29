"""The first screen: one tap deals."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt.narration.cast import ANIMALS
from oldmaid_qt.table_setup import Setup
from oldmaid_qt.widgets.column import Column
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.labels import Drawing, Heading
from oldmaid_qt.widgets.look import Look
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.shapes import part
from oldmaid_qt.widgets.screen import Screen

translate = QCoreApplication.translate


def game_title() -> str:
    #: The name of the game. Use the local one, unless it is rude or hurtful.
    return translate("Start", "Old Maid")


class StartScreen(Screen):
    centered = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        sheet, commands = self.sheet, context.commands
        self._heading = Heading(sheet, game_title, 48)
        self._cast = Drawing(sheet, str, _draw_cast)
        #: The button that deals a game.
        self._play = Button(
            sheet,
            "icons/play",
            lambda: translate("Start", "Play"),
            self._deal,
            primary=True,
            poster=70,
        )
        #: Returns to the game under way.
        self._continue = Button(
            sheet,
            "icons/back",
            lambda: translate("Start", "Continue"),
            context.screens.back_to_root,
        )
        self._others = [
            commands[name].button(sheet) for name in ("options", "language", "settings", "menu")
        ]

    def title(self) -> str:
        return game_title()

    def _deal(self) -> None:
        self.context.controller.start(Setup.chosen(self.context.preferences.now))

    def arrange(self, column: Column) -> None:
        column.add(self._heading)
        column.add(self._cast, column.width // 4)
        column.add(self._play)
        if self.context.controller.under_way:
            column.add(self._continue)
        column.grid(self._others, 180)


def _draw_cast(painter: QPainter, box: QRectF, look: Look) -> None:
    dim = look.theme.spotlight
    draw_art(painter, part(box, 0.37, 0, 0.26, 1), "faces/old-maid-visit", dim=dim)
    for place, animal in enumerate(ANIMALS):
        left = place * 0.092 + (0.265 if place >= 4 else 0)
        draw_art(
            painter,
            part(box, left, 0.5 - place % 2 * 0.22, 0.1, 0.5),
            f"cast/{animal}",
            mood="happy",
            dim=dim,
        )
