"""An installed copy under a real screen reader."""

import re
from functools import partial

from tests.desktop.watching import SHORT, Watched


def assert_each_heard_once(lines, utterances):
    """The sentences, in order, are exactly what was announced, and nothing was cut off."""
    assert [str(u) for u in utterances if not u.finished] == []
    heard = " ".join(u.text for u in utterances)
    for line in set(filter(None, lines)):
        assert heard.count(line) == " ".join(lines).count(line), line


def heard_after(desk, *keys):
    for key in keys:
        desk.key(key)
    return " ".join(u.text for u in desk.heard(quiet=0.5) if u.finished)


def streams_of_the_game(desk):
    return desk.run("pactl", "list", "sink-inputs").lower().count('process.binary = "python')


def test_a_whole_game_from_launch_to_play_again(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid, SHORT)
    heard = desk.heard(timeout=60)
    while not game.over:
        desk.key("Right")
        heard += desk.heard(quiet=0.4)
        desk.key("Return")
        heard += desk.heard(timeout=60)
    assert game.picks >= 3
    assert_each_heard_once(game.lines, heard)
    assert any("Play Again" in utterance.text for utterance in heard)
    assert streams_of_the_game(desk) == 0
    played = len(game.lines)
    desk.key("Return")
    game.wait_for("the next game", lambda: len(game.lines) > played)
    again = desk.heard(timeout=60)
    assert_each_heard_once(game.lines[played:], again)
    assert game.complaints() == []


def test_cards_are_named_and_a_question_answers_twice(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid, "--deal 4711")
    game.wait_for("the deal", lambda: any("deal" in u.text for u in desk.utterances))
    after = partial(heard_after, desk)
    assert "card 2 of 4" in after("Right")
    assert after("2").count("card 2 of 4") == 1
    assert "It's your turn" in after("t")
    assert "It's your turn" in after("t")
    assert re.search("Your cards.*two of spades, 1 of 6", after("Tab", "Tab"))
    assert "Your turn. Rose has four cards. Pick one." in after("ctrl+y")
    assert "Rose takes a card from Walt" in after("Up")


def test_menus_and_screens_that_open_in_a_text_box_are_read_out(orca_desk, installed_oldmaid):
    desk = orca_desk
    Watched(desk, installed_oldmaid, guard_ms=0)
    desk.heard(quiet=0.5)
    assert "Take This Card" in heard_after(desk, "F10", "Right")
    heard_after(desk, "Escape", "Escape")
    assert re.search("Deal by Number.*same cards.*Deal number text", heard_after(desk, "ctrl+d"))
    heard_after(desk, "Escape")
    for button in ("Family", "Change Finn"):
        desk.find(button, "button")
        desk.act(button)
    desk.find("Name", "text")
    assert re.search("A person at the table.*Type a name.*Name text", heard_after(desk))


def test_a_reader_that_starts_and_stops_mid_game_is_noticed(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, "--deal 4711 --pace slow")
    game.wait_for("the game's voice", lambda: streams_of_the_game(desk))
    desk.start_orca()
    game.wait_for("the reader", lambda: any("Your turn" in u.text for u in desk.utterances))
    game.wait_for("the game's voice to rest", lambda: not streams_of_the_game(desk))
    desk.stop_orca()
    game.wait_for("the game's voice again", lambda: streams_of_the_game(desk))
