"""What a family makes stays, what it deletes goes, and it is told when something is not stored."""

import json
import os

import pytest
from PySide6.QtTest import QTest

from oldmaid_qt.decks.making.recordings import wav_of
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.players import Person
from tests.playing import Session
from tests.storage.disk import Disk, contents, copy_of
from tests.widgets.grown_ups import FINN, open_page
from tests.widgets.own_pictures import FAMILY, add_pictures, photos

VOICE = wav_of(b"Grandma's own voice.")
QUESTION = "Some changes are not saved. Quit and lose them?"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def disk(data):
    with Disk(data) as disk:
        yield disk


def tap(session, *buttons):
    for words in buttons:
        session.tap(words)


def holding(data, content):
    return [name for name, stored in contents(data).items() if content in stored]


def add_grandma(session):
    people = session.app.people
    clip = people.recordings.add(VOICE)
    people.keep(people.now.with_person(Person("gran", "owl", "Grandma", recording=clip)))
    session.settle()


def record_card(session, place):
    editor = session.screen.editor
    editor.change(
        editor.draft.with_card(place, editor.draft.cards[place]._replace(recording=VOICE))
    )
    session.settle()


def reopened_deck(play, session, title):
    session.close()
    again = play()
    open_page(again, "Decks and printing", title)
    return again


def type_name(session, name):
    session.screen.field.selectAll()
    QTest.keyClicks(session.screen.field, name)
    session.settle()


@pytest.mark.parametrize("spoiled", ["{", '{"version": 99}'])
def test_deleting_a_deck_spares_the_recordings_of_people_who_cannot_be_read(
    play, tmp_path, data, spoiled
):
    add_grandma(session := play())
    session.close()
    (data / "people.json").write_text(spoiled)
    for _ in range(2):
        session = play()
        add_pictures(session, photos(tmp_path / "toys"))
        tap(session, "Delete This Deck", "Yes, Remove")
        session.close()
    assert len(holding(data, VOICE)) == 1


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_recording_that_a_kill_left_unnamed_goes_only_if_all_the_people_are_read(
    play, data, disk, tmp_path, is_damaged
):
    session, steps = play(), []
    disk.before_each_step = lambda: steps.append(copy_of(data, tmp_path / f"{len(steps)}/data"))
    add_grandma(session)
    session.close()
    killed = next(step for step in steps if list(step.glob("recordings/*.wav")))
    if is_damaged:
        (killed / "people.json").write_text("{")
    Session(killed.parent).close()
    assert len(holding(killed, VOICE)) == is_damaged


def test_a_newer_game_keeps_its_deck(play, tmp_path, data):
    add_pictures(session := play(), photos(tmp_path / "toys"))
    session.tap("Play with This Deck")
    session.close()
    (copy,) = data.glob("game-*")
    (data / "game.json").write_text('{"version": 99}')
    session = play("--deal 9")
    open_page(session, "Decks and printing", "Toys", "Delete This Deck", "Yes, Remove")
    assert session.notices[0].startswith("That change is not saved. The file game.json is from")
    assert copy.exists()


def test_pictures_that_are_left_out_are_kept(play, tmp_path):
    names = [f"{letter}.png" for letter in "abcdefghijklmnop"]
    add_pictures(session := play(), photos(tmp_path / "toys", names, (50, 70)))
    record_card(session, 13)
    tap(session, "N", "The odd card", "The odd card", "Done")
    draft = session.screen.editor.draft
    again = reopened_deck(play, session, "Toys")
    assert again.screen.editor.draft == draft
    assert (len(draft.cards), draft.cards[13].recording) == (16, VOICE)
    assert len(again.screen.deck.faces) == 13


def test_a_deck_that_is_too_short_to_play_keeps_each_change(play, tmp_path, data):
    add_pictures(session := play(), photos(tmp_path / "toys", FAMILY[:3]))
    removed = session.screen.editor.draft.cards[0].source
    session.tap("Play with This Deck")
    open_page(session, "Decks and printing", "Toys", "Bike", "Remove")
    assert "The unfinished game will go on with" in session.shown(session.screen.introduction())
    tap(session, "Yes, Remove", "Grandpa")
    type_name(session, "Opa")
    again = reopened_deck(play, session, "Toys")
    assert [card.name for card in again.screen.editor.draft.cards] == ["Opa", "Our dog"]
    assert (holding(data, removed), again.app.shelf.chosen.own) == ([], None)


def test_a_deleted_deck_leaves_nothing_and_its_game_goes_on(play, tmp_path, data):
    add_pictures(session := play(), photos(tmp_path / "toys"))
    record_card(session, 0)
    deck = session.screen.deck.own
    session.tap("Play with This Deck")
    session.close()
    (file,) = data.glob("decks/*")
    file.with_name(f".{file.name}.4711").write_bytes(file.read_bytes())  # As a kill leaves it.
    session = play("--resume")
    open_page(session, "Decks and printing", "Toys", "Delete This Deck", "Yes, Remove")
    session.do(Action.BACK_TO_TABLE)
    session.key("Return")
    hand = session.scene.hand
    assert [holding(data, content) for content in deck.contents] == [[]] * (len(FAMILY) + 1)
    session.close()
    again = play("--resume")
    assert (again.scene.hand, again.setup.deck.id, again.notices) == (hand, "pictures", [])


