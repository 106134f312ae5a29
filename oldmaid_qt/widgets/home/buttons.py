"""What can be pressed at Home: the people, the games, and the small pictures of choices."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import around, inset
from oldmaid_qt.drawing.figures import HEIGHT, RAISED, RESTING, Figure
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.drawing.marks import badge, tag
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.people.players import Person
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.focus import has_keys
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.marks import draw, draw_ring
from oldmaid_qt.widgets.paint.shapes import RING, draw_panel, smooth_painter

TAG = 28


def _bright(look: Look) -> Look:
    """Dark on cream, as the sentence is, to stand out from the table."""
    theme = look.theme
    if not look.is_decorated:
        return look
    ink = theme.on_caption
    return look._replace(theme=theme._replace(panel=theme.caption, text=ink, line=ink))


class Tile(Button):
    """A game. One that is unfinished has a mark."""

    is_unfinished = False

    @property
    def look(self) -> Look:
        parent = self.parentWidget()
        assert parent is not None
        return _bright(look_of(parent))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.is_unfinished and self.poster:
            look = self.look
            size, box = look.px(44), inset(self.rect(), look.px(RING + 8))
            with smooth_painter(self) as painter:
                mark = QRectF(box.right() - size, box.y(), size, size)
                draw(painter, badge(mark, "icons/play", look), look)


class Standing(Button):
    """It stands in the place over its name. In large print it is a plain row."""

    tag: Phrase | None = None  # If its words are too long for that.

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        if look.large_print:
            super().paintEvent(event)
            return
        box = inset(self.rect(), look.px(RING / 2))
        foot = min(look.px(TAG), box.height() / 4)
        with smooth_painter(self) as painter:
            if self.isChecked() or self.underMouse():
                self._draw_glow(painter, box, look)
            self.draw(painter, box.adjusted(0, look.px(4), 0, -foot - look.px(4)), look)
            name = QRectF(box.x(), box.bottom() - foot - look.px(4), box.width(), foot)
            draw(painter, [tag(name, look.shown(self.tag or self.words), look, 17)], look)
            if self.isChecked():
                size = min(look.px(36), box.width() / 3)
                mark = QRectF(box.right() - size, box.y(), size, size)
                draw(painter, badge(mark, "icons/check", look), look)
            if has_keys(self):
                draw_ring(painter, inset(self.rect(), look.px(RING)), look.px(16), look)

    def _draw_glow(self, painter: QPainter, box: QRectF, look: Look) -> None:
        theme, glow = look.theme, QColor(THEMES["felt"].accent)
        glow.setAlphaF(0.8 if self.isChecked() else 0.3)
        fill = glow.name(QColor.NameFormat.HexArgb) if look.is_decorated else None
        edge = theme.on_caption if look.is_decorated else theme.text
        draw_panel(painter, box, look.px(18), fill, edge if self.isChecked() else None, look.px(2))

    def draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        size = min(box.width() * 0.7, box.height() * 0.9, look.px(96))
        disc = around(box.center() + QPointF(0, (box.height() - size) / 4), QSizeF(size, size))
        theme = look.theme
        draw_panel(painter, disc, size / 2, theme.caption, theme.on_caption, look.px(2.5))
        draw_art(painter, inset(disc, size * 0.27), str(self.picture), color=theme.on_caption)


class PersonButton(Standing):
    """A whole animal where there is room for one, and otherwise its head."""

    def __init__(
        self, parent: QWidget, person: Person, words: Phrase, effect: Callable[[], None]
    ) -> None:
        super().__init__(parent, None, words, effect)
        self.shows_way = False
        self.show_person(person)

    def show_person(self, person: Person) -> None:
        self.person, self.picture = person, person.face

    def draw(self, painter: QPainter, box: QRectF, look: Look) -> None:
        person, plays = self.person, self.isChecked() or not self.isCheckable()
        dim, mood = look.theme.spotlight and not has_keys(self), "happy" if plays else "calm"
        size = min(look.px(38), box.width() * 0.3)
        if box.height() > box.width() * 1.05:
            scale = min(box.width() / 132, box.height() / HEIGHT)
            corner = QPointF(box.center().x() - 50 * scale, box.bottom() - HEIGHT * scale)
            figure = Figure(person, corner, scale, dim)
            draw(painter, figure.whole(mood, RAISED if plays else RESTING), look)
            box = figure.box(-10, 0, 120, HEIGHT)
        else:
            draw_art(painter, box, str(self.picture), mood=mood, dim=dim)
        disc = QRectF(box.x(), box.bottom() - size, size, size)
        if self.shows_way:
            draw_art(painter, disc, f"ways/{person.way}", dim=dim)
        disc.moveRight(box.right())
        if person.on_phone:
            draw_art(painter, disc, "ways/phone", dim=dim)
        elif not self.isCheckable():
            draw(painter, badge(disc, "icons/again", look), look)


class Swatch(Button):
    """A small picture of the place, a friend or the deck. In large print it has its words."""

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self)
        if look.large_print:
            super().paintEvent(event)
            return
        theme, box, radius = look.theme, inset(self.rect(), look.px(RING)), look.px(14)
        with smooth_painter(self) as painter:
            draw_panel(painter, box, radius, theme.caption)
            self._draw_picture(painter, inset(box, look.px(3)), theme.on_caption, look)
            edge = look.px(4 if self.underMouse() else 2)
            draw_panel(painter, box, radius, None, theme.on_caption, edge)
            size = box.height() * 0.4
            mark = QRectF(box.right() - size * 0.8, box.bottom() - size * 0.8, size, size)
            if has_keys(self):
                draw_ring(painter, box, radius, look)
            draw(painter, badge(mark, "icons/again", look), look)


def draw_glimpse(place: str, painter: QPainter, box: QRectF, look: Look) -> None:
    """The top left quarter says most about a place."""
    shape, height = QPainterPath(), box.height() * 2.25
    shape.addRoundedRect(box, box.height() / 5, box.height() / 5)
    painter.save()
    painter.setClipPath(shape)
    whole = QRectF(box.x(), box.y(), height * 16 / 9, height)
    draw_art(painter, whole, f"places/{place}", dim=look.theme.spotlight)
    painter.restore()


def draw_old_maid(painter: QPainter, box: QRectF, look: Look) -> None:
    draw_art(painter, box, "faces/old-maid-visit", dim=look.theme.spotlight)
