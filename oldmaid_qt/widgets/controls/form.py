"""The plain controls of a grown-up's page: check boxes, drop-down lists and rows of pictures."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset, part
from oldmaid_qt.drawing.cards import face_marks
from oldmaid_qt.drawing.look import Look, theme_named
from oldmaid_qt.drawing.marks import badge
from oldmaid_qt.engine import Card, Rank, Suit
from oldmaid_qt.language.phrases import NOTHING, Phrase, live
from oldmaid_qt.options.option import Choice, Option
from oldmaid_qt.widgets.controls.button import Button, Picture
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw, draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel, mirrored, smooth_painter
from oldmaid_qt.widgets.paint.text import CENTER, START, draw_text, text_height

TEXT, SMALL_TEXT = 16, 13
_MARK, _BOX, _LEAST = 30, 44, 64


def _height(look: Look, words: str, size: int, width: float) -> int:
    return text_height(look.font(size, bold=False), words, width)


def picture_of(choice: Choice) -> Picture | None:
    kind, _, theme = (choice.picture or "").partition(":")

    def draw_swatch(painter: QPainter, box: QRectF, look: Look) -> None:
        sample, card = look._replace(theme=theme_named(theme)), Card(Rank.SEVEN, Suit.HEARTS)
        draw_panel(painter, box, look.px(8), sample.theme.table, look.theme.line, look.px(1))
        draw(painter, face_marks(part(box, 0.22, 0.11, 0.56, 0.78), card, sample), look)

    return draw_swatch if kind == "theme" else choice.picture


class CheckBox(Button):
    def __init__(self, parent: QWidget, option: Option) -> None:
        def flip() -> None:
            option.choose(not option.value())

        super().__init__(parent, None, option.title, flip, detail=option.detail)
        self.option = option
        self.make_checkable(lambda: bool(option.value()))

    def _heights(self, width: int) -> tuple[int, int]:
        look = look_of(self)
        room = width - look.px(2 * RING + _MARK + 14)
        return (
            _height(look, look.shown(self.words), TEXT, room),
            _height(look, look.shown(self.detail), SMALL_TEXT, room),
        )

    def heightForWidth(self, width: int) -> int:
        return max(sum(self._heights(width)) + look_of(self).px(2 * RING), look_of(self).px(_LEAST))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, (first, second) = look_of(self), self._heights(self.width())
        box, side, ink = inset(self.rect(), look.px(RING)), look.px(_MARK), look.theme.text
        left, top = box.x() + look.px(_MARK + 14), box.center().y() - (first + second) / 2
        words = QRectF(left, top, box.right() - left, first)
        detail = QRectF(left, words.bottom(), words.width(), second)
        with smooth_painter(self) as painter:
            mark = QRectF(box.x() + look.px(4), box.center().y() - side / 2, side, side)
            mark = mirrored(mark, box, painter)
            fill = ink if self.isChecked() else look.theme.panel
            draw_panel(painter, mark, side / 5, fill, ink, look.px(3 if self.underMouse() else 2))
            if self.isChecked():
                draw_art(painter, inset(mark, look.px(5)), "icons/check", color=look.theme.panel)
            if self.hasFocus():
                draw_ring(painter, mark, side / 5, look)
            for place, text, size in ((words, self.words, TEXT), (detail, self.detail, SMALL_TEXT)):
                font = look.font(size, bold=False)
                draw_text(
                    painter, mirrored(place, box, painter), look.shown(text), font, ink, START
                )


class DropDown(Button):
    """Its name, over a box with its value. The list that it opens fills the window."""

    def __init__(self, parent: QWidget, option: Option, open_list: Callable[[], None]) -> None:
        def value() -> Phrase:
            words = option.value_words()
            return lambda language: words(language)._replace(voice_language="")

        super().__init__(parent, None, option.title, open_list, detail=live(value))
        self.option = option

    def _box_height(self, width: int) -> int:
        look = look_of(self)
        value = _height(look, look.shown(self.detail), TEXT, width - look.px(2 * RING + 56))
        return max(look.px(_BOX), value + look.px(8))

    def _name_height(self, width: int) -> int:
        look = look_of(self)
        return _height(look, look.shown(self.words), TEXT, width - look.px(2 * RING + 4))

    def heightForWidth(self, width: int) -> int:
        return self._name_height(width) + self._box_height(width) + look_of(self).px(2 * RING + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, whole = look_of(self), inset(self.rect(), look_of(self).px(RING))
        theme, font = look.theme, look.font(TEXT, bold=False)
        box = whole.adjusted(0, whole.height() - self._box_height(self.width()), 0, 0)
        name = whole.adjusted(look.px(2), 0, -look.px(2), -box.height() - look.px(RING))
        name.setTop(name.bottom() - self._name_height(self.width()))
        side = look.px(18)
        arrow = QRectF(box.right() - side - look.px(12), box.center().y() - side / 2, side, side)
        value = box.adjusted(look.px(14), 0, -look.px(42), 0)
        with smooth_painter(self) as painter:
            draw_text(painter, name, look.shown(self.words), font, theme.text, START)
            edge = look.px(3 if self.underMouse() else 1.5)
            draw_panel(painter, box, look.px(10), theme.panel, theme.line, edge)
            value = mirrored(value, box, painter)
            draw_text(painter, value, look.shown(self.detail), font, theme.text, START)
            draw_art(painter, mirrored(arrow, box, painter), "icons/down", color=theme.text)
            if self.hasFocus():
                draw_ring(painter, box, look.px(10), look)


class PictureChoice(Button):
    """One of a row of pictures. With no `shows_words`, only the voice has its name."""

    def __init__(
        self,
        parent: QWidget,
        option: Option,
        choice: Choice,
        choose: Callable[[], None],
        *,
        shows_words: bool,
    ) -> None:
        super().__init__(parent, choice.picture, choice.title, choose, poster=52)
        self.option, self._shown = option, choice.title if shows_words else NOTHING
        self.make_checkable(lambda: option.value() == choice.value, one_of_many=True)

    def _words_height(self, width: int) -> int:
        look = look_of(self)
        return _height(look, look.shown(self._shown), SMALL_TEXT, width - look.px(2 * RING))

    def heightForWidth(self, width: int) -> int:
        words = self._words_height(width)
        return words + look_of(self).px(self.poster + 2 * RING + (10 if words else 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        theme, box, is_on = look.theme, inset(self.rect(), look.px(3)), self.isChecked()
        is_lit = is_on and not theme.spotlight
        fill, ink = (theme.accent, theme.on_accent) if is_lit else (theme.panel, theme.text)
        top = box.y() + look.px(3 if self._shown is NOTHING else 7)
        picture = QRectF(box.x(), top, box.width(), look.px(self.poster))
        words = inset(box, look.px(3)).adjusted(0, picture.bottom() - box.y() - look.px(3), 0, 0)
        with smooth_painter(self) as painter:
            edge = look.px(3 if is_on or self.underMouse() else 1.5)
            draw_panel(painter, box, look.px(12), fill, theme.text if is_on else theme.line, edge)
            self._draw_picture(painter, picture, ink, look)
            font = look.font(SMALL_TEXT, bold=False)
            draw_text(painter, words, look.shown(self._shown), font, ink, CENTER)
            if is_on:
                size = look.px(20)
                mark = QRectF(box.right() - size, box.y(), size, size)
                draw(painter, badge(mirrored(mark, box, painter), "icons/check", look), look)
            if self.hasFocus():
                draw_ring(painter, inset(box, look.px(3)), look.px(9), look)
