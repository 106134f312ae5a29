"""The parts of the table, which a game and an example share, kept in step with a view."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from oldmaid_qt.drawing.flights import Flight
from oldmaid_qt.drawing.moves import Moves, Snapshot
from oldmaid_qt.drawing.plan import Plan
from oldmaid_qt.drawing.poses import Poses
from oldmaid_qt.models.cards import CardsModel, HandModel
from oldmaid_qt.narration.toys import Toy
from oldmaid_qt.view.layout import Area, lay_out_table
from oldmaid_qt.view.seats import PLAYERS, YOU
from oldmaid_qt.view.table import TableView
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.kept import make_room_for
from oldmaid_qt.widgets.table.bar import Bar
from oldmaid_qt.widgets.table.cards import CardRow
from oldmaid_qt.widgets.table.foreground import Foreground
from oldmaid_qt.widgets.table.friends import FriendsView
from oldmaid_qt.widgets.table.open_hands import OpenHand
from oldmaid_qt.widgets.table.sides import Sides
from oldmaid_qt.widgets.table.toys import Toys


class Tableau:
    def __init__(self, screen: Screen, bar: Bar, view: TableView) -> None:
        sheet = screen.sheet
        self._sheet, self._bar, self.view = sheet, bar, view
        self.friends, self.you = FriendsView(sheet, PLAYERS), FriendsView(sheet, YOU)
        self.toys = Toys(sheet, view.toys)
        self.fan = CardRow(sheet, CardsModel(), view.middle)
        self.hand = CardRow(sheet, HandModel(), view.hand)
        self.rows = {Area.MIDDLE: self.fan, Area.HAND: self.hand}
        self.hand.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A tap leaves the keyboard where it is.
        self.open_hands = [
            OpenHand(sheet, row, view.seats[n]) for n, row in enumerate(view.open_hands)
        ]
        self.sides = Sides(sheet, lambda: self.view)
        self.foreground = Foreground(screen)
        self._looked_at: int | None = None
        self.plan: Plan | None = None  # Once the view has been laid out.
        self.let_go: tuple[int, QRectF] | None = None  # A card pulled from the fan, and where.
        self.hand.delegate.shows_ring = not view.is_little
        self.before = Snapshot(view.scene, [], [])
        screen.flight_layer.awaited.connect(self._hold_back)
        self.show(view)

    @property
    def awaited(self) -> CardRow | None:
        """The cards of which the game is waiting for one."""
        return next((cards for cards in (self.fan, self.hand) if cards.shown.is_awaited), None)

    def show(self, view: TableView) -> None:
        """Fills the models. The screen must then be refreshed."""
        scene, let_go, self.let_go = self.view.scene, self.let_go, None
        if self.plan:
            self.before = Snapshot.of(self.plan, self.foreground.paw, let_go)
        self.view, self.plan = view, None
        if view.scene.view is not scene.view:
            self._looked_at = None
        # A card that is only on show in the middle must not look like the one to press.
        self.fan.delegate.shows_ring = self.hand.delegate.shows_ring and view.middle.is_awaited
        self.fan.grow_behind_news(len(view.middle.slots))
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
            for place, seat in enumerate(seats):
                if seat.number in newly_safe:
                    friends.hop_up(place)

    def arrange(self, column: Column) -> None:
        lists = {Area.FRIENDS: self.friends, Area.YOU: self.you}
        parts: dict[Area | int | Toy, QWidget] = dict(enumerate(self.open_hands))
        for some in (lists, self.rows, self.sides.by_area, self.toys.buttons):
            parts.update(some.items())
        plan = self.plan = self._bar.arrange(column, self.view, lay_out_table, parts)
        layout, rows = plan.layout, self.rows
        for area, tiles in layout.tiles.items():
            (rows[area] if area in rows else lists[area]).fit(tiles)
        lying_open = [seat for seat in layout.boxes if isinstance(seat, int)]
        for seat in lying_open:
            box = layout.boxes[seat]
            self.open_hands[seat].fit(
                box.width, box.height, has_face=Area.FRIENDS not in layout.boxes
            )

    def pose(self) -> None:
        """Arms, faces and the helping hand follow the cards, once those are in their places."""
        make_room_for(self._sheet)
        self.fan.raise_()
        if self.plan:
            poses = Poses(self.plan, self.view, self._looked_at)
            self.foreground.start_over(poses)
            self._show(poses)
        self._sheet.update()

    def flights(self) -> list[Flight]:
        """It also sets any reaching paw on its way."""
        if not (self.plan and (poses := self.foreground.poses)):
            return []
        moves = Moves(self.before, self.plan)
        self.foreground.lead_paw(moves.way_of(poses.reaching))
        return moves.flights()

    def show_ring(self) -> None:
        """Keys or a switch are in use. Until then, a small child's cards have no ring."""
        for cards in (self.fan, self.hand):
            cards.delegate.shows_ring = True
            cards.viewport().update()

    def look_at(self, place: int) -> None:
        self._looked_at = place
        self.show_faces()

    def tempt(self, card: QRectF) -> None:
        front = self.foreground
        if front.poses and front.paw is not None:
            front.lead_paw(front.poses.tempted(front.paw, card))

    def show_faces(self) -> None:
        if self.plan:
            self._show(Poses(self.plan, self.view, self._looked_at))

    def _show(self, poses: Poses) -> None:
        for friends in (self.friends, self.you):
            friends.show_poses(poses.by_seat)
        self.sides.show_poses(poses.by_seat)
        self.foreground.show_faces(poses)

    def _hold_back(self, place: tuple[Area, int], in_flight: bool) -> None:
        self.rows[place[0]].hold_back(place[1], in_flight)
