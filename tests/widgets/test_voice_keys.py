"""The keys of the game's own voice, and its brief answers."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.speech.voice_process.protocol import FASTEST_RATE
from oldmaid_qt.table.table import Table
from tests.presenter.listening import Listener, alone
from tests.widgets.grown_ups import give_a_voice


def test_hush_drops_one_sentence_and_the_story_goes_on():
    plain, hushed = (Listener().join(Table.deal(alone())) for _ in range(2))
    hushed.presenter.act(Action.HUSH)
    assert not (hushed.speaker.busy or hushed.presenter.showing.paused)
    for listener in (plain, hushed):
        listener.listen()
    assert hushed.output.heard == plain.output.heard[1:]


def test_ctrl_hushes_by_itself_and_not_as_part_of_another_key(play, monkeypatch):
    session = play("--deal 4711")
    give_a_voice(session, monkeypatch)
    window, asked = session.window.windowHandle(), []
    session.window.requested.connect(lambda action, _: asked.append(action))
    session.key("Ctrl+Up")
    QTest.keyClick(window, Qt.Key.Key_Control)
    assert asked == [Action.FASTER, Action.HUSH]
    assert not (session.app.speaker.busy or session.presenter.showing.paused)


def test_two_keys_change_the_speed_on_any_screen_and_say_it(play):
    session = play("--deal 4711")
    session.key("Ctrl+Down", "F10", *["Ctrl+Up"] * 15)
    assert (session.window.way.rate, session.title) == (FASTEST_RATE, "Menu")
    assert session.said[-1] == "Speed of the voice: 600 words a minute"


@pytest.mark.parametrize(
    "question",
    [Action.SAY_CARDS, Action.SAY_TURN, Action.SAY_COUNTS, Action.SAY_PAIRS, Action.HINT],
)
def test_in_brief_every_answer_is_much_shorter(question):
    answers = []
    for style in ("story", "brief"):
        listener = Listener(style=style).join(Table.deal(alone()))
        listener.listen()
        listener.act(question)
        answers.append(listener.caption)
    assert len(answers[1]) < 0.8 * len(answers[0]), answers
