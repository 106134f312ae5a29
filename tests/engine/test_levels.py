"""How computer players hold out their cards."""

import pytest

from oldmaid_qt.engine import Card, Drew, Game, Label, Rules
from oldmaid_qt.engine.computer import Pick, cards_to_slide, favorite_place
from tests.engine.tables import cards, position, take, turns


def test_on_easy_a_new_card_goes_on_the_end_and_a_pair_shows_its_place():
    game = position("2♠ Q♠", "3♠ 4♠ 2♥", "4♥ 5♠ 3♥", "5♥", turn=2, level="easy")
    assert take(game, "5♥")[0].partner_place == 1
    take(game, "4♥")
    take(game, "3♠")
    take(game, "Q♠")
    assert game.hand(2) == cards("3♥ Q♠")


def test_a_person_holds_out_mixed_even_on_easy():
    games = [position("2♠ 3♠ Q♠", "2♥ 3♥", turn=1, level="easy", deal=n) for n in range(1, 60)]
    assert len({game.hand(0) for game in games}) == 6


@pytest.mark.parametrize(
    ("picks", "favorite"),
    [
        ([], None),
        ([(0, 1)], None),
        ([(0, 4), (0, 7)], 0),
        ([(3, 4), (6, 7)], 4),
        ([(1, 3), (3, 7), (4, 9)], 2),
    ],
)
def test_the_favorite_place_among_five(picks, favorite):
    assert favorite_place([Pick(*pick) for pick in picks], 5) == favorite


def test_hard_slides_her_to_where_the_person_picks():
    slid = 0
    for deal in range(1, 40):
        game, has_chosen = Game(Rules("joker"), 3, deal, level="hard"), False
        for _ in turns(game):
            offered = game.hand(game.giver)
            if game.turn == 0 and has_chosen and Card.parse("Joker") in offered:
                assert str(offered[0]) == "Joker"
                slid += 1
            has_chosen |= game.turn == 0 and len(offered) > 1
            game.take(0 if game.turn == 0 else game.random_place())
    assert slid


def test_in_hidden_card_hard_slides_only_a_card_that_it_can_know():
    known = 0
    for deal in range(1, 60):
        game = Game(Rules("hidden-card", ranks=5), 3, deal, level="hard")
        for _ in turns(game):
            view = game.view(game.giver)
            draws = [event for event in view.events if isinstance(event, Drew)]
            taken = [draw.card for draw in draws if draw.taker == view.seat]
            received = [*game.dealt_hand(view.seat), *taken]
            for card in cards_to_slide(game.rules, view.hand, received, view.down):
                assert view.label(card) is Label.CERTAIN
                known += 1
            game.take(game.random_place())
    assert known
