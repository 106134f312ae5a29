"""Pacing, with captions for a clock. tests/speech/test_speaker.py has it with the real voice."""

import pytest
from PySide6.QtTest import QTest

from oldmaid_qt.controller import State
from oldmaid_qt.engine import Drew
from oldmaid_qt.speech.readers import Reader
from tests.playing import wait_until


def draws(session):
    return sum(isinstance(event, Drew) for event in session.controller.scene.view.events)


def until_safe(play, flags="", **options):
    for deal in range(1, 40):
        session = play(f"--deal {deal} --players 6 --pace step {flags}", **options)
        while not (session.controller.people_are_safe or session.over):
            session.controller.take(0)
        if sum(map(bool, session.controller.scene.view.counts)) > 3:
            return session
        session.close()
    raise AssertionError("never safe early")


def test_captions_pace_a_game_with_no_voice(play):
    session = play("--deal 4711 --pace fast")
    assert session.story == ["You deal the cards, and you get twelve."]
    wait_until(lambda: len(session.story) == 2)
    assert session.caption == session.story[1] == session.said[1]


def test_a_press_moves_on_without_waiting(play):
    session = play("--deal 4711 --pace slow")
    session.key("Return", "Space")
    assert len(session.story) == 3


def test_step_pace_waits_after_each_move(play):
    session = play("--deal 4711 --pace step")
    while draws(session) == 0:
        session.key("Return")
    assert session.controller.state is State.WAITING
    session.app.speaker.hush()
    session.app.speaker.idle.emit()
    QTest.qWait(400)
    assert session.controller.state is State.WAITING
    session.tap("Go On")
    assert session.controller.state is State.YOUR_TURN


def test_escape_pauses_and_the_cut_sentence_is_said_again(play):
    session = play("--deal 4711 --pace fast")
    session.key("Esc", "Esc")
    assert not session.app.speaker.busy
    assert "paused" in session.caption
    session.key("Return")
    assert session.said == session.story * 2


def test_enter_ends_a_pause_and_takes_no_card(play):
    session = play("--deal 4711")
    before = draws(session)
    session.key("Esc", "Return")
    assert draws(session) == before
    assert session.caption.startswith("Your turn")


def test_a_question_cuts_in_and_the_story_goes_on_from_the_same_sentence(play):
    session = play("--deal 4711 --pace fast")
    session.key("T")
    assert session.caption == "Everyone is putting down their first pairs."
    wait_until(lambda: len(session.said) == 3)
    assert session.caption == session.said[2] == session.story[0]


def test_another_screen_holds_the_game(play):
    session = play("--deal 4711 --pace fast")
    session.key("Ctrl+M")
    assert not session.controller.plays_by_itself
    session.key("Esc")
    assert session.controller.plays_by_itself


def test_a_safe_player_can_skip_to_the_end(play):
    session = until_safe(play)
    session.tap("Skip to End")
    assert session.over
    assert session.said[-1] == session.caption == session.story[-1]


def test_nobody_can_skip_while_they_have_cards(play):
    session = play("--deal 4711")
    session.key("Ctrl+E")
    assert session.caption == "You can skip to the end once you are safe."


def test_a_reader_gets_everything_up_to_the_next_decision_at_once(play):
    session = play("--deal 4711 --speech auto --pace normal", reader=Reader(True, True))
    assert session.announced == [" ".join(session.story)]
    assert session.controller.state is State.YOUR_TURN


def test_a_safe_reader_user_watches_a_round_at_a_time(play):
    session = until_safe(play, "--speech reader")
    session.set(pace="normal")
    before = draws(session)
    session.key("Return")
    assert 1 < draws(session) - before <= 5
    assert session.controller.state is State.WAITING


def test_older_and_newer_sentences_always_answer(play):
    session = play("--deal 4711")
    session.key(".")
    assert session.caption == f"This is the newest sentence. {session.story[-1]}"
    session.key(",", ",", ".")
    assert session.caption == session.story[-2]
    session.key("R")
    assert session.said[-2:] == [session.story[-2]] * 2


@pytest.mark.parametrize("key", "HTEDIR,.")
def test_a_question_answers_twice_running_in_and_out_of_turn(play, key):
    for flags in ("", "--deal 4711", "--deal 4711 --pace slow"):
        session = play(flags)
        before = len(session.said)
        session.key(key, key)
        assert len(session.said) == before + 2
        session.close()


def test_the_transcript_has_each_sentence_and_an_empty_line_after_a_game(play, tmp_path):
    path = tmp_path / "said.txt"
    session = play(f"--deal 4711 --lang fr --transcript {path}")
    session.finish()
    session.key("T")
    assert path.read_text(encoding="utf-8").split("\n") == [*session.story, "", ""]


def test_a_transcript_that_cannot_be_written_gets_one_notice(play, tmp_path):
    session = play(f"--deal 4711 --transcript {tmp_path}")
    session.finish()
    assert len(session.app.notices.lines) == 1
