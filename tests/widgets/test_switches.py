"""Play by one switch or two, and setting one up."""

import random
import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.widgets.access.scanner import MENU_AFTER_MS
from oldmaid_qt.widgets.access.switches import PAUSES_AFTER_MS
from oldmaid_qt.widgets.table.table_screen import TableScreen
from tests.widgets.switch_user import SwitchUser, choose, lit, speak_by_the_clock
from tests.widgets.turns import choose_the_switch_way, own_places

BLANK = QPoint(2, 300)


def focus_of(session):
    return session.words_on(session.focus) or session.focus.row


def test_two_switches_step_and_choose(play):
    session = play("--deal 4711", switches=2)
    session.key("Space", "Space", "Return")
    assert own_places(session) == [2]


def test_only_the_cards_are_scanned_until_they_have_all_gone_by_for_long(play):
    session = play("--deal 4711", switches=1)
    session.pass_time_until(lambda: focus_of(session) == 1)
    stops = []
    for _ in range(0, MENU_AFTER_MS, 500):
        stops.append(focus_of(session))
        session.pass_time(500)
    assert set(stops) == {0, 1, 2, 3}
    session.pass_time_until(lambda: focus_of(session) == "Menu")
    session.pass_time_until(lambda: focus_of(session) == 0, most_ms=2000)
    session.pass_time_until(lambda: focus_of(session) == "Menu")
    session.key("Space")
    assert session.title == "Menu"


def test_two_switches_come_to_the_menu_after_two_rounds(play):
    session = play("--deal 4711", switches=2)
    stops = [session.key("Space") or focus_of(session) for _ in range(10)]
    assert stops == [1, 2, 3, 0, 1, 2, 3, 0, "Menu", 0]


@pytest.mark.parametrize("scan", ["cards", "all"])
def test_a_press_out_of_turn_opens_nothing_and_skips_nothing(play, scan):
    eager = play("--deal 4711 --pace slow", switches=1, scan=scan)
    for _ in range(5):
        eager.key("Space")
        assert isinstance(eager.screen, TableScreen) and not eager.presenter.showing.paused
    told = eager.story
    eager.close()
    calm = play("--deal 4711 --pace slow", switches=1)
    calm.pass_time(eager.clock.now)
    assert calm.story == told


def test_a_long_screen_is_scanned_by_groups_which_are_named(play, monkeypatch):
    session = play("--deal 4711", switches=1, scan="all")
    speak_by_the_clock(session, monkeypatch)
    choose(session, "Menu")
    session.pass_time_until(lambda: len(lit(session)) > 1)
    session.pass_time(100)
    assert session.said[-1] == "From Hints and Questions to Home"
    assert (choose(session, "Language"), session.title) == (2, "Language")


def test_a_wrong_group_is_left_after_one_round_and_an_unwanted_menu_after_two(play):
    session = play("--deal 4711", switches=1, scan="all")
    choose(session, "Menu")
    session.pass_time_until(lambda: len(lit(session)) > 1)
    group = lit(session)
    session.key("Space")
    assert lit(session) == group[:1]
    session.pass_time(1500 * len(group))
    assert lit(session) == group
    session.pass_time_until(lambda: session.title == "Table", most_ms=1500 * 8)


def test_after_a_game_the_ring_offers_home_once_and_then_rests_on_play_again(stage):
    session = stage(switches=1)
    session.finish(lambda: session.do(Action.PICK_FOR_ME if session.chooser == 0 else Action.GO_ON))
    session.pass_time_until(lambda: session.words_on(session.focus) == "Home")
    session.pass_time(5000)
    for _ in range(60):
        assert session.focus is session.screen.play_again
        session.pass_time(1000)


def test_a_screen_that_a_helper_has_opened_stays(play):
    session = play("--deal 4711", switches=1)
    session.key("F10")
    session.pass_time(60_000)
    assert session.title == "Menu"


