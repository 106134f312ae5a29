import pytest

from oldmaid_qt.engine import Card, IllegalMoveError
from tests.engine.tables import position

HANDS = ("5♠ 6♠ 7♠", "5♥ 6♥ Q♠ 7♥")


def giggles_at_her(level, deal):
    game = position(*HANDS, level=level, deal=deal)
    return game.giggles(), {game.hand(1).index(Card.parse("Q♠"))}


def test_easy_gives_her_away_normal_does_not_and_hard_may_bluff():
    deals = range(1, 201)
    assert all(giggles == her for giggles, her in (giggles_at_her("easy", d) for d in deals))
    assert not any(giggles_at_her("normal", deal)[0] for deal in deals)
    honest = sum(giggles == her for giggles, her in (giggles_at_her("hard", d) for d in deals))
    assert 100 < honest < 150


def test_a_lesson_can_place_a_card_but_not_where_places_are_followed():
    game = position(*HANDS)
    game.hold_out_at(Card.parse("Q♠"), 3)
    assert game.take(3)[0].card == Card.parse("Q♠")
    with pytest.raises(IllegalMoveError):
        position(*HANDS, level="easy").hold_out_at(Card.parse("Q♠"), 3)
