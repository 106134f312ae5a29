"""One line in `OFFERS` is a button in the window, in large print and on a phone."""

import json

from oldmaid_qt.input.actions import Action
from oldmaid_qt.phones import messages
from oldmaid_qt.presenter.actions import ACTIONS
from oldmaid_qt.view import buttons
from oldmaid_qt.view.buttons import Offer
from tests.phones.home import TWO

NEW, WORDS = Action.SAY_OLDER, "Previous Sentence"


def add_the_button(monkeypatch, place):
    offers = list(buttons.OFFERS)
    offers.insert(place, Offer(NEW))
    monkeypatch.setattr(buttons, "OFFERS", offers)


def test_a_new_button_is_on_the_table_at_every_size(play, monkeypatch):
    add_the_button(monkeypatch, 0)
    session = play("--deal 4711")
    for text_size, back in ((100, -2), (300, -3)):
        session.set(text_size=text_size)
        session.tap(WORDS)
        assert session.caption == session.story[back]


def test_a_new_button_that_does_not_fit_is_in_the_menu(play, monkeypatch):
    add_the_button(monkeypatch, len(buttons.OFFERS))
    session = play("--deal 4711 --text-size 300")
    assert WORDS not in map(session.words_on, session.screen.controls)
    session.tap("Menu")
    session.tap("Hints and Questions")
    session.tap(WORDS)
    assert session.caption == session.story[-2]


def test_a_new_button_is_on_a_phone_which_may_send_it_only_then(home, monkeypatch):
    sent = json.dumps({"type": "act", "action": NEW.name, "target": 0, "moment": "1"})
    assert messages.parse(sent) is None
    add_the_button(monkeypatch, 0)
    table = home(TWO)
    mia, _ = table.join_all()
    table.until(lambda: mia.awaited)
    before, button = mia.caption, mia.tool(NEW.name)
    mia.press(button)
    table.settle()
    assert button["words"] == WORDS
    assert mia.caption != before


def test_a_presenter_knows_every_action_that_a_phone_is_offered():
    assert buttons.phone_actions() - set(ACTIONS) == {Action.PLAY_AGAIN, Action.MENU}
