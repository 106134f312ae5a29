"""The table as a small child has it. In large print it gives way to the usual large layout."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmapCache
from PySide6.QtWidgets import QWidget

from oldmaid_qt.engine import Drew
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.models.stage import MiddleModel
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.presenter.state import GameInView, Showing
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.flights import Flight
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.paint.look import Look
from oldmaid_qt.widgets.paint.scenery import draw_place, on_scenery
from oldmaid_qt.widgets.paint.shapes import part
from oldmaid_qt.widgets.stage import poses
from oldmaid_qt.widgets.stage.cards import FannedCards
from oldmaid_qt.widgets.stage.cast import Cast, is_dealing
from oldmaid_qt.widgets.stage.dragging import Dragging
from oldmaid_qt.widgets.stage.foreground import Foreground
from oldmaid_qt.widgets.stage.friends import FriendsView
from oldmaid_qt.widgets.stage.moves import Moves, Snapshot
from oldmaid_qt.widgets.stage.round_button import RoundButton, TopBar
from oldmaid_qt.widgets.table.table_screen import TableScreen

_PICTURES_KB = 40_000  # Qt's usual 10 MB would not hold the faces of a full screen.


class StageScreen(TableScreen):
    for_a_child = True
    widest = 4000
    fan_model = MiddleModel

    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        QPixmapCache.setCacheLimit(_PICTURES_KB)
        cast = self.cast = Cast(self.sheet, self.tableau)
        self.foreground = Foreground(self.sheet)
        self._dragging = Dragging(self, cast, self.foreground)
        self._top_bar = TopBar(self)
        self._mix = RoundButton(self, Action.MIX_CARDS)
        self._play = RoundButton(self, Action.GO_ON, primary=True)
        #: A button for a child who is safe. It leads to the ending without waiting for the others.
        party = translate("Stage", "Party Time")
        self._party = RoundButton(self, Action.SKIP_TO_END, "party", party, primary=True)
        self._before: Snapshot | None = None
        self._looked_at: int | None = None
        self._last_paw: QPointF | None = None
        self._delegates = [FannedCards(cards) for cards in (self.fan, self.hand)]
        for cards, delegate in zip((self.fan, self.hand), self._delegates, strict=True):
            cards.use_delegate(delegate)
            cards.moved.connect(self._show_ring)
        self.fan.moved.connect(lambda: self._look_at(self.fan.row))
        self.fan.entered.connect(lambda index: self._look_at(index.row()))
        for view in (cast.friends, cast.you):
            view.chosen.connect(partial(self._greet, view))
        cast.show(self.scene)

    @property
    def look(self) -> Look:
        return on_scenery(super().look)

    def first_focus(self) -> QWidget:
        if self.look.large_print:
            return super().first_focus()
        if self._button in (self._party, self._play) and self.game.can_skip:
            return self._button
        return self._awaited or (self.hand if is_dealing(self.scene) else self.fan)

    @property
    def _button(self) -> RoundButton | None:
        """The third one, if the moment has a use for it."""
        if self.game.can_skip and not self.showing.paused:
            return self._party
        if self._held:
            return self._play
        return self._mix if self.scene.step is Step.OFFERING and self.hand.count > 1 else None

    def arrange_usual(self, column: Column) -> None:
        top = self._top_bar.add_sentence(column)
        self.cast.arrange(column, self._button, is_main=self._button is not self._mix)
        self._top_bar.add_buttons(column, top)

    def draw_ground(self, painter: QPainter, area: QRect) -> None:
        if (look := self.look).large_print:
            super().draw_ground(painter, area)
            return
        edge = self.cast.table_edge + look.px(4)
        draw_place(painter, area, self.sheet.size(), self.game.place, edge, look)

    def game_changed(self, before: GameInView) -> None:
        self._before, paw = Snapshot.of(self.cast), self.foreground.reaching
        self._last_paw = paw.paw if paw and before.scene.task else None
        if self.scene.view is not before.scene.view:
            self._looked_at = None
        self.cast.show(self.scene)
        super().game_changed(before)
        if self.game.can_skip and not before.can_skip and self.isVisible():
            self.first_focus().setFocus()
        for seat in set(self.scene.view.safe) - set(before.scene.view.safe):
            if found := self.cast.find(seat):
                found[0].hop_up(found[1])

    def caption_changed(self) -> None:
        super().caption_changed()
        self._show_faces()

    def refresh(self) -> None:
        super().refresh()
        cast, front = self.cast, self.foreground
        front.setGeometry(self.rect())
        front.setVisible(not self.look.large_print)
        if self.look.large_print:
            return
        self.fan.raise_()
        front.holding, arm = poses.holding(cast), poses.reaching(cast)
        front.reach(arm)
        giver, taker = self.scene.view.giver or 0, self.scene.view.turn or 0
        arms = [(giver, held) for held in front.holding] + ([(taker, arm)] if arm else [])
        cast.friends.busy_arms = {(seat, busy.side) for seat, busy in arms}
        holder = cast.friends.row_of(giver) if front.holding else None
        front.tag = None if holder is None else cast.friends.tag(holder)
        cards, pointed = self._awaited, self.game.pointed
        card = None if cards is None or pointed is None else cards.card_rect(pointed)
        front.pointer = card and part(card, 0.3, 0.5, 0.75, 0.56)
        self._show_faces()
        self.sheet.update()

    def flights(self) -> list[Flight]:
        if self.look.large_print:
            return []
        moves = Moves(self.cast, self.flight_layer, self._before)
        arm, start = self.foreground.reaching, self._last_paw
        if arm and self.scene.step is Step.WAVERING:
            self.foreground.lead_paw(poses.wavering(self.cast, start or arm.paw, arm.paw))
        elif arm:
            way = [(0, start or arm.figure.at(50, 127))]
            if isinstance(draw := self.scene.event, Drew):
                lost = [poses.grip(box) for _, box in moves.left_hand]
                way.append((poses.GRAB_MS, lost[0] if lost else self.cast.chest(draw.giver)))
            self.foreground.lead_paw([*way, (way[-1][0] + poses.CARRY_MS, arm.paw)])
        return moves.flights()

    def navigate(self, action: Action, digit: int = 0) -> None:
        self._show_ring()
        super().navigate(action, digit)

    def carry(self, place: Place, to: QPoint | None) -> bool:
        return self._dragging.carry(place, to)

    def drop(self, place: Place, at: QPoint) -> None:
        self._dragging.drop(place, at)

    def _show_ring(self) -> None:
        for delegate in self._delegates:
            delegate.shows_ring = True
        self.sheet.update()

    def _look_at(self, place: int) -> None:
        self._looked_at = place
        self._show_faces()

    def _greet(self, view: FriendsView, row: int) -> None:
        view.hop_up(row)
        self.requested.emit(Action.GREET, view.friends.rows[row].number)

    def _show_faces(self) -> None:
        """Whoever has a line in the sentence says it, and the giver may fail to keep a face."""
        scene, cast = self.scene, self.cast
        animals = {passage.speaker for passage in self.showing.caption.passages}
        speakers = [seat for seat, player in enumerate(scene.players) if player.animal in animals]
        moods = dict.fromkeys(speakers, "talk" if self.showing.caption_is_story else "happy")
        if (
            scene.giggles is not None
            and scene.view.giver is not None
            and self._looked_at is not None
        ):
            moods[scene.view.giver] = "giggle" if self._looked_at in scene.giggles else "straight"
        for view in (cast.friends, cast.you):
            view.moods = moods
            view.stir()
            view.viewport().update()
        figure = cast.figure(speakers[0]) if speakers and self.look.is_decorated else None
        self.foreground.tail = figure and poses.tail(QRectF(self.caption.geometry()), figure)
        self.foreground.update(0, 0, self.width(), cast.table_edge)
