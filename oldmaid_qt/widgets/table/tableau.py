"""The parts of the table, which a game and an example share, kept in step with a view."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QWidget

from oldmaid_qt.models.cards import CardsModel, HandModel
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.view.layout import Area, lay_out_table
from oldmaid_qt.view.seats import PLAYERS, YOU, actor, holds_out
from oldmaid_qt.view.table import TableView
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.figures import Figure
from oldmaid_qt.widgets.paint.kept import make_room_for
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.shapes import part
from oldmaid_qt.widgets.table import poses
from oldmaid_qt.widgets.table.bar import Bar
from oldmaid_qt.widgets.table.cards import CardRow, Placed
from oldmaid_qt.widgets.table.foreground import Foreground
from oldmaid_qt.widgets.table.friends import FriendsView
from oldmaid_qt.widgets.table.open_hands import OpenHand
from oldmaid_qt.widgets.table.sides import Sides


class Snapshot(NamedTuple):
    """Where things were before the latest change."""

    scene: Scene
    hand: list[Placed]
    middle: list[Placed]
    paw: QPointF | None = None


class Tableau:
    def __init__(self, screen: Screen, bar: Bar, view: TableView) -> None:
        sheet = screen.sheet
        self._sheet, self._bar, self.view = sheet, bar, view
        self.friends, self.you = FriendsView(sheet, PLAYERS), FriendsView(sheet, YOU)
        self.fan = CardRow(sheet, CardsModel(), view.middle)
        self.hand = CardRow(sheet, HandModel(), view.hand)
        self.hand.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard where it is.
        self.open_hands = [
            OpenHand(sheet, row, view.seats[n]) for n, row in enumerate(view.open_hands)
        ]
        self.sides = Sides(sheet, lambda: self.view)
        self.foreground = Foreground(screen)
        self._looked_at: int | None = None
        self._within_reach = False
        self.hand.delegate.shows_ring = not view.is_little
        self.show(view)
        self.before = Snapshot(view.scene, [], [])

    @property
    def awaited(self) -> CardRow | None:
        """The cards of which the game is waiting for one."""
        return next((cards for cards in (self.fan, self.hand) if cards.shown.is_awaited), None)

    def show(self, view: TableView) -> None:
        """Fills the models. The screen must then be refreshed."""
        scene, arm = self.view.scene, self.foreground.reaching
        paw = arm.paw if arm and scene.task else None
        self.before, self.view = Snapshot(scene, self.hand.placed, self.fan.placed, paw), view
        if view.scene.view is not scene.view:
            self._looked_at = None
        # A card that is only on show in the middle must not look like the one to press.
        self.fan.delegate.shows_ring = self.hand.delegate.shows_ring and view.middle.is_awaited
        self.fan.show_row(view.middle, is_held=view.is_held)
        self.hand.show_row(view.hand, is_held=view.is_held)
        for hand, row, seat in zip(self.open_hands, view.open_hands, view.seats, strict=False):
            hand.show_row(row, seat)
        newly_safe = set(view.scene.view.safe) - set(scene.view.safe)
        for friends, seats in (
            (self.friends, view.friends),
            (self.you, [view.you] if view.you else []),
        ):
            friends.seats.set_rows(seats)
            friends.lit, friends.shows_counts = actor(view.scene), not view.is_little
            for place, seat in enumerate(seats):
                if seat.number in newly_safe:
                    friends.hop_up(place)

    def arrange(self, column: Column) -> None:
        lists = {Area.FRIENDS: self.friends, Area.YOU: self.you}
        rows = {Area.MIDDLE: self.fan, Area.HAND: self.hand}
        parts: dict[Area | int, QWidget] = dict(enumerate(self.open_hands))
        for some in (lists, rows, self.sides.by_area):
            parts.update(some.items())
        layout, scene = self._bar.arrange(column, self.view, lay_out_table, parts), self.view.scene
        self._within_reach = layout.within_reach
        for area, tiles in layout.tiles.items():
            (rows[area] if area in rows else lists[area]).fit(tiles)
        lying_open = [seat for seat in layout.boxes if isinstance(seat, int)]
        for seat in lying_open:
            box = layout.boxes[seat]
            self.open_hands[seat].fit(
                box.width, box.height, has_face=Area.FRIENDS not in layout.boxes
            )
        for friends in lists.values():
            friends.without_cards = {holds_out(scene), scene.view.seat, *lying_open}
        self.sides.face_the_middle(from_right=scene.view.rules.takes_from == "right")

    def pose(self) -> None:
        """Arms, faces and the helping hand follow the cards, once those are in their places."""
        front, scene = self.foreground, self.view.scene
        make_room_for(self._sheet)
        front.cover_the_screen()
        self.fan.raise_()
        giver, taker = holds_out(scene), scene.view.turn
        front.holding = poses.holding(self.figure(giver), self.fan)
        arm = poses.reaching(self.figure(taker), scene, self.fan, self.hand)
        front.reach(arm)
        arms = [(giver, held) for held in front.holding] + ([(taker, arm)] if arm else [])
        self.friends.busy_arms = {(seat, busy.side) for seat, busy in arms}
        front.tags = [self.friends.tag(row) for row in range(self.friends.count if arms else 0)]
        cards = self.awaited
        pointed = cards.shown.pointed if cards else None
        card = None if cards is None or pointed is None else cards.card_rect(pointed)
        front.pointer = card and part(card, 0.3, 0.5, 0.75, 0.56)
        self.show_faces()
        self._sheet.update()

    def figure(self, seat: int | None) -> Figure | None:
        """Of someone who sits within reach of the cards."""
        row = self.friends.row_of(seat) if self._within_reach else None
        return None if row is None else self.friends.figure(row)

    def chest(self, seat: int) -> QPointF:
        """Where a player keeps their cards. For one who is not on show, above the middle."""
        places: list[QWidget] = [*self.open_hands[seat : seat + 1], *self.sides.showing(seat)]
        places = [self.hand, self.you] if self.view.scene.is_you(seat) else places
        if place := next((place for place in places if not place.isHidden()), None):
            return QRectF(place.geometry()).center()
        if (row := self.friends.row_of(seat)) is not None and not self.friends.isHidden():
            return self.friends.figure(row).at(50, 115)
        return QPointF(self.fan.geometry().center().x(), self.fan.y())

    def show_ring(self) -> None:
        """Keys or a switch are in use. Until then, a small child's cards have no ring."""
        for cards in (self.fan, self.hand):
            cards.delegate.shows_ring = True
            cards.viewport().update()

    def look_at(self, place: int) -> None:
        self._looked_at = place
        if self.view.scene.giggles is not None:
            self.show_faces()

    def show_faces(self) -> None:
        faces, speakers = self.view.faces(self._looked_at), self.view.speakers
        for friends in (self.friends, self.you):
            friends.show_moods(faces)
        self.sides.show_moods(faces)
        is_a_bubble = speakers and look_of(self._sheet).is_decorated
        figure = self.figure(speakers[0]) if is_a_bubble else None
        self.foreground.show_tail(
            figure and poses.tail(QRectF(self._bar.caption.geometry()), figure)
        )
