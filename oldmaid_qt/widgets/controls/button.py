"""The one button: a picture and a word. It is also every check box and radio button."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import NOTHING, Phrase, joined, translate
from oldmaid_qt.options.option import on_or_off
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.controls.requests import Place, request
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel, mirrored, smooth_painter
from oldmaid_qt.widgets.paint.text import CENTER, START, draw_text, text_height

Picture = str | Callable[[QPainter, QRectF, Look], None]

_LEAST_HEIGHT = 76
_NARROW, _LARGE_POSTER = 175, 90
_RADIUS = 16


class Button(Control, QPushButton):
    """`words` and `detail` are read again whenever the language or the game changes.

    A `poster` has a large picture above its word. `repeats` lets presses follow each other fast.
    """

    def __init__(
        self,
        parent: QWidget,
        picture: Picture | None,
        words: Phrase,
        effect: Callable[[], object],
        *,
        detail: Phrase = NOTHING,
        primary: bool = False,
        poster: int = 0,
        repeats: bool = False,
    ) -> None:
        QPushButton.__init__(self, parent)
        self.picture, self.words, self.detail = picture, words, detail
        self.primary, self.poster, self.repeats = primary, poster, repeats
        self.mood = "calm"  # Which of its picture's looks.
        self._effect = effect
        self.is_on: Callable[[], bool] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard with the cards.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._ask_to_be_chosen)

    def make_checkable(self, is_on: Callable[[], bool], *, one_of_many: bool = False) -> None:
        self.is_on = is_on
        self.setCheckable(True)
        self.toggled.connect(self._toggled)
        self.setAutoExclusive(one_of_many)  # This gives the role.
        # In a group of its own, or Qt would take unchecked ones out of the Tab order.
        QButtonGroup(self, exclusive=False).addButton(self)

    def refresh(self) -> None:
        look = look_of(self)
        self.setText(look.shown(self.words).replace("&", "&&"))
        if self.accessibleDescription() != look.shown(self.detail):
            self.setAccessibleDescription(look.shown(self.detail))
        if self.is_on:
            self.setChecked(self.is_on())
        self.update()

    def choose(self, row: int) -> None:
        self._effect()

    def description(self) -> Phrase:
        if self.words(look_of(self).language).voice_language:
            return self.words  # Another language's voice says it, and could not say the rest.
        return joined([self.words, self._kind(), self.detail], ", ")

    def _kind(self) -> Phrase:
        if not self.isCheckable():
            #: Said after the name of a button.
            return translate("Focus", "button")
        if not self.autoExclusive():
            return on_or_off(self.isChecked())
        if self.isChecked():
            #: Said after the name of the choice that is in force.
            return translate("Focus", "chosen")
        #: Said after the name of one choice among several.
        return translate("Focus", "not chosen")

    def _ask_to_be_chosen(self) -> None:
        request(self, Action.CHOOSE, Place(self))

    def nextCheckState(self) -> None:
        """The tick follows `is_on`, and not the click."""

    def _toggled(self, checked: bool) -> None:
        """An assistive tool's Toggle moves only the tick, so make it a click."""
        if self.is_on and checked != self.is_on():
            self.setChecked(not checked)
            self._ask_to_be_chosen()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def heightForWidth(self, width: int) -> int:
        look = look_of(self)
        room = self._text_width(width, look)
        height = sum(self._text_heights(room, width, look)) + look.px(12)
        if self._stacked(width, look):
            height += look.px(self.poster or 28)
        elif self.picture:
            height = max(height, look.text_px(self._picture_side(look)) + look.px(8))
        return max(height + 2 * look.px(RING), look.px(64 if look.is_calm else _LEAST_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        theme, body = look.theme, inset(self.rect(), look.px(RING))
        radius = look.px(10 if look.is_calm else _RADIUS)
        filled = has_keys(self) if theme.spotlight else self.primary
        fill, ink = (theme.accent, theme.on_accent) if filled else (theme.panel, theme.text)
        pointed = self.underMouse() or (self.isChecked() and self.autoExclusive())
        edge = ink if pointed else fill if filled and not look.is_calm else theme.line
        with smooth_painter(self) as painter:
            face = inset(body, look.px(2)) if self.isDown() else body
            draw_panel(painter, face, radius, fill, edge, look.px(3 if pointed else 1.5))
            if has_keys(self):
                draw_ring(painter, body, radius, look)
            self._draw_contents(painter, inset(self.rect(), look.px(RING + 6)), ink, look)

    def _draw_contents(self, painter: QPainter, box: QRectF, ink: str, look: Look) -> None:
        room = self._text_width(self.width(), look)
        first, second = self._text_heights(room, self.width(), look)
        if (lacking := self.heightForWidth(self.width()) - self.height()) > 0:
            first = max(first - lacking, min(first, round(box.height() / 2)))  # The words shrink.
        words = QRectF(box.x(), box.center().y() - (first + second) / 2, room, first)
        is_a_row = second or self.isCheckable() or (look.is_calm and self.picture)
        align = START if is_a_row else CENTER
        if self._stacked(self.width(), look):
            above = box.height() - first - second
            above = above if self.poster else min(above, look.px(32))
            top = box.center().y() - (above + first + second) / 2
            if self.poster and second:  # However long each one's detail, a row's pictures match.
                top, above = box.y(), min(above, look.px(self.poster))
            self._draw_picture(painter, QRectF(box.x(), top, box.width(), above), ink, look)
            words.moveTo(box.center().x() - room / 2, top + above)
            align = CENTER
        elif self.picture:
            side = look.text_px(self._picture_side(look))
            place = QRectF(box.x() + look.px(4), box.center().y() - side / 2, side, side)
            self._draw_picture(painter, mirrored(place, box, painter), ink, look)
            words.moveLeft(place.right() + look.px(10))
        else:
            words.translate(look.px(6), 0)
        words = mirrored(words, box, painter)
        draw_text(
            painter,
            words,
            look.shown(self.words),
            self._font(self.width(), look),
            ink,
            align,
        )
        below = QRectF(words.x(), words.bottom(), room, second)
        draw_text(painter, below, look.shown(self.detail), _detail_font(look), ink, align)
        if self.isCheckable():
            side = look.text_px(26 if look.is_calm else 32)
            mark = QRectF(box.right() - side - look.px(4), box.center().y() - side / 2, side, side)
            if self.poster:
                mark.moveTop(box.y())
            self._draw_mark(painter, mirrored(mark, box, painter), ink, look)

    def _draw_picture(self, painter: QPainter, box: QRectF, ink: str, look: Look) -> None:
        if isinstance(self.picture, str):
            dim = look.theme.spotlight and not self.picture.startswith("icons/")
            draw_art(
                painter,
                box,
                self.picture,
                color=ink,
                mood=self.mood,
                dim=dim and not has_keys(self),
            )
        elif self.picture:
            self.picture(painter, box, look)

    def _draw_mark(self, painter: QPainter, box: QRectF, ink: str, look: Look) -> None:
        radius = box.width() / (2 if self.autoExclusive() else 5)
        draw_panel(painter, box, radius, ink if self.isChecked() else None, ink, look.text_px(2.5))
        if self.isChecked():
            filled = look.theme.spotlight and has_keys(self)
            tick = look.theme.accent if filled else look.theme.panel
            draw_art(painter, inset(box, look.text_px(5)), "icons/check", color=tick)

    def _picture_side(self, look: Look) -> int:
        is_an_icon = isinstance(self.picture, str) and self.picture.startswith("icons/")
        return (34 if is_an_icon else 50) - 10 * (look.is_calm or look.large_print)

    def _stacked(self, width: int, look: Look) -> bool:
        narrow = width < look.px(_NARROW) and not self.isCheckable()
        return bool(self.picture) and (bool(self.poster) or narrow)

    def _font(self, width: int, look: Look) -> QFont:
        if not (self.picture or self.isCheckable()):
            return look.font(28)
        if look.is_calm:
            is_small = self._stacked(width, look) and self.poster < _LARGE_POSTER
            return look.font(14 if is_small else 18 if self.poster else 16, bold=self.primary)
        return look.font(24 if self.poster else 15 if self._stacked(width, look) else 20)

    def _text_width(self, width: int, look: Look) -> int:
        room = width - 2 * look.px(RING + 6)
        if self._stacked(width, look):
            return room + look.px(-24 if self.isCheckable() else 6)
        room -= (
            look.text_px(self._picture_side(look)) + look.px(18) if self.picture else look.px(12)
        )
        return room - look.text_px(40) * self.isCheckable()

    def _text_heights(self, room: int, width: int, look: Look) -> tuple[int, int]:
        return (
            text_height(self._font(width, look), look.shown(self.words), room),
            text_height(_detail_font(look), look.shown(self.detail), room),
        )


def _detail_font(look: Look) -> QFont:
    return look.font(13 if look.is_calm else 16, bold=False)
