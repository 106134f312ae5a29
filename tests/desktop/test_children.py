"""A first start, and a family game, on a real desktop: by taps, under Orca, and by one switch."""

import contextlib
import re

from tests.desktop.desk import DeskError
from tests.desktop.desk.tree import centre
from tests.desktop.hearing import assert_each_heard_once
from tests.desktop.watching import Watched
from tests.sentences import CALL_TO_PICK, YOU_TAKE

FAMILY = "--deal 63 --players 3 --people 2 --ranks 5"
SUITS = "of (spades|hearts|diamonds|clubs)"


def what_a_child_wants(game):
    """The name of the card to press, going by the last sentence and the cards on show."""
    last = game.lines[-1]
    if re.search(f"{CALL_TO_PICK}|holds out", last):
        return "^card "
    names = [node["name"] for node in game.desk.find_all(re.compile(r", \d+ of"), "list item")]
    hand = [name for name in names if not name.endswith(" 1 of 1")] or names
    if drawn := re.match(rf"{YOU_TAKE}(?:an?|the) ([\w ]+?)(?: again)?[.!]", last):
        return next((f"^{name}" for name in hand if name.startswith(drawn[1])), "^empty place")
    if re.search("Hold (out|up|your)", last):
        return "|".join(f"^{name}" for name in hand)
    pictures = [name.split(",")[0] for name in hand]
    twins = [
        name for name, picture in zip(hand, pictures, strict=True) if pictures.count(picture) > 1
    ]
    assert twins, (last, hand)
    first, second = (name for name in twins if name.split(",")[0] == twins[0].split(",")[0])
    return f"^{second if last.startswith('That') else first}"


def from_first_start_to_play_again(game, press):
    """`press(name)` presses the control or card whose name matches."""
    for _ in ("Show Me", "a real game"):
        game.advance(lambda: press("^Little Ones$"))
        for _ in game.until_over():
            game.advance(lambda: press(what_a_child_wants(game)))
    game.advance(lambda: press("^Play Again$"))
    assert game.lines[0].startswith("Let's practice!")
    assert game.lines.count("") == 2


def tap(desk, name):
    """The last match, since your hand comes after the fan."""
    role = "button" if name.endswith("$") else "list item"
    desk.find(re.compile(name), role)
    desk.click(*centre(desk.find_all(re.compile(name), role)[-1]))


def test_a_first_start_by_single_taps(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, "--speech off --pace instant", reminders=False)
    from_first_start_to_play_again(game, lambda name: tap(desk, name))
    assert game.complaints() == []


def test_a_first_start_by_one_switch(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, "--speech off --pace instant", switches=1, scan="all")
    from_first_start_to_play_again(game, game.press_switch_at)


def test_a_first_start_under_orca(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid, "--pace instant", reminders=False)
    heard = desk.hear("Choose a game")

    def press(name):
        for number in range(0 if name.endswith("$") else 10):  # A button has the keys already.
            if game.focus_is_on(name):
                break
            desk.key("Right" if number else "Home")
            desk.hear(r"\d of \d")
        desk.key("Return")
        heard.extend(game.hear_it_wait())

    from_first_start_to_play_again(game, press)
    assert_each_heard_once(game.lines, heard)


def test_a_family_game_by_taps(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, f"{FAMILY} --speech off --pace instant")

    def waits_for():
        """The one thing to tap, once it is showing."""
        last = "".join(game.lines[-1:])
        if game.waits() and not game.over:
            return "Show my cards$" if last.startswith("Pass to") else "^card "
        with contextlib.suppress(DeskError):  # A node can vanish while the tree is read.
            return game.over or (desk.find_all("Go On", "button") and "^Go On$")

    for _ in game.until_over():
        if (name := desk.wait_for("a press", waits_for)) is not True:
            game.advance(lambda name=name: tap(desk, name), until=waits_for)
    assert {"Pass to Finn.", "Pass to Bella."} <= set(game.lines)


def test_a_family_game_by_two_switches_and_the_games_own_voice(desk, installed_oldmaid):
    way = {"switches": 2, "rate": 400}
    people = [{"animal": animal, "adjusted": way} for animal in ("frog", "elephant")]
    game = Watched(desk, installed_oldmaid, f"{FAMILY} --pace fast", people)
    game.wait_for("the first curtain", game.waits, timeout=120)
    for _ in game.until_over():
        game.advance(lambda: desk.key("Return"), timeout=120)
    assert {"Pass to Finn.", "Pass to Bella."} <= set(game.lines)
    assert game.complaints() == []


def test_a_family_game_under_orca_names_no_private_card(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid, FAMILY)
    heard = game.hear_it_wait()
    for _ in game.until_over():
        if re.search(r"Pass to \w+\.$", heard[-1].text):
            assert not re.search(SUITS, str(desk.tree()))
        game.advance(lambda: desk.key("Return"), until=lambda: True)
        heard += game.hear_it_wait()
    assert_each_heard_once(game.lines, heard)
    assert {"Pass to Finn.", "Pass to Bella."} <= set(game.lines)
    assert not re.search(SUITS, " ".join(u.text for u in heard))
