"""A headset learns nothing of another person's cards, whatever anyone presses."""

import random

import pytest

from oldmaid_qt.input.actions import QUESTIONS, Action, Aside
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.presenter.state import State
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.engine.twins import dealt_again, places, twins_at_a_persons_turn
from tests.play.evening import Evening

OMA = 0
ASKING = [*sorted(QUESTIONS, key=str), Action.SAY_AGAIN, Action.SAY_OLDER]
MOVING = [Action.LEFT, Action.RIGHT, Action.LAST]


def told_to_oma(folder, game, ways):
    evening, chance = Evening(folder, outputs=("Speakers", "USB Headset")), random.Random(5)
    animals, picks = ("owl", "cat", "dog"), places(game)
    people = (Person(a, a, a.title(), way=w) for a, w in zip(animals, ("ear", *ways), strict=True))
    setup = Setup(game.rules, (*people, Computer("fox")), find_pair="never")
    evening.host.dealing.seat_at(Table(setup, dealt_again(game)))
    room, headset, showings = evening.room, evening.host.headsets.ears[OMA], []

    def press():
        if chance.random() < 0.1:
            evening.do(Action.BY_EAR, Aside(OMA, chance.choice(ASKING + MOVING)))
            room.act(chance.choice(ASKING))
            seen = headset.presenter.showing
            showings.append((seen.caption.shown, seen.game.scene.view, seen.game.scene.hand))
        made = len(evening.table.record.picks)
        if made < len(picks) and chance.random() < 0.1:
            if room.state is State.YOUR_TURN:
                room.act(Action.TAKE, picks[made])
            elif room.state in (State.CURTAIN, State.HANDS_ON):
                room.act(Action.GO_ON)
        return made == len(picks) and not headset.has_more_to_tell

    evening.wait_until(press)
    evening.close()
    return headset.output.begun, headset.output.cues, showings


@pytest.mark.parametrize(
    ("variant", "ways"), [("classic", ("read", "large")), ("pictures", ("read", "ear"))]
)
def test_games_that_differ_only_in_others_cards_sound_the_same(tmp_path, variant, ways):
    game, twin = twins_at_a_persons_turn(variant, OMA)
    assert sorted(game.hand(1)) != sorted(twin.hand(1))
    one = told_to_oma(tmp_path / "one", game, ways)
    assert one == told_to_oma(tmp_path / "other", twin, ways)
    assert min(len(one[0]), len(one[2])) > 10
