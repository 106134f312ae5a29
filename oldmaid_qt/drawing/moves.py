"""What flies where on the table. It uses only what was shown before, and what is shown now."""

from __future__ import annotations

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from oldmaid_qt.drawing.arms import CARRY_MS, GRAB_MS, TEMPTED_MS, Arm, PawWay, grip
from oldmaid_qt.drawing.boxes import around
from oldmaid_qt.drawing.cards import loose_card
from oldmaid_qt.drawing.flights import Flight, loose_art
from oldmaid_qt.drawing.marks import Kept
from oldmaid_qt.drawing.plan import Placed, Plan
from oldmaid_qt.engine import Dealt, Drew
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.layout import Area
from oldmaid_qt.view.measures import ASPECT
from oldmaid_qt.view.seats import actor

_SLIDE_MS, _TURN_MS, _LINGER_MS, _DEAL_MS = 420, 560, 500, 700
_STARS = 10


class Snapshot(NamedTuple):
    """Where things were before the latest change."""

    scene: Scene
    hand: list[Placed]
    middle: list[Placed]
    paw: QPointF | None = None

    @classmethod
    def of(cls, plan: Plan, paw: QPointF | None, let_go: tuple[int, QRectF] | None) -> Snapshot:
        """`let_go` is a card that was pulled from the middle, and where it was left."""
        scene, middle = plan.view.scene, plan.placed(Area.MIDDLE)
        if let_go and let_go[0] < len(middle):
            middle[let_go[0]] = middle[let_go[0]][0], let_go[1]
        return cls(scene, plan.placed(Area.HAND), middle, paw if scene.task else None)


def is_news(scene: Scene, before: Scene) -> bool:
    """Choosing the first of two cards, or mixing them, is none."""
    one, other = ((s.view.seat, len(s.view.events), s.step, s.found) for s in (scene, before))
    return one != other


def has_just_missed(scene: Scene, before: Scene) -> bool:
    return bool(scene.task and before.task and scene.task.misses > before.task.misses)


