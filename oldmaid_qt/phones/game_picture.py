"""A phone's view of the table, in the form that its page draws."""

from __future__ import annotations

from oldmaid_qt.decks.art import maid_art, picture_art, suit_art
from oldmaid_qt.decks.names import corner_index
from oldmaid_qt.engine import Card, Label, Rank, Suit
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import NOTHING, Phrase
from oldmaid_qt.narration import answers
from oldmaid_qt.narration.variants import deal_words
from oldmaid_qt.phones.files import art_path
from oldmaid_qt.phones.messages import Message
from oldmaid_qt.phones.pictures import Part, Pictures
from oldmaid_qt.presenter.state import Showing, State
from oldmaid_qt.view.buttons import TableButton
from oldmaid_qt.view.cards import Slot, label_words
from oldmaid_qt.view.seats import PLAYERS, Seat, actor
from oldmaid_qt.view.table import Row, table_view


class GamePicture:
    """`moment` goes into every move, and comes back with it."""

    def __init__(self, pictures: Pictures, showing: Showing, moment: str) -> None:
        assert showing.game is not None
        self._pictures, self._game, self._moment = pictures, showing.game, moment
        self._view, self._shown = table_view(showing, on_a_phone=True), pictures.shown

    def table(self) -> Part:
        view, middle = self._view, self._view.middle
        if not middle.is_awaited:  # Cards that are held out to someone else would invite a tap.
            middle = middle._replace(slots=tuple(s for s in middle.slots if not s.numbered))
        waits = self._game.state is State.OTHERS_TURN
        return self._pictures.screen(
            "table",
            view.caption,
            note=self._shown(answers.turn(view.scene) if waits else NOTHING),
            players=self._players(),
            middle=self._row(middle, can_be_tapped=middle.is_awaited),
            hand=self._row(view.hand, can_be_tapped=True),
            **self._buttons(),
        )

    def ending(self, note: Phrase | None) -> Part:
        scene = self._view.scene
        rules, seat = scene.view.rules, scene.view.seat
        own = art_path(scene.players[seat].face, mood="happy")
        if scene.view.loser == seat:
            odd = scene.deck.odd if scene.deck.has_own_odd_card(rules) else None
            art = [own, art_path(odd.art if odd else f"{maid_art(rules)}-visit")]
        else:
            art = [art_path("endings/bits/balloon"), own, art_path("endings/bits/star")]
        return self._pictures.screen(
            "ending",
            self._view.caption,
            art=art,
            note=self._shown(note or deal_words(self._game.deal) or NOTHING),
            **self._buttons(),
        )

    def _act(self, action: Action, target: int = 0) -> Message:
        return {"type": "act", "action": action.name, "target": target, "moment": self._moment}

    def _buttons(self) -> Part:
        """After the table's own come those that open the page's panels."""
        view, pictures, main = self._view, self._pictures, self._view.main_button

        def drawn(button: TableButton) -> Part:
            sends = self._act(button.action)
            return pictures.button(button.words, button.icon, sends, is_main=button is main)

        tools = [drawn(b) for b in view.buttons if b is not main and not b.is_main]
        panels = ["settings"] if view.is_little else ["history", "settings"]
        return {"main": main and drawn(main), "tools": [*tools, *map(pictures.opener, panels)]}

    def _players(self) -> Part:
        view = self._view
        watched = view.watched if view.middle.is_awaited else actor(view.scene)

        def player(seat: Seat) -> Part:
            return self._pictures.seat(seat) | {
                "watched": seat.number == watched,
                "sends": self._act(Action.SAY_PLAYER, seat.number),
            }

        seats = [player(view.seats[seat]) for seat in view.scene.others]
        return {"name": self._shown(PLAYERS), "seats": seats}

    def _row(self, row: Row, *, can_be_tapped: bool) -> Part:
        cards = [
            self._card(slot)
            | ({"sends": self._act(row.action, place)} if can_be_tapped else {})
            | ({"pointer": art_path("pointer")} if place == row.pointed else {})
            for place, slot in enumerate(row.slots)
        ]
        return {"name": self._shown(row.name), "invites": row.is_awaited, "cards": cards}

    def _card(self, slot: Slot) -> Part:
        theme = self._pictures.theme
        card: Part = {"words": self._shown(slot.words)}
        if slot.gap:
            card |= {"badge": art_path("signs/unlike")} if slot.refuses else {}
            return card | {"kind": "gap", "faces": [{"art": art_path("signs/pocket")}]}
        if not slot.faces:
            card |= {"kind": "back", "faces": [{"art": art_path("back", theme.on_back)}]}
            if slot.giggler:
                card["badge"] = art_path(slot.giggler.face, mood="giggle")
            return card
        faces = [self._face(face, slot, place > 0) for place, face in enumerate(slot.faces)]
        card |= {"kind": "pair" if len(faces) == 2 else "face", "faces": faces}
        if slot.label:
            card["label"] = self._shown(label_words(slot))
        if slot.refuses:
            card["badge"] = art_path("signs/unlike")
        elif slot.label is Label.CERTAIN and slot.faces[0].suit:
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
