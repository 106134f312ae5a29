"""The game in four pictures, each of which says its sentence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject

from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.engine import Rules
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration import picture_rules
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.following import connect_while
from oldmaid_qt.widgets.controls.picture_page import Illustration, PicturePage, read_on_opening
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.learn import illustrations

_LEAST_WIDTH = 175
_PICTURE_HEIGHT = 250


class PictureStrip(QObject):
    def __init__(
        self, screen: Screen, rules: Rules, deck: Deck, guide: Guide, *, maid_wins: bool
    ) -> None:
        super().__init__(screen)
        self._screen, self._guide = screen, guide
        ending = picture_rules.end_sentence(rules, deck, maid_wins=maid_wins)
        self.pages = [
            self._page(
                partial(illustrations.pair, rules), picture_rules.pair_sentence(rules, deck)
            ),
            self._page(illustrations.take, picture_rules.TAKE),
            self._page(illustrations.safe, picture_rules.SAFE),
            self._page(partial(illustrations.end, rules), ending),
        ]
        self._being_read: Sequence[PicturePage] = ()
        read_on_opening(self._screen, self.pages[0], guide, partial(self._read, self.pages))
        connect_while(self, guide.reading_moved, self._light)

    def add_to(self, column: Column) -> None:
        """In large print, a picture and its sentence still share one view."""
        look = column.look
        one_to_a_row = column.width < 2 * look.px(_LEAST_WIDTH)
        most_height = int(column.room * (0.85 if one_to_a_row else 0.55))
        for page in self.pages:
            page.picture_height = min(look.px(_PICTURE_HEIGHT), most_height)
            page.picture_width = int(column.width * 0.42) if one_to_a_row else 0
        column.grid(self.pages, _LEAST_WIDTH)

    def _page(self, draw: Illustration, words: Phrase) -> PicturePage:
        page: PicturePage = PicturePage(self._screen.sheet, draw, words, lambda: self._read([page]))
        return page

    def _read(self, pages: Sequence[PicturePage]) -> None:
        self._being_read = pages
        self._guide.read_page([page.words for page in pages])

    def _light(self, row: int | None) -> None:
        # A chapter that is open above this screen is read by the same guide.
        lit = self._being_read[row] if row is not None and self._screen.isVisible() else None
        for page in self.pages:
            page.lit = (page is lit) if lit else None
            page.update()
        if lit:
            self._screen.reveal(lit.geometry())
