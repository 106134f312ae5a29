"""Every world that fits a seat's view, listed one by one. It shares no code with deduction."""

from collections import Counter
from itertools import combinations, permutations
from typing import NamedTuple

from oldmaid_qt.engine import Drew, Ended, PairsLaid


class Truth(NamedTuple):
    holders: frozenset
    sure_holders: frozenset
    risky_places: frozenset
    card: object


class Worlds:
    """Starts from a view whose first pairs are down, and is then shown each event."""

    def __init__(self, view):
        self.view, self.key = view, view.rules.pair_key
        laid = [pair for e in view.events if isinstance(e, PairsLaid) for pair in e.pairs]
        down = [card for pair in (*laid, *view.events[0].already_down) for card in pair]
        unseen = Counter(view.rules.deck) - Counter(down) - Counter(view.hand)
        self.worlds = set(self._deals(unseen, 0))

    def _ordered(self, seat):
        return seat != self.view.seat and not self.view.mixes(seat)

    def _deals(self, cards, seat):
        """A world is a hand for each seat, and then whatever is set aside."""
        if seat == self.view.players:
            yield (tuple(cards.elements()),)
        elif seat == self.view.seat:
            yield from ((self.view.hand, *rest) for rest in self._deals(cards, seat + 1))
        else:
            for hand in set(combinations(sorted(cards.elements()), self.view.counts[seat])):
                if len(set(map(self.key, hand))) == len(hand):
                    orders = list(permutations(hand)) if self._ordered(seat) else [hand]
                    for rest in self._deals(cards - Counter(hand), seat + 1):
                        yield from ((order, *rest) for order in orders)

    def see(self, view):
        self.view, event = view, view.events[-1]
        if isinstance(event, Drew):
            self.worlds = {new for world in self.worlds for new in self._draws(world, event)}
        elif isinstance(event, Ended):
            self.worlds = {world for world in self.worlds if world[event.loser] == (event.card,)}

    def _draws(self, world, draw):
        offered = world[draw.giver]
        for place in [draw.place] if self._ordered(draw.giver) else range(len(offered)):
            card, hand = offered[place], list(world[draw.taker])
            partner = next((own for own in hand if self.key(own) == self.key(card)), None)
            pair = tuple(sorted((card, partner))) if partner else None
            if draw.card not in (None, card) or pair != draw.pair:
                continue
            if not pair:
                hand.append(card)
            elif self._ordered(draw.taker) and hand.index(partner) != draw.partner_place:
                continue
            else:
                hand.remove(partner)
            new = list(world)
            new[draw.giver] = offered[:place] + offered[place + 1 :]
            new[draw.taker] = tuple(hand if self._ordered(draw.taker) else sorted(hand))
            yield tuple(new)

    def truth(self):
        view = self.view
        holders, sure, risky, suspects = set(), set(range(view.players)), set(), set()
        for *hands, _ in self.worlds:
            keys = Counter(self.key(card) for hand in hands for card in hand)
            odd = {card for hand in hands for card in hand if keys[self.key(card)] % 2}
            here = {seat for seat, hand in enumerate(hands) if odd.intersection(hand)}
            holders |= here
            sure &= here
            suspects |= odd
            if view.giver in here:
                risky.update(
                    place
                    for place, card in enumerate(hands[view.giver])
                    if card in odd or not self._ordered(view.giver)
                )
        if view.rules.odd_rank is None and len(holders) > 1:
            sure = set()  # Holding one of three is not holding her.
        card = suspects.pop() if len(suspects) == 1 else None
        return Truth(frozenset(holders), frozenset(sure), frozenset(risky), card)
