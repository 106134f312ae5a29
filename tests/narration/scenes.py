"""Scenes and sentences for a game that a test has set up."""

from itertools import pairwise

from oldmaid_qt.engine import SeatView
from oldmaid_qt.language import catalogs
from oldmaid_qt.narration import answers, hints, story
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Computer, Person

QUESTIONS = (answers.hand, answers.turn, answers.counts, answers.pairs, answers.recap, hints.hint)


def scenes(game, seat=0):
    """The scene before the deal, and after each event so far."""
    animals = ("frog", *ANIMALS)[: game.players]
    players = tuple(
        Person(a, a) if n in game.people else Computer(a) for n, a in enumerate(animals)
    )
    view = SeatView.before_deal(game.rules, game.players, seat, game.level, game.people)
    found = [Scene(view, players)]
    for event in game.events:
        found.append(found[-1].after(event.seen_by(seat)))
    return found


def now(game, seat=0):
    return scenes(game, seat)[-1]


def shown(phrase, code="en"):
    return phrase(catalogs.load(code)).shown


def told(game, seat=0, code="en"):
    lines = (story.tell(before, after) for before, after in pairwise(scenes(game, seat)))
    return [shown(line, code) for line in lines if line]
