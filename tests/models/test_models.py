import pytest
from PySide6.QtCore import QPersistentModelIndex, Qt

from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.engine.rules import VARIANTS
from oldmaid_qt.language import catalogs
from oldmaid_qt.models.cards import FanModel, HandModel
from oldmaid_qt.models.players import PlayersModel
from tests.engine.tables import play, position, take
from tests.narration.scenes import now, scenes


def names(model_type, scene):
    model = model_type()
    model.set_language(catalogs.load("en"))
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


@pytest.mark.parametrize("model_type", [FanModel, HandModel, PlayersModel])
def test_whenever_a_rows_name_changes_the_model_says_so(model_type):
    model, renamed, signalled = model_type(), 0, set()
    model.dataChanged.connect(
        lambda first, last: signalled.update(range(first.row(), last.row() + 1))
    )
    for number, scene in enumerate(scenes(play(Game(Rules(ranks=6), deal=7)))[1:]):
        for change, to in (
            (model.show, scene),
            (model.set_language, catalogs.load(("en", "fr")[number % 2])),
        ):
            rows = [QPersistentModelIndex(model.index(row)) for row in range(model.rowCount())]
            before = [row.data() for row in rows]
            signalled.clear()
            change(to)
            changed = {
                r.row()
                for r, name in zip(rows, before, strict=True)
                if r.isValid() and r.data() != name
            }
            assert changed <= signalled
            renamed += len(changed)
    assert renamed > 20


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
