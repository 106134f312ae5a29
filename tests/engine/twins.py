"""Pairs of games that look the same from one seat, though their hidden cards differ.

Whatever is shown or said to that seat must be the same in both:

    @given(twin_games())
    def test_nothing_leaks(twins):
        game_a, game_b, seat = twins
"""

import random
from collections import Counter
from itertools import combinations

from hypothesis import assume
from hypothesis import strategies as st

from oldmaid_qt.engine import Dealt, Drew, Game, Rules
from tests.engine.tables import play, tables

SWAPS_TRIED = 12


@st.composite
def twin_games(draw, many_copies=False):
    """(game_a, game_b, seat), stopped part of the way through, with a person at `seat`.

    Some other player holds different cards in the two. Only where two play with no card set
    aside, so that the other hand is no secret, is it just the order of that hand that differs.
    """
    table = draw(tables(many_copies))
    seat = draw(st.sampled_from(sorted(table.people)))
    length = len(places(play(table.game())))
    draws = length * draw(st.sampled_from((6, 8, 4, 9, 2, 0))) // 10
    for shorter in (draws, draws * 3 // 4, draws // 2, 0):
        game = play(table.game(), shorter)
        if twin := find_twin(game, seat):
            return game, twin, seat
    return assume(False)


def find_twin(game, seat):
    """`game` again with two cards swapped in the deal, unnoticed by `seat`; or None."""
    piles = [list(game.dealt_hand(other)) for other in range(game.players)]
    dealt = Counter(card for pile in piles for card in pile)
    piles.append(list(Counter(game.rules.deck) - dealt - Counter(_down_before_deal(game))))
    in_play = {card for other in range(game.players) for card in game.hand(other)}
    hidden = (in_play - set(game.hand(seat))) | set(piles[-1])
    spots = [
        (owner, place)
        for owner, pile in enumerate(piles)
        for place, card in enumerate(pile)
        if owner != seat and card in hidden
    ]
    swaps = list(combinations(spots, 2))
    random.Random(game.deal).shuffle(swaps)
    arrange = tuple if game.players == 2 and not piles[-1] else frozenset
    for (one, i), (other, j) in swaps[:SWAPS_TRIED]:
        swapped = [pile.copy() for pile in piles]
        swapped[one][i], swapped[other][j] = piles[other][j], piles[one][i]
        twin = _replay(game, swapped)
        if _witnessed(twin, seat) == _witnessed(game, seat) and any(
            arrange(twin.hand(each)) != arrange(game.hand(each))
            for each in range(game.players)
            if each != seat
        ):
            return twin
    return None


def _down_before_deal(game):
    return [card for pair in game.events[0].already_down for card in pair]


def places(game):
    return [event.place for event in game.events if isinstance(event, Drew)]


def dealt_again(game):
    """The same hands, before any draw."""
    hands = [game.dealt_hand(seat) for seat in range(game.players)]
    in_hands = {card for hand in hands for card in hand}
    aside = next((card for card in game.rules.deck if card not in in_hands), None)
    how = {"deal": game.deal, "people": game.people, "set_aside": aside}
    return Game.from_hands(game.rules, hands, game.dealer, **how)


def _replay(game, piles):
    *hands, set_aside = piles
    twin = Game.from_hands(
        game.rules,
        hands,
        game.dealer,
        deal=game.deal,
        level=game.level,
        people=game.people,
        set_aside=set_aside[0] if set_aside else None,
    )
    for place in places(game):
        if twin.loser is not None or place >= len(twin.hand(twin.giver)):
            break
        twin.take(place)
    return twin


def _witnessed(game, seat):
    """What someone in that chair sees. It avoids `seen_by` and `view`, which twins are to test."""
    seen = []
    for event in game.events:
        if isinstance(event, Dealt):
            seen.append((event.counts, event.hands[seat]))
        elif isinstance(event, Drew):
            card = event.card if seat in (event.taker, event.giver) else None
            unmixed = game.level == "easy" and event.taker not in game.people
            seen.append((event.place, card, event.pair, unmixed and event.partner_place))
        else:
            seen.append(event)
    return seen


def twins_at_a_persons_turn(variant, seat, differing=1):
    """Three people and an animal, after five draws. The cards of one other person differ."""
    for deal in range(1, 500):
        game = play(Game(Rules(variant), 4, deal, people=range(3)), 5)
        twin = game.turn in game.people and find_twin(game, seat)
        if twin and sorted(twin.hand(differing)) != sorted(game.hand(differing)):
            return game, twin
    raise AssertionError("no twins")
