"""Choosing, making, sending and playing decks, in the real window."""

import re
import shutil

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.own import FEWEST_CARDS, MOST_PICTURES
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen
from tests.phones.home import LISTEN, Home
from tests.playing import Session
from tests.speech.measuring import hum
from tests.widgets.fingers import Hand
from tests.widgets.grown_ups import FINN, open_page, pick_file
from tests.widgets.own_pictures import FAMILY, add_pictures, finish, names, photos, type_name

NAMES = ["Bike", "Grandpa", "Our dog", "Teddy", "Truck", "Zoe"]


@pytest.mark.slow
def test_a_child_picks_a_deck_by_its_picture_even_under_the_lock(play):
    session = play(child_lock=True, has_played=True)
    session.tap("Little Ones")
    cards = session.scene.hand
    for button in ("Home", "Pictures on the cards", "Animals", "Little Ones"):
        session.tap(button)
    assert (session.setup.deck, set(session.scene.hand) <= set(cards)) == (DECKS["animals"], True)
    assert re.search("cows|lions|camels", finish(session))
    assert session.app.preferences.game.variant == "classic"


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_changes_no_deal(play, name):
    session = play(f"--deal 4711 --deck {name}")
    usual = Setup.chosen(GameOptions(variant="pictures"))._replace(deal=4711).new_game()
    assert session.setup.deck.id == name
    assert session.app.host.dealing.table.record.played().events[0] == usual.events[0]


def test_a_numeral_pairs_with_that_many_things(play):
    session = play("--deal 12 --person Mia::little --players 3 --deck counting")
    shown = {}
    for slot in session.screen.hand.cards.rows:
        art = slot.deck.art_of(slot.faces[0], is_partner=slot.is_partner)
        shown.setdefault(slot.faces, []).append(art)
    pairs = [sorted(arts) for arts in shown.values() if len(arts) == 2]
    assert pairs and all(numeral == f"{things}-numeral" for things, numeral in pairs)


def test_a_learner_hears_each_card_in_a_second_language(play):
    session = play("--deal 4711 --deck food --ranks 4 --players 2", second_language="es")
    finish(session)
    told = [line(session.presenter.language) for line in session.presenter.story]
    assert any("strawberries (fresa)" in text.shown for text in told)
    foreign = {
        p.spoken.strip("()., ") for text in told for p in text.passages if p.language == "es"
    }
    assert foreign == {"banana", "zanahoria", "fresa", "queso"}


def test_a_deck_is_made_by_keyboard_from_a_folder_and_kept(play, documents, sound):
    photos(documents / "Our things")
    originals = {file: file.read_bytes() for file in (documents / "Our things").iterdir()}
    session = play("--speech game")  # With it, keys lead to the game's own picker.
    session.key("Ctrl+M")
    for words in (
        "Grown-ups",
        "Decks and printing",
        "Make Your Own Deck",
        "Folder Our things",
        "Use This Whole Folder",
    ):
        for _ in session.until(lambda words=words: session.words_on(session.focus) == words):
            session.key("Tab")
        session.key("Return")
    session.wait_until(lambda: isinstance(session.screen, OwnDeckScreen))
    assert (session.title, names(session)) == ("Our things", NAMES)
    session.key("Tab", "Tab", "Tab", "Return")
    type_name(session, "Red {bike} | many: x")
    session.key("Esc")
    assert session.title == "Decks and printing"
    session.close()
    again = play()
    open_page(again, "Decks and printing", "Our things", "Play with This Deck")
    assert "Red {bike} | many: x cards" in finish(again)
    assert {file: file.read_bytes() for file in originals} == originals


def test_ticked_pictures_from_two_folders_make_a_deck(play, documents):
    photos(photos(documents, ["a.png", "b.png"]) / "more", ["c.png", "d.png"], (90, 120))
    session = play(switches=2)  # For the game's own picker.
    open_page(session, "Decks and printing")
    for words in ("Make Your Own Deck", "b.png", "Folder more", "c.png", "d.png"):
        session.tap(words)
    session.tap("Use the Checked Pictures")
    session.wait_until(lambda: isinstance(session.screen, OwnDeckScreen))
    assert names(session) == ["B", "C", "D"]


