"""Signs of a screen reader that may be wrong never silence the game."""

from functools import partial

import pytest
from PySide6.QtCore import QTimer

from oldmaid_qt.input.actions import Action
from oldmaid_qt.speech.output import Announcement, Route
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.speech.voice import Voice
from oldmaid_qt.widgets.access.scanner import LATE_MS
from tests.widgets.accessible import whole_tree

DOUBTFUL, KNOWN = Reader(running=True), Reader(running=True, certain=True)
QUESTION = "Do you use a screen reader?"


@pytest.fixture
def aloud(monkeypatch):
    """What the game's voice is given. It is over at once, and no process is started."""
    texts = []

    def say(voice, text, **_):
        texts.append(text)
        QTimer.singleShot(0, voice, partial(voice.finished.emit, len(texts)))
        return len(texts)

    monkeypatch.setattr(Voice, "say", say)
    monkeypatch.setattr(Voice, "play_cue", lambda *_: None)
    return texts


@pytest.mark.parametrize("flags", ["", "--deal 4711", "--deal 4711 --people 2"])
def test_it_is_asked_aloud_and_then_through_the_reader(play, aloud, flags):
    session = play(f"{flags} --speech auto", reader=DOUBTFUL)
    assert session.title == QUESTION
    session.pass_time_until(lambda: not session.app.speaker.busy)
    (asked,) = session.announced
    assert asked == f"{QUESTION} If not, press Enter. If you do, press Tab and then Enter."
    assert aloud[-2:] == [asked, "No, Let the Game Speak, button"]


@pytest.mark.parametrize(
    ("keys", "route"),
    [(["Return"], Route.GAME), (["Esc"], Route.GAME), (["Tab", "Return"], Route.READER)],
)
def test_the_answer_holds_at_the_next_start_and_the_game_goes_on(play, aloud, keys, route):
    session = play("--deal 4711 --speech auto", reader=DOUBTFUL)
    session.key(*keys)
    assert (session.title, session.app.output.route) == ("Table", route)
    heard = aloud if route is Route.GAME else session.announced
    assert "Pick one." in " ".join(heard)
    session.close()
    again = play("--speech auto", reader=DOUBTFUL)
    assert (again.title, again.app.output.route) == ("Old Maid", route)


def test_a_known_reader_speaks_whatever_was_answered(play, aloud):
    session = play("--speech auto", reader=DOUBTFUL)
    session.key("Return")
    session.readers.report(KNOWN)
    assert session.app.output.route is Route.READER


def test_the_question_goes_unanswered_when_the_doubt_does(play, aloud):
    session = play("--speech auto", reader=DOUBTFUL)
    session.readers.report(KNOWN)
    session.settle()
    assert session.title == "Old Maid"
    assert session.app.preferences.device.unknown_reader == "ask"


@pytest.mark.parametrize("speech", ["game", "reader", "off"])
def test_whoever_has_chosen_who_speaks_is_not_asked(play, aloud, speech):
    assert play(f"--speech {speech}", reader=DOUBTFUL).title == "Old Maid"


def test_one_switch_answers_it_under_the_child_lock(play, aloud):
    session = play("--speech auto", reader=DOUBTFUL, switches=1, child_lock=True)
    session.pass_time_until(lambda: session.words_on(session.focus).startswith("Yes"))
    session.key("Space", after_ms=LATE_MS)
    assert (session.title, session.app.output.route) == ("Old Maid", Route.READER)


@pytest.mark.parametrize("keys", [["P"], ["F1", "Esc"], ["R"]])
def test_no_other_key_answers_it_and_it_is_then_said_again(play, aloud, keys):
    session = play("--deal 4711 --speech auto", reader=DOUBTFUL)
    aloud.clear()
    session.key(*keys)
    assert (session.title, session.app.preferences.device.unknown_reader) == (QUESTION, "ask")
    assert sum(words.startswith(QUESTION) for words in aloud) == 1


def test_it_is_said_again_in_a_language_that_is_chosen_meanwhile(play, aloud):
    session = play("--speech auto", reader=DOUBTFUL)
    session.key("Ctrl+L")
    session.tap("Polski")
    assert any(words.startswith("Czy używasz czytnika") for words in aloud)


def test_a_press_that_was_meant_for_a_card_is_no_answer(play, aloud):
    session = play("--deal 4711 --speech auto")
    session.readers.report(DOUBTFUL)
    session.settle()
    session.key("Return", after_ms=20)
    assert session.title == QUESTION


def test_news_that_the_voice_could_not_say_leaves_the_focus_to_the_question(play, aloud):
    session = play("--deal 4711 --speech auto")
    session.readers.report(DOUBTFUL)
    session.app.output.announce(Announcement("You deal the cards.", is_news=True))
    assert session.window.focusWidget().text().startswith("You deal")
    session.settle()
    session.pass_time(1000)
    assert session.title == QUESTION
    assert session.window.focusWidget() is session.button("No, Let the Game Speak")


def test_after_a_no_the_check_up_does_not_advise_the_key_that_would_silence_the_game(
    play, aloud, monkeypatch
):
    monkeypatch.setattr(Voice, "start", lambda _: None)
    session = play("--speech auto", reader=DOUBTFUL)
    session.key("Return")
    session.do(Action.CHECK_COMPUTER)
    assert "Screen reader: none is running." in whole_tree(session.screen)
