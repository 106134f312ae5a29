"""An installed copy on Wayland and PipeWire."""

import time

import pytest

from tests.desktop.watching import SHORT, Watched
from tests.speech.sound_server import Recording
from tests.wayland.wayland_desk import WaylandDesk

RATE = 300  # Words a minute.
DWELL_SECONDS = 4


@pytest.fixture
def desk():
    with WaylandDesk() as desk:
        yield desk
        print(desk.log())  # Shown if the test failed.


def test_a_whole_spoken_game(desk, installed_oldmaid, tmp_path):
    assert "PipeWire" in desk.run("pactl", "info")
    with Recording(desk.env, "desk.monitor") as recording:
        game = Watched(desk, installed_oldmaid, f"{SHORT} --pace fast", rate=RATE, sounds=0)
        game.play_out(lambda: desk.key("Return"))
    desk.screenshot(tmp_path / "ending.png")
    spoken = [end - start for start, end in recording.bursts(gap=0.1)]
    words = len(" ".join(game.lines).split())
    assert game.picks >= 3
    assert 0.5 < sum(spoken) / (words / RATE * 60) < 1.6
    assert game.complaints() == []


def test_a_pointer_that_has_left_the_window_takes_no_card(desk, installed_oldmaid):
    flags = "--deal 63 --players 3 --ranks 5 --speech off --pace instant"
    game = Watched(desk, installed_oldmaid, flags, dwell_ms=DWELL_SECONDS * 1000)
    game.wait_for("your turn", game.waits)
    window = desk.window()
    on_a_card = window["x"] + window["width"] * 0.315, window["y"] + window["height"] * 0.61
    for step in range(5):  # On its way out.
        desk.pointer.move(on_a_card[0] + step, on_a_card[1])
        time.sleep(0.1)
    desk.pointer.move(1, 1)
    time.sleep(1.5 * DWELL_SECONDS)
    assert game.picks == 0
    desk.pointer.move(*on_a_card)
    game.wait_for("the pick", lambda: game.picks)