@pytest.mark.parametrize("locked", [False, True])
def test_a_drop_makes_a_deck_but_not_past_the_lock(play, tmp_path, locked):
    session, files = play(child_lock=locked), QMimeData()
    files.setUrls([QUrl.fromLocalFile(photos(tmp_path / "toys"))])
    how = (
        Qt.DropAction.CopyAction | Qt.DropAction.MoveAction,
        files,
        Qt.LeftButton,
        Qt.ShiftModifier,
    )
    events = QDragEnterEvent(QPointF(300, 300), *how), QDropEvent(QPointF(300, 300), *how)
    for event in events:
        QApplication.sendEvent(session.window.windowHandle(), event)
    assert events[1].dropAction() == Qt.DropAction.CopyAction
    session.wait_until(lambda: session.title == ("For grown-ups" if locked else "Toys"))


def test_each_trouble_gets_a_plain_message_and_a_way_on(play, tmp_path):
    folder = photos(tmp_path / "trip", ["IMG_2041.jpg", "dog.jpg", "Dog.png"])
    (folder / "cat.jpg").write_bytes(b"no picture")
    shutil.copy(folder / "dog.jpg", folder / "puppy.jpg")
    session = play()
    add_pictures(session, folder)
    session.key("Esc")
    assert names(session) == ["Dog", "", ""]
    for words in ("as a picture: cat.jpg.", "already: puppy.jpg."):
        assert words in session.screen.message.text()
    session.tap("Picture 3 of 3")
    type_name(session, "DOG")
    assert session.said[-1].startswith("Another picture has that name")
    session.tap("Remove")
    session.tap("Yes, Remove")
    assert "at least three pictures" in session.screen.message.text()
    assert session.words_on(session.screen.first_focus()) == "Add Pictures"
    add_pictures(
        session, photos(tmp_path / "many", [f"{c}.png" for c in "abcefghijklmn"], (50, 70))
    )
    assert "the rest are left out" in session.screen.message.text() and len(names(session)) == 15
    session.tap("N")
    session.tap("Put It in the Deck")
    assert [card.name for card in session.screen.deck.own.cards][:2] == ["N", "Dog"]


def test_a_file_that_is_no_deck_is_refused_in_plain_words(play, tmp_path):
    (tmp_path / "gift.oldmaid").write_bytes(b"PK" * 50)
    session = play()
    session.do(Action.ADD_PICTURES, [tmp_path / "gift.oldmaid"])
    session.wait_until(lambda: "not a deck" in "".join(session.said[-1:]))
    assert session.app.shelf.own_names == []


def test_any_picture_can_be_the_odd_card(play, tmp_path):
    session = play()
    add_pictures(session, photos(tmp_path / "toys"))
    for words in ("Teddy", "The odd card", "Done", "Play with This Deck"):
        session.tap(words)
    story = finish(session)
    assert "the Teddy card this time" in story and "Old Maid" not in story
    assert session.setup.rules.ranks == len(FAMILY) - 1


def test_how_to_play_draws_the_deck_that_it_names(play):
    session = play("--deal 4711 --deck food")
    session.do(Action.HOW_TO_PLAY)
    assert {page.look.deck for page in session.screen.strip.pages} == {DECKS["food"]}


def test_a_saved_game_has_a_copy_of_its_deck_until_the_next_game(play, tmp_path):
    session = play()
    add_pictures(session, photos(tmp_path / "toys"))
    session.tap("Play with This Deck")
    deck, hand = session.setup.deck, session.scene.hand
    session.close()
    shutil.rmtree(tmp_path / "data" / "decks")
    again = play("--resume")
    assert (again.scene.hand, again.setup.deck) == (hand, deck)
    finish(again)
    again.do(Action.CLASSIC)
    assert list((tmp_path / "data").glob("game-*")) == []


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("pictures", range(FEWEST_CARDS, 14))
def test_every_length_of_deck_suits_every_table(players, pictures):
    deck = DECKS["food"]._replace(faces=DECKS["food"].faces[:pictures])
    seats = (Person("mia", ANIMALS[0], way="little"), *map(Computer, ANIMALS[1:players]))
    setup = Setup.chosen(GameOptions(variant="pictures"), seats).with_deck(deck)
    assert setup.rules.ranks <= pictures and len(setup.new_game().rules.deck) <= 65


@pytest.mark.parametrize("pictures", range(FEWEST_CARDS, 14))
def test_little_ones_with_a_short_deck_still_gives_the_child_a_turn(pictures):
    deck = DECKS["food"]._replace(faces=DECKS["food"].faces[:pictures])
    game = Setup.for_little_ones(GameOptions()).with_deck(deck).new_game()
    while game.turn not in (0, None):
        game.take(game.random_place())
    assert game.turn == 0


