"""A seat's view together with who sits where: all that narration and the models are given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.engine import ONLOOKER, Card, Dealt, Drew, Event, Pair, SeatView, TurnBegan
from oldmaid_qt.language.phrases import NOTHING, Message, Phrase, fill
from oldmaid_qt.people.players import Person, Player, is_a_small_child
from oldmaid_qt.table.past import Past


class Step(Enum):
    PAIRING = auto()  # The child finds their first pairs.
    FINDING = auto()  # They decide whether the card just drawn has a partner.
    OFFERING = auto()  # They hold out their cards to an animal.


class Task(NamedTuple):
    """What a child does by hand before the next event is told. It changes nothing in the game."""

    step: Step
    pairs: tuple[Pair, ...] = ()  # Those that are yet to be found.
    draw: Drew | None = None
    one_is_enough: bool = False  # The other pairs then go down with it.
    # The place of the first of two cards, of the one that tempts a paw, or to hide her in.
    chosen: int | None = None
    unlike: tuple[int, ...] = ()  # The places of the cards that have just failed to pair.
    misses: int = 0


class Scene(NamedTuple):
    view: SeatView
    players: tuple[Player, ...]
    maid_wins: bool = False
    held: tuple[Card, ...] | None = None  # A child's cards, in the order that they keep them.
    found: tuple[Pair, ...] = ()  # First pairs that they have taken out, while more are to come.
    task: Task | None = None
    giggles: frozenset[int] | None = None  # With Funny Faces, where the giver gives a sign.
    open_hands: tuple[tuple[Card, ...], ...] = ()
    deck: Deck = USUAL
    is_secret: bool = False  # This seat's cards may be drawn, but no voice or reader may name them.
    has_a_listener: bool = False  # Someone else plays by ear here, and must not be called "you".
    past: Past = Past()
    tempted: int | None = None  # The place of the card that the child wiggled for this draw.

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.view.hand if self.held is None else self.held

    @property
    def step(self) -> Step | None:
        return self.task.step if self.task else None

    @property
    def finding(self) -> Drew | None:
        return self.task.draw if self.task else None

    @property
    def is_public(self) -> bool:
        return self.view.seat == ONLOOKER

    @property
    def is_shared(self) -> bool:
        return len(self.view.people) > 1

    @property
    def everyone(self) -> list[int]:
        return self.others if self.is_public else [self.view.seat, *self.others]

    @property
    def event(self) -> Event | None:
        """What has just happened."""
        return self.view.events[-1] if self.view.events else None

    @property
    def others(self) -> list[int]:
        """The other seats, starting on your left."""
        count = self.view.players
        return [(self.view.seat + offset) % count for offset in range(1, count + self.is_public)]

    @property
    def helper(self) -> int | None:
        """Small children who are safe take turns to help whoever picks at their screen."""
        view, event = self.view, self.event
        if not (isinstance(event, TurnBegan) and self._is_at_the_screen(event.taker)):
            return None
        safe = [s for s in view.safe if self._is_at_the_screen(s)]
        children = [seat for seat in safe if is_a_small_child(self.players[seat])]
        turns = sum(isinstance(earlier, TurnBegan) for earlier in view.events)
        return children[turns % len(children)] if children else None

    def _is_at_the_screen(self, seat: int) -> bool:
        player = self.players[seat]
        return isinstance(player, Person) and not player.on_phone and player.way != "ear"

    @property
    def lost_cards(self) -> list[tuple[int, Card]]:
        """Who has taken which card from you since your last turn."""
        lost: list[tuple[int, Card]] = []
        for event in self.view.events:
            if isinstance(event, Drew) and event.card:
                lost = [] if self.is_you(event.taker) else [*lost, (event.taker, event.card)]
        return lost

    @property
    def new_card(self) -> Card | None:
        """The card that you last took, while you still have it."""
        draws = (e for e in reversed(self.view.events) if isinstance(e, Drew))
        card = next((draw.card for draw in draws if self.is_you(draw.taker)), None)
        return card if card in self.view.hand else None

    def after(self, event: Event) -> Scene:
        """The scene one event later. The event must be as this seat saw it."""
        view, held, found = self.view.after(event), self.held, self.found
        place = self.task.chosen if self.task else None
        if held is not None and view.hand != self.view.hand:
            if self.finding and self.finding.card and place is not None:
                held = (*held[:place], self.finding.card, *held[place:])
            dealt = event.hands[view.seat] if isinstance(event, Dealt) else None
            held, found = dealt or _kept(held, view.hand), ()
        scene = Scene(view, self.players, self.maid_wins, held, found, deck=self.deck)
        return scene._replace(past=self.past, tempted=place if self.step is Step.OFFERING else None)

    def in_style(self, style: str) -> Scene:
        is_in_braille = style == "braille"
        return self._replace(deck=self.deck._replace(is_in_braille=True)) if is_in_braille else self

    def is_maid(self, card: Card | None) -> bool:
        """Whether everyone knows this card for the Old Maid, as they do where she is unique."""
        return self.view.rules.odd_cards == (card,)

    def is_you(self, seat: int | None) -> bool:
        return seat == self.view.seat

    def name(self, seat: int) -> Phrase:
        return self.players[seat].name

    def card_name(self, card: Card) -> Phrase:
        return self.deck.name_of(card)

    def names(self, seats: Iterable[int]) -> list[Phrase]:
        chosen = set(seats)
        return [self.name(seat) for seat in self.others if seat in chosen]

    def say(self, message: Message, **fields: object) -> Phrase:
        """Fill a message. Each may also use `{maid}`, and `{you}` for the listener's gender."""
        you = NOTHING if self.is_public else self.name(self.view.seat)
        return fill(message, maid=self.deck.maid_name(self.view.rules), you=you, **fields)


def _kept(order: Sequence[Card], hand: Sequence[Card]) -> tuple[Card, ...]:
    """The cards of `hand`, with those that were there before still in their order."""
    new, kept = list(hand), []
    for card in order:
        if card in new:
            new.remove(card)
            kept.append(card)
    return (*kept, *new)
