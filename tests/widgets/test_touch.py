"""Touch as small hands do it, through Qt's own touch events."""

import pytest
from PySide6.QtCore import QPoint

from oldmaid_qt.engine import Drew
from oldmaid_qt.input import gestures
from tests.clock import FakeClock
from tests.widgets.fingers import Hand
from tests.widgets.grown_ups import open_page


@pytest.fixture
def table(play, glass):
    """A game at your turn, a hand, and the middles of the four cards to pick from."""
    session = play("--deal 4711", reminders=False)
    cards = [session.point_at(session.screen.fan, row) for row in range(4)]
    return session, Hand(session, glass), cards


def picks(session):
    events = session.app.saved.now.played().events
    return [event.place for event in events if isinstance(event, Drew) and event.taker == 0]


def test_a_tap_takes_one_card_and_its_echo_no_second(table):
    session, hand, cards = table
    hand.tap(cards[2])
    hand.tap(cards[2], after_ms=100)
    assert picks(session) == [2]


@pytest.mark.parametrize(("way", "taken"), [((150, 0), []), ((0, 150), [1]), ((-50, -50), [])])
def test_a_swipe_takes_no_card_but_a_pull_toward_the_hand_does(table, way, taken):
    session, hand, cards = table
    hand.land(0, cards[1])
    hand.slide(0, *way)
    hand.lift(0)
    assert picks(session) == taken


def test_a_swipe_scrolls_with_the_finger_and_changes_no_setting(play, glass):
    session = play("--text-size 200")
    open_page(session, "Colors and size")
    hand, before = Hand(session, glass), session.app.preferences.way
    hand.land(0, session.point_at("A color for each suit"))
    bar = session.screen.verticalScrollBar()
    start = bar.value()
    hand.slide(0, 10, -150)
    hand.lift(0)
    assert bar.value() == start + 150
    assert (session.title, session.app.preferences.way) == ("Colors and size", before)
    hand.tap(session.point_at("A color for each suit"))
    assert session.app.preferences.way.four_colors != before.four_colors


def test_a_swipe_up_that_begins_on_a_sliders_track_scrolls_too(play, glass):
    session = play("--text-size 200", volume=10)
    open_page(session, "Voice and sound")
    hand, slider = Hand(session, glass), session.button("Volume of the voice")
    hand.land(0, slider.mapTo(session.window, slider.middle_of(5).toPoint()))
    hand.slide(0, 10, -150)
    hand.lift(0)
    assert session.app.preferences.device.volume == 10
    assert session.screen.verticalScrollBar().value() == 150


def test_a_slow_tap_that_slides_onto_the_next_card_takes_the_one_it_landed_on(table):
    session, hand, cards = table
    hand.land(0, cards[0] + QPoint((cards[1].x() - cards[0].x()) // 2 - 8, 0))
    hand.slide(0, 45, 20)
    hand.lift(0, after_ms=3000)
    assert picks(session) == [0]


@pytest.mark.parametrize(("beside", "taken"), [(12, [3]), (40, [])])
def test_a_near_miss_counts_and_a_wide_one_does_not(table, beside, taken):
    session, hand, cards = table
    hand.tap(cards[3] + QPoint(session.screen.fan.tile.width() // 2 + beside, 0))
    assert picks(session) == taken


def test_a_hand_that_rests_on_a_button_blocks_no_tap_and_presses_nothing(table):
    session, hand, cards = table
    hand.land(5, session.point_at("Menu"))
    hand.tap(cards[1])
    hand.lift(5)
    assert (picks(session), session.title) == ([1], "Table")


def test_a_finger_that_only_rested_takes_nothing_as_it_lifts(table):
    session, hand, cards = table
    hand.land(0, cards[1])
    hand.lift(0, after_ms=gestures.SLOWEST_TAP_MS + 1)
    assert picks(session) == []


@pytest.mark.parametrize(
    ("under_fingers", "taken"), [((2, 2, 2), [2]), ((1, 2), [1]), ((0, 1, 2, 3), [])]
)
@pytest.mark.parametrize("order", [list, reversed])
def test_fingers_that_land_together_take_one_card_and_a_flat_hand_none(
    table, under_fingers, taken, order
):
    session, hand, cards = table
    for finger, card in enumerate(under_fingers):
        hand.land(finger, cards[card] + QPoint(0, 15 * finger - 15), after_ms=20)
    for finger in order(range(len(under_fingers))):
        hand.lift(finger, after_ms=20)
    assert picks(session) == taken


def test_a_finger_that_stays_down_presses_nothing_on_the_next_screen(table):
    session, hand, cards = table
    hand.land(0, cards[1])
    session.key("Ctrl+M", "Esc")
    hand.lift(0)
    assert picks(session) == []


def test_a_button_looks_pressed_until_the_finger_swipes_away(table):
    session, hand, _ = table
    hand.land(0, session.point_at("Hint"))
    assert session.button("Hint").isDown()
    hand.slide(0, 0, -100)
    assert not session.button("Hint").isDown()
    hand.lift(0)


def test_a_whole_game_from_the_start_screen(play, glass):
    session = play()
    hand = Hand(session, glass)
    hand.tap(session.point_at("Classic"))
    session.finish(lambda: hand.tap(session.point_at(session.screen.fan, 0)))
    hand.tap(session.point_at("Play Again"))
    assert not session.over


@pytest.mark.parametrize("widths", [(120, 120), (30, 120)], ids=["lands wide", "spreads"])
def test_a_palm_neither_taps_nor_scrolls(widths):
    """Qt's test events have no size, so this one goes to the gestures alone."""
    happened = []
    glass = gestures.Gestures(
        FakeClock(),
        lambda card, _: happened.append(card),
        happened.append,
        lambda *_: False,
        pytest.fail,
        pytest.fail,
    )
    glass.land(0, (100, 100), widths[0], "under the palm")
    glass.land(1, (300, 100), 30, "under the finger")
    glass.move(0, (100, 130), widths[1])
    glass.lift(0)
    glass.lift(1)
    assert happened == ["under the finger"]


def test_a_tap_still_reaches_qts_own_scroll_bar(play, glass):
    session = play("--text-size 300")
    session.key("Ctrl+,")
    hand, window, bar = Hand(session, glass), session.window, session.screen.verticalScrollBar()
    hand.tap(bar.mapTo(window, QPoint(bar.width() // 2, bar.height() - 10)))
    assert bar.value() > 0
