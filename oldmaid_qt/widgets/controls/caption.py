"""The sentence on show. It keeps to the room that it is given, and pages what is too long."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset, part
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.signs import sign_marks, width_of
from oldmaid_qt.language.phrases import Phrase, translate
from oldmaid_qt.view.bar_layout import SMALLEST_LETTERS, USUAL_EMS
from oldmaid_qt.view.signs import Sign
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import Paragraph
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw
from oldmaid_qt.widgets.paint.pages import LINE_HEIGHT, Pages, draw_page, paged
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel, mirrored, smooth_painter
from oldmaid_qt.widgets.paint.text import draw_text

_LARGEST_LETTERS = 27
_SIDES, _ENDS = RING + 12, 7
_ABOVE_SIGNS = 10
_TURNER_WIDTH = 76
_LETTERS_A_WORD = 6


class Caption(Paragraph):
    """Its `text`, which a reader gets, is the whole of it, or else what may be said `aloud`.

    The pages turn by themselves, once through, until someone turns one.
    """

    def __init__(self, parent: QWidget, words: Phrase, aloud: Phrase | None = None) -> None:
        super().__init__(parent, aloud or words)
        self.drawn = words
        self.signs: Sequence[Sign] = ()  # Pictures before the words.
        self.page = 0
        self.turner = _PageTurner(parent, self)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(lambda: self._read_from(self.page + 1))
        self._room = QSize()
        self._pages: Pages | None = None

    @property
    def pages(self) -> Pages:
        return self._paged(self.size())

    @property
    def page_count(self) -> int:
        return len(self.pages.pages)

    @property
    def is_well_placed(self) -> bool:
        """Whether the button that turns pages is there just if these words need it."""
        return self._overflows() != self.turner.isHidden()

    def put(self, column: Column, width: int, height: int, left: int = 0) -> None:
        """In the column's current row."""
        self._room = QSize(width, height)
        turner = column.look.px(_TURNER_WIDTH) if self._overflows() else 0
        column.put(self, left, width - turner, height)
        if turner:
            column.put(self.turner, left + width - turner, turner, height)

    def turn(self, by: int) -> None:
        self.timer.stop()
        self._show_page((self.page + by) % self.page_count)

    def start_over(self) -> None:
        self._read_from(0)

    def refresh(self) -> None:
        super().refresh()
        if self.pages != self._pages:
            self._pages = self.pages
            self.start_over()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (font, pages) = look_of(self), self.pages
        theme, box = look.theme, inset(self.rect(), look.px(RING), look.px(3))
        # With no color of its own to part it from the table, a frame would pass for a button.
        edge = None if look.large_print and theme.caption == theme.table else theme.line
        with smooth_painter(self) as painter:
            draw_panel(painter, box, look.px(18), theme.caption, edge, 1.5 * look.unit)
            page = pages[min(self.page, len(pages) - 1)]
            inside, width = inset(self.rect(), look.px(_SIDES), 0), self._signs_width(self.size())
            words = mirrored(inside.adjusted(width, 0, 0, 0), inside, painter)
            draw_page(painter, words, page, font, theme.on_caption)
            row = inset(QRectF(inside.x(), 0, width, self.height()), 0, look.px(_ABOVE_SIGNS))
            draw(painter, sign_marks(mirrored(row, inside, painter), self.signs, look), look)

    def _signs_width(self, size: QSize) -> int:
        return width_of(self.signs, size.height() - 2 * look_of(self).px(_ABOVE_SIGNS))

    def _read_from(self, page: int) -> None:
        self.timer.stop()
        self._show_page(page)
        if page + 1 < self.page_count:
            words = sum(len(line.text) for line in self.pages.pages[page]) / _LETTERS_A_WORD
            self.timer.start(round(60_000 * words / look_of(self).words_a_minute))

    def _show_page(self, page: int) -> None:
        self.page = page
        self.update()
        self.turner.update()

    def _overflows(self) -> bool:
        return len(self._paged(self._room).pages) > 1

    def _paged(self, size: QSize) -> Pages:
        look = look_of(self)
        across, down = 2 * look.px(_SIDES) + self._signs_width(size), 2 * look.px(_ENDS)
        height = max(1, size.height() - down)
        # However little room there is, the letters get small enough for the call to pick.
        usual = max(
            min(lines * (self._room.width() - across) / USUAL_EMS, height / lines / LINE_HEIGHT)
            for lines in range(1, 5)
        )
        least = max(1, int(min(usual, look.font(SMALLEST_LETTERS).pixelSize())))
        width = max(1, size.width() - across)
        return paged(look.shown(self.drawn), look.font(_LARGEST_LETTERS), least, width, height)


class _PageTurner(Button):
    """Shows which page this is, of how many. After the last comes the first."""

    def __init__(self, parent: QWidget, caption: Caption) -> None:
        #: The button beside a long sentence, which shows the next part of it.
        words = translate("Screen", "Next Page")
        super().__init__(parent, None, words, lambda: caption.turn(1), repeats=True)
        self._caption = caption

    def _draw_contents(self, painter: QPainter, box: QRectF, ink: str, look: Look) -> None:
        page, count = self._caption.page + 1, self._caption.page_count
        box = inset(box, 0, max(0.0, box.height() / 2 - box.width()))
        icon = "icons/next" if page < count else "icons/replay"
        draw_art(painter, part(box, 0, 0, 1, 0.52), icon, color=ink)
        draw_text(painter, part(box, 0, 0.52, 1, 0.48), f"{page}/{count}", look.font(16), ink)
