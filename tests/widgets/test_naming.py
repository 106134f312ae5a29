"""Naming, framing and pasting pictures, in the real window."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QWheelEvent
from PySide6.QtTest import QTest

from oldmaid_qt.decks.making.archive import pack
from oldmaid_qt.decks.own import OwnCard, OwnDeck
from oldmaid_qt.decks.own_faces import deck_of
from oldmaid_qt.engine import Card, Rank
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import fill
from oldmaid_qt.storage.deck_files import DeckFile
from oldmaid_qt.widgets.decks.own_card import OwnCardScreen
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen
from tests.decks.files import SAMPLES, flag, saved
from tests.widgets.fingers import Hand
from tests.widgets.grown_ups import open_page
from tests.widgets.own_pictures import add_pictures, camera_roll, finish, names, photos, type_name


def first_card(session):
    return session.window.screens.opened(OwnDeckScreen).editor.draft.cards[0]


def test_one_pass_names_them_and_a_files_name_is_only_a_suggestion(play, tmp_path):
    session = play()
    add_pictures(
        session, *camera_roll(tmp_path / "b", 3), photos(tmp_path / "a", ["zoe.png"]) / "zoe.png"
    )
    seen = []
    for name in ("Gran", "Zoe", "Rex"):
        seen.append((session.title, session.screen.field.text()))
        type_name(session, name)
    assert seen == [("Picture 1 of 4", "Zoe"), ("Picture 2 of 4", ""), ("Picture 3 of 4", "")]
    session.key("Return")
    assert names(session) == ["Gran", "Zoe", "Rex", ""]
    assert session.words_on(session.focus) == "Play with This Deck"
    session.tap("Name the Pictures")
    type_name(session, "Bo")
    assert names(session)[3] == "Bo"
    assert "Name the Pictures" not in map(session.words_on, session.screen.controls)


def test_a_second_enter_or_a_stray_arrow_costs_no_name(play, tmp_path):
    session = play()
    add_pictures(session, *camera_roll(tmp_path, 3))
    session.key("Return")
    session.key("Return", after_ms=120)
    session.key("Down")
    for letter in "rex":
        QTest.keyClick(session.window.windowHandle(), letter)
    session.key("Return", "Esc")
    assert names(session) == ["", "rex", ""]


def test_two_fingers_zoom(play, tmp_path, glass):
    session = play()
    middle = session.point_at(add_pictures(session, *camera_roll(tmp_path, 1)).framer)
    hand = Hand(session, glass)
    hand.land(0, middle - QPoint(20, 0))
    hand.land(1, middle + QPoint(20, 0), after_ms=20)
    for finger, across in ((0, -20), (1, 20)):
        hand.slide(finger, across, 0)
    for finger in (0, 1):
        hand.lift(finger)
    session.wait_until(lambda: first_card(session).framing.zoom == pytest.approx(2))


def test_removing_one_goes_on_with_the_next(play, tmp_path):
    session = play()
    add_pictures(session, *camera_roll(tmp_path, 3))
    for step in ("Remove", "Yes, Remove"):
        session.tap(step)
    assert session.title == "Picture 1 of 2"
    type_name(session, "Second")
    for step in ("Remove", "Yes, Remove"):
        session.tap(step)
    assert names(session) == ["Second"]


def test_a_picture_with_no_name_is_called_by_its_sticker(play, tmp_path):
    session = play()
    add_pictures(session, *camera_roll(tmp_path, 4))
    for words in ("The odd card", "Back", "Play with This Deck"):
        session.tap(words)
    story = finish(session)
    assert "pictures with the duck" in story and "the surprise picture" in story
    assert [face.sticker for face in session.setup.deck.faces][1] == "pictures/duck"


def test_a_recording_is_enough_of_a_name():
    deck = deck_of(OwnDeck("", (OwnCard("", b"a", b"sound"),)))
    told = fill("You take {card:the}.", card=deck.name_of(Card(Rank.APPLE)))(catalogs.load("en"))
    assert told.shown == "You take the picture with the apple."
    assert [p.spoken for p in told.passages if p.clip] == ["the picture with the apple."]


@pytest.mark.parametrize("way", ["mouse", "finger"])
def test_a_drag_moves_the_picture_with_it(play, tmp_path, glass, way):
    session = play()
    framer = add_pictures(session, *camera_roll(tmp_path, 1)).framer
    before, start = first_card(session), session.point_at(framer)
    if way == "finger":
        hand = Hand(session, glass)
        hand.land(0, start)
        for _ in range(4):
            hand.slide(0, 20, 0)
        hand.lift(0)
    else:
        handle, left = session.window.windowHandle(), Qt.MouseButton.LeftButton
        QTest.mousePress(handle, left, pos=start)
        QTest.mouseMove(handle, start + QPoint(60, 0))
        QTest.mouseRelease(handle, left, pos=start + QPoint(60, 0))
    after = first_card(session)
    assert after.framing.x < before.framing.x - 0.05
    assert after.picture != before.picture and after.source == before.source


def test_the_wheel_zooms(play, tmp_path):
    session, at = play(), QPointF(50, 50)
    framer = add_pictures(session, *camera_roll(tmp_path, 1)).framer
    how = Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    QGuiApplication.sendEvent(framer, QWheelEvent(at, at, QPoint(), QPoint(0, 120), *how))
    session.wait_until(lambda: first_card(session).framing.zoom == pytest.approx(1.2))


def test_keys_move_zoom_and_turn_it_and_each_press_is_answered(play, tmp_path):
    session = play()
    add_pictures(session, *camera_roll(tmp_path, 1))
    answers = {
        "Move Up": "It goes no further.",
        "Zoom In": "Zoom 120%.",
        "Move Down": "Moved.",
        "Rotate": "Turned.",
        "Fit or Fill": "The whole picture shows.",
    }
    for words, answer in answers.items():
        for _ in session.until(lambda words=words: session.words_on(session.focus) == words):
            session.key("Tab")
        session.key("Return")
        assert session.said[-1] == answer
    session.key("Return")
    kept = first_card(session)
    assert (kept.framing.zoom, kept.framing.turns) == (pytest.approx(1), 1)
    session.close()
    shelf = play().app.shelf
    assert shelf.draft(shelf.own_names[0]).cards == (kept,)


def test_a_picture_from_an_older_deck_can_fill_its_card(play):
    session = play()
    before = add_pictures(session, SAMPLES / "deck-1.oldmaid").editor.draft.cards[0]
    for words in ("Dog", "Fit or Fill"):
        session.tap(words)
    after = first_card(session)
    assert (after.source, after.recording) == (before.picture, before.recording)
    assert after.framing.zoom == pytest.approx(1)


def test_framing_a_picture_leaves_an_unfinished_game_its_deck(play, tmp_path):
    session = play()
    add_pictures(session, photos(tmp_path / "toys"))
    session.tap("Play with This Deck")
    deck = session.setup.deck
    open_page(session, "Decks and printing", "Toys", "Bike", "Rotate")
    session.close()
    assert play("--resume").setup.deck == deck


@pytest.mark.parametrize("how", ["key", "button"])
def test_a_copied_picture_is_pasted(play, how):
    session, clipboard = play(), QGuiApplication.clipboard()
    open_page(session, "Decks and printing")
    session.key("Ctrl+V")
    assert session.said[-1] == "Copy a picture first."
    clipboard.setImage(QImage.fromData(saved(flag())))
    try:
        session.settle()
        session.key("Ctrl+V") if how == "key" else session.tap("Paste the Picture")
        session.wait_until(lambda: isinstance(session.screen, OwnCardScreen))
    finally:
        clipboard.clear()
    type_name(session, "Flag")
    assert names(session) == ["Flag"]


def test_the_picker_lists_no_hidden_folder_and_no_text_file(play, documents):
    photos(documents, ["a.png"]).joinpath("shopping").write_text("eggs")
    for name in (".cache", "More"):
        (documents / name).mkdir()
    session = play(switches=2)  # For the game's own picker.
    open_page(session, "Decks and printing", "Make Your Own Deck")
    listed = set(map(session.words_on, session.screen.controls))
    assert listed >= {"a.png", "Folder More"} and not listed & {"shopping", "Folder .cache"}


def test_no_other_deck_is_read_to_make_change_or_deal_one(play, tmp_path, monkeypatch):
    (shelf := tmp_path / "data" / "decks").mkdir(parents=True)
    for number in range(20):
        cards = tuple(OwnCard(name, f"{name}{number}".encode()) for name in "abc")
        (shelf / f"{number}.oldmaid").write_bytes(pack(OwnDeck(f"deck{number}", cards)))
    read, usual = set(), DeckFile.read
    monkeypatch.setattr(DeckFile, "read", lambda f, *a: read.add(f.path.stem) or usual(f, *a))
    session = play("--deck deck7")
    editor = add_pictures(session, photos(tmp_path / "toys")).editor
    editor.change(editor.draft.without(0))
    session.do(Action.PLAY_DECK, editor.name)
    assert {name for name in read if name.isdecimal()} == {"7"}
