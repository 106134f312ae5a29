"""A game as one phone shows it. It is made from that seat's scene, and from nothing else."""

from __future__ import annotations

from collections.abc import Sequence

from oldmaid_qt.decks.art import maid_art, picture_art, suit_art
from oldmaid_qt.decks.names import corner_index
from oldmaid_qt.engine import Card, Label, Rank, Suit
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import PLAY_AGAIN
from oldmaid_qt.language.phrases import NOTHING, Phrase
from oldmaid_qt.models.cards import YOUR_CARDS, HandModel, Slot, fan_name, label_words
from oldmaid_qt.models.players import PLAYERS, Seat
from oldmaid_qt.models.stage import MiddleModel, actor, holds_out
from oldmaid_qt.narration import answers
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.narration.variants import deal_words
from oldmaid_qt.phones.files import art_path
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.pictures import Part, Pictures
from oldmaid_qt.presenter.state import GameInView, Showing, State


class GamePicture:
    """`moment` goes into every move, and comes back with it."""

    def __init__(self, pictures: Pictures, showing: Showing, moment: str) -> None:
        assert showing.game is not None
        self._pictures, self._showing, self._moment = pictures, showing, moment
        self._game: GameInView = showing.game
        self._scene, self._shown = showing.game.scene, pictures.shown

    def table(self) -> Part:
        game, scene = self._game, self._scene
        middle, hand = MiddleModel(), HandModel()
        middle.show(scene)
        hand.show(scene)
        picks, by_hand = game.state is State.YOUR_TURN, game.state is State.HANDS_ON
        waits = game.state is State.OTHERS_TURN
        in_the_middle = middle.rows if picks or holds_out(scene) is None else []
        return self._pictures.screen(
            "table",
            self._showing.caption,
            note=self._shown(answers.turn(scene) if waits else NOTHING),
            players=self._players(),
            middle=self._row(fan_name(scene), in_the_middle, Action.TAKE if picks else None, picks),
            hand=self._row(YOUR_CARDS, hand.rows, Action.TOUCH_OWN_CARD, by_hand),
            main=self._main_button(),
            tools=self._tools(*(() if game.is_little else (Action.HINT, Action.PICK_FOR_ME))),
        )

    def ending(self, note: Phrase | None) -> Part:
        scene, view = self._scene, self._scene.view
        own = art_path(f"cast/{scene.players[view.seat].animal}", mood="happy")
        if view.loser == view.seat:
            odd = scene.deck.odd if scene.deck.has_own_odd_card(view.rules) else None
            art = [own, art_path(odd.art if odd else f"{maid_art(view.rules)}-visit")]
        else:
            art = [art_path("endings/bits/balloon"), own, art_path("endings/bits/star")]
        again = self._pictures.button(
            PLAY_AGAIN, "again", self._act(Action.PLAY_AGAIN), is_main=True
        )
        return self._pictures.screen(
            "ending",
            self._showing.caption,
            art=art,
            note=self._shown(note or deal_words(self._game.deal) or NOTHING),
            main=again,
            tools=self._tools(),
        )

    def _act(self, action: Action, target: int = 0) -> Message:
        return {"type": "act", "action": action.name, "target": target, "moment": self._moment}

    def _main_button(self) -> Part | None:
        game, scene = self._game, self._scene
        if game.can_skip and game.state is not State.BETWEEN_MOVES:
            action = Action.SKIP_TO_END
        elif game.state is State.BETWEEN_MOVES:
            action = Action.GO_ON
        elif scene.step is Step.OFFERING and len(scene.hand) > 1:
            action = Action.MIX_CARDS
        else:
            return None
        return self._pictures.command(action, self._act(action), is_main=True)

    def _tools(self, *more: Action) -> list[Part]:
        pictures, is_little = self._pictures, self._game.is_little
        asked = [
            Action.SAY_AGAIN,
            *more,
            *[Action.HINT] * (is_little and self._game.state.under_way),
        ]
        panels = [Action.SETTINGS] if is_little else [Action.HISTORY, Action.SETTINGS]
        return [*(pictures.command(a, self._act(a)) for a in asked), *map(pictures.opener, panels)]

    def _players(self) -> Part:
        scene = self._scene
        is_my_pick = self._game.state is State.YOUR_TURN
        watched = holds_out(scene) if is_my_pick else actor(scene)

        def player(seat: Seat) -> Part:
            return self._pictures.seat(seat) | {
                "watched": seat.number == watched,
                "sends": self._act(Action.SAY_PLAYER, seat.number),
            }

        seats = [player(Seat.of(scene, seat)) for seat in scene.others]
        return {"name": self._shown(PLAYERS), "seats": seats}

    def _row(
        self, name: Phrase, slots: Sequence[Slot], action: Action | None, invites: bool
    ) -> Part:
        cards = [
            self._card(slot)
            | ({"sends": self._act(action, place)} if action else {})
            | ({"pointer": art_path("pointer")} if invites and place == self._game.pointed else {})
            for place, slot in enumerate(slots)
        ]
        return {"name": self._shown(name), "invites": invites, "cards": cards}

    def _card(self, slot: Slot) -> Part:
        theme = self._pictures.theme
        card: Part = {"words": self._shown(slot.words)}
        if slot.gap:
            keep = art_path("icons/keep", theme.text)
            return card | {"kind": "gap", "faces": [{"art": keep}]}
        if not slot.faces:
            card |= {"kind": "back", "faces": [{"art": art_path("back", theme.on_back)}]}
            if slot.giggler:
                card["badge"] = art_path(f"cast/{slot.giggler.animal}", mood="giggle")
            return card
        faces = [self._face(face, slot, place > 0) for place, face in enumerate(slot.faces)]
        card |= {"kind": "pair" if len(faces) == 2 else "face", "faces": faces}
        if slot.label:
            card["label"] = self._shown(label_words(slot))
        if slot.label is Label.CERTAIN and slot.faces[0].suit:
            card["badge"] = art_path(maid_art(slot.rules))
        elif slot.new and not theme.spotlight:
            card["badge"] = art_path("endings/bits/star")
        return card | {"chosen": slot.chosen}

    def _face(self, card: Card, slot: Slot, is_on_top: bool) -> Part:
        if slot.pose and card.rank is Rank.OLD_MAID and not slot.deck.odd:
            return {"art": art_path(f"{picture_art(card.rank)}-{slot.pose}")}
        if card.suit is Suit.NONE:
            is_partner = is_on_top or (slot.is_partner and len(slot.faces) == 1)
            return {"art": art_path(slot.deck.art_of(card, is_partner=is_partner))}
        ink = self._pictures.theme.inks[card.is_red]
        index = corner_index(card.rank, self._pictures.language)
        return {"art": art_path(suit_art(card), ink), "index": index, "ink": ink}