@pytest.mark.parametrize(("after_ms", "place"), [(200, 1), (400, 2)])
def test_a_press_just_after_the_ring_has_moved_is_for_the_card_before(play, after_ms, place):
    session = play("--deal 4711", switches=1)
    session.pass_time_until(lambda: focus_of(session) == 2)
    session.key("Space", after_ms=after_ms)
    assert own_places(session) == [place]


def test_with_two_switches_the_first_card_is_named_and_the_first_move_is_to_the_second(
    play, monkeypatch
):
    session = play(switches=2)
    speak_by_the_clock(session, monkeypatch)
    session.deal(4711)
    session.pass_time(60_000)
    session.key("Space")
    assert session.said[-2:] == ["card 1 of 4", "card 2 of 4"]


@pytest.mark.parametrize("scan", ["cards", "all"])
def test_an_eager_press_does_not_cut_off_being_safe(play, monkeypatch, scan):
    session = play("--pace normal", switches=1, scan=scan)
    speak_by_the_clock(session, monkeypatch)
    heard = []
    session.app.speaker.finished.connect(lambda utterance: heard.append(utterance.text.shown))
    session.deal(7)
    session.finish(lambda: session.key("Space"))
    assert any(re.search("[Yy]ou.* safe", line) for line in heard), heard


@pytest.mark.parametrize(("key", "presses"), [("1", 3), ("F7", 3), ("~", 3), ("Tab", 16)])
def test_at_a_first_start_the_only_button_in_use_becomes_a_switch(play, key, presses):
    session = play()
    session.key(*[key] * (presses - 1))
    assert session.window.way.switches == 0
    session.key(key)
    assert session.said[-1].startswith("One big button!")
    session.key(key)
    assert session.setup.practice
    session.key("Right")
    assert session.window.way.switches == 0
    session.key(*[key] * presses)
    assert session.window.way.switches == 0


def test_so_does_a_click_that_is_never_aimed(play):
    session = play()
    for _ in range(4):
        right_click(session)
    assert session.setup.practice and session.window.way.switch == "mouse:2"


def test_a_readers_keys_and_enter_in_classic_are_never_taken_for_a_switch(play):
    session = play(reader=Reader(True, True))
    session.key(*["Tab"] * 20)
    assert session.window.way.switches == 0
    session.close()
    session = play()
    session.deal(4711)
    session.finish()
    assert session.window.way.switches == 0


@pytest.mark.slowest
@pytest.mark.parametrize(("key", "seed"), [("Space", 1), ("1", 2), ("Return", 3), ("F7", 4)])
def test_one_slip_in_five_from_a_first_start_through_two_games(play, monkeypatch, key, seed):
    session, endings = play("--pace normal"), []
    speak_by_the_clock(session, monkeypatch)
    session.presenter.ended.connect(lambda: endings.append(session.setup.practice))
    for _ in session.until(lambda: session.window.way.switches, most=6):
        session.key(key, after_ms=4000)
    user = SwitchUser(session, key, seed)
    for _ in session.until(lambda: len(endings) == 3, most=20_000):
        user.act()
    assert endings == [True, False, False]
    assert user.costs and max(user.costs) <= 15_000


def test_an_error_free_switch_meets_the_gate_and_a_helper_does_not(play):
    session = play(switches=1)
    choose(session, "Grown-ups")
    assert session.title == "For grown-ups"
    session.key("Esc")
    session.tap("Grown-ups")
    assert session.title == "People"
    before = session.focus
    session.pass_time(10_000)
    assert session.focus is before  # The ring does not move under a helper's hand.


def press_until_a_second_game_begins(session, gaps):
    endings = []
    session.presenter.ended.connect(lambda: endings.append(session.story))
    for _ in session.until(lambda: endings and session.state.under_way, most=3000):
        session.key("Space", after_ms=gaps())
        assert session.window.isVisible() and session.window.way.switches == 1
    assert "Old Maid" in endings[0][-1]


