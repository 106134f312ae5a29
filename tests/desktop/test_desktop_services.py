"""What the game asks of the desktop around it, and what it does not."""

import sys
from pathlib import Path

from tests.desktop.desk import Desk
from tests.desktop.watching import Watched

SAMPLE_APP = Path(__file__).with_name("desk") / "sample_app.py"


def offer_service(desk, name):
    service = desk.spawn([sys.executable, Path(__file__).with_name("bus_service.py"), name])
    desk.wait_for(name, lambda: "ready" in desk.log(Path(sys.executable).name), service)


def test_screen_and_headphones_are_held_awake_until_the_game_is_left(desk, installed_oldmaid):
    def state():
        streams = desk.run("pactl", "list", "sink-inputs")
        return desk.log(Path(sys.executable).name).split()[-1], "oldmaid silence" in streams

    offer_service(desk, "org.freedesktop.ScreenSaver")
    game = Watched(desk, installed_oldmaid, "--deal 4711")
    game.wait_for("both to be held", lambda: state() == ("Inhibit", True))
    other = desk.launch([sys.executable, SAMPLE_APP])
    game.wait_for("both to be let go", lambda: state() == ("UnInhibit", False))
    desk.stop(other)
    game.wait_for("both to be held again", lambda: state() == ("Inhibit", True))
    assert game.complaints() == []


def test_the_whole_table_is_in_view_on_1366x768_at_150_percent(installed_oldmaid):
    with Desk(orca=False, size="1366x768") as desk:
        desk.env["QT_SCALE_FACTOR"] = "1.5"
        game = Watched(desk, installed_oldmaid, "--deal 4711 --speech off --pace instant")
        game.wait_for("your turn", game.waits)
        desk.find("Menu", "button")
        assert desk.find_all(role="scroll bar") == []
        width, height = desk.window_size()
        assert width <= 1366 and height <= 768 - 45  # A title bar of 30, scaled.
