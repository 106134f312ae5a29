"""A picture on its card, which is dragged into place, and the buttons that do the same."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.framing import FACE, Framing
from oldmaid_qt.decks.making.crops import ground_of
from oldmaid_qt.decks.making.errors import DeckError
from oldmaid_qt.decks.own import OwnCard
from oldmaid_qt.drawing.boxes import around, inset
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import Phrase, fill, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.controls.round_button import RoundButton
from oldmaid_qt.widgets.paint.shapes import draw_panel

_STEP, _ZOOM, _NOTCH = 0.1, 1.2, 120
_REST_MS = 150
_VEIL = 185  # Of 255, over what is not on the card.
#: What a screen reader calls the picture that is being named. A finger can move it.
_PICTURE = translate("OwnDeck", "The picture on its card")
#: Said after a picture is moved on its card.
_MOVED = translate("OwnDeck", "Moved.")
#: Said when a picture cannot be moved or zoomed any more.
_NO_FURTHER = translate("OwnDeck", "It goes no further.")
#: Said after a picture is turned on its card.
_TURNED = translate("OwnDeck", "Turned.")
#: Said after a picture is zoomed. At 100% it just fills its card.
_ZOOMED = translate("OwnDeck", "Zoom {number}%.")
#: Said after a picture is zoomed out.
_WHOLE = translate("OwnDeck", "The whole picture shows.")


class Framer(Control, Drawing):
    """`keep` gets each new framing, and `say` what a button did."""

    repeats = True

    def __init__(
        self,
        parent: QWidget,
        card: OwnCard,
        keep: Callable[[Framing], None],
        say: Callable[[Phrase], None],
    ) -> None:
        Drawing.__init__(self, parent, _PICTURE, self._draw_card)
        self._keep, self._say = keep, say
        self._image, self._ground = QImage.fromData(card.original), QColor("white")
        with suppress(DeckError):  # A deck's file may have been damaged.
            self._ground = QColor(*ground_of(card.original))
        self._pixels = max(1, self._image.width()), max(1, self._image.height())
        self.framing = self._kept = card.framing.within(self._pixels)
        self._card = QRectF()
        self._held_at: QPoint | None = None
        self._zoom_rests = QTimer(self, singleShot=True, interval=_REST_MS)
        self._zoom_rests.timeout.connect(lambda: self._change(self.framing))
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.buttons = self._make_buttons(parent)

    def _make_buttons(self, parent: QWidget) -> list[Button]:
        move = self._move
        tools = (
            #: A button that moves a picture on its card.
            ("move-left", translate("OwnDeck", "Move Left"), partial(move, -1, 0)),
            #: A button that moves a picture on its card.
            ("move-right", translate("OwnDeck", "Move Right"), partial(move, 1, 0)),
            #: A button that moves a picture on its card.
            ("move-up", translate("OwnDeck", "Move Up"), partial(move, 0, -1)),
            #: A button that moves a picture on its card.
            ("move-down", translate("OwnDeck", "Move Down"), partial(move, 0, 1)),
            #: A button, for a picture on its card.
            ("larger", translate("OwnDeck", "Zoom In"), partial(self._zoom, _ZOOM)),
            #: A button, for a picture on its card.
            ("smaller", translate("OwnDeck", "Zoom Out"), partial(self._zoom, 1 / _ZOOM)),
            #: A button that turns a picture by a quarter.
            ("rotate", translate("OwnDeck", "Rotate"), self._turn),
            #: A button that changes between showing the whole picture and filling the card.
            ("fullscreen", translate("OwnDeck", "Fit or Fill"), self._fit_or_fill),
        )
        buttons = [
            RoundButton(parent, f"icons/{icon}", words, effect, repeats=True)
            for icon, words, effect in tools
        ]
        return [*buttons]

    def description(self) -> Phrase:
        return self.words

    def refresh(self) -> None:
        Drawing.refresh(self)

    def choose(self, row: int) -> None:
        """A tap is no drag, and leaves the picture where it is."""

    def drag_to(self, point: QPoint | None) -> None:
        """None ends the drag."""
        if point is None:
            self._change(self.framing)
        elif self._held_at is not None and not self._card.isEmpty():
            way, card = point - self._held_at, self._card
            shares = way.x() / card.width(), way.y() / card.height()
            self.framing = self.framing.moved(self._pixels, *shares)
            self.update()
        self._held_at = point

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.drag_to(event.position().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.drag_to(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_ZOOM ** (event.angleDelta().y() / _NOTCH))

    def zoom_by(self, times: float) -> None:
        """A wheel or a pinch sends too many steps to keep each."""
        self.framing, self._held_at = self.framing.zoomed(self._pixels, times), None
        self.update()
        self._zoom_rests.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._zoom_rests.isActive():
            self._zoom_rests.stop()
            self._change(self.framing)

    def _move(self, right: int, down: int) -> None:
        has_moved = self._change(self.framing.moved(self._pixels, right * _STEP, down * _STEP))
        self._say(_MOVED if has_moved else _NO_FURTHER)

    def _zoom(self, times: float) -> None:
        if not self._change(self.framing.zoomed(self._pixels, times)):
            self._say(_NO_FURTHER)
        elif self.framing.is_whole(self._pixels):
            self._say(_WHOLE)
        else:
            self._say(fill(_ZOOMED, number=round(self.framing.zoom * 100)))

    def _fit_or_fill(self) -> None:
        self._zoom(1 / self.framing.zoom if self.framing.is_whole(self._pixels) else 0)

    def _turn(self) -> None:
        self._change(self.framing.turned(self._pixels))
        self._say(_TURNED)

    def _change(self, framing: Framing) -> bool:
        is_new = any(abs(a - b) > 1e-6 for a, b in zip(framing, self._kept, strict=True))
        self.framing = framing if is_new else self._kept
        if is_new:
            self._kept = framing
            self._keep(framing)
        self.update()
        return is_new

    def _draw_card(self, painter: QPainter, box: QRectF, look: Look) -> None:
        theme, room = look.theme, inset(box, look.px(8)).size()
        size = QSizeF(*FACE).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        card = self._card = around(box.center(), size)
        whole, face, radius = QPainterPath(), QPainterPath(), card.width() * 0.07
        whole.addRoundedRect(box, look.px(10), look.px(10))
        face.addRoundedRect(card, radius, radius)
        painter.fillPath(whole, QColor(theme.panel))
        painter.fillPath(face, self._ground)
        painter.save()
        painter.setClipPath(whole)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setTransform(self._placing(card), True)
        painter.drawImage(QPointF(*self._pixels) / -2, self._image)
        painter.restore()
        veil = QColor(theme.panel)
        veil.setAlpha(_VEIL)
        painter.fillPath(whole.subtracted(face), veil)
        draw_panel(painter, box, look.px(10), None, theme.line, look.px(1.5))
        draw_panel(painter, card, radius, None, theme.text, look.px(3))

    def _placing(self, card: QRectF) -> QTransform:
        """From the middle of the picture."""
        left, top, across, _ = self.framing.window(self._pixels)
        (width, height), scale = self.framing.turned_size(self._pixels), card.width() / across
        place = QTransform.fromTranslate(card.x(), card.y()).scale(scale, scale)
        return place.translate(width / 2 - left, height / 2 - top).rotate(90 * self.framing.turns)
