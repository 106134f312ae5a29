"""The whole truth of one game. Everything else gets a seat's view of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from functools import cache

from oldmaid_qt.engine.cards import Card, Pair
from oldmaid_qt.engine.chance import Chance, Stream, new_deal_number
from oldmaid_qt.engine.computer import Pick, cards_to_slide, slide_to_favorite
from oldmaid_qt.engine.errors import (
    IllegalMoveError,
    ImpossibleTableError,
    is_whole,
    require_one_of,
    require_whole,
)
from oldmaid_qt.engine.events import Dealt, Drew, Ended, Event, PairsLaid, TurnBegan, WentOut
from oldmaid_qt.engine.rules import DEALS, LEVELS, Rules
from oldmaid_qt.engine.view import SeatView

_LEFT, _RIGHT = 1, -1
_turn_began = cache(TurnBegan)  # Frozen events are slow to make, and these ones recur.


class Game:
    """A game of Old Maid, dealt and with its first pairs down.

    The seats in `people` always hold their cards out mixed; the others do as `level` says.

    >>> game = Game(Rules(), players=4, deal=4711, dealer=0)
    >>> game.turn, game.giver
    (1, 2)
    >>> while game.loser is None:
    ...     events = game.take(game.random_place())
    >>> game.hand(game.loser)[0].rank.name
    'QUEEN'
    """

    def __init__(
        self,
        rules: Rules | None = None,
        players: int = 4,
        deal: int | None = None,
        dealer: int | None = None,
        *,
        level: str = "normal",
        people: Collection[int] = (0,),
    ) -> None:
        self._seat_players(rules or Rules(), players, deal, dealer, level, people)
        deck = list(self.rules.deck)
        Chance(self.deal, Stream.DEAL).shuffle(deck)
        set_aside = deck.pop() if self.rules.odd_rank is None else None
        hands = [deck[(seat - self.dealer - 1) % players :: players] for seat in range(players)]
        self._begin(hands, set_aside)

    @classmethod
    def from_hands(
        cls,
        rules: Rules,
        hands: Sequence[Sequence[Card]],
        dealer: int,
        *,
        deal: int = 1,
        level: str = "normal",
        people: Collection[int] = (0,),
        set_aside: Card | None = None,
    ) -> Game:
        """A game from a set position. The deck's other cards must pair off, and count as down."""
        game = cls.__new__(cls)
        game._seat_players(rules, len(hands), deal, dealer, level, people)
        if (set_aside is None) != (rules.odd_rank is not None):
            raise ImpossibleTableError("a card is set aside in hidden-card, and only there")
        used = Counter(card for hand in hands for card in hand)
        used.update([set_aside] if set_aside else [])
        if extra := used - Counter(rules.deck):
            raise ImpossibleTableError(f"the deck has no card left for {_listed(extra)}")
        odd, already_down = game._split_pairs((Counter(rules.deck) - used).elements())
        if odd:
            raise ImpossibleTableError(f"{_listed(odd)} must be in a hand, or have a partner")
        game._begin(hands, set_aside, already_down)
        return game

    def _seat_players(
        self,
        rules: Rules,
        players: int,
        deal: int | None,
        dealer: int | None,
        level: str,
        people: Collection[int],
    ) -> None:
        rules.require_room_for(players)
        deal = new_deal_number() if deal is None else deal
        require_whole("deal", deal, DEALS)
        dealer = Chance(deal, Stream.DEALER).below(players) if dealer is None else dealer
        require_whole("dealer", dealer, range(players))
        require_one_of("level", level, LEVELS)
        for seat in people:
            require_whole("a person's seat", seat, range(players))
        self.rules, self.players, self.deal, self.dealer = rules, players, deal, dealer
        self.level, self.people = level, frozenset(people)
        self._pair_keys = _pair_keys(rules)
        self._toward_giver = _LEFT if rules.takes_from == "left" else _RIGHT

    def _begin(
        self,
        hands: Sequence[Sequence[Card]],
        set_aside: Card | None,
        already_down: tuple[Pair, ...] = (),
    ) -> None:
        self._set_aside = set_aside
        self._dealt = tuple(tuple(hand) for hand in hands)
        self._hands: list[list[Card]] = [[] for _ in hands]
        self._picks: list[list[Pick]] = [[] for _ in hands]
        self._received = [list(hand) for hand in hands]
        self._down = {card for pair in already_down for card in pair}
        self._draws = 0
        self._views: dict[int, SeatView] = {}
        self._turn: TurnBegan | None = None
        self._loser: int | None = None
        counts = tuple(map(len, hands))
        self._events: list[Event] = [Dealt(self.dealer, counts, self._dealt, already_down)]
        for offset in range(1, self.players + 1):
            seat = (self.dealer + offset) % self.players
            self._hands[seat], pairs = self._split_pairs(hands[seat])
            self._down.update(*pairs)
            self._events.append(PairsLaid(seat, pairs))
            if not self._hands[seat]:
                self._events.append(WentOut(seat))
        first = self._next_with_cards(self.dealer, _LEFT)
        # Going right, the player on the dealer's left offers first, and the next one takes.
        self._go_on(first if self._toward_giver == _LEFT else self._next_with_cards(first, _LEFT))

    @property
    def turn(self) -> int | None:
        """The seat that takes next, or None once the game is over."""
        return self._turn.taker if self._turn else None

    @property
    def giver(self) -> int | None:
        """The seat that is holding out its cards, or None once the game is over."""
        return self._turn.giver if self._turn else None

    @property
    def loser(self) -> int | None:
        """The seat left with the Old Maid, or None while the game goes on."""
        return self._loser

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, hidden cards included."""
        return tuple(self._events)

    def hand(self, seat: int) -> tuple[Card, ...]:
        """A seat's cards. The giver's are in the order in which they are held out."""
        return tuple(self._hands[self._checked(seat)])

    def dealt_hand(self, seat: int) -> tuple[Card, ...]:
        """What a seat was dealt, before any pair went down."""
        return self._dealt[self._checked(seat)]

    def view(self, seat: int) -> SeatView:
        """What a seat knows, built from nothing but the events as it saw them."""
        view = self._views.get(self._checked(seat))
        if view is None:
            view = SeatView.before_deal(self.rules, self.players, seat, self.level, self.people)
        for event in self._events[len(view.events) :]:
            view = view.after(event.seen_by(seat))
        self._views[seat] = view
        return view

    def copy(self) -> Game:
        """A game in the same position, which can be played on without changing this one."""
        # Events, views and cards never change, so the copy can share them.
        unchanging = (*self._events, *self._views.values(), *self.rules.deck, self._pair_keys)
        return deepcopy(self, {id(thing): thing for thing in unchanging})

    def random_place(self) -> int:
        """A uniform pick, as computer players and Pick for Me make it. It reads no card."""
        size = len(self._hands[self._current_turn().giver])
        return Chance(self.deal, Stream.PICK, self._draws).below(size)

    def giggles(self) -> frozenset[int]:
        """The places at which the giver cannot keep a straight face, for Funny Faces.

        On Easy they are where the giver may have the Old Maid, and on Normal there are none.
        On Hard, half of the time, it is any one place instead: a bluff.
        """
        giver = self._current_turn().giver
        hand, chance = self._hands[giver], Chance(self.deal, Stream.BLUFF, self._draws)
        if self.level == "normal":
            return frozenset()
        if self.level == "hard" and chance.below(2):
            return frozenset({chance.below(len(hand))})
        view = self.view(giver)
        return frozenset(place for place, card in enumerate(hand) if view.label(card))

    def hold_out_at(self, card: Card, place: int) -> None:
        """Move one of the giver's cards to `place`, as a lesson with a set outcome needs."""
        giver = self._current_turn().giver
        hand = self._hands[giver]
        if card not in hand or not is_whole(place, range(len(hand))) or not self._mixes(giver):
            raise IllegalMoveError(f"the giver cannot hold out {card} at place {place!r}")
        hand.remove(card)
        hand.insert(place, card)

    def take(self, place: int) -> tuple[Event, ...]:
        """Take the giver's card at `place`, counted from 0, and return what then happens."""
        turn = self._current_turn()
        taker, giver = turn.taker, turn.giver
        offered = self._hands[giver]
        if not is_whole(place, range(len(offered))):
            raise IllegalMoveError(
                f"place must be a whole number from 0 to {len(offered) - 1}, not {place!r}"
            )
        start = len(self._events)
        self._draws += 1
        if self.level == "hard" and taker in self.people:
            self._picks[taker].append(Pick(place, len(offered)))
        self._events.append(self._receive(taker, giver, place, offered.pop(place)))
        for seat in (giver, taker):
            if not self._hands[seat]:
                self._events.append(WentOut(seat))
        self._go_on(self._next_with_cards(taker, -self._toward_giver))
        return tuple(self._events[start:])

    def _receive(self, taker: int, giver: int, place: int, card: Card) -> Drew:
        hand, keys = self._hands[taker], self._pair_keys
        key = keys[card]
        self._received[taker].append(card)
        for partner_place, partner in enumerate(hand):
            if keys[partner] == key:
                del hand[partner_place]
                self._down.update((card, partner))
                seen_place = None if self._mixes(taker) else partner_place
                return Drew(taker, giver, place, card, _pair(card, partner), seen_place)
        hand.append(card)
        return Drew(taker, giver, place, card)

    def _go_on(self, taker: int) -> None:
        """Start `taker`'s turn, or end the game if nobody else has cards."""
        giver = self._next_with_cards(taker, self._toward_giver)
        if giver == taker:
            self._turn, self._loser = None, taker
            self._events.append(Ended(taker, self._hands[taker][0], self._set_aside))
            return
        self._turn = _turn_began(taker, giver)
        self._hold_out(self._turn)
        self._events.append(self._turn)

    def _hold_out(self, turn: TurnBegan) -> None:
        hand = self._hands[turn.giver]
        if len(hand) == 1:
            return
        if self._mixes(turn.giver):
            Chance(self.deal, Stream.MIX, self._draws).shuffle(hand)
        if (picks := self._picks[turn.taker]) and turn.giver not in self.people:
            for maid in cards_to_slide(self.rules, hand, self._received[turn.giver], self._down):
                slide_to_favorite(hand, maid, picks)

    def _mixes(self, seat: int) -> bool:
        return self.level != "easy" or seat in self.people

    def _split_pairs(self, cards: Iterable[Card]) -> tuple[list[Card], tuple[Pair, ...]]:
        """Pair cards in the order given: going by suit would give away the spare of three."""
        waiting: dict[int, Card] = {}
        pairs = []
        for card in cards:
            key = self._pair_keys[card]
            if key in waiting:
                pairs.append(_pair(waiting.pop(key), card))
            else:
                waiting[key] = card
        return list(waiting.values()), tuple(sorted(pairs))

    def _next_with_cards(self, seat: int, step: int) -> int:
        seat = (seat + step) % self.players
        while not self._hands[seat]:
            seat = (seat + step) % self.players
        return seat

    def _current_turn(self) -> TurnBegan:
        if self._turn is None:
            raise IllegalMoveError("the game is over")
        return self._turn

    def _checked(self, seat: int) -> int:
        require_whole("seat", seat, range(self.players))
        return seat


@cache
def _pair_keys(rules: Rules) -> dict[Card, int]:
    return {card: rules.pair_key(card) for card in rules.deck}


def _pair(one: Card, other: Card) -> Pair:
    return (one, other) if one <= other else (other, one)


def _listed(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
