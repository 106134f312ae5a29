"""A picture button for each deck."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import Deck
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.own_faces import title_of
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import NOTHING, Phrase, live, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint import posters
from oldmaid_qt.widgets.paint.photos import draw_picture

#: A button that shows the rest of a long list.
SHOW_MORE = translate("VoiceFile", "Show More")
_AT_FIRST, _AT_A_PRESS = 3, 4


class Shelf(Protocol):
    @property
    def own_names(self) -> list[str]: ...

    @property
    def chosen_name(self) -> str: ...

    def draft(self, name: str) -> Draft | None: ...

    def deck(self, name: str) -> Deck | None: ...


class DeckButtons:
    """A family's own come first, a few at a time, since each must be read from its file."""

    def __init__(
        self,
        screen: Screen,
        shelf: Shelf,
        press: Callable[[str], None],
        poster: int,
        *,
        shows_drafts: bool,
    ) -> None:
        self._screen, self._shelf, self._press, self._poster = screen, shelf, press, poster
        self._shows_drafts, self._most = shows_drafts, _AT_FIRST + 1
        self.by_name: dict[str, Button] = {}
        self._more = Button(
            screen.sheet, "icons/next", SHOW_MORE, self._show_more, poster=poster // 2
        )

    def shown(self) -> list[Button]:
        shelf, names = self._shelf, self._shelf.own_names
        has_more = len(names) > self._most
        wanted = dict.fromkeys([*names[: self._most - has_more], shelf.chosen_name])
        find = shelf.draft if self._shows_drafts else shelf.deck
        own = [self._button(name) for name in wanted if name not in DECKS and find(name)]
        return [*own, *[self._more] * has_more, *map(self._button, DECKS)]

    def _show_more(self) -> None:
        first_new = self.shown().index(self._more)
        self._most += _AT_A_PRESS
        self._screen.refresh()
        self._screen.focus_on(self.shown()[first_new])

    def _button(self, name: str) -> Button:
        def title() -> Phrase:
            draft = self._shelf.draft(name)
            return DECKS[name].title if name in DECKS else title_of(draft.title if draft else "")

        def lack() -> Phrase:
            draft = None if self._shelf.deck(name) else self._shelf.draft(name)
            return (draft and draft.size_trouble) or NOTHING

        def draw(painter: QPainter, box: QRectF, look: Look) -> None:
            if deck := self._shelf.deck(name):
                posters.deck(deck, painter, box, look)
            elif draft := self._shelf.draft(name):
                draw_picture(painter, box, draft.cards[0].picture)

        if name not in self.by_name:
            press, sheet = partial(self._press, name), self._screen.sheet
            button = Button(sheet, draw, live(title), press, detail=live(lack), poster=self._poster)
            self.by_name[name] = button
        return self.by_name[name]
