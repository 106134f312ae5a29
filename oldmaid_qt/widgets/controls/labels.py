"""Words and pictures that are only looked at."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAccessible, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.widgets.controls.field import Field, LinesField
from oldmaid_qt.widgets.controls.roles import RoleLabel
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import RING, smooth_painter
from oldmaid_qt.widgets.paint.text import CENTER, START, draw_text, text_height


class TextLabel(RoleLabel):
    def __init__(
        self,
        parent: QWidget,
        words: Phrase,
        size: int = 18,
        *,
        bold: bool = True,
        align: Qt.AlignmentFlag = CENTER,
    ) -> None:
        super().__init__(parent)
        self.words, self._size, self._bold, self._align = words, size, bold, align
        self.setTextFormat(Qt.TextFormat.PlainText)

    def refresh(self) -> None:
        self.set_words(look_of(self).shown(self.words))
        self.update()

    def heightForWidth(self, width: int) -> int:
        look = look_of(self)
        font = look.font(self._size, bold=self._bold)
        return text_height(font, look.shown(self.words), width - 2 * look.px(RING)) + look.px(RING)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        box, font = inset(self.rect(), look.px(RING), 0), look.font(self._size, bold=self._bold)
        with smooth_painter(self) as painter:
            draw_text(painter, box, self.text(), font, look.theme.text, self._align)


class Heading(TextLabel):
    role = QAccessible.Role.Heading


class Paragraph(TextLabel):
    """Words that the game says itself, so that no reader says them too."""

    role = QAccessible.Role.Paragraph


class Drawing(TextLabel):
    """A picture, with words that stand for it in the accessibility tree."""

    role = QAccessible.Role.Graphic

    def __init__(
        self, parent: QWidget, words: Phrase, draw: Callable[[QPainter, QRectF, Look], None]
    ) -> None:
        super().__init__(parent, words)
        self._draw = draw

    def heightForWidth(self, width: int) -> int:
        return look_of(self).px(112)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        with smooth_painter(self) as painter:
            self._draw(painter, inset(self.rect(), look.px(RING)), look)


def label_for(box: Field | LinesField) -> TextLabel:
    """A reader takes it for the box's name, and not for words of the screen."""
    parent = box.parentWidget()
    assert parent is not None
    label = _BoxLabel(parent, box.words, 16, bold=False, align=START)
    label.setBuddy(box)
    return label


class _BoxLabel(TextLabel):
    """The game's voice has it from the box, too."""