class Moves:
    """`left_hand` has the cards that are no longer in the hand, where they were."""

    def __init__(self, before: Snapshot, plan: Plan) -> None:
        self._plan, self._look, self._scene = plan, plan.look, plan.view.scene
        is_same_hand = before.scene.view.seat == self._scene.view.seat
        self._before = before if is_same_hand else Snapshot(self._scene, [], [])
        self.left_hand = [placed for placed in self._before.hand if placed[0].faces]
        self._hand, self._middle = plan.placed(Area.HAND), plan.placed(Area.MIDDLE)
        self._sources = [self._take_from_hand(slot) for slot, _ in self._hand]
        place, held = self._scene.tempted, self._before.hand
        self._tempting = held[place] if place is not None and place < len(held) else None
        self._grab_ms = GRAB_MS + TEMPTED_MS * bool(self._tempting)

    def way_of(self, arm: Arm | None) -> PawWay | None:
        if arm is None:
            return None
        way = [(0, self._before.paw or arm.figure.at(50, 127))]
        if self._tempting:
            way.append((TEMPTED_MS, grip(self._tempting[1])))
        if isinstance(draw := self._scene.event, Drew):
            lost = [grip(box) for _, box in self.left_hand]
            way.append((self._grab_ms, lost[0] if lost else self._picked(draw).center()))
        return PawWay([*way, (way[-1][0] + CARRY_MS, arm.paw)])

    def flights(self) -> list[Flight]:
        safe = set(self._scene.view.safe) - set(self._before.scene.view.safe)
        stars = [star for seat in safe for star in self._stars(self._at(seat))]
        return [*self._clear_the_middle(), *self._into_the_hand(), *self._news(), *stars]

    def _take_from_hand(self, slot: Slot) -> QRectF | None:
        """Of two that are alike, the one that was not chosen stays."""
        alike = [placed for placed in self.left_hand if placed[0].faces == slot.faces]
        if not alike:
            return None
        kept = min(alike, key=lambda placed: placed[0].chosen)
        self.left_hand.remove(kept)
        return kept[1]

    def _into_the_hand(self) -> list[Flight]:
        hand, before, flights = Area.HAND, self._before, []
        for row, source in enumerate(self._sources):
            slot, box = self._hand[row]
            if source and self._tempting:  # They close up once the card has gone.
                flights += [
                    self._wait(slot, source),
                    self._arrive(hand, row, source, self._grab_ms),
                ]
            elif source and source != box:
                flights.append(self._arrive(hand, row, source))
            elif source or not slot.faces:
                continue
            elif before.scene.finding and before.middle:
                flights.append(self._arrive(hand, row, before.middle[0][1]))
            elif isinstance(event := self._scene.event, Dealt | Drew) and not self._scene.task:
                source = self._at(event.dealer) if isinstance(event, Dealt) else self._picked(event)
                start = _DEAL_MS * row // len(self._hand) if isinstance(event, Dealt) else 0
                flights.append(self._arrive(hand, row, source, start, turns=True))
        return flights

    def _clear_the_middle(self) -> list[Flight]:
        before = self._before
        if before.scene.task or (owner := actor(before.scene)) is None:
            return []
        if before.scene.view.events == self._scene.view.events and not self._scene.task:
            return []
        target = self._pile() if self._scene.is_you(owner) else self._at(owner)
        return [
            Flight(self._picture(slot, box), box, target, 0, _SLIDE_MS, fades=True)
            for slot, box in before.middle
            if slot.faces or isinstance(before.scene.event, Drew)
        ]

    def _news(self) -> list[Flight]:
        scene, before, fan = self._scene, self._before, Area.MIDDLE
        if self._middle and (draw := scene.finding):
            if before.scene.finding:
                return []
            turn = self._arrive(fan, 0, self._picked(draw), turns=True)
            return (
                [turn, *self._stars(turn.target, _TURN_MS)] if scene.is_maid(draw.card) else [turn]
            )
        if len(scene.found) > len(before.scene.found):
            return self._pair_to_the_pile()
        is_new = before.scene is scene or before.scene.view.events != scene.view.events
        if scene.task or not (is_new and self._middle):
            return []
        event = scene.event
        if isinstance(event, Drew):
            return self._draw(event)
        owner = actor(scene) if self._middle[0][0].faces else scene.view.giver
        if owner is None:
            return []
        source = self.left_hand[0][1] if self.left_hand else self._at(owner)
        return [self._arrive(fan, row, source) for row in range(len(self._middle))]

    def _draw(self, draw: Drew) -> list[Flight]:
        scene, fan, middle = self._scene, Area.MIDDLE, self._before.middle
        if scene.is_you(draw.giver) and self.left_hand:
            slot, box = self.left_hand[0]
            taken = self._arrive(fan, 0, box, self._grab_ms)._replace(length_ms=CARRY_MS)
            return [self._wait(slot, box), taken]
        if scene.is_you(draw.taker) and not draw.pair:
            return []
        if scene.is_you(draw.taker):
            target = self._middle[0][1]
            drawn = middle if self._before.scene.finding else [(Slot(), self._picked(draw))]
            halves = [*self.left_hand, *drawn]
            meet = [Flight(self._picture(s, box), box, target, 0, _SLIDE_MS) for s, box in halves]
            pair = self._arrive(fan, 0, target, _SLIDE_MS)._replace(length_ms=1)
            return [*meet, pair, *self._stars(target, _SLIDE_MS)]
        taken = self._arrive(fan, 0, self._picked(draw), GRAB_MS, turns=bool(draw.pair))
        return [taken._replace(length_ms=CARRY_MS)]

    def _wait(self, slot: Slot, box: QRectF) -> Flight:
        """A card stays where it was until the paw takes one, and wiggles if it is the bait."""
        is_bait = self._tempting is not None and box == self._tempting[1]
        picture = self._picture(slot._replace(new=False), box)
        return Flight(picture, box, box, 0, self._grab_ms, wiggles=is_bait)

    def _pair_to_the_pile(self) -> list[Flight]:
        if not self.left_hand:
            return []
        size = self.left_hand[0][1].size()
        hand = self._plan.boxes.get(Area.HAND, self.left_hand[0][1])
        center = QPointF(hand.center().x(), max(size.height() / 2, hand.top() - size.height() / 2))
        flights = []
        for half, (slot, box) in enumerate(self.left_hand):
            picture = self._picture(slot._replace(chosen=False), box)
            meeting = around(center + QPointF((half - 0.5) * size.width(), 0), size)
            leaves = _SLIDE_MS + _LINGER_MS
            flights += [
                Flight(picture, box, meeting, 0, _SLIDE_MS),
                Flight(picture, meeting, meeting, _SLIDE_MS, _LINGER_MS),
                Flight(picture, meeting, self._pile(), leaves, _SLIDE_MS, fades=True),
            ]
        return [*flights, *self._stars(around(center, size), _SLIDE_MS)]

    def _arrive(
        self, area: Area, row: int, source: QRectF, start_ms: int = 0, *, turns: bool = False
    ) -> Flight:
        """The row stays empty until its card has landed."""
        slot, target = (self._hand if area is Area.HAND else self._middle)[row]
        face = self._picture(slot, target)
        if turns:
            back = self._picture(Slot(), target)
            return Flight(back, source, target, start_ms, _TURN_MS, face, lands_at=(area, row))
        return Flight(face, source, target, start_ms, _SLIDE_MS, lands_at=(area, row))

    def _stars(self, box: QRectF, start_ms: int = 0) -> list[Flight]:
        look, center = self._look, box.center()
        if look.theme.spotlight:
            return []
        size, reach = QSizeF(look.px(34), look.px(34)), look.px(110)
        star = loose_art(size, "icons/star", look.theme.accent)
        ways = (2 * math.pi * number / _STARS for number in range(_STARS))
        ends = (center + QPointF(math.cos(way), math.sin(way)) * reach for way in ways)
        source = around(center, size / 3)
        return [Flight(star, source, around(end, size), start_ms, 900, fades=True) for end in ends]

    def _picked(self, draw: Drew) -> QRectF:
        """Where a card was taken from: its place among those held out, or else its owner."""
        held_out = [box for slot, box in self._before.middle if slot.numbered]
        is_that_pick = self._before.scene.view.giver == draw.giver and draw.place < len(held_out)
        return held_out[draw.place] if is_that_pick else self._at(draw.giver)

    def _at(self, seat: int) -> QRectF:
        return self._small(self._plan.chest(seat))

    def _pile(self) -> QRectF:
        pile = self._plan.boxes.get(Area.PILE)
        return self._small(pile.center()) if pile else self._at(self._scene.view.seat)

    def _small(self, center: QPointF) -> QRectF:
        width = self._look.px(52)
        return around(center, QSizeF(width, width * ASPECT))

    def _picture(self, slot: Slot, box: QRectF) -> Kept:
        return loose_card(box, slot, self._look)
