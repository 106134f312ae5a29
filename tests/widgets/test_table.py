import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from oldmaid_qt.engine import Drew, Game
from oldmaid_qt.widgets.table.ending import EndingScreen


def your_picks(session):
    events = session.scene.view.events
    return [event.place for event in events if isinstance(event, Drew) and event.taker == 0]


@pytest.mark.slow
def test_a_game_by_taps_is_the_same_game_by_keys(play):
    by_keys = play("--deal 4711")
    by_keys.finish(lambda: by_keys.key("Home", "Space"))
    by_keys.close()
    by_taps = play("--deal 4711")
    by_taps.finish(lambda: by_taps.tap(by_taps.screen.fan, 0))
    assert by_taps.story == by_keys.story
    assert isinstance(by_taps.screen, EndingScreen)
    assert by_taps.focus is by_taps.button("Play Again")


@pytest.mark.parametrize(
    ("keys", "place"),
    [("Right Right", 2), ("End Left", 2), ("End Right", 3), ("Down Home", 0), ("3", 2), ("9", 3)],
)
def test_keys_move_along_the_cards(play, keys, place):
    session = play("--deal 4711")
    session.key(*keys.split(), "Return")
    assert your_picks(session) == [place]


@pytest.mark.parametrize("press", ["Return", "P", "tap", "Pick for Me"])
def test_a_second_pick_within_the_guard_is_ignored(play, press):
    session = play("--deal 4711", guard_ms=5000)
    for _ in range(2):
        if press == "tap":
            session.tap(session.screen.fan, 1)
        else:
            session.tap(press) if " " in press else session.key(press)
    assert len(your_picks(session)) == 1


@pytest.mark.parametrize("tabs", [0, 1, 3])
def test_enter_in_a_pause_takes_no_card_wherever_the_focus_and_the_pointer_are(play, tabs):
    session = play("--deal 4711")
    QTest.mouseMove(session.window.windowHandle(), session.point_at(session.screen.fan, 1))
    session.key(*["Tab"] * tabs, "Esc", "Return")
    assert (your_picks(session), session.presenter.showing.paused) == ([], False)


def test_whose_turn_is_never_stale(play):
    session = play("--deal 4711")
    session.set(pace="step")
    session.key("Return", "T")
    assert session.caption == "The next turn is about to begin."


def test_a_held_key_takes_one_card(play):
    session = play("--deal 4711")
    for repeat in (False, True, True, True):
        plain = Qt.KeyboardModifier.NoModifier
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, plain, "\r", repeat)
        session.pass_time(600)
        QApplication.sendEvent(session.window.windowHandle(), event)
        session.settle()
    assert len(your_picks(session)) == 1


def test_a_tap_beside_the_cards_takes_none_and_leaves_the_ring(play):
    session = play("--deal 4711 --players 2")
    fan = session.screen.fan
    fan.viewport().resize(fan.viewport().size() * 2)
    QTest.mouseClick(
        fan.viewport(), Qt.MouseButton.LeftButton, pos=fan.viewport().rect().bottomRight()
    )
    session.settle()
    assert (your_picks(session), [index.row() for index in fan.selectedIndexes()]) == ([], [0])


def test_take_this_card_takes_the_one_that_has_the_ring(play):
    session = play("--deal 4711")
    session.key("3")
    session.tap("Take This Card")
    assert your_picks(session) == [2]


def test_the_fan_has_the_keyboard_on_each_of_your_turns(play):
    session = play("--deal 4711")
    session.key("Tab", "Tab", "P")
    assert session.focus is session.screen.fan


def test_touching_your_own_card_or_a_player_says_it_and_takes_nothing(play):
    session = play("--deal 4711")
    session.tap(session.screen.hand, 0)
    assert session.caption == "You have the two of spades."
    session.tap(session.screen.players, 1)
    assert session.caption == "Walt has six cards. Walt has put down fours, fives and nines."
    assert (your_picks(session), session.focus) == ([], session.screen.fan)


@pytest.mark.slow
def test_the_ending_offers_the_same_deal_a_new_one_and_all_hands(play):
    session = play("--deal 4711")
    session.finish()
    first = session.story
    session.tap("Show All Hands")
    shown = [[slot.faces[0] for slot in view.cards.rows] for _, view in session.screen.hands]
    assert shown == [sorted(Game(deal=4711).dealt_hand(seat)) for seat in range(4)]
    session.tap("Back")
    session.tap("Replay This Deal")
    session.finish()
    assert session.story == first
    assert session.window.footer.text() == "Deal 4711"
    session.tap("Play Again")
    assert session.window.footer.text() == f"Deal {session.setup.deal}" != "Deal 4711"


def test_a_deal_is_chosen_on_the_pad_and_a_bad_one_is_explained(play):
    session = play(has_played=True)
    session.key("Ctrl+D", "H", "Return")
    assert session.said == ["That is not a deal number. Use a whole number from 1 to 999,999,999."]
    for words in ("Erase", "4", "7", "1", "1", "Play This Deal"):
        session.tap(words)
    assert session.setup.deal == 4711


def test_french_mid_game_changes_every_word_and_loses_nothing(play):
    session = play("--deal 4711")
    session.key("Return")
    view = session.scene.view
    session.key("Ctrl+L")
    session.tap("Français")
    assert session.scene.view is view
    assert session.caption.startswith("À toi.")
    assert session.story[0] == "Tu distribues les cartes, et tu en reçois douze."
    assert session.screen.hand.cards.index(0).data().startswith("deux de pique")
    assert session.button("Indice").text() == "Indice"
    session.key("F10")
    assert session.button("Règles").text() == "Règles"


def test_the_middle_has_a_ring_out_of_turn_only_when_a_key_goes_there(play):
    session = play("--deal 4711")
    session.set(pace="step")
    session.key("Return")
    session.land()
    fan = session.screen.fan
    at_rest = fan.grab().toImage()
    session.key("Tab")
    assert (fan.hasFocus(), fan.count, fan.grab().toImage()) == (False, 0, at_rest)
    session.key("Shift+Tab")
    assert fan.hasFocus() and fan.grab().toImage() != at_rest
