"""The first screen. It needs no reading: one tap on a picture deals."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.narration.card_names import game_title
from oldmaid_qt.narration.cast import ANIMALS
from oldmaid_qt.narration.variants import VARIANT_WORDS
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.widgets import dealing
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Button, Picture, Words
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint import posters
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.shapes import part
from oldmaid_qt.widgets.paint.text import draw_text

translate = QCoreApplication.translate


def little_ones_title() -> str:
    #: The game for the youngest children, with pictures.
    return translate("Start", "Little Ones")


class StartScreen(Screen):
    centered = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        sheet, commands, preferences = self.sheet, context.commands, context.preferences
        self._banner = Drawing(sheet, game_title, _draw_banner)
        self._show_me = commands["practice"].button(sheet, primary=True, poster=46)
        self._continue = commands["continue"].button(sheet, primary=True, poster=46)
        self._games = [
            self._poster(
                posters.little_ones,
                little_ones_title,
                lambda: self._deal(Setup.for_little_ones(preferences.now)),
            ),
            self._poster(
                self._draw_variant,
                lambda: VARIANT_WORDS[preferences.now.variant][0](),
                lambda: self._deal(Setup.chosen(preferences.now)),
            ),
            self._poster(posters.family, commands["family"].words, commands["family"].run),
            self._poster(posters.how_to_play, commands["rules"].words, commands["rules"].run),
        ]
        self._others = [
            commands[name].button(sheet) for name in ("options", "language", "settings", "menu")
        ]

    def _poster(self, picture: Picture, words: Words, action: Callable[[], object]) -> Button:
        return Button(self.sheet, picture, words, action, poster=112)

    def _draw_variant(self, painter: QPainter, box: QRectF, look: Look) -> None:
        posters.variant(painter, box, look, self.context.preferences.now.variant)

    def _deal(self, setup: Setup) -> None:
        dealing.deal(self.context, setup)

    def title(self) -> str:
        return game_title()

    @property
    def _offer(self) -> Button | None:
        if dealing.can_continue(self.context):
            return self._continue
        return None if self.context.preferences.now.has_played else self._show_me

    def first_focus(self) -> QWidget:
        return self._offer or self._games[0]

    def arrange(self, column: Column) -> None:
        look, offer = column.look, self._offer
        self._games[0].primary = offer is None
        below = column.grid_height(self._games, 180) + column.grid_height(self._others, 180)
        below += offer.heightForWidth(column.width) if offer else 0
        column.add(
            self._banner, min(max(column.room_left - below, look.px(110)), column.width // 3)
        )
        if offer:
            column.add_centered(offer, 400)
        column.grid(self._games, 180)
        column.grid(self._others, 180)


def _draw_banner(painter: QPainter, box: QRectF, look: Look) -> None:
    dim = look.theme.spotlight
    draw_art(painter, part(box, 0.02, 0, 0.26, 1), "faces/old-maid-visit", dim=dim)
    font = look.exact_font(box.height() * 0.42)
    draw_text(painter, part(box, 0.3, 0, 0.68, 0.54), game_title(), font, look.theme.text)
    for place, animal in enumerate(ANIMALS):
        face = part(box, 0.3 + place * 0.085, 0.54, 0.082, 0.44)
        draw_art(painter, face, f"cast/{animal}", mood="happy" if place % 2 else "calm", dim=dim)