@pytest.mark.slow
def test_one_switch_pressed_every_second_finishes_a_game_and_starts_another(play):
    session = play("--pace normal", switches=1)
    press_until_a_second_game_begins(session, lambda: 1000)


@pytest.mark.slowest
@pytest.mark.parametrize(
    ("seed", "longest_ms", "scan"),
    [(0, 1000, "cards"), (1, 8000, "cards"), (2, 60_000, "cards"), (3, 8000, "any")],
)
def test_so_does_one_that_is_pressed_at_random(play, seed, longest_ms, scan):
    session = play("--pace normal", switches=1, scan=scan, has_played=bool(seed))
    chance = random.Random(seed)
    press_until_a_second_game_begins(session, lambda: chance.randrange(longest_ms))


@pytest.mark.slow
def test_an_eager_press_does_not_cut_off_the_result(play):
    session = play("--deal 63 --players 3 --ranks 5 --pace fast", switches=1)
    session.finish(lambda: session.key("Space"))
    session.key("Space")
    assert session.over


def test_a_press_must_be_held_for_its_time_and_takes_the_card_that_it_began_on(play):
    session = play("--deal 4711", switches=1, hold_ms=2000, scan_ms=500)
    session.hold("Space", 1900)
    assert own_places(session) == []
    session.pass_time_until(lambda: focus_of(session) == 2)
    session.pass_time(200)
    session.hold("Space", 2000)
    assert own_places(session) == [2]


def test_holding_the_switch_pauses_and_a_press_goes_on(play):
    session = play("--deal 4711 --pace slow", switches=1)
    session.hold("Space", PAUSES_AFTER_MS)
    assert session.presenter.showing.paused
    session.key("Space")
    assert session.presenter.plays_by_itself


def test_in_the_mode_for_any_card_the_ring_stands_still_and_a_press_takes_one(play):
    session = play("--deal 4711", switches=1, scan="any")
    session.pass_time(15_000)
    assert focus_of(session) == 0
    session.key("Space")
    assert len(own_places(session)) == 1


@pytest.mark.parametrize("key", ["Space", "Return", "X", "1", "Left", "H"])
def test_until_a_switch_is_chosen_any_key_counts(play, key):
    session = play("--deal 4711", switches=1)
    session.key(key)
    assert own_places(session) == [0]


def test_so_does_a_click_but_a_helper_keeps_the_commands(play):
    session = play("--deal 4711", switches=1)
    session.tap_at(BLANK)
    assert own_places(session) == [0]
    session.key("Shift", "Esc")
    assert (own_places(session), session.presenter.showing.paused) == ([0], True)


def right_click(session):
    session.pass_time(600)
    window, plain = session.window.windowHandle(), Qt.KeyboardModifier.NoModifier
    QTest.mouseClick(window, Qt.MouseButton.RightButton, plain, BLANK)
    session.settle()


@pytest.mark.parametrize(
    ("press", "name"), [(lambda s: s.key("F7"), "F7"), (right_click, "A mouse button")]
)
def test_a_switch_is_set_up_by_pressing_it_and_then_nothing_else_is_one(play, press, name):
    session = play()
    choose_the_switch_way(session)
    press(session)
    assert session.button("Press your switch").accessibleDescription() == name
    session.close()
    session = play("--deal 4711")
    session.key("X")
    assert own_places(session) == []
    press(session)
    assert own_places(session) == [0]


def test_a_double_click_on_the_way_does_not_make_the_mouse_the_switch(play):
    session = play()
    choose_the_switch_way(session)
    session.tap_at(BLANK, after_ms=100)
    session.key("Esc")
    assert (session.title, session.window.way.switch) == ("You", "")


def test_two_switches_are_set_up_in_turn(play):
    session = play()
    for words in ("Grown-ups", "You", "More Settings", "Switches (big buttons)", "Two switches"):
        session.tap(words)
    session.key("A", "A", "B")
    session.deal(4711)
    session.key("A", "A", "A", "B")
    assert (own_places(session), session.state) == ([3], State.YOUR_TURN)