def test_a_game_keeps_its_pictures_when_their_deck_is_only_changed(play, tmp_path, data):
    add_pictures(session := play(), photos(tmp_path / "toys"))
    record_card(session, 0)
    session.tap("Play with This Deck")
    open_page(session, "Decks and printing", "Toys", "Bike")
    type_name(session, "Cycle")
    tap(session, "Record the Name", "Erase the Recording", "Yes, Remove")
    session.close()
    assert holding(data, VOICE) == []
    assert play("--resume").setup.deck.own.cards[0].name == "Bike"


def test_a_person_who_is_removed_is_in_no_file(play, data):
    add_grandma(session := play(open_hands=True))
    token = session.app.stores.phones.of(session.app.people.now.find("gran")).token
    session.have(*session.app.people.now.people, FINN)
    session.tap("Classic")
    session.app.people.remember_maid(session.app.people.now.find("gran"))
    open_page(session, "Grandma", "Remove", "Yes, Remove")
    session.do(Action.BACK_TO_TABLE)
    session.finish(lambda: session.do(Action.PICK_FOR_ME))
    assert holding(data, b"Grandma") + holding(data, token.encode()) == []


@pytest.mark.parametrize("state", ["full", "read-only"])
def test_a_change_that_is_not_stored_is_told_at_once_and_before_quitting(
    play, tmp_path, disk, state
):
    session = play()
    disk.state = state
    session.tap("Classic")
    session.do(Action.DISMISS_NOTICE)
    session.key("Return")
    assert session.notices == []
    told = "That change is not saved. Nothing can be saved in data. It may be full or read-only."
    told += " Make room on the disk, and the game will try again."
    open_page(session, "Add a Person")
    type_name(session, "Mia")
    session.pass_time(1000)
    assert (session.notices, session.said.count(told)) == ([told], 1)
    add_pictures(session, photos(tmp_path / "toys"))
    session.pass_time(1000)
    assert session.said.count(told) == 2
    for _ in range(2):
        session.window.close()
        session.settle()
        assert (session.title, session.window.isVisible()) == (QUESTION, True)
    session.key("Return")
    assert session.title == "Toys"
    disk.state = "works"
    session.key("Ctrl+Q")
    assert not session.window.isVisible()
    session.close()
    again = play()
    assert (again.app.people.now.people[-1].typed_name, len(again.app.shelf.own_names)) == (
        "Mia",
        1,
    )


def test_a_second_copy_plays_but_says_that_it_cannot_save(play, data):
    first, idle, second = play("--deal 4711"), play(), play("--deal 9")
    before = contents(data)
    assert idle.notices == second.notices
    assert second.notices[0].startswith("The game was already open in another window")
    second.finish()
    open_page(second, "Add a Person", "Done")
    assert second.notices[0].startswith("That change is not saved. The game was already open")
    second.key("Ctrl+Q")
    second.tap("Yes, Quit")
    assert (second.window.isVisible(), contents(data), first.notices) == (False, before, [])


def test_a_file_that_another_computer_has_changed_is_not_written_over(play, data):
    add_grandma(session := play())
    theirs = (data / "people.json").read_bytes().replace(b"Grandma", b"Oma")
    (data / "people.json").write_bytes(theirs)
    open_page(session, "Add a Person", "Done")
    assert "Another program or computer has changed people.json" in session.notices[0]
    assert (data / "people.json").read_bytes() == theirs


@pytest.mark.parametrize("lock", ["4711\noldmaid\nanother-computer\n1234\n5678\n", "\0\0\0", ""])
def test_a_lock_that_nobody_holds_is_passed_over(play, data, lock):
    data.mkdir()
    (data / ".running").write_text(lock)
    if "another-computer" not in lock:  # As a power cut leaves it.
        os.utime(data / ".running", (1e9, 1e9))
    session = play("--deal 9")
    assert (session.app.folder.lock.is_ours, session.notices) == (True, [])


def test_a_dealing_flag_puts_an_unfinished_game_aside(play, data):
    session = play("--deal 4711")
    session.key("Return")
    view = session.scene.view
    session.close()
    session = play("--deal 9")
    assert json.loads((data / "game.json").read_bytes())["deal"] == 9
    session.finish()
    session.close()
    for flags in ("--resume", ""):
        session = play(flags)
        if not flags:
            session.tap("Classic")
        assert (session.setup.deal, session.scene.view) == (4711, view)
        session.close()
    assert [path.name for path in data.glob("game*")] == ["game.json"]


def test_home_goes_on_with_the_latest_of_several_unfinished_games_and_loses_none(play):
    for flags in ("--deal 1 --variant joker", "--deal 2", "--deal 2", "--deal 3 --variant old-boy"):
        play(flags).close()
    session = play()
    assert session.button("Old Boy").accessibleDescription() == "Continue"
    session.tap("Old Boy")
    session.do(Action.PLAY_AGAIN)
    session.tap("Finish That Game")
    assert (session.title, session.setup.deal) == ("Table", 3)
    session.do(Action.DEAL_NUMBER, 4)
    session.tap("New Game")
    assert [game.setup.deal for game in session.app.saved.to_continue] == [4, 2, 1]
    session.finish()
    for words in ("Home", "Classic"):
        session.tap(words)
    assert session.setup.deal == 2
