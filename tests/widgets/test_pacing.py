"""The window and its presenter. tests/presenter/ has the pacing itself, with no window."""

import os
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from oldmaid_qt.engine import Drew
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.readers import Reader
from tests.playing import settle
from tests.storage.opening import Opened


def draws(session):
    return sum(isinstance(event, Drew) for event in session.scene.view.events)


def test_captions_pace_a_game_with_no_voice(play):
    session = play("--deal 4711 --pace fast")
    assert session.story == ["You deal the cards, and you get twelve."]
    session.pass_time_until(lambda: len(session.story) == 2)
    assert session.caption == session.story[1] == session.said[1]


def test_step_pace_goes_on_by_its_button(play):
    session = play("--deal 4711 --pace step")
    session.pass_time_until(lambda: session.state is State.BETWEEN_MOVES)
    session.tap("Go On")
    assert session.state is not State.BETWEEN_MOVES


def test_enter_ends_a_pause_and_takes_no_card(play):
    session = play("--deal 4711")
    before = draws(session)
    session.key("Esc", "Return")
    assert draws(session) == before
    assert session.caption.startswith("Your turn")


@pytest.mark.parametrize(
    ("focus", "key"), [("players", "Return"), ("hand", "Return"), ("fan", "P")]
)
def test_a_pause_in_the_story_ends_from_any_list_and_at_pick_for_me(play, focus, key):
    session = play("--deal 4711 --pace fast")
    session.key("Esc")
    getattr(session.screen, focus).setFocus()
    assert not session.presenter.plays_by_itself
    session.key(key)
    assert session.presenter.plays_by_itself


def test_another_screen_holds_the_game(play):
    session = play("--deal 4711 --pace fast")
    session.key("Ctrl+M")
    assert not session.presenter.plays_by_itself
    session.key("Esc")
    assert session.presenter.plays_by_itself


@pytest.mark.slowest
def test_a_safe_player_can_skip_to_the_end(play):
    session = play("--deal 2 --players 8 --ranks 6 --pace step")
    for _ in session.until(lambda: 0 in session.scene.view.safe):
        session.key("Return")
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
    assert session.state is State.YOUR_TURN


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
    session = play("--deal 4711 --lang fr --transcript", path)
    session.finish()
    session.key("T")
    session.close()
    assert path.read_text(encoding="utf-8").split("\n") == [*session.story, "", ""]


def test_a_transcript_that_cannot_be_written_gets_one_notice(play, tmp_path):
    session = play("--deal 4711 --transcript", tmp_path)
    session.finish()
    session.wait_until(lambda: session.notices)
    assert len(session.notices) == 1


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_transcript_may_be_a_pipe_that_is_read_late(play, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    session = play("--deal 4711 --transcript", tmp_path / "pipe")
    session.finish()
    with (tmp_path / "pipe").open(encoding="utf-8") as pipe:
        session.close()
        assert pipe.read().split("\n") == [*session.story, "", ""]


@pytest.fixture
def slow_disk(monkeypatch):
    """While the gate is shut every fsync waits. Yields it, and the thread of each fsync."""
    gate, threads, fsync = threading.Event(), [], os.fsync

    def wait(file):
        threads.append(threading.current_thread())
        assert gate.wait(60)
        fsync(file)

    gate.set()
    monkeypatch.setattr(os, "fsync", wait)
    yield gate, threads
    gate.set()


def press_without_waiting(session, key):
    QTest.keyClick(session.window.windowHandle(), key)
    settle()


def test_the_window_answers_while_a_move_is_being_stored_and_shows_it_only_then(play, slow_disk):
    (gate, threads), session = slow_disk, play("--deal 4711")
    before = draws(session)
    gate.clear()
    threads.clear()
    press_without_waiting(session, Qt.Key.Key_Return)
    press_without_waiting(session, Qt.Key.Key_E)
    assert (draws(session), session.caption[:19]) == (before, "You have six cards.")
    gate.set()
    session.settle()
    assert draws(session) == before + 4
    assert len(threads) == 1
    assert threading.main_thread() not in threads


def test_play_goes_on_without_a_disk_that_hangs_and_the_notice_goes_when_it_answers(
    play, slow_disk, monkeypatch, tmp_path
):
    monkeypatch.setattr("oldmaid_qt.storage.folder.PATIENCE_MS", 500)
    (gate, _), session = slow_disk, play("--deal 4711")
    gate.clear()
    session.finish()
    assert [notice[:20] for notice in session.notices] == ["Nothing can be saved"]
    gate.set()
    session.wait_until(lambda: not session.notices)
    session.close()
    assert not Opened(tmp_path / "data").saved.unfinished
