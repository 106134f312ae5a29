"""A page of a picture book: one picture and one sentence, and the whole of it a button."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import badge
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.presenter.guide import Guide
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw, draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel, mirrored, smooth_painter
from oldmaid_qt.widgets.paint.text import draw_text, text_height

# The last argument is whether the page is the one to look at now.
Illustration = Callable[[QPainter, QRectF, Look, bool], None]

_RADIUS = 18
_MARGIN = 6


class PicturePage(Button):
    """Its screen sets `picture_height`, and `picture_width` to put the sentence beside it."""

    def __init__(
        self, parent: QWidget, draw: Illustration, words: Phrase, effect: Callable[[], object]
    ) -> None:
        super().__init__(parent, None, words, effect)
        self._draw, self._sheet = draw, parent
        self.picture_height, self.picture_width, self.text_size = 0, 0, 18
        self.lit: bool | None = None  # Whether it is the page being read aloud, while any is.

    @property
    def look(self) -> Look:
        """In large print, the room goes to the picture and the words, and not to the frame."""
        return look_of(self._sheet.window()).tight()._replace(deck=look_of(self._sheet).deck)

    def heightForWidth(self, width: int) -> int:
        look = self.look
        margins, frame = 2 * look.px(_MARGIN), 2 * (look.px(RING) + look.px(_MARGIN))
        room = width - self.picture_width - frame - margins
        band = text_height(look.font(self.text_size), look.shown(self.words), room) + margins
        if self.picture_width:
            return max(self.picture_height, band) + frame
        return self.picture_height + band + frame

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.look
        theme, margin, radius = look.theme, look.px(_MARGIN), look.px(_RADIUS)
        body = inset(self.rect(), look.px(RING))
        fill, ink = (theme.caption, theme.on_caption)
        if self.lit:
            fill, ink = theme.accent, theme.on_accent
        edge = theme.accent if self.lit else theme.line
        thickness = look.px(3 if self.lit or self.underMouse() else 1.5)
        stands_out = self.hasFocus() if self.lit is None else self.lit
        with smooth_painter(self) as painter:
            picture, band = self._divide(inset(body, margin), painter)
            draw_panel(painter, body, radius, theme.panel, edge, thickness)
            if self.hasFocus():
                draw_ring(painter, body, radius, look)
            self._draw(painter, inset(picture, margin / 2, margin), look, stands_out)
            draw_panel(painter, band, radius - margin, fill)
            font = look.font(self.text_size)
            draw_text(painter, inset(band, margin), look.shown(self.words), font, ink)
            if self.lit:
                disc = QRectF(picture.x(), picture.y(), look.px(36), look.px(36))
                draw(painter, badge(mirrored(disc, picture, painter), "icons/speaker", look), look)

    def _divide(self, box: QRectF, painter: QPainter) -> tuple[QRectF, QRectF]:
        """The picture's place, and the sentence's."""
        if self.picture_width:
            picture = QRectF(box.x(), box.y(), self.picture_width, box.height())
            band = box.adjusted(self.picture_width, 0, 0, 0)
            return mirrored(picture, box, painter), mirrored(band, box, painter)
        picture = QRectF(box.x(), box.y(), box.width(), self.picture_height)
        return picture, box.adjusted(0, self.picture_height, 0, 0)


def read_on_opening(
    screen: Screen, page: PicturePage, guide: Guide, read: Callable[[], None]
) -> None:
    """Call `read` where the game's voice speaks. A screen reader reads the focus by itself."""

    def begin() -> None:
        if page.hasFocus() and guide.is_heard and not guide.reader_ms_for(page.words):
            read()

    screen.after_the_focus_is_named(begin)
