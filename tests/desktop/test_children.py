"""A first start, and a family game, on a real desktop: by taps, under Orca, and by one switch."""

import re
import time

from tests.desktop.desk.tree import centre
from tests.desktop.test_orca import assert_each_heard_once
from tests.desktop.watching import GUARD_S, Watched

FAMILY = "--deal 63 --players 3 --people 2 --ranks 5"


def from_first_start_to_play_again(game, press):
    """`press(name)` presses the control or card whose name matches."""
    for button in ("^Show Me$", "^Little Ones$", "^Play Again$"):
        games = game.lines.count("")
        game.advance(lambda button=button: press(button))
        while button != "^Play Again$" and game.lines.count("") == games:
            drawn = re.search(r"You take an? (\w+)\. You have one to match", game.lines[-1])
            wanted = f"^{drawn[1]}," if drawn else "^card "
            assert drawn or game.your_turn, game.lines[-1]
            game.advance(lambda wanted=wanted: press(wanted))
    assert game.lines[0].startswith("Let's practice!")
    assert game.lines.count("") >= 2


def tap(desk, name):
    """The last match, since your hand comes after the fan."""
    role = "button" if name.endswith("$") else "list item"
    desk.find(re.compile(name), role)
    desk.click(*centre(desk.find_all(re.compile(name), role)[-1]))


def test_a_first_start_by_single_taps(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, "--speech off --pace instant", guard_ms=0)
    from_first_start_to_play_again(game, lambda name: tap(desk, name))
    assert game.complaints() == []


def test_a_first_start_by_one_switch(desk, installed_oldmaid):
    flags = "--speech off --pace instant"
    game = Watched(desk, installed_oldmaid, flags, switches=1, scan_ms=1200, guard_ms=0)
    from_first_start_to_play_again(game, game.press_switch_at)


def test_a_first_start_under_orca(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid, "--pace instant", guard_ms=0, sounds=60)
    heard = desk.heard(quiet=0.5)
    assert any("Show Me" in utterance.text for utterance in heard)

    def press(name):
        for _ in range(10):
            if game.focus_is_on(name):
                break
            desk.key("Home" if game.focus_is_last() else "Right")
            assert desk.heard(quiet=0.3)
        before = len(game.lines)
        desk.key("Return")
        game.wait_for("an answer", lambda: len(game.lines) > before)
        heard.extend(desk.heard(quiet=0.8, timeout=60))

    from_first_start_to_play_again(game, press)
    assert_each_heard_once(game.lines, heard)


def test_a_family_game_by_taps(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, f"{FAMILY} --speech off --pace instant")
    while not game.over:
        time.sleep(GUARD_S)
        curtain = game.lines[-1].startswith("Pass to")
        game.advance(lambda c=curtain: tap(desk, "Show my cards$" if c else "^card "))
    assert {"Pass to Finn.", "Pass to Bella."} <= set(game.lines)


def test_a_family_game_under_orca_names_no_private_card(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid, FAMILY)
    heard = desk.heard(timeout=60)
    while not game.over:
        if game.lines[-1].startswith("Pass to"):
            assert not re.search("of (spades|hearts|diamonds|clubs)", str(desk.tree()))
        game.advance(lambda: desk.key("Return"))
        heard += desk.heard(timeout=60)
    assert_each_heard_once(game.lines, heard)
    assert {"Pass to Finn.", "Pass to Bella."} <= set(game.lines)
    assert not re.search("of (spades|hearts|diamonds|clubs)", " ".join(u.text for u in heard))
