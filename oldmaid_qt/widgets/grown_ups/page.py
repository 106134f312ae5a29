"""A page for grown-ups, with the list of the others beside it if there is room."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.options.option import Option
from oldmaid_qt.people.themes import PAPER, THEMES, Theme
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Heading, TextLabel
from oldmaid_qt.widgets.controls.options import HALF_WIDTH, OptionControls
from oldmaid_qt.widgets.controls.screen import Screen, Subscreen
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.marks import draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel, mirrored, smooth_painter
from oldmaid_qt.widgets.paint.text import START, draw_text


class PageName(NamedTuple):
    icon: str
    title: Phrase


PAGES = {
    #: A page for grown-ups: who plays here.
    "people": PageName("people", translate("Pages", "People")),
    #: A page for grown-ups: the rules for the next game.
    "game": PageName("cards", translate("Pages", "The game")),
    #: A page for grown-ups: see the decks, make one of your own pictures, or print one.
    "decks": PageName("photo", translate("Pages", "Decks and printing")),
    #: A page for grown-ups.
    "sound": PageName("speaker", translate("Pages", "Voice and sound")),
    #: A page for grown-ups.
    "look": PageName("palette", translate("Pages", "Colors and size")),
    #: A page for grown-ups.
    "limits": PageName("lock", translate("Pages", "Child lock and limits")),
    #: A page for grown-ups.
    "help": PageName("book", translate("Pages", "Help")),
}
_SIDE, _LEAST_WIDTH, _WIDEST_PAGE = 208, 700, 760

Pages = Callable[[str], Screen]


def has_room_for_the_list(width: int, look: Look) -> bool:
    return width >= look.px(_LEAST_WIDTH)


class PageList(Subscreen):
    """In place of the list at the side, where there is no room for that."""

    title = COMMANDS[Action.GROWN_UPS].words
    for_grown_ups = True
    has_gear = False

    def __init__(self, pages: Pages) -> None:
        super().__init__()
        self._pages = pages
        self._buttons = [
            Button(self.sheet, f"icons/{icon}", title, partial(self._open, name))
            for name, (icon, title) in PAGES.items()
        ]

    def _open(self, name: str) -> None:
        self.open(self._pages(name))

    def first_focus(self) -> QWidget:
        return self._buttons[0]

    def arrange_body(self, column: Column) -> None:
        column.fill(self._buttons, HALF_WIDTH)


class Page(Subscreen):
    """A plain one has `options` and `buttons`, and then any that are each person's own."""

    for_grown_ups = True
    widest = 100_000
    least_width = HALF_WIDTH

    def __init__(self, name: str, pages: Pages, options: Sequence[Option] = ()) -> None:
        super().__init__()
        self.name, self.title, self.options = name, PAGES[name].title, options
        self.buttons: list[Button] = []
        self.option_controls = OptionControls(self)
        self._own: tuple[TextLabel, Sequence[Option]] | None = None
        self.tabs: Mapping[str, Button] = {other: _Tab(self, other, pages) for other in PAGES}
        self._side = 0

    @property
    def kind(self) -> object:
        return Page

    def add_own(self, whose: Phrase, options: Sequence[Option]) -> None:
        self._own = Heading(self.sheet, whose, 15, align=START), options

    def first_focus(self) -> QWidget:
        around = (self.back, *self.tabs.values())
        return next(c for c in self.controls if c not in around and c is not self._notice)

    def arrange_notice(self, column: Column) -> None:
        """It comes beside the list, with the page."""

    def arrange(self, column: Column) -> None:
        look = column.look
        self.has_gear = not has_room_for_the_list(self.width(), look)
        self._side = 0 if self.has_gear else look.px(_SIDE)
        if self.has_gear:
            self._arrange_notice(column)
            super().arrange(column)
            return
        side = column.part(0, self._side - look.px(8))
        side.put(self.back, 0, look.px(68), look.px(68))
        side.skip(look.px(72))
        for tab in self.tabs.values():
            side.add(tab)
        width = min(column.width - self._side - look.px(8), look.px(_WIDEST_PAGE))
        page = column.part((column.width + self._side - width) // 2, width)
        self._arrange_notice(page)
        self.arrange_under_heading(page, [])
        column.skip(max(side.y, page.y) - column.y)

    def _arrange_notice(self, column: Column) -> None:
        if self.notice:
            column.add(self._notice)

    def arrange_body(self, column: Column) -> None:
        self.option_controls.arrange(column, self.options, self.least_width)
        column.fill(self.buttons, HALF_WIDTH)
        if self._own:
            whose, options = self._own
            column.skip(column.look.px(12))
            if column.look.shown(whose.words):
                column.add(whose)
            self.option_controls.arrange(column, options, self.least_width)

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        super().draw_ground(painter, area)
        if self._side:
            whole, theme = QRectF(self.sheet.rect()), _side_theme(self.look)
            side = mirrored(QRectF(-2, -2, self._side + 2, whole.height() + 4), whole, painter)
            painter.setBrush(QColor(theme.panel))
            painter.setPen(QColor(theme.line))
            painter.drawRect(side)


def _side_theme(look: Look) -> Theme:
    return THEMES["felt"] if look.theme is PAPER else look.theme


class _Tab(Button):
    def __init__(self, page: Page, name: str, pages: Pages) -> None:
        icon, title = PAGES[name]
        super().__init__(page.sheet, f"icons/{icon}", title, partial(self._open, name, pages))
        self._page = page
        self.make_checkable(lambda: page.name == name, one_of_many=True)

    def _open(self, name: str, pages: Pages) -> None:
        self._page.open(pages(name))

    def heightForWidth(self, width: int) -> int:
        return self._page.look.px(64)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._page.look._replace(theme=_side_theme(self._page.look))
        theme, box, side = look.theme, inset(self.rect(), look.px(RING)), look.px(26)
        is_lit = self.hasFocus() if theme.spotlight else self.isChecked()
        ink = theme.on_accent if is_lit else theme.text
        icon = QRectF(box.x() + look.px(10), box.center().y() - side / 2, side, side)
        words = box.adjusted(side + look.px(20), 0, -look.px(4), 0)
        with smooth_painter(self) as painter:
            if is_lit or self.isChecked() or self.underMouse():
                fill = theme.accent if is_lit else None
                draw_panel(painter, box, look.px(12), fill, fill or ink, look.px(2))
            draw_art(painter, mirrored(icon, box, painter), str(self.picture), color=ink)
            font = look.font(15, bold=self.isChecked())
            draw_text(
                painter, mirrored(words, box, painter), look.shown(self.words), font, ink, START
            )
            if self.hasFocus():
                draw_ring(painter, box, look.px(12), look)
