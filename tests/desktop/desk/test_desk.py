"""The desk itself, against a sample window: a broken tool must not pass for a silent game."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.desktop.desk import Desk, DeskError, installing

SAMPLE = [sys.executable, str(Path(__file__).with_name("sample_app.py"))]
KEY_RIGHT_OF_TAB = 24


def expect(desk, line):
    desk.wait_for(line, lambda: line in desk.log().splitlines(), timeout=10)


def test_keys_follow_the_layout_and_repeat_when_held(desk):
    desk.launch(SAMPLE)
    desk.key(KEY_RIGHT_OF_TAB)
    expect(desk, "key q")
    desk.set_layout("fr")
    desk.key_down(KEY_RIGHT_OF_TAB)
    expect(desk, "repeat a")
    desk.key_up(KEY_RIGHT_OF_TAB)
    desk.type("é")
    expect(desk, "key é")


def test_showing_nodes_can_be_found_and_used(desk):
    desk.launch(SAMPLE)
    assert desk.resize(10, 10) == (300, 300)
    assert desk.resize(640, 480) == (640, 480)
    desk.click(*desk.find(re.compile("^Pe"))["centre"])
    expect(desk, "pressed Pear")
    desk.act("Apple")
    expect(desk, "pressed Apple")
    x, y = desk.find("Sample", "filler")["centre"]
    desk.move(x, y)
    expect(desk, f"pointer at {x} {y}")
    desk.double_click(x, y)
    expect(desk, "double click")
    with pytest.raises(DeskError, match="no showing node named 'Plum'"):
        desk.find("Plum", timeout=0)


@pytest.mark.starts_orca
def test_orca_can_come_and_go_while_an_app_runs(desk):
    desk.launch(SAMPLE)
    for button in ("Pear", "Apple"):
        desk.start_orca()
        desk.hear("button")
        desk.key("Tab")
        assert any(button in u.text and u.finished for u in desk.hear(button))
        desk.stop_orca()
    assert sum("Screen reader on" in u.text for u in desk.utterances) == 2


def test_a_desk_leaves_nothing_behind():
    with Desk(orca=False) as desk:
        desk.launch(SAMPLE)
        desk.tree()  # Starts the accessibility registry.
        stray = int(desk.run("sh", "-c", "setsid sleep 60 >/dev/null 2>&1 & echo $!"))
        desk.wait_for("the stray process", lambda: stray in desk.pids())
        started = ",".join(map(str, desk.pids()))
    states = subprocess.run(["ps", "-o", "state=", "-p", started], capture_output=True, text=True)
    assert set(states.stdout.split()) <= {"Z"}  # A container may have nobody to reap the dead.
    assert not desk.home.exists()


def test_the_command_line_takes_steps(tmp_path):
    app = " ".join(f'"{word}"' for word in SAMPLE)
    steps = ["tree", f"shot:{tmp_path}/screen.png"]
    command = [sys.executable, "-m", "tests.desktop.desk", "--no-orca", app, *steps]
    assert "button 'Pear'" in installing.run(*command, cwd=installing.ROOT)
    assert (tmp_path / "screen.png").read_bytes().startswith(b"\x89PNG")
