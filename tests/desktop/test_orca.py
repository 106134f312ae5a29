"""An installed copy under a real screen reader."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from oldmaid_qt.speech.voice_process.protocol import piper_library
from tests.decks.files import saved
from tests.desktop.hearing import assert_each_heard_once
from tests.desktop.watching import GUARD_S, SHORT, Watched
from tests.phones.wire import Wire
from tests.widgets.own_pictures import photos, scene


def heard_after(desk, pattern, *keys):
    for key in keys:
        desk.key(key)
    return " ".join(u.text for u in desk.hear(pattern) if u.finished)


def streams_of_the_game(desk):
    return desk.run("pactl", "list", "sink-inputs").count('application.name = "oldmaid"')


def test_a_whole_game_from_launch_to_play_again(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid, SHORT, sounds=0)  # So that any stream is a voice.
    heard = game.hear_it_wait()
    for _ in game.until_over():
        desk.key("Right")
        heard += desk.hear(r"card \d of \d")
        desk.key("Return")
        heard += game.hear_it_wait()
    assert game.picks >= 3
    assert_each_heard_once(game.lines, heard)
    said = " ".join(u.text for u in heard)
    assert "Old Maid" not in [u.text for u in heard], "the window's title sounds like a card"
    assert not re.search(r"List with (\d) items?\.? card \d of (?!\1)", said), said
    assert heard[-1].text.endswith("Press Enter to play again.")
    played = len(game.lines)
    desk.key("Return")
    again = game.hear_it_wait()
    assert "the cards, and you get" in game.lines[played]
    assert_each_heard_once(game.lines[played:], again)
    assert streams_of_the_game(desk) == 0
    assert game.complaints() == []


def test_a_deck_is_made_and_played_by_ear(orca_desk, installed_oldmaid):
    desk = orca_desk
    photos(desk.home / "Pictures", ["bike.jpg", "IMG_2041.jpg", "teddy.png", "truck.png"])
    game = Watched(desk, installed_oldmaid, players=2, has_played=True)
    after = partial(heard_after, desk)
    desk.hear("Little Ones")
    after("Add a Person", "ctrl+comma")
    after("Decks and printing", *["shift+Tab"] * 5)
    after("Make Your Own Deck", "Return")
    after("File name", "Return")  # The system's picker.
    desk.type(" ".join(f'"{photo.name}"' for photo in sorted((desk.home / "Pictures").iterdir())))
    first = after("Bike", "Return")  # The file's name, as a suggestion.
    assert "Picture 1 of 4" in first and "What is this picture called?" in first
    after("Picture 2 of 4.*Name", "Return")
    desk.type("Grandpa")
    after(r"\bp\b", "Left", "Left")  # Orca has then caught up with the typing.
    after("Zoom In", *["Tab"] * 9)
    zoomed = after(r"Zoom \d", "Return") + "".join(u.text for u in desk.heard())
    assert zoomed.count("%") == 1, zoomed
    after("Next Picture", *["shift+Tab"] * 8)
    for heard_next in ("Picture 3 of 4.*Teddy", "Picture 4 of 4.*Truck", "Play with This Deck"):
        time.sleep(GUARD_S)
        advice = after(heard_next, "Return")
    assert "Choose a picture to name it" in advice and "Name of the deck" not in advice
    time.sleep(GUARD_S)
    desk.key("Return")
    heard = game.hear_it_wait()
    for _ in game.until_over():
        time.sleep(GUARD_S)
        desk.key("Return")
        heard += game.hear_it_wait()
    assert "Grandpa cards" in " ".join(game.lines)
    assert_each_heard_once(game.lines, heard)


def test_photos_from_a_phone_are_asked_for_and_counted_by_ear(orca_desk, installed_oldmaid):
    desk = orca_desk
    Watched(desk, installed_oldmaid, "--listen 127.0.0.1:0", has_played=True)
    after = partial(heard_after, desk)
    desk.hear("Little Ones")
    after("Add a Person", "ctrl+comma")
    after("Decks and printing", *["shift+Tab"] * 5)
    after("Make Your Own Deck", "Return")
    after("Photos from a Phone", "Tab")
    time.sleep(GUARD_S)
    assert "40 MB for each" in after("in its browser", "Return")
    address = re.search(r"127\.0\.0\.1:\d+/\d+", desk.find(re.compile("^Scan the QR"))["name"])[0]
    phone, photo = Wire(f"http://{address}"), saved(scene())
    headers = {"Origin": f"http://{phone.host}", "X_Name": "1", "Content_Length": len(photo)}
    with closing(phone):
        assert phone.ask(address.removeprefix(phone.host), "POST", photo, **headers) == 200
    arrived = after("Photos so far: 1")
    assert "Name the Pictures" in arrived and arrived.count("Photos so far") == 1
    after("What is this picture called", "Return")


def test_a_voice_is_offered_and_its_news_is_heard_once(orca_desk, installed_oldmaid, hub):
    desk = orca_desk
    piper_library(desk.home / "data/voices").mkdir(parents=True)  # Where Piper has no wheel, too.
    desk.env.update(hub.settings)
    Watched(desk, installed_oldmaid, has_played=True)
    desk.hear("Little Ones")
    heard_after(desk, "People", "ctrl+comma")
    desk.act("Voice and sound")
    desk.hear("Volume of the voice")
    desk.act("Add a Natural Voice")
    desk.hear("Download .*MB from the internet")
    time.sleep(GUARD_S)
    said = heard_after(desk, "Check the internet", "Return")
    assert said.count("Check the internet") == 1, said


def test_cards_are_named_and_a_question_answers_twice(orca_desk, installed_oldmaid):
    desk = orca_desk
    Watched(desk, installed_oldmaid, "--deal 4711").hear_it_wait()
    after = partial(heard_after, desk)
    assert after("card 2 of 4", "Right").count("card 2 of 4") == 1
    assert after("card 2 of 4", "2").count("card 2 of 4") == 1
    for _ in range(2):
        assert after("It's your turn", "t").count("It's your turn") == 1
    after("Take This Card", "Tab")
    after("Your cards.*two of spades, 1 of 6", "Tab")
    after(r"Your turn\. Rose has four cards\. Pick one\.", "ctrl+y")
    assert "selected" not in after("Rose takes a card from Walt", "Up")


def test_escape_silences_the_story_and_a_question_cuts_in(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid, "--deal 4711 --players 8")

    def begun(words):
        return [u for u in desk.utterances if u.began and words in u.text]

    (story,) = desk.wait_for("the story", lambda: begun("the cards, and you get"), timeout=60)
    desk.key("Escape")
    desk.wait_for("silence", lambda: story.over)
    desk.key("t")
    heard = desk.hear("It's your turn")
    assert story.cancelled
    assert [u.text for u in heard[heard.index(story) + 1 :]] == [heard[-1].text]
    desk.key("e")
    (counts,) = desk.wait_for("the counts", lambda: begun("You have"))[-1:]
    desk.key("t")
    desk.hear("It's your turn")
    assert counts.cancelled
    assert game.complaints() == []


def test_the_opening_story_waits_for_an_orca_that_is_held_up(orca_desk, installed_oldmaid):
    desk = orca_desk
    game = Watched(desk, installed_oldmaid)
    desk.hear("Choose a game")
    with desk.orca_held_up():
        desk.act("Classic")
        game.wait_for("the deal", lambda: game.lines)
        time.sleep(3)
    story = game.hear_it_wait()[-1:]
    assert_each_heard_once(game.lines, story)


def test_the_menu_and_screens_that_open_in_a_text_box_are_read_out(orca_desk, installed_oldmaid):
    desk = orca_desk
    Watched(desk, installed_oldmaid)
    after = partial(heard_after, desk)
    after("Choose a game")
    after("Menu.*Back", "F10")
    after("Home", "Tab")
    after("Little Ones", "Escape")
    after("Deal by Number.*same cards.*Deal number text", "ctrl+d")
    after("Little Ones", "Escape")
    desk.act("Add a Person")
    after("A new player.*Name text")
    desk.type("Mia")
    after(r"\bi\b", "Left", "Left")  # Orca has then caught up with the typing.
    after("Classic", "Return")  # She reads, so that is the game that is suggested now.
    after("Mia check box checked", *["shift+Tab"] * 3)


def test_a_slider_and_a_list_say_each_new_value_once(orca_desk, installed_oldmaid):
    desk = orca_desk
    Watched(desk, installed_oldmaid, has_played=True)
    after = partial(heard_after, desk)
    after("Little Ones")
    after("People.*Add a Person", "ctrl+comma")
    with ThreadPoolExecutor() as fingers:
        with desk.orca_held_up():
            heard = fingers.submit(after, "Voice and sound", *["shift+Tab"] * 4)
            time.sleep(0.7)  # Long enough for all four, if they did not wait for Orca.
        heard.result()
    after("Volume of the voice.*slider.*100", "Return")
    assert after("90", "Left").count("90") == 1
    after("Who speaks.*Automatic", "Tab", "Tab")
    after("Automatic.*selected radio button", "Return")
    after("My screen reader", "m")


@pytest.mark.starts_orca
def test_a_reader_that_starts_and_stops_mid_game_is_noticed(desk, installed_oldmaid):
    game = Watched(desk, installed_oldmaid, "--deal 4711 --pace slow")
    game.wait_for("the game's voice", lambda: streams_of_the_game(desk))
    desk.start_orca()
    game.wait_for("the reader", lambda: any("Your turn" in u.text for u in desk.utterances))
    game.wait_for("the game's voice to rest", lambda: not streams_of_the_game(desk))
    desk.stop_orca()
    game.wait_for("the game's voice again", lambda: streams_of_the_game(desk))
