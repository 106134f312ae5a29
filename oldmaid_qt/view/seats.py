"""The players, with what everyone can see of them."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.engine import Card, Dealt, Drew, Pair, PairsLaid, TurnBegan
from oldmaid_qt.language.phrases import Phrase, fill, joined, translate
from oldmaid_qt.narration.scene import Scene, Step
from oldmaid_qt.people.players import Player

#: The list of the other players.
PLAYERS = translate("Table", "Players")
#: The player's own seat at the table.
YOU = translate("Players", "You")


class Part(Enum):
    WATCHING = auto()
    TAKING = auto()
    GIVING = auto()
    SAFE = auto()


class Seat(NamedTuple):
    number: int
    player: Player
    is_you: bool
    cards: int
    pairs: tuple[Pair, ...]
    part: Part
    mood: str  # One of the expressions in the animal's picture.
    faces: tuple[Card, ...] = ()  # With open hands.
    deck: Deck = USUAL

    @classmethod
    def of(cls, scene: Scene, seat: int) -> Seat:
        view = scene.view
        parts = {view.turn: Part.TAKING, view.giver: Part.GIVING}
        part = Part.SAFE if seat in view.safe else parts.get(seat, Part.WATCHING)
        return cls(
            seat,
            scene.players[seat],
            scene.is_you(seat) and not scene.is_shared,
            view.counts[seat],
            view.pairs[seat] + (scene.found if scene.is_you(seat) else ()),
            part,
            _mood(scene, seat),
            scene.open_hands[seat] if scene.open_hands else (),
            scene.deck,
        )

    @property
    def name(self) -> Phrase:
        return YOU if self.is_you else self.player.name

    @property
    def pairs_words(self) -> Phrase:
        return pairs_words(len(self.pairs))

    @property
    def words(self) -> Phrase:
        if self.part is Part.SAFE:
            #: "Rose, safe, 3 pairs"
            message = translate("Players", "{name}, safe, {pairs}")
        elif self.part is Part.TAKING:
            #: "Rose, 6 cards, 3 pairs, taking a card"
            message = translate("Players", "{name}, {cards}, {pairs}, taking a card")
        elif self.part is Part.GIVING:
            #: "Rose, 6 cards, 3 pairs, holding out cards"
            message = translate("Players", "{name}, {cards}, {pairs}, holding out cards")
        else:
            #: "Rose, 6 cards, 3 pairs"
            message = translate("Players", "{name}, {cards}, {pairs}")
        #: "6 cards"
        cards = translate("Players", "%n cards", None, self.cards)
        player = self.player.name
        words = fill(message, name=self.name, player=player, cards=cards, pairs=self.pairs_words)
        return joined([words, *map(self.deck.name_of, self.faces)], ", ")


def pairs_words(count: int) -> Phrase:
    #: "3 pairs"
    return translate("Players", "%n pairs", None, count)


def seats_on_show(scene: Scene) -> list[int]:
    """The others, starting on your left. At a shared table, whose viewer changes, everyone."""
    return list(range(scene.view.players)) if scene.is_shared else scene.others


def last_play(scene: Scene) -> Dealt | PairsLaid | TurnBegan | Drew | None:
    """The latest event in which cards are moved or held out."""
    plays = Dealt | PairsLaid | TurnBegan | Drew
    return next((e for e in reversed(scene.view.events) if isinstance(e, plays)), None)


def holds_out(scene: Scene) -> int | None:
    """The seat whose cards a person is to pick from."""
    event = scene.event
    is_asked = isinstance(event, TurnBegan) and event.taker in scene.view.people
    return scene.view.giver if is_asked and not scene.task else None


def actor(scene: Scene) -> int | None:
    """Who everyone is looking at."""
    event = scene.event
    if scene.step in (Step.PAIRING, Step.FINDING):
        return scene.view.seat
    return event.seat if isinstance(event, PairsLaid) else scene.view.turn


def gaze(scene: Scene, seat: int) -> str:
    """Which way a calm face looks, along the row of seats or down at the table."""
    row, watched, draw = seats_on_show(scene), actor(scene), scene.finding or scene.event
    if isinstance(draw, Drew) and watched == seat:
        watched = draw.giver
    if watched is None or seat not in row:
        return "calm"
    if watched not in row or watched == seat or scene.task:
        return "down"
    return "left" if row.index(watched) < row.index(seat) else "right"


def _mood(scene: Scene, seat: int) -> str:
    """A face follows only what this listener is shown, so it gives nothing away."""
    event, draw = last_play(scene), scene.finding or scene.event
    if isinstance(draw, Drew) and scene.is_maid(draw.card):
        return {draw.taker: "surprised", draw.giver: "giggle"}.get(seat, "calm")
    if scene.task and scene.view.counts[seat]:
        return "calm"
    paired = (isinstance(event, Drew) and event.taker == seat and event.pair) or (
        isinstance(event, PairsLaid) and event.seat == seat and event.pairs
    )
    if paired or seat in scene.view.safe:
        return "happy"
    return "surprised" if isinstance(event, Drew) and event.giver == seat else "calm"
