"""The pictures beside the cards: who gives, who takes, you, and the card that you last lost."""

from __future__ import annotations

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine import Drew, PairsLaid, TurnBegan
from oldmaid_qt.language.phrases import NOTHING, Phrase, live, translate
from oldmaid_qt.models.cards import on_stage
from oldmaid_qt.models.players import Part, Seat
from oldmaid_qt.narration.answers import taken_from_you
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.people.players import Person
from oldmaid_qt.widgets.controls.labels import Drawing
from oldmaid_qt.widgets.paint.art import draw_art
from oldmaid_qt.widgets.paint.cards import ASPECT, draw_face
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.seats import draw_portrait
from oldmaid_qt.widgets.paint.shapes import mirrored, part
from oldmaid_qt.widgets.paint.text import draw_name, draw_text

_WIDE = 1.6
#: Under a small picture of each card that you have lost since your last turn.
_TAKEN = translate("Table", "Taken from you")


class Sides:
    def __init__(self, parent: QWidget, scene: Callable[[], Scene]) -> None:
        self._scene = scene
        self.giver = Drawing(parent, live(lambda: self._name(self._giver())), self._draw_giver)
        self.taker = Drawing(parent, live(lambda: self._name(self._taker())), self._draw_taker)
        self.you = Drawing(parent, live(lambda: self._you().words), self._draw_you)
        self.lost = Drawing(parent, live(self._lost_words), self._draw_lost)
        self.nobodys_hand = Drawing(parent, NOTHING, self._draw_nobodys_hand)
        self._looked_at = 0

    def face_the_fan(self, from_right: bool) -> None:
        way = Qt.LayoutDirection.RightToLeft if from_right else Qt.LayoutDirection.LeftToRight
        for side in (self.giver, self.taker):
            side.setLayoutDirection(way)

    def look_at(self, place: int) -> None:
        """With Funny Faces, the giver's face follows the card that is pointed at."""
        self._looked_at = place
        self.giver.update()

    def showing(self, seat: int) -> list[Drawing]:
        """Those of the two pictures beside the fan that are of this player."""
        sides = ((self.giver, self._giver()), (self.taker, self._taker()))
        return [side for side, shown in sides if shown and shown.number == seat]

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

    def _lost_words(self) -> Phrase:
        scene = self._scene()
        return _TAKEN if scene.is_secret and scene.lost_cards else taken_from_you(scene)

    @staticmethod
    def _name(seat: Seat | None) -> Phrase:
        return seat.name if seat else NOTHING

    def _draw_giver(self, painter: QPainter, box: QRectF, look: Look) -> None:
        giver, giggles = self._giver(), self._scene().giggles
        if giver and giggles is not None:
            giver = giver._replace(mood="giggle" if self._looked_at in giggles else "straight")
        _draw_beside_fan(painter, box, giver, look, arrow_first=False)

    def _draw_taker(self, painter: QPainter, box: QRectF, look: Look) -> None:
        _draw_beside_fan(painter, box, self._taker(), look, arrow_first=True)

    def _draw_you(self, painter: QPainter, box: QRectF, look: Look) -> None:
        you, ink = self._you(), look.theme.text
        draw_portrait(painter, part(box, 0, 0, 1, 0.62), you, look)
        name = look.shown(you.safe_words if you.part is Part.SAFE else you.name)
        draw_name(painter, part(box, 0, 0.62, 1, 0.22), name, look.font(20), ink)
        pairs = look.shown(you.pairs_words)
        draw_text(painter, part(box, 0, 0.83, 1, 0.17), pairs, look.font(15, bold=False), ink)

    def _draw_nobodys_hand(self, painter: QPainter, box: QRectF, look: Look) -> None:
        """In place of a hand, whoever is taking, with a picture of how they do it."""
        if (taker := self._taker()) is None:
            return
        side, dim = box.height() * 0.9, look.theme.spotlight
        face = QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)
        draw_art(painter, face, f"cast/{taker.player.animal}", mood=taker.mood, dim=dim)
        if isinstance(taker.player, Person) and taker.player.way != "read":
            draw_art(painter, part(face, 0.85, 0.5, 0.5, 0.5), f"ways/{taker.player.way}", dim=dim)

    def _draw_lost(self, painter: QPainter, box: QRectF, look: Look) -> None:
        scene = self._scene()
        lost = scene.lost_cards
        if not lost:
            return
        step = box.width() / len(lost)
        height = min(box.height() * 0.66, step * ASPECT * 0.72)
        for place, (taker, face) in enumerate(lost):
            left = box.x() + (place + 0.5) * step - height / ASPECT * 0.7
            card = QRectF(left, box.y() + box.height() * 0.66 - height, height / ASPECT, height)
            draw_face(painter, card, face, look)
            animal = f"cast/{scene.players[taker].animal}"
            draw_art(painter, part(card, 0.74, 0.5, 0.68, 0.52), animal, dim=look.theme.spotlight)
        words = look.shown(_TAKEN)
        draw_text(
            painter, part(box, 0, 0.68, 1, 0.32), words, look.font(14, bold=False), look.theme.text
        )


def _draw_beside_fan(
    painter: QPainter, box: QRectF, seat: Seat | None, look: Look, *, arrow_first: bool
) -> None:
    if seat is None:
        return
    theme = look.theme
    if box.width() > _WIDE * box.height():  # The name has more room beside the face.
        pieces = [(0, 0, 0.46, 1), (0.47, 0.04, 0.53, 0.52), (0.47, 0.56, 0.53, 0.4)]
    else:
        pieces = [(0, 0, 0.8, 0.7), (0, 0.7, 0.8, 0.3), (0.82, 0.2, 0.22, 0.4)]
    face, name, arrow = (
        mirrored(part(box, 1 - x - width if arrow_first else x, y, width, height), box, painter)
        for x, y, width, height in pieces
    )
    draw_art(painter, face, f"cast/{seat.player.animal}", mood=seat.mood, dim=theme.spotlight)
    font = look.exact_font(min(18 * look.text_unit, 0.4 * name.width()))
    draw_name(painter, name, look.shown(seat.name), font, theme.text)
    draw_art(painter, arrow, "icons/turn", color=theme.text if theme.spotlight else theme.accent)
