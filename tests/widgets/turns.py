"""Playing on to a moment, in the real window."""

from oldmaid_qt.engine import Drew
from oldmaid_qt.input.actions import Action


def own_places(session):
    draws = (event for event in session.scene.view.events if isinstance(event, Drew))
    return [draw.place for draw in draws if draw.taker == 0]


def choose_the_switch_way(session):
    for words in ("Grown-ups", "You", "One big button"):
        session.tap(words)
    assert session.title == "Press your switch"


def until_the_turn_of(session, seat):
    for _ in session.until(lambda: session.chooser == seat and not session.scene.task):
        session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)
