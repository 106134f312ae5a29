"""Scenes and sentences for a game that a test has set up."""

from dataclasses import replace
from itertools import pairwise

from oldmaid_qt.engine import SeatView
from oldmaid_qt.narration import answers, hints, story
from oldmaid_qt.narration.cast import ANIMALS, Player
from oldmaid_qt.narration.scene import Scene

QUESTIONS = (answers.hand, answers.turn, answers.counts, answers.pairs, answers.recap, hints.hint)


def scenes(game, seat=0):
    """The scene before the deal, and after each event so far."""
    cast = [Player(animal) for animal in ("frog", *ANIMALS)][: game.players]
    players = tuple(replace(p, is_person=n in game.people) for n, p in enumerate(cast))
    view = SeatView.before_deal(game.rules, game.players, seat, game.level, game.people)
    found = [Scene(view, players)]
    for event in game.events:
        found.append(found[-1].after(event))
    return found


def now(game, seat=0):
    return scenes(game, seat)[-1]


def told(game, seat=0):
    lines = (story.tell(before, after) for before, after in pairwise(scenes(game, seat)))
    return [line().shown for line in lines if line]
