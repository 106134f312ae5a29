"""The cards and the seats of a view, as a reader is told them."""

from oldmaid_qt.language import catalogs
from oldmaid_qt.view.cards import middle_cards, own_cards
from oldmaid_qt.view.seats import Seat
from tests.engine.tables import position, take
from tests.narration.scenes import now, scenes


def names(rows):
    return [row.words(catalogs.load("en")).shown for row in rows]


def test_the_hand_is_sorted_and_labelled():
    assert names(own_cards(now(position("Q♥ 10♠ 2♦", "Q♠ 2♥", "Q♦ 10♥")))) == [
        "two of diamonds, 1 of 3",
        "ten of spades, 2 of 3",
        "queen of hearts, maybe the Old Maid, 3 of 3",
    ]


def test_a_face_down_card_gives_only_its_place():
    assert names(middle_cards(now(position("2♦", "Q♠ 2♥")))) == ["card 1 of 2", "card 2 of 2"]


def test_a_card_taken_from_you_is_shown_and_one_between_others_is_not():
    game = position("2♦ 5♠", "Q♠ 2♥", "5♥ 7♠", "7♥", turn=3)
    take(game, "2♦")
    assert names(middle_cards(scenes(game)[-2])) == ["two of diamonds, 1 of 1"]
    take(game, "2♦")
    assert names(middle_cards(scenes(game)[-2])) == ["card 1 of 1"]


def test_players_show_their_part():
    scene = now(position("2♦", "Q♠ 2♥", "5♥ 5♠"))
    assert names(Seat.of(scene, seat) for seat in scene.others) == [
        "Rose, 2 cards, 0 pairs, holding out cards",
        "Walt, safe, 1 pair",
    ]
