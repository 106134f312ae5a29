"""A picture in a circle, which needs no reading."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from oldmaid_qt.drawing.boxes import inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel, mirrored, smooth_painter
from oldmaid_qt.widgets.paint.text import draw_text, text_size

_WIDE = 1.8
_LABEL, _LARGEST_LABELLED = 36, 60
_UNDER = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class RoundButton(Button):
    """A reader and the voice always have its name.

    If it `is_labelled`, that is shown too: under the circle, or inside a button that is wide.
    """

    is_labelled = False

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self).tight()
        theme, body = look.theme, inset(self.rect(), look.px(RING))
        is_wide = self.is_labelled and self.width() > _WIDE * self.height()
        is_bright = self.primary or (theme.spotlight and has_keys(self))
        fill, ink = (
            (theme.accent, theme.on_accent) if is_bright else (theme.caption, theme.on_caption)
        )
        with smooth_painter(self) as painter:
            body = body if is_wide else self._circle(painter, body, look)
            face = inset(body, look.px(2)) if self.isDown() else body
            edge = look.px(4 if self.underMouse() else 2.5)
            draw_panel(painter, face, face.height() / 2, fill, ink, edge)
            if has_keys(self):
                draw_ring(painter, body, body.height() / 2, look)
            if is_wide:
                self._draw_beside(
                    painter, inset(face, face.height() * 0.3, face.height() * 0.12), ink, look
                )
            else:
                margin = 0.22 if str(self.picture).startswith("icons/") else 0.13
                self._draw_picture(painter, inset(face, face.height() * margin), ink, look)

    def _circle(self, painter: QPainter, box: QRectF, look: Look) -> QRectF:
        """Draws any label, and returns the place that is left for the circle."""
        label, side = look.px(_LABEL) * self.is_labelled, min(box.width(), box.height())
        side = min(box.height() - label, look.px(_LARGEST_LABELLED)) if label else side
        top = box.center().y() - (side + label) / 2
        if label:
            words = QRectF(0, top + side + look.px(RING), self.width(), label)
            font = look.font(14, bold=False)
            draw_text(painter, words, look.shown(self.words), font, look.theme.text, _UNDER)
        return QRectF(box.center().x() - side / 2, top, side, side)

    def _draw_beside(self, painter: QPainter, box: QRectF, ink: str, look: Look) -> None:
        words, font, side = (
            look.shown(self.words),
            look.font(min(26, box.height() * 0.4 / look.text_unit)),
            box.height() * 0.7,
        )
        gap = side * 0.25
        width = min(box.width() - side - gap, text_size(font, words).width() + 2)
        left = box.center().x() - (side + gap + width) / 2
        picture = QRectF(left, box.y(), side, box.height())
        self._draw_picture(painter, mirrored(picture, box, painter), ink, look)
        beside = QRectF(left + side + gap, box.y(), width, box.height())
        if " " not in words:  # One word shrinks, and does not break at its hyphen.
            beside = inset(beside, 0, max(0, box.height() - font.pixelSize() * 1.45) / 2)
        draw_text(painter, mirrored(beside, box, painter), words, font, ink)
