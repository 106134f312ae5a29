import pytest
from PySide6.QtCore import Qt

from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.engine.rules import VARIANTS
from oldmaid_qt.models.cards import FanModel, HandModel
from oldmaid_qt.models.players import PlayersModel
from tests.engine.tables import play, position, take
from tests.narration.scenes import now, scenes

pytestmark = pytest.mark.usefixtures("english")


def names(model_type, scene):
    model = model_type()
    model.show(scene)
    return [
        model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())
    ]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("model_type", [FanModel, HandModel, PlayersModel])
def test_a_model_stays_consistent_through_a_game_without_a_reset(
    qtmodeltester, qtbot, model_type, variant
):
    model = model_type()
    qtmodeltester.check(model)
    with qtbot.assertNotEmitted(model.modelReset):
        for scene in scenes(play(Game(Rules(variant, ranks=6), deal=7)))[1:]:
            model.show(scene)
            fresh = model_type()
            fresh.show(scene)
            assert model.rows == fresh.rows


def test_the_hand_is_sorted_and_labelled():
    assert names(HandModel, now(position("Q♥ 10♠ 2♦", "Q♠ 2♥", "Q♦ 10♥"))) == [
        "two of diamonds, 1 of 3",
        "ten of spades, 2 of 3",
        "queen of hearts, maybe the Old Maid, 3 of 3",
    ]


def test_a_face_down_card_gives_only_its_place():
    assert names(FanModel, now(position("2♦", "Q♠ 2♥"))) == ["card 1 of 2", "card 2 of 2"]


def test_a_card_taken_from_you_is_shown_and_one_between_others_is_not():
    game = position("2♦ 5♠", "Q♠ 2♥", "5♥ 7♠", "7♥", turn=3)
    take(game, "2♦")
    assert any(name.startswith("two of diamonds") for name in names(FanModel, scenes(game)[-2]))
    take(game, "2♦")
    assert {name[:4] for name in names(FanModel, scenes(game)[-2])} == {"card", "take"}


def test_players_show_their_part():
    assert names(PlayersModel, now(position("2♦", "Q♠ 2♥", "5♥ 5♠"))) == [
        "Rose, 2 cards, 0 pairs, holding out cards",
        "Walt, safe, 1 pair",
    ]
