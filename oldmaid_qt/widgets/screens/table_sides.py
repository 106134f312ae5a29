"""The pictures beside the cards: who gives, who takes, you, and the card that you last lost."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine import Drew, PairsLaid, TurnBegan
from oldmaid_qt.models.cards import last_draw, on_stage
from oldmaid_qt.models.players import Part, Seat
from oldmaid_qt.narration.card_names import card_name
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.look import Look
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.cards import ASPECT, draw_face
from oldmaid_qt.widgets.paint.seats import draw_portrait
from oldmaid_qt.widgets.paint.shapes import mirrored, part
from oldmaid_qt.widgets.paint.text import draw_text

translate = QCoreApplication.translate


class Sides:
    def __init__(self, parent: QWidget, scene: Callable[[], Scene]) -> None:
        self._scene = scene
        self.giver = Drawing(parent, lambda: self._name(self._giver()), self._draw_giver)
        self.taker = Drawing(parent, lambda: self._name(self._taker()), self._draw_taker)
        self.you = Drawing(parent, lambda: self._you().summary, self._draw_you)
        self.lost = Drawing(parent, self._lost_words, self._draw_lost)

    def _giver(self) -> Seat | None:
        """Whose cards are in the middle."""
        scene = self._scene()
        match event := on_stage(scene):
            case TurnBegan() | Drew():
                return Seat.of(scene, event.giver)
            case PairsLaid():
                return Seat.of(scene, event.seat)
        return Seat.of(scene, event.dealer) if event else None

    def _taker(self) -> Seat | None:
        event = on_stage(self._scene())
        return Seat.of(self._scene(), event.taker) if isinstance(event, TurnBegan | Drew) else None

    def _you(self) -> Seat:
        return Seat.of(self._scene(), self._scene().view.seat)

    def _lost(self) -> Drew | None:
        return last_draw(self._scene(), giver=self._scene().view.seat)

    @staticmethod
    def _name(seat: Seat | None) -> str:
        return seat.name if seat else ""

    def _lost_words(self) -> str:
        scene, draw = self._scene(), self._lost()
        if draw is None or draw.card is None:
            return ""
        #: Describes a picture of the last card that you lost: "June took your queen of hearts."
        message = translate("Table", "{taker} took {card:your}.")
        return scene.say(message, taker=scene.name(draw.taker), card=card_name(draw.card)).shown

    def _draw_giver(self, painter: QPainter, box: QRectF, look: Look) -> None:
        _draw_beside_fan(painter, box, self._giver(), look, arrow_first=False)

    def _draw_taker(self, painter: QPainter, box: QRectF, look: Look) -> None:
        _draw_beside_fan(painter, box, self._taker(), look, arrow_first=True)

    def _draw_you(self, painter: QPainter, box: QRectF, look: Look) -> None:
        you, ink = self._you(), look.theme.text
        draw_portrait(painter, part(box, 0, 0, 1, 0.62), you, look)
        name = you.safe_text if you.part is Part.SAFE else you.name
        draw_text(painter, part(box, 0, 0.62, 1, 0.22), name, look.font(20), ink)
        draw_text(
            painter, part(box, 0, 0.83, 1, 0.17), you.pairs_text, look.font(15, bold=False), ink
        )

    def _draw_lost(self, painter: QPainter, box: QRectF, look: Look) -> None:
        scene, draw = self._scene(), self._lost()
        if draw is None or draw.card is None:
            return
        height = box.height() * 0.66
        card = QRectF(box.center().x() - height / ASPECT * 0.7, box.y(), height / ASPECT, height)
        draw_face(painter, card, draw.card, look)
        animal = f"cast/{scene.players[draw.taker].animal}"
        draw_art(painter, part(card, 0.78, 0.5, 0.72, 0.52), animal, dim=look.theme.spotlight)
        #: Under a small picture of the last card that you lost: "June took it".
        words = scene.say(translate("Table", "{taker} took it"), taker=scene.name(draw.taker)).shown
        draw_text(
            painter, part(box, 0, 0.69, 1, 0.31), words, look.font(14, bold=False), look.theme.text
        )


def _draw_beside_fan(
    painter: QPainter, box: QRectF, seat: Seat | None, look: Look, *, arrow_first: bool
) -> None:
    if seat is None:
        return
    theme = look.theme
    face = mirrored(part(box, 0.2 if arrow_first else 0, 0, 0.8, 0.74), box, painter)
    draw_art(painter, face, f"cast/{seat.player.animal}", mood=seat.mood, dim=theme.spotlight)
    name = QRectF(face.x(), face.bottom(), face.width(), box.height() * 0.24)
    draw_text(painter, name, seat.name, look.font(18), theme.text)
    arrow = mirrored(part(box, -0.04 if arrow_first else 0.82, 0.2, 0.22, 0.4), box, painter)
    draw_art(painter, arrow, "icons/turn", color=theme.text if theme.spotlight else theme.accent)
