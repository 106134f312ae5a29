"""The question that a grown-up can answer and a small child cannot."""

import random
import re
import secrets
from functools import partial

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.numbers import number
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.widgets.grown_ups.gate import GateScreen
from tests.widgets.accessible import whole_tree
from tests.widgets.grown_ups import give_a_voice, unlock
from tests.widgets.ink import lift_text
from tests.widgets.switch_user import choose


@pytest.fixture(autouse=True)
def seeded_questions(monkeypatch):
    chance = random.Random(3)
    monkeypatch.setattr(secrets, "SystemRandom", lambda: chance)


def worked_out(session, question):
    values = {session.shown(number(value)): value for value in range(28)}
    factors = re.findall(r"([a-z-]+) times ([a-z-]+)", question.lower())
    return [str(values[one] * values[other]) for one, other in factors]


@pytest.mark.parametrize("language", catalogs.available())
@pytest.mark.slowest
def test_the_answer_is_neither_shown_nor_said(play, monkeypatch, language):
    session = play(f"--lang {language}", child_lock=True)
    heard = give_a_voice(session, monkeypatch)
    for _ in range(5):
        session.key("Ctrl+,")
        gate = session.screen
        session.pass_time(3000)
        assert gate.message.text() in heard[-1]
        painted = " ".join(ink.text for ink in lift_text(gate.sheet)[1])
        spelled = r"\W*".join(session.shown(number(int(digit))) for digit in gate.answer)
        for words in (painted, whole_tree(gate.sheet), " ".join(heard)):
            assert not re.search(spelled, words.lower())
            numerals = re.sub(r"\D", "", words).replace("1234567890", "")  # The pad's own.
            assert gate.answer not in numerals
        session.key("Esc")


def test_a_blind_grown_up_can_hear_it_again_and_take_an_hour(play):
    session = play("--speech auto", child_lock=True, reader=Reader(running=True, certain=True))
    session.key("Ctrl+,")
    question = session.focus.accessibleDescription()
    session.key("Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Return")
    assert session.announced[-1] == question
    session.pass_time(3_600_000)
    session.screen.field.insert(", ".join(worked_out(session, question)))
    session.tap("Unlock")
    assert session.title == "People"


def test_a_grown_up_with_one_switch_gets_through(play):
    session = play(switches=1, child_lock=True)
    press = partial(choose, session)
    press("Grown-ups")
    press("Say Again")
    for words in (*"".join(worked_out(session, session.said[-1])), "Unlock"):
        press(words)
    assert session.title == "People"


def test_a_wrong_answer_leads_back_without_a_word_and_locks_nobody_out(play):
    session = play(child_lock=True)
    for _ in range(10):
        session.tap("Grown-ups")
        session.key(*session.screen.answer[:-1])
        said = len(session.said)
        session.key("Return")
        assert (session.title, session.said[said:]) == ("Old Maid", [])
    session.tap("Grown-ups")
    unlock(session)
    assert session.title == "People"


@pytest.mark.slowest
def test_ten_thousand_presses_on_the_pad_do_not_get_through(play):
    session, chance, passes = play(), random.Random(1), []
    for _ in range(10_000):
        if not isinstance(session.screen, GateScreen):
            session.do(Action.OPEN, GateScreen(lambda: passes.append(True)))
        session.key(chance.choice([*"1234567890", "Return", "Return"]))
    assert passes == []
