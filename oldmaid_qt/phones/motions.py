"""What is moving on one page's table, worked out from each view and the one before."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.drawing.arms import PawWay
from oldmaid_qt.drawing.flights import Flight
from oldmaid_qt.drawing.friends import HOP_MS
from oldmaid_qt.drawing.moves import Moves, Snapshot, has_just_missed, is_news
from oldmaid_qt.drawing.party import Ride, confetti
from oldmaid_qt.drawing.plan import Plan
from oldmaid_qt.drawing.poses import Poses
from oldmaid_qt.drawing.rows import SHAKE_MS
from oldmaid_qt.drawing.toys import MOVE_MS, SURPRISE_MS
from oldmaid_qt.narration.toys import Toy
from oldmaid_qt.phones.nodes import Timing
from oldmaid_qt.presenter.state import Played
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.view.layout import Area

T = TypeVar("T")
_LAG_MS = 300  # A page may begin so much later, and must not be cut short.


class Motion(NamedTuple, Generic[T]):
    what: T
    timing: Timing
    began: float

    def is_over(self, now: float) -> bool:
        return now >= self.began + self.timing.ms + _LAG_MS


class Motions:
    """`redraw` is called when a toy comes to rest."""

    def __init__(self, clock: Clock, redraw: Callable[[], None]) -> None:
        self._clock, self._rest = clock, clock.timer(redraw)
        self._count = 0
        self.start_over()

    def start_over(self) -> None:
        self.plan: Plan | None = None
        self.looked_at: int | None = None  # A card in the middle.
        self.let_go: tuple[int, QRectF] | None = None
        self.paw: QPointF | None = None
        self.blinks = self._next_name()
        self.stop()

    def stop(self) -> None:
        self.flights: Motion[list[Flight]] | None = None
        self.way: Motion[PawWay] | None = None
        self.shake: Motion[None] | None = None
        self.ride: Motion[Ride] | None = None
        self.hops: dict[int, Motion[None]] = {}
        self.toys: dict[Toy, Motion[str]] = {}  # With each one's mood.
        self._rest.stop()

    def follow(self, plan: Plan) -> Poses:
        before, view, self.plan = self.plan, plan.view, plan
        if before and before.view.scene.view is not view.scene.view:
            self.looked_at = None
        poses = Poses(plan, view, self.looked_at)
        self._drop_what_is_over()
        if before and (before.whole, before.look) != (plan.whole, plan.look):
            self.flights = self.way = self.paw = None
        if Area.PICTURE in plan.boxes:
            self._follow_the_ending(before, plan)
        else:
            self._follow_the_table(before, plan, poses)
        return poses

    def hop(self, seat: int) -> None:
        self.hops[seat] = self._begin(None, HOP_MS)

    def tempt(self, poses: Poses, card: QRectF) -> None:
        if self.paw is not None and (way := poses.tempted(self.paw, card)):
            self._lead_paw(way)

    def _follow_the_table(self, before: Plan | None, plan: Plan, poses: Poses) -> None:
        scene, played = plan.view.scene, plan.view.played
        was = before.view.scene if before else scene
        if before is None or is_news(scene, was) or scene.hand != was.hand:
            start = (
                Snapshot.of(before, self.paw, self.let_go) if before else Snapshot(scene, [], [])
            )
            moves = Moves(start, plan)
            self._fly(moves.flights())
            self._lead_paw(moves.way_of(poses.reaching))
            self.let_go, self.blinks = None, self._next_name()
        elif has_just_missed(scene, was):
            self.shake = self._begin(None, SHAKE_MS)
        for seat in set(scene.view.safe) - set(was.view.safe):
            self.hop(seat)
        if before and played and played != before.view.played:
            self._play(played)

    def _follow_the_ending(self, before: Plan | None, plan: Plan) -> None:
        is_new, played = before is None or Area.PICTURE not in before.boxes, plan.view.played
        is_touched = before is not None and not is_new and played != before.view.played
        if is_new:
            self.stop()
        if is_new or (is_touched and played and played.mood == "surprise"):
            self._fly(confetti(plan.boxes[Area.PICTURE], plan.look))
        if is_touched and played and not (self.ride and self.ride.what.goes_to_its_end):
            ride = Ride.after(played, plan.view.scene, plan.look)
            self.ride = self._begin(ride, ride.length_ms)

    def _play(self, played: Played) -> None:
        """A surprise stays for its whole time, however fast the touches come."""
        now = self.toys.get(played.toy)
        if not (now and now.what == "surprise"):
            length = SURPRISE_MS if played.mood == "surprise" else MOVE_MS
            self.toys[played.toy] = self._begin(played.mood, length)
            self._wait_for_the_toys()

    def _wait_for_the_toys(self) -> None:
        if ends := [toy.began + toy.timing.ms + _LAG_MS for toy in self.toys.values()]:
            self._rest.start(int(min(ends) - self._clock.now_ms()) + 1)

    def _fly(self, flights: list[Flight]) -> None:
        self.flights = self._begin(flights, max((flight.end_ms for flight in flights), default=0))

    def _lead_paw(self, way: PawWay | None) -> None:
        self.way = self._begin(way, way.length_ms) if way else None
        self.paw = way.points[-1][1] if way else None

    def _begin(self, what: T, length_ms: int) -> Motion[T]:
        return Motion(what, Timing(self._next_name(), length_ms), self._clock.now_ms())

    def _next_name(self) -> int:
        self._count += 1
        return self._count

    def _drop_what_is_over(self) -> None:
        now = self._clock.now_ms()

        def going(motion: Motion[T] | None) -> Motion[T] | None:
            return None if motion is None or motion.is_over(now) else motion

        self.flights, self.way = going(self.flights), going(self.way)
        self.shake, self.ride = going(self.shake), going(self.ride)
        self.hops = {seat: hop for seat, hop in self.hops.items() if going(hop)}
        self.toys = {toy: play for toy, play in self.toys.items() if going(play)}
        self._wait_for_the_toys()
