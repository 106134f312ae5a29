"""The parts of the table, which a game and an example share, kept in step with a view."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtWidgets import QWidget

from oldmaid_qt.models.cards import CardsModel, HandModel
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.narration.toys import Toy
from oldmaid_qt.view.layout import Area, lay_out_table
from oldmaid_qt.view.seats import PLAYERS, YOU, actor, holds_out
from oldmaid_qt.view.table import TableView
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.figures import HEIGHT, Figure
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
from oldmaid_qt.widgets.table.toys import Toys

_AHEAD = 40  # In the lengths of the art.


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
        self.toys = Toys(sheet, view.toys)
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
        self.let_go: tuple[int, QRectF] | None = None  # A card pulled from the fan, and where.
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
        middle, let_go, self.let_go = self.fan.placed, self.let_go, None
        if let_go and let_go[0] < len(middle):
            middle[let_go[0]] = middle[let_go[0]][0], let_go[1]
        self.before, self.view = Snapshot(scene, self.hand.placed, middle, paw), view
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
            friends.called = view.called
            for place, seat in enumerate(seats):
                if seat.number in newly_safe:
                    friends.hop_up(place)

    def arrange(self, column: Column) -> None:
        lists = {Area.FRIENDS: self.friends, Area.YOU: self.you}
        rows = {Area.MIDDLE: self.fan, Area.HAND: self.hand}
        parts: dict[Area | int | Toy, QWidget] = dict(enumerate(self.open_hands))
        for some in (lists, rows, self.sides.by_area, self.toys.buttons):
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
        row = self.friends.row_of(taker) if arm else None
        front.reach(
            arm, None if row is None else lambda p, f: self.friends.draw_standing(p, row, f)
        )
        self.friends.up = taker if arm else None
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
        self.show_faces()

    def tempt(self, card: QRectF) -> None:
        """The paw that is to take one of the child's cards follows the one in their fingers."""
        arm = self.foreground.reaching
        if arm and self.view.scene.step is Step.OFFERING and look_of(self._sheet).motion:
            over = poses.hovering(arm.figure, poses.grip(card))
            over.setY(max(over.y(), arm.figure.at(0, HEIGHT).y()))
            self.foreground.lead_paw([(0, arm.paw), (poses.GRAB_MS, over)], is_brisk=True)

    def _toward(self) -> str:
        """Which way the giver looks to see the card that is pointed at."""
        giver = self.figure(holds_out(self.view.scene))
        if giver is None or self._looked_at is None:
            return "down"
        across = (self.fan.card_rect(self._looked_at).center() - giver.at(50, 0)).x() / giver.scale
        return "down" if abs(across) < _AHEAD else "left" if across < 0 else "right"

    def show_faces(self) -> None:
        faces, speakers = self.view.faces(self._looked_at, self._toward()), self.view.speakers
        for friends in (self.friends, self.you):
            friends.show_moods(faces)
        self.sides.show_moods(faces)
        self.foreground.repaint_reacher()
        is_a_bubble = speakers and look_of(self._sheet).is_decorated
        figure = (
            self.figure(speakers[0]) if is_a_bubble and speakers[0] != self.friends.up else None
        )
        self.foreground.show_tail(
            figure and poses.tail(QRectF(self._bar.caption.geometry()), figure)
        )
