"""A checkout on Windows, in a folder whose name no one code page can spell."""

import re
import shutil

from scripts.wine import set_up
from tests.desktop.watching import SHORT
from tests.speech import real_voices
from tests.speech.sound_server import Recording
from tests.windows.wine_desk import DATA, WindowsGame, stored


def test_one_command_runs_the_tests(desk):
    """Of the slow walks through every screen, only those on text run here, to save time."""
    which = ["-m", "not desktop", "-k", "not slowest or fit"]
    command = [*set_up.script("test"), *which, "-q", "-n", "2", "--tb=short"]
    printed = desk.wine.run(*command, cwd=set_up.CHECKOUT, env=desk.fonts, seconds=1800)
    print(printed)
    assert int(re.findall(r"(\d+) passed", printed)[-1]) > 1400


def test_one_command_plays_and_lets_its_console_close(desk):
    script = desk.open(*set_up.script("play"), cwd=set_up.CHECKOUT)
    assert script.wait(60) == 0
    assert desk.run("xdotool", "getactivewindow", "getwindowname").strip() == "Old Maid"
    desk.key("ctrl+q")
    desk.wait_for("the end of the game", lambda: not desk.active_window())


def test_piper_speaks_a_whole_game_though_sapi_does_not_load(desk):
    real_voices.put_in(DATA / "voices", real_voices.PIPER, put=shutil.copy)
    (DATA / "settings.json").write_text('{"version": 1, "rate": 250, "sounds": 0}')
    with Recording(desk.env, "desk.monitor") as recording:
        game = WindowsGame(desk, f"{SHORT} --pace fast")
        game.play_out(lambda: desk.key("Return"))
        game.quit()
    spoken = [end - start for start, end in recording.bursts(gap=0.1)]
    words = len(" ".join(game.lines).split())
    assert len(stored("game.json")["picks"]) > game.picks >= 3
    assert 0.5 < sum(spoken) / (words / 250 * 60) < 2
    assert not (DATA / "errors.log").exists()
