import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from oldmaid_qt.engine import Drew
from oldmaid_qt.presenter.state import State
from tests.processes import send_signal


def test_continue_brings_back_the_position_history_and_hint(play):
    session = play("--deal 4711 --level hard")
    session.key("Return", "Return", "I")
    view, story, hint = session.scene.view, session.story, session.caption
    session.close()
    session = play()
    assert session.focus is session.button("Classic")
    assert session.shown(session.focus.detail) == "Continue"
    session.tap("Classic")
    assert session.said[-1].startswith("Welcome back. You have")
    session.key("I")
    assert (session.scene.view, session.story, session.caption) == (view, story, hint)


def test_a_shared_game_comes_back_behind_the_curtain(play):
    session = play("--deal 4711 --players 3 --people 2")
    session.key("Return", "Return", "Return", "Return")
    assert session.state is State.YOUR_TURN
    story = session.story
    session.close()
    session = play("--resume")
    assert (session.state, session.story) == (State.CURTAIN, story)


def test_quitting_while_looking_for_the_pair_is_no_undo(play):
    session = play(find_pair="always")
    session.deal(4711)
    for _ in session.until(lambda: session.state is State.HANDS_ON):
        session.key("Return")
    picks = session.app.host.dealing.table.record.picks
    session.close()
    assert play("--resume").app.host.dealing.table.record.picks[: len(picks)] == picks


def test_resume_with_nothing_saved_says_so(play):
    assert play("--resume").notices == ["There is no saved game to go on with."]


def test_a_new_game_over_an_unfinished_one_asks_first(play):
    session = play("--deal 4711")
    for words in ("Menu", "New Game", "Finish That Game"):
        session.tap(words)
    assert (session.setup.deal, session.title) == (4711, "Table")
    for words in ("Menu", "New Game", "New Game"):
        session.tap(words)
    assert [game.setup.deal for game in session.app.saved.to_continue] == [session.setup.deal]
    assert session.setup.deal != 4711


def test_practice_does_not_cost_the_game_under_way(play):
    session = play("--deal 4711")
    session.key("F1")
    for words in ("Show Me", "Home", "Classic"):
        session.tap(words)
    assert session.setup.deal == 4711


def test_a_new_deal_is_stored_with_the_computers_first_draw(play):
    session = play("--deal 2 --players 8 --pace fast")
    assert not any(isinstance(event, Drew) for event in session.scene.view.events)
    assert len(session.app.saved.now.picks) == 1


# Each life is forked from one process that has already imported Qt, which takes most of the time.
LIVES = """
import os, pathlib, sys
from PySide6.QtWidgets import QApplication
from oldmaid_qt.engine import Drew
from oldmaid_qt.input.actions import Action
from tests.playing import Session

for _ in sys.stdin:
    if life := os.fork():
        os.waitpid(life, 0)
        print("dead", flush=True)
        continue
    application = QApplication([])
    session = Session(pathlib.Path(sys.argv[1]), "--resume --pace fast")

    def report():
        shown = sum(isinstance(event, Drew) for event in session.scene.view.events)
        os.write(1, f"{os.getpid()} {session.setup.deal} {shown}\\n".encode())

    report()
    session.presenter.changed.connect(report)
    for _ in range(100_000):
        session.deal(session.setup.deal + 1) if session.over else session.do(Action.TAKE, 0)
"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_killed_game_resumes_at_the_last_draw_shown_or_the_next(play, tmp_path):
    play("--deal 1 --players 8").close()
    chance, last, moved = random.Random(5), None, set()
    command = [sys.executable, "-c", LIVES, tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as lives:
        for _ in range(101):
            print(file=lives.stdin, flush=True)
            life, deal, draws = map(int, lives.stdout.readline().split())
            time.sleep(chance.uniform(0, 0.15))
            send_signal(life, signal.SIGKILL)
            shown = list(iter(lives.stdout.readline, "dead\n"))
            if last:
                # A new deal is stored in one write with the computer's first draw.
                new_deal = ((last[0] + 1, 0), (last[0] + 1, 1))
                assert (deal, draws) in (last, (last[0], last[1] + 1), *new_deal)
            last = tuple(map(int, shown[-1].split()[1:])) if shown else (deal, draws)
            moved.add(last)
    assert len(moved) > 50
    assert not list(tmp_path.glob("data/*damaged*"))
