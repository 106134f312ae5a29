"""Dragging one card onto another. Two taps always do the same."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.gestures import SCROLLS_AFTER
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.cards import draw_slot
from oldmaid_qt.widgets.paint.shapes import around
from oldmaid_qt.widgets.table.cards import CardRow
from oldmaid_qt.widgets.table.tableau import Tableau


class Dragging(QObject):
    """It watches the mouse itself. Fingers come by way of the screen."""

    def __init__(self, screen: Screen, table: Tableau) -> None:
        super().__init__(screen)
        self._screen, self._table, self._foreground = screen, table, table.foreground
        self._pressed: tuple[Place, QPoint] | None = None
        self._is_carrying = False
        for view in (table.hand, table.fan):
            view.viewport().installEventFilter(self)

    def carry(self, place: Place, to: QPoint | None) -> bool:
        view, row, look = place.control, place.row, self._screen.look
        is_wanted = self._table.view.scene.step in (Step.PAIRING, Step.FINDING)
        if not (isinstance(view, CardRow) and row < view.count):
            self._foreground.carry(None)
            return False
        slot = view.cards.rows[row]
        carries = to is not None and is_wanted and bool(slot.faces)
        view.hold_back(row, carries)
        if to is None or not carries:
            self._foreground.carry(None)
            return False
        size = self._table.hand.card_rect(0).size()
        picture = self._screen.flight_layer.picture(
            size, lambda painter, box: draw_slot(painter, box, slot, look)
        )
        self._foreground.carry((picture, around(QPointF(to), size)))
        return True

    def drop(self, place: Place, at: QPoint) -> None:
        """A card that is dropped on no other goes back, and nothing is chosen."""
        hand, fan = self._table.hand, self._table.fan
        self.carry(place, None)
        row = next((row for row in range(hand.count) if hand.row_rect(row).contains(at)), None)
        ask, step = self._screen.requested.emit, self._table.view.scene.step
        if step is Step.PAIRING and row not in (None, place.row):
            ask(Action.JOIN_CARDS, (place.row, row))
        elif step is Step.FINDING and place.control is fan and row is not None:
            ask(Action.TOUCH_OWN_CARD, row)
        elif step is Step.FINDING and place.control is hand and fan.geometry().contains(at):
            ask(Action.TOUCH_OWN_CARD, place.row)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        view = watched.parent()
        if not (isinstance(event, QMouseEvent) and isinstance(view, CardRow)):
            return False
        inside = event.position().toPoint()
        point = view.viewport().mapTo(self._screen.sheet, inside)
        if event.type() is QEvent.Type.MouseButtonPress:
            row = view.indexAt(inside).row()
            is_a_card = row >= 0 and event.button() is Qt.MouseButton.LeftButton
            self._pressed = (Place(view, row), point) if is_a_card else None
        elif self._pressed and event.type() is QEvent.Type.MouseMove:
            if self._is_carrying or (point - self._pressed[1]).manhattanLength() > SCROLLS_AFTER:
                self._is_carrying = self.carry(self._pressed[0], point)
            return self._is_carrying
        elif self._pressed and event.type() is QEvent.Type.MouseButtonRelease:
            (place, _), self._pressed = self._pressed, None
            was_carrying, self._is_carrying = self._is_carrying, False
            if was_carrying:  # Let go over its own place, it is a click, which Qt then sees.
                self.drop(place, point)
        return False
