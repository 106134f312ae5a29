"""A slider with a few steps, its name and its value."""

from __future__ import annotations

from PySide6.QtCore import QPoint, QPointF, QRectF, QSignalBlocker, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QWidget

from oldmaid_qt.drawing.boxes import around, inset
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase, joined, translate
from oldmaid_qt.options.option import Option
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.requests import Place, request
from oldmaid_qt.widgets.controls.tiles import step_of
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel, smooth_painter
from oldmaid_qt.widgets.paint.text import START, draw_text, text_height, text_size

_END = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter
_KNOB, _TEXT = 30, 16


class Slider(Control, QSlider):
    """Rows from 1 are its steps. Row 0, for Enter and a switch, is the next, and then the first.

    A drag takes effect when it ends, since a new size would move the slider from under it.
    """

    repeats = True

    def __init__(self, parent: QWidget, option: Option) -> None:
        QSlider.__init__(self, Qt.Orientation.Horizontal, parent)
        self.option, self.words = option, option.title
        self._dragged_to: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.valueChanged.connect(self._set_by_a_tool)

    @property
    def _steps(self) -> list[int]:
        return [choice.value for choice in self.option.choices()]

    @property
    def row(self) -> int:
        """That of the step nearest to the value."""
        steps, value = self._steps, self.option.value()
        return 1 + min(range(len(steps)), key=lambda step: abs(steps[step] - value))

    def description(self) -> Phrase:
        #: Said after the name of a control that is moved left and right.
        return joined([self.words, translate("Focus", "slider"), self.option.value_words()], ", ")

    def refresh(self) -> None:
        look, steps, value = look_of(self), self._steps, self.option.value()
        self.setAccessibleName(look.shown(self.words))
        with QSignalBlocker(self):
            self.setRange(min(steps[0], value), max(steps[-1], value))
            self.setValue(value)
        # A reader says the bare number by itself, which is not enough for "Off" or "1.5 seconds".
        words = look.shown(self.option.value_words())
        if self.accessibleDescription() != (words := "" if str(value) in words else words):
            self.setAccessibleDescription(words)
        self.update()

    def choose(self, row: int) -> None:
        self.setFocus()
        steps = self._steps
        self.option.choose(steps[row - 1 if row else self.row % len(steps)])

    def navigate(self, action: Action, digit: int = 0) -> bool:
        last = len(self._steps)
        if action in (Action.LEFT, Action.RIGHT):
            self.choose(max(1, min(self.row + step_of(action, self), last)))
        elif action in (Action.FIRST, Action.LAST):
            self.choose(1 if action is Action.FIRST else last)
        else:
            return False
        return True

    def row_at(self, point: QPoint) -> int:
        rows = range(1, len(self._steps) + 1)
        return min(rows, key=lambda row: abs(self.middle_of(row).x() - point.x()))

    def drag_to(self, point: QPoint | None) -> None:
        self._dragged_to = None if point is None else self.row_at(point)
        self.update()

    def _set_by_a_tool(self, value: int) -> None:
        """A screen reader moves it by one, which is to mean one step."""
        steps, before = self._steps, self.option.value()
        rows = [row for row, step in enumerate(steps, 1) if (step - before) * (value - before) > 0]
        row = min(rows, key=lambda row: abs(steps[row - 1] - value), default=self.row)
        request(self, Action.CHOOSE, Place(self, row))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.drag_to(event.position().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        row = self._dragged_to
        self.drag_to(None)
        if row:
            request(self, Action.CHOOSE, Place(self, row))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # It scrolls the page.

    def _words_height(self, width: int) -> int:
        """Room for the value beside the name, or else under it, whatever the value is."""
        look = look_of(self)
        font, room = look.font(_TEXT, bold=False), width - 2 * look.px(RING + 4)
        name = text_height(font, look.shown(self.words), room - self._value_width(room))
        return name if self._value_width(room) else name + look.px(_TEXT * 1.4)

    def _value_width(self, room: float) -> int:
        """0 where it has a line of its own."""
        look = look_of(self)
        titles = (look.shown(choice.title) for choice in self.option.choices())
        width = max(text_size(look.font(_TEXT), title).width() for title in titles) + look.px(8)
        return round(width) if width < room * 0.36 else 0

    def heightForWidth(self, width: int) -> int:
        return self._words_height(width) + look_of(self).px(_KNOB + 2 * RING + 8)

    def middle_of(self, row: int) -> QPointF:
        look = look_of(self)
        margin, share = look.px(RING + 4 + _KNOB / 2), (row - 1) / max(1, len(self._steps) - 1)
        share = 1 - share if self.isRightToLeft() else share
        across = margin + share * (self.width() - 2 * margin)
        return QPointF(across, self.height() - look.px(RING + 2 + _KNOB / 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, choices = look_of(self), self.option.choices()
        theme, row = look.theme, self._dragged_to or self.row
        value = choices[row - 1].title if self._dragged_to else self.option.value_words()
        box, knob = inset(self.rect(), look.px(RING + 4), look.px(RING)), self.middle_of(row)
        box.setHeight(self.height() - look.px(_KNOB + 2 * RING + 8))
        beside, line = self._value_width(box.width()), look.px(_TEXT * 1.4)
        name = box.adjusted(*((beside, 0, 0) if self.isRightToLeft() else (0, 0, -beside)), 0)
        if not beside:
            name.setBottom(box.bottom() - line)
            box.setTop(name.bottom())
        with smooth_painter(self) as painter:
            font = look.font(_TEXT, bold=False)
            draw_text(painter, name, look.shown(self.words), font, theme.text, START)
            side = _END if beside else START
            draw_text(painter, box, look.shown(value), look.font(_TEXT), theme.text, side)
            half = QPointF(0, look.px(4))
            whole = QRectF(self.middle_of(1) - half, self.middle_of(len(choices)) + half)
            draw_panel(painter, whole.normalized(), half.y(), theme.panel, theme.line, look.px(1.5))
            done = QRectF(self.middle_of(1) - half, knob + half).normalized()
            draw_panel(painter, done, half.y(), theme.text)
            disc = around(knob, QSizeF(1, 1) * look.px(_KNOB))
            fill = theme.accent if self.hasFocus() else theme.panel
            draw_panel(painter, disc, disc.width() / 2, fill, theme.text, look.px(2.5))
            if self.hasFocus():
                draw_ring(painter, disc, disc.width() / 2, look)
