"""Moves a small child's game along."""

from oldmaid_qt.input.actions import Action


def move_on(session):
    session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)


def play_until(session, ready):
    for _ in session.until(ready):
        move_on(session)
    session.land()
