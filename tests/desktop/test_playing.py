"""An installed copy in a real window: mouse, keyboard, the game's voice, and one switch."""

import contextlib
import re
import time

from tests.desktop.desk import DeskError
from tests.desktop.hearing import sounds_in
from tests.desktop.watching import GUARD_S, SHORT, Watched

QUICK = "--deal 4711 --speech off --pace instant"


def test_a_whole_game_by_mouse(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, QUICK)
    game.play_out(lambda: desk.double_click(*game.card(1)["centre"]))
    assert game.picks == sum(line.startswith("Your turn") for line in game.lines) > 3
    time.sleep(GUARD_S)
    desk.click(*desk.find("Play Again", "button")["centre"])
    game.wait_for("the next game", lambda: not game.over)
    assert game.complaints() == []


def test_a_held_key_takes_one_card(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, QUICK)
    game.wait_for("your turn", game.waits)
    desk.key_down("Return")
    game.wait_for("the pick", lambda: game.picks)
    time.sleep(2)
    desk.key_up("Return")
    assert game.picks == 1


def test_letter_and_digit_keys_work_on_other_layouts(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, QUICK)
    game.wait_for("your turn", game.waits)
    place_of_h, place_of_3 = 43, 12
    for layout in ("ru", "ara"):
        desk.set_layout(layout)
        before = len(game.lines)
        desk.key(place_of_h)
        game.wait_for(layout, lambda before=before: len(game.lines) > before, timeout=10)
        assert game.lines[before].startswith("You have six cards")
    desk.set_layout("fr")
    desk.key(place_of_3)
    game.wait_for("card 3", lambda: game.focus_is_on("^card 3 "))


def test_voice_control_takes_the_card_that_it_names(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, f"{QUICK} --level easy")
    desk.act(game.card(3)["name"])
    game.wait_for("the pick", lambda: any("You pick card three." in x for x in game.lines))
    game.wait_for("your next turn", game.waits)
    assert game.picks == 1
    held_out = desk.find_all(re.compile("^card "), "list item")
    assert [card["name"] for card in held_out] == [
        f"card {place + 1} of {len(held_out)}" for place in range(len(held_out))
    ]


def test_a_whole_game_by_keys_and_the_games_own_voice(desk, installed_oldmaid):
    path = desk.home / "heard.wav"
    recorder = desk.record(path)
    game = Watched(desk, installed_oldmaid, SHORT, rate=300, sounds=0)  # Only words count.

    def listen_and_pick():
        time.sleep(2)
        desk.key("Return")

    game.play_out(listen_and_pick)
    time.sleep(6)
    desk.stop(recorder)
    sounds, words = sounds_in(path), sum(len(line.split()) for line in game.lines)
    assert game.picks >= 3
    assert len(sounds) >= len(game.lines) - 1
    assert 0.6 < sum(sounds) / (words / 300 * 60) < 1.6
    assert game.complaints() == []


def test_a_whole_game_and_the_next_by_one_switch(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, f"{SHORT} --pace instant", switches=1, rate=400)
    game.wait_for("your turn", game.waits)
    game.play_out(lambda: desk.key("space"))
    game.advance(lambda: desk.key("space"))
    assert game.picks >= 3


def test_two_starts_in_quick_succession_make_one_window_and_a_third_raises_it(
    desk, installed_oldmaid
):
    def windows():
        with contextlib.suppress(DeskError):  # xdotool fails when it finds none.
            return desk.run("xdotool", "search", "--onlyvisible", "--name", "^Old Maid$").split()

    copies = [desk.spawn([installed_oldmaid]) for _ in range(2)]
    desk.wait_for("one to leave", lambda: any(copy.poll() is not None for copy in copies))
    assert {copy.poll() for copy in copies} == {None, 0}
    (window,) = desk.wait_for("the window", windows)
    desk.run("xdotool", "windowminimize", "--sync", window)
    assert desk.spawn([installed_oldmaid]).wait(60) == 0
    desk.wait_for("the window to come forward", lambda: desk.active_window() == window)


def test_a_start_after_a_crash_or_with_flags_opens_its_own_window(desk, installed_oldmaid):
    crashed = desk.launch([installed_oldmaid])
    crashed.kill()
    crashed.wait()
    desk.wait_for("its window to go", lambda: not desk.active_window())
    copies = [desk.launch([installed_oldmaid, *flags]) for flags in ([], ["--deal", "7"])]
    assert [copy.poll() for copy in copies] == [None, None]