def test_with_no_microphone_it_says_so_and_goes_on(play, sound, tmp_path):
    session = play()
    add_pictures(session, photos(tmp_path / "toys"))
    for words in ("Zoe", "Record the Name", "Record"):
        session.tap(words)
    session.wait_until(lambda: session.said[-1].startswith("No microphone was found"))
    session.key("Esc", "Esc")
    session.tap("Play with This Deck")
    assert "Zoe cards" in finish(session)


def record(session, sound):
    session.tap("Record the Name")
    session.tap("Record")
    session.wait_until(lambda: session.screen.message.text().startswith("Listening"))
    sound.say_into_microphone(hum(0.5))
    session.wait_until(lambda: session.said[-1].startswith("It is recorded"))
    assert sound.listener_names() == []
    session.settle()


def clips_in(session):
    told = (line(session.presenter.language) for line in session.presenter.story)
    return {passage.clip for text in told for passage in text.passages} - {""}


@pytest.mark.slowest
def test_a_persons_name_is_recorded_and_erased(play, sound):
    sound.add_microphone()
    session, kept = play(), "recordings/*.wav"
    session.have(FINN)
    open_page(session, "Finn", "More Settings")
    record(session, sound)
    (file,) = session.app.folder.path.glob(kept)
    assert (
        session.app.people.now.people[0].name(session.presenter.language).passages[0].clip
        == file.stem
    )
    session.tap("Erase the Recording")
    session.tap("Yes, Remove")
    assert list(session.app.folder.path.glob(kept)) == []


@pytest.mark.slowest
@pytest.mark.qt_log_ignore("This plugin does not support")
@pytest.mark.parametrize("way", ["touch", "switch", "phone"])
def test_a_deck_is_made_recorded_sent_and_played_in_another_home(
    play, sound, glass, documents, way
):
    sound.add_microphone()
    maker = play()
    add_pictures(maker, photos(documents / "toys"))
    maker.tap("Grandpa")
    record(maker, sound)
    maker.key("Esc", "Esc")
    maker.tap("Save a File to Send")
    assert maker.said[-1].startswith("It is saved as Toys.oldmaid")
    maker.close()

    table = Home(session := Session(documents / "another home", LISTEN))
    try:
        session.set(switches=int(way == "switch"))
        open_page(session, "Decks and printing", "Open a Deck File")
        session.tap("Toys.oldmaid") if way == "switch" else pick_file(session, "Toys.oldmaid")
        session.wait_until(lambda: isinstance(session.screen, OwnDeckScreen))
        assert names(session) == NAMES
        session.tap("Play with This Deck")
        if way == "phone":
            mia = Person("mia", "frog", "Mia", on_phone=True)
            session.start(session.setup._replace(players=(mia, *session.setup.players[1:])))
            (page,) = table.join_all()
            shown = set(re.findall(r"/pictures/\w+\.jpg", str(page.news)))
            assert shown and {table.wire().ask(path) for path in shown} == {200}
            table.finish()
        elif way == "switch":
            session.finish(lambda: session.key("Space", after_ms=2000))
        else:
            fingers = Hand(session, glass)
            session.finish(lambda: fingers.tap(session.point_at(session.screen.fan, 0)))
        (clip,) = clips_in(session)
        assert "Grandpa cards" in " ".join(session.story)
        assert (session.app.output.recordings / f"{clip}.wav").stat().st_size > 10_000
    finally:
        table.close()


def test_play_again_follows_a_deck_that_has_grown_or_gone(play, tmp_path):
    session = play()
    add_pictures(session, photos(tmp_path / "toys", FAMILY[:3]))
    session.tap("Play with This Deck")
    finish(session)
    open_page(session, "Decks and printing", "Toys")
    editor = add_pictures(session, photos(tmp_path / "more", FAMILY[3:], (80, 90))).editor
    session.do(Action.PLAY_AGAIN)
    assert (session.setup.rules.ranks, len(session.setup.deck.faces)) == (6, 6)
    finish(session)
    while editor.draft.cards:
        editor.change(editor.draft.without(0))
    session.do(Action.PLAY_AGAIN)
    assert (session.setup.rules.ranks, session.setup.deck) == (13, DECKS["pictures"])


def test_pictures_for_which_there_is_no_room_are_named(play, tmp_path):
    folder = tmp_path / "many"
    for number in range(1, MOST_PICTURES + 3):
        photos(folder, [f"Toy {number}.png"], (30 + number, 30))
    told = add_pictures(play(), folder).message.text()
    assert "no room for Toy 41.png or the pictures after it. A deck keeps 40" in told
