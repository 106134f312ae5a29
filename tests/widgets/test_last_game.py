"""A grown-up's limit on the number of games, and the goodbye after the last."""

import random
from datetime import date, timedelta

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.readers import Reader
from tests.widgets.grown_ups import give_a_voice, open_page, unlock

LAST = "This is our last game today. Have fun!"
GOODBYE = "Thank you for playing! Now we all rest. Goodbye!"


def allow(session, games):
    session.app.host.allowance.allow(games)


def finish(session):
    session.finish(lambda: session.do(Action.PICK_FOR_ME))


def after_the_last_game(play, *flags, **settings):
    session = play("--deal 4711", *flags, **settings)
    allow(session, 0)
    finish(session)
    return session


@pytest.mark.slow
def test_the_game_under_way_is_free_and_then_come_two_more_and_a_goodbye(play):
    session = play("--deal 4711")
    open_page(session, "Child lock and limits", "Games left today", "2 more games", "Back")
    told = []
    for way_on in ("Play Again", "Play Again", "Goodbye"):
        told.append(LAST in session.caption)
        finish(session)
        session.tap(way_on)
    assert told == [False, False, True]
    assert session.title == "Goodbye"


@pytest.mark.slow
def test_games_that_are_given_up_are_free_and_the_last_can_be_finished_after_quitting(play):
    session = play()
    allow(session, 1)
    session.tap("Little Ones")
    assert session.setup.practice
    session.key("Ctrl+N")
    for words in ("Classic", "Menu", "New Game", "New Game"):
        session.tap(words)
    table = session.app.host.dealing.table
    for words in ("Menu", "Home", "Classic"):
        session.tap(words)
    assert (session.app.host.dealing.table, session.focus) == (table, session.screen.fan)
    session.close()
    session = play()
    session.tap("Classic")
    assert session.setup.deal == table.setup.deal and LAST in session.caption
    finish(session)
    session.tap("Goodbye")
    assert session.title == "Goodbye"


def test_the_limit_outlasts_quitting_and_a_flag_but_not_the_day(play):
    after_the_last_game(play).close()
    session = play("--deal 5")
    assert session.title == "Goodbye"
    session.key("Esc")
    session.app.preferences.choose(limit_day=str(date.today() - timedelta(days=1)))
    session.tap("Little Ones")
    assert session.state.under_way and session.notices == []
    open_page(session, "Child lock and limits")
    assert session.button("Games left today").accessibleDescription() == "No limit"


def test_the_way_on_is_through_the_gate_even_with_the_lock_off(play):
    session = after_the_last_game(play)
    for words in ("Goodbye", "For grown-ups", "Unlock"):
        session.tap(words)
    assert session.title == "Goodbye"
    session.tap("For grown-ups")
    unlock(session)
    for words in ("Games left today", "No limit", "Back", "Play Again"):
        session.tap(words)
    assert session.state.under_way


@pytest.mark.parametrize("scan", ["cards", "all"])
@pytest.mark.slowest
def test_a_switch_pressed_at_random_stays_with_the_goodbye(play, scan):
    session, chance, titles = after_the_last_game(play), random.Random(1), set()
    session.tap("Goodbye")
    session.set(switches=1, scan=scan)
    for _ in range(200):
        session.key("Space", after_ms=chance.randrange(12_000))
        titles.add(session.title)
    assert titles == {"Goodbye", "For grown-ups"}


@pytest.mark.parametrize("speak_focus", [True, False])
def test_the_goodbye_is_said_once_and_again_at_an_eager_press(play, monkeypatch, speak_focus):
    session = after_the_last_game(play, speak_focus=speak_focus)
    heard = give_a_voice(session, monkeypatch)
    for times in (1, 2):
        session.key("Return")
        session.pass_time(10_000)
        assert heard == [GOODBYE] * times


def test_the_last_game_is_told_after_the_first_call_to_pick_and_only_then(play, monkeypatch):
    session = play("--pace normal")
    heard = give_a_voice(session, monkeypatch)
    allow(session, 1)
    session.deal(4711)
    session.pass_time_until(lambda: session.state is State.YOUR_TURN)
    session.pass_time(5000)
    assert heard[-1].startswith("Your turn") and heard[-1].endswith(LAST)
    session.key("Return")
    session.pass_time(60_000)
    assert " ".join(heard).count(LAST) == 1


@pytest.mark.slow
def test_a_child_who_picks_at_once_is_still_told(play, monkeypatch):
    session = play("--pace normal")
    heard = give_a_voice(session, monkeypatch)
    allow(session, 1)
    session.deal(4711)
    session.pass_time_until(lambda: session.state is State.YOUR_TURN)
    session.key("Return", after_ms=0)
    session.pass_time(60_000)
    (told,) = (words for words in heard if LAST in words)
    assert told.startswith("You take")


def test_a_screen_reader_is_told_of_the_last_game_once(play):
    session = play("--speech auto", reader=Reader(running=True, certain=True))
    allow(session, 1)
    session.deal(4711)
    finish(session)
    assert " ".join(session.announced).count(LAST) == 1
