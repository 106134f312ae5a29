"""One view of the table as a page draws it: the window's own marks, and its controls."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF

from oldmaid_qt.drawing import friends, open_hands
from oldmaid_qt.drawing.boxes import flipped, inset
from oldmaid_qt.drawing.cards import loose_card
from oldmaid_qt.drawing.drops import may_be_carried
from oldmaid_qt.drawing.endings import ending_marks
from oldmaid_qt.drawing.figures import OUTLINE
from oldmaid_qt.drawing.friends import Pose
from oldmaid_qt.drawing.marks import Group, Line, Marks, Panel, Picture
from oldmaid_qt.drawing.party import Ride, party_marks
from oldmaid_qt.drawing.plan import Plan
from oldmaid_qt.drawing.poses import Poses
from oldmaid_qt.drawing.rows import card_in_a_row, shaking
from oldmaid_qt.drawing.scenery import is_light, place_box
from oldmaid_qt.drawing.sides import SIDES, side_marks, side_words
from oldmaid_qt.drawing.signs import sign_marks, width_of
from oldmaid_qt.drawing.toys import MOVE_MS, toy_mark
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration.endings import PLAY, ending_of
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.phones.files import art_path
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.motions import Motions
from oldmaid_qt.phones.nodes import Node, Nodes, Timing, box_style
from oldmaid_qt.phones.pictures import Part, Pictures
from oldmaid_qt.view.buttons import TableButton
from oldmaid_qt.view.layout import Area
from oldmaid_qt.view.measures import RING
from oldmaid_qt.view.seats import PLAYERS, YOU, Seat

_LARGEST_LETTERS, _SMALLEST_LETTERS, _BUTTONS_LETTERS = 27, 15, 16
_WIDE = 1.8
_TALLEST_SIGNS = 0.3  # As a share of the sentence's width.
_STRETCH = (1, 1.07, 1, 1.07, 1)


class GamePicture:
    """`moment` goes into every move, and comes back with it."""

    def __init__(
        self, plan: Plan, motions: Motions, nodes: Nodes, pictures: Pictures, moment: str
    ) -> None:
        self._plan, self._view, self._look = plan, plan.view, plan.look
        self._motions, self._nodes, self._pictures, self._moment = motions, nodes, pictures, moment
        self._shown = pictures.shown
        self.poses: Poses = motions.follow(plan)
        flights = motions.flights if plan.look.motion else None
        self._flights = flights
        self._arrivals = {f.lands_at: f.end_ms for f in flights.what} if flights else {}

    def parts(self) -> Part:
        plan, view, boxes = self._plan, self._view, self._plan.boxes
        buttons = [self._button(b, box) for b, box in boxes.items() if isinstance(b, TableButton)]
        parts = {
            "height": plan.whole.bottom() + plan.whole.left(),
            "ground": self._nodes.of(self._ground()),
            "sentence": self._sentence(),
            "buttons": buttons,
            "flights": self._in_the_air(),
        }
        if Area.PICTURE in boxes:
            return parts | {"pictures": [self._ending(boxes[Area.PICTURE])]}
        rows = {"middle": Area.MIDDLE, "hand": Area.HAND}
        seats = {"players": (Area.FRIENDS, PLAYERS), "you": (Area.YOU, YOU)}
        return parts | {
            **{name: self._row(name, area) for name, area in rows.items() if area in boxes},
            **{name: self._seats(*each) for name, each in seats.items() if each[0] in boxes},
            "openHands": [self._open_hand(s) for s in view.friends if s.number in boxes],
            "pictures": [self._side(area) for area in SIDES if area in boxes],
            "toys": [self._toy(number) for number, toy in enumerate(view.toys) if toy in boxes],
            "front": self._in_front(),
        }

    def _act(self, action: Action, target: int = 0) -> Message:
        return {"type": "act", "action": action.name, "target": target, "moment": self._moment}

    def _thing(self, box: QRectF, words: Phrase, parts: list[Node], **more: object) -> Part:
        return {"style": box_style(box), "words": self._shown(words), "parts": parts, **more}

    def _ground(self) -> Marks:
        plan, look = self._plan, self._look
        whole = inset(plan.whole, -plan.whole.left())
        width, height = int(whole.width()), int(whole.bottom())
        edge = int(plan.whole.top()) + plan.layout.table_edge
        line = Line(QPointF(0, edge), QPointF(width, edge), look.px(2), look.theme.line)
        if not look.has_scenery:
            return [line] * plan.layout.has_edge
        place = Picture(place_box(width, height, edge), f"places/{self._view.scenery}", OUTLINE)
        cloth = Panel(QRectF(0, edge, width, height - edge), 0, look.theme.table)
        return [place, cloth, line] if is_light(look.theme.table) else [place]

    def _sentence(self) -> Part:
        look, view = self._look, self._view
        box = inset(self._plan.rect(self._plan.layout.bar.caption), look.px(RING), look.px(3))
        signs = () if look.large_print else view.signs
        tall = min(box.height() - look.px(14), box.width() * _TALLEST_SIGNS / 2.2)
        tall = box.height() - look.px(14) if box.width() > 5 * box.height() else tall
        width, own = width_of(signs, tall), QRectF(QPointF(), box.size())
        row = QRectF(look.px(12), (box.height() - tall) / 2, width, tall)
        words = inset(own, look.px(12), look.px(3)).adjusted(width, 0, 0, 0)
        return {
            "style": box_style(box) | {"borderRadius": f"{look.px(18)}px"},
            "words": box_style(flipped(words, own, look.is_mirrored))
            | {"fontSize": f"{look.text_px(_LARGEST_LETTERS)}px"},
            "least": look.text_px(_SMALLEST_LETTERS),
            "parts": self._nodes.of(sign_marks(flipped(row, own, look.is_mirrored), signs, look)),
            "sends": self._act(Action.GO_ON) if view.is_held else None,
        }

    def _button(self, button: TableButton, box: QRectF) -> Part:
        look, view, action = self._look, self._view, button.action
        sends = {"type": "open", "panel": "menu"} if action is Action.MENU else self._act(action)
        if action is Action.PLAY_WITH_TOY:
            sends = self._act(action, len(view.toys))  # Whichever is next.
        part = self._pictures.button(button.words, button.icon, sends, is_main=button.is_main)
        is_labelled, is_wide = (
            button in self._plan.layout.labelled,
            box.width() > _WIDE * box.height(),
        )
        shape = "round" if not is_labelled else "wide" if is_wide else "tall"
        size = _BUTTONS_LETTERS * (1.5 if button.is_main and is_wide else 1.15 if is_wide else 1)
        if shape == "round":
            side = min(box.width(), box.height())
            box = inset(box, (box.width() - side) / 2, (box.height() - side) / 2)
        is_idle = action is Action.PLAY_WITH_TOY and not view.awaited
        return part | {
            "icon": art_path(button.art, mood=button.mood) if button.art else part["icon"],
            "style": box_style(box) | {"fontSize": f"{look.text_px(size)}px"},
            "shape": shape,
            "isQuick": action is Action.PLAY_WITH_TOY,
            "isStop": button.is_main or is_idle or bool(view.awaited and not view.is_little),
        }

    def _row(self, name: str, area: Area) -> Part:
        plan, view, row = self._plan, self._view, self._plan.row(area)
        tiles, whole = plan.layout.tiles[area], plan.boxes[area]
        own, invites = QRectF(0, 0, tiles.width, tiles.height), row.is_awaited and not view.is_held
        can_be_tapped = area is Area.HAND or row.is_awaited or view.is_little or view.is_held
        stops = view.scanned_cards if row.is_awaited else ()
        cards = []
        for place, slot in enumerate(row.slots):
            marks = card_in_a_row(own, tiles, slot, self._look, invites=invites, has_rim=invites)
            cards.append(
                self._thing(
                    plan.tile(area, place).translated(-whole.topLeft()),
                    slot.words,
                    [self._card(marks, own, area, place)],
                    id=f"{name}-{place}",
                    sends=self._act(row.action, place) if can_be_tapped else None,
                    isChosen=slot.chosen,
                    isPointedAt=place == row.pointed,
                    isStop=place in stops,
                    isQuick=view.scene.step is Step.PAIRING
                    and any(s.chosen for s in row.slots)
                    and not slot.chosen,
                    canBeCarried=may_be_carried(plan, area, place),
                )
            )
        return self._list(whole, row.name, cards) | {"invites": row.is_awaited}

    def _card(self, marks: Marks, tile: QRectF, area: Area, place: int) -> Node:
        shake, slot = self._motions.shake, self._plan.row(area).slots[place]
        if shake and slot.refuses and self._look.motion:
            parts = self._nodes.film(lambda share: [shaking(marks, tile, share)], shake.timing)
        else:
            parts = self._nodes.of(marks)
        node: Node = {"is": "group", "parts": parts}
        if self._flights and (lands := self._arrivals.get((area, place))):
            node |= self._flights.timing._replace(ms=lands).of([{"opacity": 0}] * 2)
        return node

    def _list(self, box: QRectF, name: Phrase, things: list[Part]) -> Part:
        return {"style": box_style(box), "name": self._shown(name), "things": things}

    def _seats(self, area: Area, name: Phrase) -> Part:
        seats = enumerate(self._plan.seats(area))
        things = [self._friend(seat, area, place) for place, seat in seats]
        return self._list(self._plan.boxes[area], name, things)

    def _friend(self, seat: Seat, area: Area, place: int) -> Part:
        look, tiles = self._look, self._plan.layout.tiles[area]
        pose = self.poses.by_seat[seat.number]
        still = self._nodes.latest(
            (area, place), (seat, pose, tiles), lambda: self._still_friend(seat, pose, area, place)
        )
        *animal, name, eyes = still["parts"]
        if look.has_scenery and pose.mood in friends.EYES_OPEN and not pose.is_up:
            animal.append(eyes | self._blinking(place, tiles.columns))
        edge = {"transformOrigin": f"0 {tiles.height - tiles.foot}px"}
        node: Node = {"is": "group", "style": edge, "parts": animal}
        if look.motion and (hop := self._motions.hops.get(seat.number)):
            node |= hop.timing.of([{"transform": f"scaleY({each})"} for each in _STRETCH])
        sends = self._act(self._view.touch_of(seat), seat.number)
        return still | {"parts": [node, name], "sends": sends, "isQuick": True}

    def _still_friend(self, seat: Seat, pose: Pose, area: Area, place: int) -> Part:
        """Its last part is the head with its eyes shut, for a blink."""
        plan, tiles = self._plan, self._plan.layout.tiles[area]
        own = QRectF(0, 0, tiles.width, tiles.height)
        blink = friends.seated(seat, own, tiles, self._look).head("blink")
        marks = friends.friend_marks(seat, pose, own, tiles, self._look)
        return {
            "style": box_style(plan.tile(area, place).translated(-plan.boxes[area].topLeft())),
            "words": self._pictures.words_of(seat),
            "parts": self._nodes.of([*marks, Group([blink], opacity=0)]),
        }

    def _blinking(self, place: int, count: int) -> Node:
        """Each in turn, for a while."""
        between = friends.BETWEEN_BLINKS_MS + friends.BLINK_MS
        timing = Timing(
            self._motions.blinks, between * count, between * (place + 1), friends.BLINKS // count
        )
        shut = round(friends.BLINK_MS / timing.ms, 3)
        return timing.of(
            [
                {"opacity": 1},
                {"opacity": 1, "offset": shut},
                {"opacity": 0, "offset": shut},
                {"opacity": 0},
            ]
        )

    def _open_hand(self, seat: Seat) -> Part:
        look, box, row = (
            self._look,
            self._plan.boxes[seat.number],
            self._view.open_hands[seat.number],
        )
        own = QRectF(QPointF(), box.size())
        has_face = Area.FRIENDS not in self._plan.boxes
        face = open_hands.face_width(box.width(), box.height(), look) * has_face
        tiles, cards = open_hands.open_tiles(
            int(box.width()), int(box.height()), face, len(row.slots), look
        )
        marks = open_hands.frame_marks(own, face, seat, look)
        for place, slot in enumerate(row.slots):
            down, across = divmod(place, tiles.columns)
            tile = QRectF(cards.x + across * tiles.width, cards.y + down * tiles.height, *tiles[:2])
            card = flipped(inset(tile, look.px(open_hands.GAP)), own, look.is_mirrored)
            marks.append(loose_card(card, slot, look)._replace(box=card))
        return self._thing(
            box, seat.words, self._nodes.of(marks), sends=self._act(row.action, seat.number)
        )

    def _side(self, area: Area) -> Part:
        box = self._plan.boxes[area]
        marks = side_marks(
            area, QRectF(QPointF(), box.size()), self._view, self.poses.by_seat, self._look
        )
        return self._thing(box, side_words(area, self._view), self._nodes.of(marks))

    def _toy(self, number: int) -> Part:
        toy = self._view.toys[number]
        box, play = self._plan.boxes[toy], self._motions.toys.get(toy)
        own, nodes = QRectF(QPointF(), box.size()), self._nodes
        if play:
            timing, mood = play.timing._replace(ms=MOVE_MS), play.what
            parts = [
                nodes.kept(
                    (timing.name, own.width()),
                    lambda: nodes.film(lambda share: [toy_mark(own, toy, mood, share)], timing),
                )
            ]
        else:
            parts = [{"is": "group", "parts": nodes.of([toy_mark(own, toy, "calm")])}]
        return self._thing(
            box, toy.words, parts, sends=self._act(Action.PLAY_WITH_TOY, number), isQuick=True
        )

    def _ending(self, box: QRectF) -> Part:
        view, look, ending = self._view, self._look, ending_of(self._view.scene)
        own, nodes = QRectF(QPointF(), box.size()), self._nodes
        if not view.is_little:
            return self._thing(box, ending.words, nodes.of(ending_marks(own, view.scene, look)))
        ride = self._motions.ride if look.motion else None
        marks_at = party_marks(own, view.scene, look, view.played, ride.what if ride else Ride())
        parts = nodes.film(marks_at, ride.timing) if ride else nodes.of(marks_at(1))
        sends = self._act(Action.PLAY_WITH_TOY, len(view.toys))
        return self._thing(box, PLAY[ending.name], parts, sends=sends, isQuick=True, isStop=True)

    def _in_front(self) -> list[Node]:
        poses, nodes, motions = self.poses, self._nodes, self._motions
        if not ((way := motions.way) and poses.reaching and self._look.motion):
            return [{"is": "group", "parts": nodes.of(poses.in_front(motions.paw))}]
        pointer = poses.pointer and poses.pointer.toRect()
        state = (way.timing.name, *poses.by_seat.values(), *(c.x() for c in poses.tail), pointer)

        def at(share: float) -> Marks:
            return poses.in_front(way.what.at(share * way.timing.ms))

        return [nodes.kept(state, lambda: nodes.film(at, way.timing))]

    def _in_the_air(self) -> list[Node]:
        if not (self._flights and self._flights.what):
            return []
        nodes, (flights, timing, _) = self._nodes, self._flights
        return [nodes.kept(timing.name, lambda: [nodes.flight(f, timing.name) for f in flights])]
