"""Chooses a fresh deal that suits small children. The game that follows is not touched."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from oldmaid_qt.engine import Game

_MOST_IN_HAND, _LEAST_OF_A_FULL_DECK = 6, 4
_MOST_IN_PLAY = 15  # After the first pairs. It sets the length of the game.
_ENOUGH = 3  # With fewer cards, one draw can make a player safe.


def best_of(deal: Callable[[], Game], flaws: Callable[[Game], int], tries: int) -> Game:
    """The first with no flaw, or else the one with the fewest."""
    best, fewest = None, math.inf
    for _ in range(tries):
        if (count := flaws(game := deal())) < fewest:
            best, fewest = game, count
        if not fewest:
            break
    assert best is not None
    return best


def flaws_for_one(game: Game) -> int:
    """The child needs a pair to begin with, few cards to look through, and turns to take."""
    held, dealt = len(game.hand(0)), game.rules.cards_dealt
    in_play = sum(len(game.hand(seat)) for seat in range(game.players))
    least = max(1, _LEAST_OF_A_FULL_DECK * dealt // 27)
    if not (least <= held <= _MOST_IN_HAND and in_play <= _MOST_IN_PLAY):
        return 3
    if not _has_a_first_pair(game, 0):
        return 2
    return int(not _gives_turns(game.copy(), 2 if dealt > _MOST_IN_PLAY else 1))


def flaws_at_a_table(children: Sequence[int], game: Game) -> int:
    """Nobody should be out, and only watching, before they have had a game."""
    lacking = sum(max(0, _ENOUGH - len(game.hand(seat))) ** 2 for seat in game.people)
    return lacking + 2 * sum(not _has_a_first_pair(game, seat) for seat in children)


def _has_a_first_pair(game: Game, seat: int) -> bool:
    return len(game.dealt_hand(seat)) > len(game.hand(seat))


def _gives_turns(game: Game, turns: int) -> bool:
    """Whatever the child picks."""
    while game.loser is None and game.turn != 0:
        game.take(game.random_place())
    if game.giver is None or turns == 1:
        return game.loser is None
    for place in range(len(game.hand(game.giver))):
        after = game.copy()
        after.take(place)
        if not _gives_turns(after, turns - 1):
            return False
    return True
