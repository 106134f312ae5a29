"""The room's voice and a screen reader learn no secret card, whatever anyone presses."""

import gc
import random

import pytest

from oldmaid_qt.engine import Game
from oldmaid_qt.input.actions import QUESTIONS, Action
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Route
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.engine.twins import dealt_again, places, twins_at_a_persons_turn
from tests.widgets.accessible import whole_tree

ANN, BOB = 0, 1
KEYS = ["Tab", "Tab", "Tab", "Shift+Tab", "Right", "Left", "End", "H", "I", "R", ",", "T", "D"]
ANN_AND_BOB = "--person Ann --person Bob --deal 7 --players 3 --ranks 6"


def heard(play, game, ways, route, presses):
    """All that was said or put in the accessibility tree, and apart from it all that was drawn."""
    session = play("--pace step", reader=Reader(running=route is Route.READER))
    session.app.output.speak = lambda text, language, ended: session.clock.timer(
        lambda: ended(True)
    ).start(1)
    session.app.voice.watch_outputs = lambda wanted: None  # The answer would come at any moment.
    session.set(speech=route.name.lower(), sounds=0, music=False)
    people = (
        Person(a, a, a.title(), way=w) for a, w in zip(("owl", "cat", "dog"), ways, strict=True)
    )
    setup = Setup(game.rules, (*people, Computer("fox")), find_pair="never")
    table, chance, trees, drawn = Table(setup, dealt_again(game)), random.Random(3), [], []
    session.app.host.dealing.seat_at(table)
    for _ in session.until(
        lambda: session.chooser is not None and session.picks == (*places(game),)
    ):
        for _ in range(presses):
            hand = getattr(session.screen, "hand", None)
            if chance.random() < 0.2 and hand and hand.isVisible() and hand.count:
                session.tap(hand, chance.randrange(hand.count))
            elif chance.random() < 0.2:
                session.do(chance.choice(sorted(QUESTIONS, key=str)))
            else:
                session.key(chance.choice(KEYS))
            trees.append(whole_tree(session.screen).replace("Next Page", "").split())
            drawn.append(session.presenter.showing.caption.shown)
        if session.state is State.YOUR_TURN:
            session.do(Action.TAKE, places(game)[len(session.picks)])
        else:
            session.do(Action.GO_ON)
    session.close()
    return (session.said, session.announced, trees), drawn


@pytest.mark.parametrize(
    ("variant", "ways", "route", "presses"),
    [
        ("classic", ("read", "read", "read"), Route.GAME, 2),
        *(
            pytest.param(*case, 8, marks=pytest.mark.slowest)
            for case in [
                ("classic", ("read", "read", "read"), Route.READER),
                ("classic", ("read", "ear", "ear"), Route.GAME),
                ("classic", ("large", "ear", "read"), Route.READER),
                ("pictures", ("ear", "read", "read"), Route.GAME),
            ]
        ),
    ],
)
def test_games_that_differ_only_in_secret_cards_sound_the_same(play, variant, ways, route, presses):
    twins = twins_at_a_persons_turn(variant, 3, ANN)  # The last seat knows all that the room does.
    one, other = (heard(play, game, ways, route, presses) for game in twins)
    for ours, theirs in zip(one[0], other[0], strict=True):
        assert ours == theirs
    assert len(one[0][0]) > 10
    assert presses < 8 or ways[ANN] == "ear" or one[1] != other[1], "Ann was never shown her cards"


def until_the_turn_of(session, seat):
    for _ in session.until(lambda: session.state is State.YOUR_TURN and session.chooser == seat):
        session.do(Action.PICK_FOR_ME if session.state is State.YOUR_TURN else Action.GO_ON)


def test_a_secret_answer_is_drawn_and_its_owner_can_choose_to_have_it_said(play):
    until_the_turn_of(session := play(ANN_AND_BOB), ANN)
    session.key("H")
    drawn = session.shown(session.screen.caption.drawn)
    assert "You have " in drawn
    assert session.said[-1] == session.caption == "That is a secret for Ann, so it is only shown."
    session.key("Ctrl+U", "H")
    assert session.said[-1] == drawn


def test_someone_who_plays_by_ear_is_not_told_that_anothers_cards_are_theirs(play):
    session = play(ANN_AND_BOB.replace("Ann", "Ann::little").replace("Bob", "Bob::ear"))
    until_the_turn_of(session, BOB)
    assert session.screen.hand.accessibleName() == "Ann's cards"
    session.do(Action.SAY_CARDS)
    assert session.said[-1].startswith("Everyone can hear this voice")
    until_the_turn_of(session, ANN)
    session.do(Action.SAY_CARDS)
    assert session.said[-1].startswith("This is for Ann. ")


def test_a_screen_is_given_nothing_from_which_the_hands_could_be_dealt_again(play):
    until_the_turn_of(session := play(ANN_AND_BOB.replace("--deal 7", "--deal 987654")), ANN)
    reached, todo = {}, [session.presenter.showing]
    while todo:
        if id(value := todo.pop()) not in reached and not callable(value):
            reached[id(value)] = value
            todo += gc.get_referents(value)
    assert not [value for value in reached.values() if isinstance(value, Setup | Game | Table)]
    assert 987654 not in reached.values() and "987654" not in whole_tree(session.window)
    session.finish()
    assert session.window.footer.text() == "Deal 987654"
