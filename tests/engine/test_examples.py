"""The deals, decks and worked examples that the rules promise. Seat 0 is you."""

import doctest
import importlib
import pkgutil
from collections import Counter

import pytest

from oldmaid_qt import engine
from oldmaid_qt.engine import Card, Drew, Ended, Game, Label, Rules, TurnBegan, WentOut
from tests.engine.tables import cards, play, position, take

ROSE, WALT, JUNE = 1, 2, 3


def held(game, seat):
    return tuple(sorted(game.hand(seat)))


@pytest.mark.parametrize(
    "sizes", [(26, 25), (17, 17, 17), (13, 13, 13, 12), (11, 10, 10, 10, 10), (9, 9, 9, 8, 8, 8)]
)
def test_every_card_is_dealt_starting_on_the_dealers_left(sizes):
    players = len(sizes)
    for dealer in range(players):
        game = Game(Rules(), players, 5, dealer)
        seats = [(dealer + 1 + step) % players for step in range(players)]
        assert tuple(len(game.dealt_hand(seat)) for seat in seats) == sizes


@pytest.mark.parametrize(
    ("variant", "dealt", "odd"),
    [
        ("classic", 51, ["Q♠", "Q♥", "Q♦"]),
        ("color-pairs", 51, ["Q♠"]),
        ("joker", 53, ["Joker"]),
        ("old-boy", 49, ["J♠"]),
        ("old-king", 49, ["K♠"]),
        ("hidden-card", 51, []),
        ("pictures", 27, ["Old Maid"]),
    ],
)
def test_each_variant_has_its_deck_and_keeps_its_odd_card_when_short(variant, dealt, odd):
    assert sum(Game(Rules(variant), deal=1).events[0].counts) == dealt
    for ranks in (3, 13):
        assert list(map(str, Rules(variant, ranks=ranks).odd_cards)) == odd


def test_first_pairs():
    game = position("2♠ 5♥ 5♣ 7♦ 9♠ 9♥ 9♦ J♣ Q♥ K♠ K♦ A♣ A♥", "2♥ 7♣", "9♣", "J♥")
    assert held(game, 0) == cards("2♠ 7♦ 9♦ J♣ Q♥")
    assert game.view(0).pairs[0] == tuple(map(cards, ["5♥ 5♣", "9♠ 9♥", "K♠ K♦", "A♥ A♣"]))


def test_four_of_a_rank_are_two_pairs():
    assert len(position("5♠ 5♥ 5♦ 5♣ 2♠", "2♥ Q♠").view(0).pairs[0]) == 2


def test_color_pairs_keeps_two_colors_of_one_rank_apart():
    game = position("5♠ 5♥ 6♥ 6♦", "5♣ 5♦ Q♠", variant="color-pairs")
    assert held(game, 0) == cards("5♠ 5♥")


def test_a_pair():
    hands = "2♠ 7♦ 9♦ J♣ Q♥", "2♥ 3♠ 7♣ 4♥ 5♠ 6♠", "3♥ 4♠ 9♣", "5♥ 6♥ J♥"
    game = position(*hands, level="easy")
    assert game.take(2)[0] == Drew(0, ROSE, 2, Card.parse("7♣"), cards("7♦ 7♣"))
    assert held(game, 0) == cards("2♠ 9♦ J♣ Q♥")


@pytest.mark.parametrize(
    ("june", "pair", "her"), [("J♥ Q♠", cards("Q♠ Q♥"), Card.parse("Q♦")), ("J♥", None, None)]
)
def test_no_pair(june, pair, her):
    rose = "2♥ 4♥" if pair else "2♥ 4♥ Q♠"
    game = position("2♠ 9♦ J♣ Q♥", rose, "4♠ 9♣ Q♦", june)
    assert take(game, "4♥")[0].pair is None
    assert (game.turn, game.giver) == (JUNE, 0)
    assert take(game, "Q♥")[0].pair == pair
    assert held(game, 0) == cards("2♠ 4♥ 9♦ J♣")
    assert game.view(0).hint.card == her
    assert game.view(JUNE).label(Card.parse("Q♥")) is (None if pair else Label.MAYBE)


def test_skipping():
    game = position("2♠ 3♠ 4♠", "", "2♥ 5♠ 6♠ Q♠", "3♥ 4♥ 5♥ 6♥")
    turns = []
    for _ in range(4):
        turns.append((game.turn, game.giver))
        game.take(0)
    assert turns == [(0, WALT), (JUNE, 0), (WALT, JUNE), (0, WALT)]


def test_last_two():
    game = position("Q♠ 6♥", "", "6♣", "")
    assert game.take(0)[1:] == (WentOut(WALT), Ended(0, Card.parse("Q♠")))
    assert (game.loser, game.turn, game.giver) == (0, None, None)


def test_last_two_on_walts_turn_is_an_even_chance():
    games = (position("Q♠ 6♥", "", "6♣", "", turn=WALT, deal=deal) for deal in range(1, 1001))
    taken = Counter(str(game.take(0)[0].card) for game in games)
    assert taken["Q♠"] == pytest.approx(500, abs=60)


def test_taking_from_the_right_the_dealers_left_offers_first():
    game = Game(Rules(takes_from="right"), 4, 4711, dealer=0)
    turns = [event for event in play(game, 2).events if isinstance(event, TurnBegan)]
    assert turns == [TurnBegan(2, 1), TurnBegan(3, 2), TurnBegan(0, 3)]


def test_one_draw_can_put_two_out():
    game = position("6♥", "6♣", "Q♠ 2♠", "2♥")
    assert game.take(0)[1:] == (WentOut(ROSE), WentOut(0), TurnBegan(JUNE, WALT))


def test_a_player_can_be_out_from_the_deal_and_is_skipped():
    game = position("6♥ 6♣", "2♠ Q♠", "2♥")
    assert game.view(1).safe == (0,)
    assert (game.turn, game.giver) == (1, 2)


@pytest.mark.slow
def test_a_two_player_deal_can_end_before_any_draw():
    games = (Game(Rules(), 2, deal) for deal in range(1, 20_000))
    game = next(game for game in games if game.loser is not None)
    assert not any(isinstance(event, TurnBegan | Drew) for event in game.events)
    assert game.events[-1] == Ended(game.loser, *game.hand(game.loser))
    assert game.view(1 - game.loser).maid_holders == {game.loser}


@pytest.mark.slow
def test_the_examples_in_docstrings_run():
    found = pkgutil.walk_packages(engine.__path__, f"{engine.__name__}.")
    results = [doctest.testmod(importlib.import_module(module.name)) for module in found]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_the_example_in_the_manual_runs(pytestconfig):
    manual = pytestconfig.rootpath / "docs" / "engine.md"
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0
