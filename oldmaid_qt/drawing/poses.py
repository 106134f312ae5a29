"""What the animals do at one moment, and all that lies in front of the cards."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.drawing.arms import GRAB_MS, Arm, PawWay, grip, hovering
from oldmaid_qt.drawing.boxes import inset, part
from oldmaid_qt.drawing.figures import HEIGHT
from oldmaid_qt.drawing.friends import STANDING, Pose, name_tag, standing
from oldmaid_qt.drawing.marks import Clipped, Group, Line, Marks, Picture, Polygon
from oldmaid_qt.drawing.plan import Plan
from oldmaid_qt.engine import Drew
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.view.layout import Area
from oldmaid_qt.view.measures import SEATED_HEIGHT
from oldmaid_qt.view.seats import actor, holds_out
from oldmaid_qt.view.table import TableView

_ARM_SPAN, _AHEAD = 76, 40  # In the lengths of the art, in which a head is 100 wide.


class Poses:
    """`view` may have a later caption than the plan's. `looked_at` is a card in the middle."""

    def __init__(self, plan: Plan, view: TableView, looked_at: int | None = None) -> None:
        self._plan, self._view, self._looked_at = plan, view, looked_at
        scene = view.scene
        self.holding, self.reaching = self._holding(), self._reaching()
        self.up = scene.view.turn if self.reaching else None
        busy = {(holds_out(scene), arm.side) for arm in self.holding}
        busy |= {(self.up, self.reaching.side)} if self.reaching else set()
        without_cards = {holds_out(scene), scene.view.seat, *plan.boxes}
        faces = view.faces(looked_at, self._toward())
        lit = None if plan.look.theme.spotlight or view.called is not None else actor(scene)
        self.by_seat = {
            seat.number: Pose(
                faces[seat.number],
                holds=seat.cards > 0 and seat.number not in without_cards,
                free_arms=tuple(side for side in (0, 1) if (seat.number, side) not in busy),
                is_lit=seat.number == lit,
                is_called=seat.number == view.called,
                is_up=seat.number == self.up,
                shows_count=not view.is_little,
            )
            for seat in view.seats
        }
        self.pointer, self.tail = self._pointer(), self._tail()
        # Drawn again in front, where an arm would hide one.
        friends = plan.seats(Area.FRIENDS) if self.holding or self.reaching else []
        self._tags = [
            name_tag(
                seat,
                self.by_seat[seat.number],
                plan.tile(Area.FRIENDS, place),
                plan.layout.tiles[Area.FRIENDS],
                plan.look,
            )
            for place, seat in enumerate(friends)
        ]

    def in_front(self, paw: QPointF | None = None) -> Marks:
        """With the reaching paw here, or else where it comes to rest."""
        arms = [*self.holding]
        drawn: Marks = [Group(self._tail_marks())]
        face = QRectF()
        if self.reaching:
            arm = self.reaching._replace(paw=self.reaching.paw if paw is None else paw)
            arms.append(arm.within_reach())
            drawn.append(self._reacher(arm, arms[-1]))
            face = arms[-1].figure.box(0, 0, 100, 90)
        drawn += [line for arm in arms for line in arm.figure.arm(arm.side, arm.paw)]
        # A name may lie over an arm or a lap, but never over the face of one who is up.
        drawn += [Group([tag], opacity=not tag.box.intersects(face)) for tag in self._tags]
        drawn += [arm.figure.paw(arm.side, arm.paw) for arm in arms]
        return [*drawn, Picture(self.pointer, "pointer")] if self.pointer else drawn

    def tempted(self, paw: QPointF, card: QRectF) -> PawWay | None:
        """The paw that is to take one of the child's cards follows the one in their fingers."""
        arm = self.reaching
        if not (arm and self._view.scene.step is Step.OFFERING and self._plan.look.motion):
            return None
        over = hovering(arm.figure, grip(card))
        over.setY(max(over.y(), arm.figure.at(0, HEIGHT).y()))
        return PawWay([(0, paw), (GRAB_MS, over)], is_brisk=True)

    def _reacher(self, seated: Arm, arm: Arm) -> Clipped:
        """Its legs come out from behind the table as it climbs."""
        assert self.up is not None
        figure = arm.figure
        climbed = max(0.0, figure.corner.y() - seated.figure.corner.y())
        shown = inset(self._plan.whole, -figure.box(*STANDING).width())
        shown.setBottom(seated.figure.at(0, SEATED_HEIGHT).y() + 2.5 * climbed)
        seat, pose = self._view.seats[self.up], self.by_seat[self.up]
        return Clipped(shown, [standing(figure, seat, pose, self._plan.look)])

    def _holding(self) -> list[Arm]:
        """The arms that hold out the cards: by the ends of the row, or as near as they reach."""
        plan = self._plan
        figure, placed = plan.within_reach(holds_out(self._view.scene)), plan.placed(Area.MIDDLE)
        if figure is None or figure.dim or not placed:
            return []
        cards = placed[0][1] | placed[: plan.layout.tiles[Area.MIDDLE].columns][-1][1]
        left, center, right = (figure.at(50 + way * _ARM_SPAN / 2, 0).x() for way in (-1, 0, 1))
        paws = {0: max(left, cards.left()), 1: min(right, cards.right())}
        if not cards.left() < center < cards.right():  # Only the nearer arm reaches them.
            inward, is_left = cards.height() / 6, center <= cards.left()
            paws = {1: cards.left() + inward} if is_left else {0: cards.right() - inward}
        return [Arm(figure, side, QPointF(across, cards.top())) for side, across in paws.items()]

    def _reaching(self) -> Arm | None:
        """The arm that asks for one of the child's cards, or has taken a card."""
        plan, scene = self._plan, self._view.scene
        if (figure := plan.within_reach(scene.view.turn)) is None:
            return None
        event = scene.event
        if scene.step is Step.OFFERING:
            hand = plan.boxes.get(Area.HAND, plan.whole)
            giver = hand.center()
            across = (figure.at(50, 0).x() + giver.x()) / 2
            paw = hovering(figure, QPointF(across, hand.top()))
        elif isinstance(event, Drew) and not (scene.task or scene.is_you(event.taker)):
            giver, paw = plan.chest(event.giver), grip(plan.card(Area.MIDDLE, 0))
        else:
            return None
        return Arm(figure, int(figure.at(50, 0).x() <= giver.x()), paw)

    def _toward(self) -> str:
        """Which way the giver looks to see the card that is pointed at."""
        giver = self._plan.within_reach(holds_out(self._view.scene))
        if giver is None or self._looked_at is None:
            return "down"
        card = self._plan.card(Area.MIDDLE, self._looked_at)
        across = (card.center() - giver.at(50, 0)).x() / giver.scale
        return "down" if abs(across) < _AHEAD else "left" if across < 0 else "right"

    def _pointer(self) -> QRectF | None:
        """The helping hand."""
        for area in (Area.MIDDLE, Area.HAND):
            if (pointed := self._plan.row(area).pointed) is not None and area in self._plan.boxes:
                return part(self._plan.card(area, pointed), 0.3, 0.5, 0.75, 0.56)
        return None

    def _tail(self) -> list[QPointF]:
        """From the sentence down toward whoever says it."""
        plan, speakers = self._plan, self._view.speakers
        is_a_bubble = speakers and plan.look.is_decorated and speakers[0] != self.up
        if not (speaker := plan.within_reach(speakers[0]) if is_a_bubble else None):
            return []
        bubble = plan.rect(plan.layout.bar.caption)
        size = bubble.height() * 0.22
        is_left = speaker.at(50, 0).x() < bubble.center().x()
        tip = speaker.at(104 if is_left else -4, 30)
        tip.setY(min(tip.y(), bubble.bottom() + 3 * size))
        across = tip.x() + (2 if is_left else -2) * size
        across = max(bubble.left() + 3 * size, min(across, bubble.right() - 3 * size))
        base = bubble.bottom() - size * 0.3
        return [QPointF(across - size, base), tip, QPointF(across + size, base)]

    def _tail_marks(self) -> Marks:
        if not self.tail:
            return []
        look, (one, tip, other) = self._plan.look, self.tail
        edges = (Line(end, tip, 1.5 * look.unit, look.theme.line) for end in (one, other))
        return [Polygon(self.tail, look.theme.caption), *edges]
