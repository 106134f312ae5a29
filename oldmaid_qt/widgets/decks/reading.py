"""Shows how far the reading of pictures has got. Back gives it up."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt.decks.gathering import Brought, Gathered, gather
from oldmaid_qt.decks.making.errors import DeckError
from oldmaid_qt.decks.troubles import fault_words
from oldmaid_qt.drawing.boxes import part
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, live, translate
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Drawing, Paragraph
from oldmaid_qt.widgets.controls.screen import Subscreen
from oldmaid_qt.widgets.decks.background import Background, Post
from oldmaid_qt.widgets.paint.shapes import draw_panel


def nth_picture(number: int, count: int) -> Phrase:
    #: "Picture 3 of 13"
    return fill(translate("OwnDeck", "Picture {place} of {count}"), place=number, count=count)


class ArrivingScreen(Subscreen):
    """Pictures come in here, and then their deck takes its place."""

    for_grown_ups = True


class ReadingScreen(ArrivingScreen):
    #: The screen that shows how far a new deck has got.
    title = translate("OwnDeck", "Reading the pictures")

    def __init__(self, brought: Brought, done: Callable[[Gathered], None]) -> None:
        super().__init__()
        self._share = 0.0
        self._words: Phrase = NOTHING
        self._bar = Drawing(self.sheet, NOTHING, self._draw_bar)
        self.message = Paragraph(self.sheet, live(lambda: self._words), 24)

        def work(post: Post) -> None:
            try:
                gathered = gather(
                    brought, lambda *count: post(partial(self._show_progress, *count))
                )
            except DeckError as error:
                post(partial(self._fail, fault_words(error)))
            else:
                post(partial(done, gathered))

        Background(self, work)

    def _show_progress(self, number: int, count: int) -> None:
        self._words, self._share = nth_picture(number, count), number / count
        self.refresh()

    def _fail(self, words: Phrase) -> None:
        self._words = words
        self.show_message(self.message, words)

    def _draw_bar(self, painter: QPainter, box: QRectF, look: Look) -> None:
        bar, theme = part(box, 0, 0.3, 1, 0.4), look.theme
        if self._share:
            draw_panel(painter, part(bar, 0, 0, self._share, 1), look.px(12), theme.accent)
            draw_panel(painter, bar, look.px(12), None, theme.text, look.px(2))

    def arrange_body(self, column: Column) -> None:
        column.add(self._bar)
        column.add(self.message)
