"""An installed copy in a real window: mouse, keyboard, the game's voice, and one switch."""

import re
import time
import wave
from array import array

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
    desk.key_down("Return")
    time.sleep(2)
    desk.key_up("Return")
    assert game.picks == 1


def test_letter_and_digit_keys_work_on_other_layouts(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, QUICK)
    place_of_h, place_of_3 = 43, 12
    for layout in ("ru", "ara"):
        desk.set_layout(layout)
        before = len(game.lines)
        desk.key(place_of_h)
        game.wait_for(layout, lambda before=before: len(game.lines) > before, timeout=10)
        assert game.lines[before].startswith("You have six cards")
    desk.set_layout("fr")
    desk.key(place_of_3)
    assert "focused" in game.card(3)["states"]


def test_voice_control_takes_the_card_that_it_names(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, f"{QUICK} --level easy")
    desk.act(game.card(3)["name"])
    desk.act("Take This Card")
    game.wait_for("the pick", lambda: any("You pick card three." in x for x in game.lines), 10)
    held_out = desk.find_all(re.compile("^card "), "list item")
    assert [card["name"] for card in held_out] == [
        f"card {place + 1} of {len(held_out)}" for place in range(len(held_out))
    ]


def sounds_in(path, gap=0.25):
    """The length in seconds of each stretch of sound."""
    with wave.open(str(path)) as recording:
        step = recording.getframerate() * recording.getnchannels() // 100
        samples = array("h", recording.readframes(recording.getnframes()))
    loud = "".join(
        "#" if max(map(abs, samples[start : start + step])) > 200 else " "
        for start in range(0, len(samples), step)
    )
    return [len(sound) / 100 for sound in re.split(" " * int(gap * 100) + "+", loud.strip())]


def test_a_whole_game_by_keys_and_the_games_own_voice(desk, installed_oldmaid):
    path = desk.home / "heard.wav"
    recorder = desk.record(path)
    game = Watched(desk, installed_oldmaid, SHORT, rate=300)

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
    game.press_switch_at("^Pick for Me$")
    game.play_out(lambda: game.press_switch_at("^card "))
    time.sleep(GUARD_S)
    game.press_switch_at("^Play Again$")
    game.wait_for("the next game", lambda: game.lines[-1] or game.lines.count("") > 1)
    assert game.picks >= 3
