"""A page keeps the drawings that it is sent, and is sent each of them once."""

import gc
import random

from PySide6.QtCore import QPointF, QRectF, QSize

from oldmaid_qt.drawing.figures import Figure
from oldmaid_qt.drawing.friends import Pose, friend_marks
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.engine import Rules
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.players import Computer
from oldmaid_qt.people.way import Way
from oldmaid_qt.phones.nodes import Nodes, Timing
from oldmaid_qt.view.measures import Tiles
from oldmaid_qt.view.seats import Part, Seat
from tests.phones.home import TWO


def in_full(nodes, drawings):
    return [
        {name: value for name, value in node.items() if name != "drawing"}
        | {"parts": in_full(drawings.get(node.get("drawing"), node.get("parts", [])), drawings)}
        for node in nodes
    ]


def test_an_animal_made_of_kept_parts_is_the_same_as_one_drawn_afresh(qapp):
    look = Look.chosen(Way(), catalogs.load("en"), QSize(800, 600))
    chance, kept, drawings = random.Random(1), Nodes(look), {}
    pick, deck = chance.choice, Rules().deck
    for _ in range(400):
        count, tiles = pick([1, 2, 9]), Tiles(pick([110, 200]), pick([150, 180]), foot=30)
        faces = tuple(chance.sample(deck[:10], count)) * pick([0, 1])
        animal = Computer(pick(["frog", "bear"]))
        seat = Seat(1, animal, False, count, (), pick([Part.SAFE, Part.TAKING]), "calm", faces)
        arms = pick([(0, 1), (0,), (1,), ()])
        pose = Pose(pick(["calm", "left"]), pick([True, False]), arms, lift=pick([0, 3]))
        marks = friend_marks(seat, pose, QRectF(0, 0, *tiles[:2]), tiles, look)
        sent, fresh = kept.of(marks), Nodes(look)
        drawings |= kept.news()["drawings"]
        assert in_full(sent, drawings) == in_full(fresh.of(marks), fresh.news()["drawings"])


def test_an_arm_moves_by_transforms_alone_so_that_it_keeps_up_with_its_paw(qapp):
    nodes = Nodes(Look.chosen(Way(), catalogs.load("en"), QSize(800, 600)))
    fox = Figure(Computer("fox"), QPointF(), 1)
    lines = nodes.film(lambda share: fox.arm(1, QPointF(80 + 90 * share, 130)), Timing(1, 500))
    moving = {name for line in lines for frame in line["motion"]["frames"] for name in frame}
    assert moving == {"transform"}


def test_garbage_is_collected_again_once_a_move_has_been_sent(home):
    table = home(TWO)
    pages = table.join_all()
    table.until(lambda: any(page.awaited for page in pages))
    events = len(table.game.events)
    table.until(lambda: len(table.game.events) > events)
    assert gc.isenabled()
