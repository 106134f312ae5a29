"""A card follows the mouse or a finger."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.boxes import around
from oldmaid_qt.drawing.cards import loose_card
from oldmaid_qt.drawing.drops import dropped, may_be_carried
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.gestures import SCROLLS_AFTER
from oldmaid_qt.view.layout import Area
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.table.cards import CardRow
from oldmaid_qt.widgets.table.tableau import Tableau

_PULLED = 0.2  # Of a card's height.


class Dragging(QObject):
    """It watches the mouse itself. Fingers come by way of the screen."""

    def __init__(self, screen: Screen, table: Tableau) -> None:
        super().__init__(screen)
        self._screen, self._table, self._foreground = screen, table, table.foreground
        self._pressed: tuple[Place, QPoint] | None = None
        self._is_carrying = False
        self._held: Place | None = None
        self._box, self._level = QRectF(), 0  # Where the card is, and how high it was taken up.
        for view in (table.hand, table.fan):
            view.viewport().installEventFilter(self)

    def carry(self, place: Place, to: QPoint | None) -> bool:
        cards, look = place.control, self._screen.look
        held, self._held = self._held, None
        if held and isinstance(held.control, CardRow):
            held.control.hold_back(held.row, False)
        if to is None or not (isinstance(cards, CardRow) and self._may_move(cards, place.row)):
            self._foreground.carry(None)
            return False
        self._level = self._level if held else to.y()
        row = self._under_the_finger(cards, held.row, to) if held else place.row
        slot, hand = cards.cards.rows[row], self._table.hand
        self._held = Place(cards, row)
        cards.hold_back(row, True)
        size = (hand if slot.faces else cards).card_rect(0).size()
        self._box = around(QPointF(to), size)
        self._foreground.carry(loose_card(self._box, slot, look)._replace(box=self._box))
        self._table.tempt(self._box)
        if cards.shown.action is Action.TAKE and not (held and held.row == row):
            cards.pointed.emit(row)
        return True

    def _area_of(self, cards: QWidget) -> Area:
        return Area.HAND if cards is self._table.hand else Area.MIDDLE

    def _may_move(self, cards: CardRow, row: int) -> bool:
        plan = self._table.plan
        return plan is not None and may_be_carried(plan, self._area_of(cards), row)

    def _under_the_finger(self, cards: CardRow, row: int, point: QPoint) -> int:
        """A finger that slides along the cards held out has not pulled one yet."""
        is_pulled = abs(point.y() - self._level) > _PULLED * cards.card_rect(row).height()
        if is_pulled or cards.cards.rows[row].faces:
            return row
        return next((n for n in range(cards.count) if cards.row_rect(n).contains(point)), row)

    def drop(self, place: Place, at: QPoint) -> None:
        table, held = self._table, self._held
        self.carry(place, None)
        if not (held and table.plan):
            return
        if wish := dropped(table.plan, self._area_of(held.control), held.row, QPointF(at)):
            table.let_go = (held.row, self._box) if wish[0] is Action.TAKE else None
            self._screen.requested.emit(*wish)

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
            if was_carrying and view.indexAt(inside).row() == place.row:
                self.carry(place, None)  # Over its own place it is a click, which Qt then sees.
            elif was_carrying:
                self.drop(place, point)
        return False
