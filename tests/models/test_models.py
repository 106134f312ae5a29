import pytest
from PySide6.QtCore import QPersistentModelIndex

from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.engine.rules import VARIANTS
from oldmaid_qt.language import catalogs
from oldmaid_qt.models.cards import CardsModel, HandModel
from oldmaid_qt.models.rows import RowsModel
from oldmaid_qt.view.cards import middle_cards, own_cards
from oldmaid_qt.view.seats import Seat
from tests.engine.tables import play
from tests.narration.scenes import scenes


def seats(scene):
    return [Seat.of(scene, seat) for seat in scene.others]


each_model = pytest.mark.parametrize(
    ("model_type", "rows_of"),
    [(CardsModel, middle_cards), (HandModel, own_cards), (RowsModel, seats)],
)


@pytest.mark.parametrize("variant", VARIANTS)
@each_model
def test_a_model_stays_consistent_through_a_game_without_a_reset(
    qtmodeltester, qtbot, model_type, rows_of, variant
):
    model = model_type()
    qtmodeltester.check(model)
    with qtbot.assertNotEmitted(model.modelReset):
        for scene in scenes(play(Game(Rules(variant, ranks=6), deal=7)))[1:]:
            model.set_rows(rows_of(scene))
            assert model.rows == list(rows_of(scene))


@each_model
def test_whenever_a_rows_name_changes_the_model_says_so(model_type, rows_of):
    model, renamed, signalled = model_type(), 0, set()
    model.dataChanged.connect(
        lambda first, last: signalled.update(range(first.row(), last.row() + 1))
    )
    for number, scene in enumerate(scenes(play(Game(Rules(ranks=6), deal=7)))[1:]):
        for change, to in (
            (model.set_rows, rows_of(scene)),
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
