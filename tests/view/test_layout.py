"""Where things go at every moment of a game, worked out with no window."""

from itertools import combinations

import pytest

from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.language import catalogs
from oldmaid_qt.presenter.state import GameInView, Showing, State
from oldmaid_qt.view.buttons import TableButton
from oldmaid_qt.view.layout import Area, lay_out_table
from oldmaid_qt.view.measures import FINGERTIP, Room
from oldmaid_qt.view.seats import holds_out
from oldmaid_qt.view.table import table_view
from tests.engine.tables import play
from tests.narration.scenes import scenes

# A little less than what the deal number leaves of 800x600, 1366x768 and 1920x1080.
ROOMS = [Room(792, 540, 1), Room(1358, 695, 1.25), Room(1912, 980, 1.8)]
ZOOMS = [1, 1.25, 1.5, 2, 3]
GAMES = {
    "usual": Game(deal=4711),
    "eight": Game(players=8, deal=8),
    "two": Game(players=2, deal=5),
    "26 cards": Game(Rules("color-pairs"), players=2, deal=2),
}


def views(game, *, is_little=False):
    for scene in scenes(play(game))[1:-1]:
        state = State.BETWEEN_MOVES if holds_out(scene) is None else State.YOUR_TURN
        shown = GameInView(None, scene, state, "kitchen", is_little=is_little)
        yield table_view(Showing(catalogs.load("en"), shown))


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    return across > 0 and min(one.y + one.height, other.y + other.height) > max(one.y, other.y)


@pytest.mark.parametrize("is_little", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_nothing_overlaps_and_every_target_fits_a_finger(name, is_little):
    for view in views(GAMES[name], is_little=is_little):
        for room in (room._replace(zoom=zoom) for room in ROOMS for zoom in ZOOMS):
            layout = lay_out_table(view, room)
            boxes = {**layout.boxes, **layout.bar.buttons, "caption": layout.bar.caption}
            assert not [(a, b) for a, b in combinations(boxes, 2) if overlap(boxes[a], boxes[b])]
            assert all(box.x >= 0 and box.x + box.width <= room.width for box in boxes.values())
            buttons = [box for key, box in boxes.items() if isinstance(key, TableButton)]
            for target in (*buttons, *layout.tiles.values()):
                assert min(target.width, target.height) >= FINGERTIP, (room, target)
            assert {b for b in view.buttons if b.is_needed} <= set(boxes), room


@pytest.mark.parametrize("name", GAMES)
def test_on_your_turn_the_sentence_and_all_the_cards_are_in_view(name):
    turns = [view for view in views(GAMES[name]) if view.awaited]
    assert turns
    for view in turns:
        for room in (room._replace(zoom=zoom) for room in ROOMS for zoom in ZOOMS):
            layout = lay_out_table(view, room)
            assert layout.height <= room.height, room
            assert {Area.MIDDLE, Area.HAND} <= set(layout.boxes)


@pytest.mark.parametrize("name", ["usual", "eight"])
@pytest.mark.parametrize("room", ROOMS)
def test_seats_stay_where_they_are_for_a_whole_game(name, room):
    assert len({lay_out_table(view, room).boxes[Area.FRIENDS] for view in views(GAMES[name])}) == 1


@pytest.mark.parametrize("zoom", ZOOMS)
def test_a_small_child_keeps_the_way_home_and_say_again_at_every_size(zoom):
    view = next(views(GAMES["usual"], is_little=True))
    bar = lay_out_table(view, ROOMS[0]._replace(zoom=zoom)).bar
    assert [button.icon for button in bar.buttons] == ["home", "speaker"]
