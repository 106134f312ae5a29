"""By ear, by switch and by dwell, in this process. tests/desktop/ has them on a real desktop."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QCursor, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from oldmaid_qt.engine import Drew
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import LONGEST_CUE_MS, Cue
from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.widgets.access.focus_voice import describe
from oldmaid_qt.widgets.controls.button import Button
from tests.playing import settle
from tests.sentences import draws_in
from tests.widgets.accessible import rows_with_focus, toggle, whole_tree
from tests.widgets.grown_ups import FINN, open_page
from tests.widgets.switch_user import choose
from tests.widgets.tour import tour


@pytest.mark.slowest
def test_whatever_takes_the_focus_is_spoken_on_every_screen(play, sound):
    session = play("--speech game")
    for name in tour(session, choosers=("theme",)):
        for _ in session.screen.controls:
            before = len(session.said)
            session.key("Tab")
            assert len(session.said) == before + 1, name
            assert session.said[-1].endswith(session.shown(describe(session.focus))), name


def test_the_voice_gives_name_role_state_and_value(play, sound):
    session = play("--speech game")
    session.key("Ctrl+,")
    assert session.said[-1] == "People, Add a Person, button"
    session.tap("Colors and size")
    assert session.said[-1] == "Colors and size, Size of cards and words, slider, 100%"
    session.key("Tab", "Return", "Down")
    assert session.said[-3:] == [
        "Colors, button, Felt table",
        "Colors, Felt table, chosen",
        "Light, not chosen",
    ]
    session.key("Esc", "Tab", "Space")
    assert session.said[-2:] == ["A color for each suit, off", "A color for each suit, on"]


def test_the_menu_is_spoken(play, sound):
    session = play("--deal 4711 --speech game")
    session.key("F10", "Down", "Return", "Down")
    assert session.said[-4:-2] == ["Menu, Back, button", "Hints and Questions, button"]
    assert session.said[-2].startswith("Hints and Questions, Say Again")
    assert session.said[-1] == "Hint, button"


def test_the_game_waits_while_the_menu_is_open(play):
    session = play("--deal 4711 --pace slow")
    session.key("F10")
    assert not session.presenter.plays_by_itself
    session.key("Esc")
    assert session.presenter.plays_by_itself


def test_a_pick_is_told_by_the_story_and_not_by_the_focus(play, sound):
    session = play("--deal 4711 --speech game")
    session.key("Right", "Return")
    assert session.said[1] == "card 2 of 4"
    assert [line[:8] for line in session.said[2:]] == ["You take"]


def test_resting_the_pointer_clicks_once(play):
    QCursor.setPos(0, 0)
    session = play("--deal 4711", dwell_ms=1000, reminders=False)
    before = len(session.story)
    QCursor.setPos(session.window.mapToGlobal(session.point_at(session.screen.fan, 1)))
    session.pass_time_until(lambda: len(session.story) > before)
    after = len(session.story)
    session.pass_time(10_000)
    assert len(session.story) == after


def test_a_pointer_that_left_the_window_clicks_nothing_where_it_was_last_seen(play):
    QCursor.setPos(0, 0)
    session = play("--deal 4711", dwell_ms=1000, reminders=False)
    before = len(session.story)
    QCursor.setPos(session.window.mapToGlobal(session.point_at(session.screen.fan, 1)))
    session.pass_time(200)
    QApplication.sendEvent(session.window, QEvent(QEvent.Type.Leave))  # All that Wayland tells.
    session.pass_time(5000)
    assert len(session.story) == before


def test_only_the_list_with_the_focus_has_a_row_that_claims_it(play):
    session = play("--deal 4711")
    lists = session.screen.players, session.screen.fan, session.screen.hand
    for key in ("Right", "Return", "Tab", "Tab", "Right", "Tab", "P", "Home", "Backtab"):
        session.key(key)
        claims = [(view, row) for view in lists for row in rows_with_focus(view)]
        assert claims == [(view, view.row) for view in lists if view.hasFocus()], key


def test_resting_on_the_scroll_bar_scrolls(play):
    session = play("--text-size 300", dwell_ms=100)
    session.key("Ctrl+,")
    bar = session.screen.verticalScrollBar()
    QCursor.setPos(bar.mapToGlobal(bar.rect().bottomLeft()) + bar.rect().topRight() / 2)
    session.pass_time_until(lambda: bar.value() > bar.pageStep())


def go_to_another_window(session, qtbot):
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    session.wait_until(other.isActiveWindow)
    return other


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_resting_on_a_card_plays_on_after_another_window_took_the_focus(play, qtbot):
    QCursor.setPos(0, 0)
    session = play("--deal 4711", dwell_ms=1000)
    session.set(pace="fast")
    other = go_to_another_window(session, qtbot)
    other.move(session.window.geometry().bottomRight() + QPoint(50, 50))
    turns = sum(line.startswith("Your turn") for line in session.story)
    QCursor.setPos(session.window.mapToGlobal(session.point_at(session.screen.fan, 1)))
    session.pass_time_until(lambda: sum(s.startswith("Your turn") for s in session.said) > turns)


def test_leaving_the_window_pauses_and_coming_back_recaps(play, qtbot):
    session = play("--deal 4711 --pace fast")
    go_to_another_window(session, qtbot)
    assert not (session.presenter.plays_by_itself or session.app.speaker.busy)
    session.window.activateWindow()
    session.wait_until(session.window.isActiveWindow)
    settle()
    assert session.said[-1].startswith("Welcome back. You have twelve cards.")
    assert session.presenter.plays_by_itself


def test_an_arrow_runs_off_the_end_of_a_list_but_not_off_the_cards(play):
    session = play("--deal 4711 --speech auto", reader=Reader(running=True, certain=True))
    session.key("End")
    told = len(session.announced)
    session.key("Right")
    assert (session.focus, session.announced[told:]) == (session.screen.fan, ["card 4 of 4"])
    session.key("F1")
    session.screen.list.setFocus()
    session.key("Down")
    assert session.focus is session.button("What you need")
    assert session.announced[told + 1 :] == []


def test_a_number_pad_takes_digits_wherever_the_focus_is_up_to_its_length(play):
    session = play()
    session.key("Ctrl+D", "4", "Tab", "7")
    assert session.screen.field.text() == "47"
    session.screen.field.insert("1" * 100)
    assert len(session.screen.field.text()) == 40


def test_letters_that_someone_moves_and_chooses_with_do_so_in_a_list_too(play):
    session = play(keys={"right": "T", "choose": "K"})
    open_page(session, "Colors and size", "Colors")
    session.key("T", "K")
    assert (session.title, session.window.way.theme) == ("Colors and size", "light")


def test_the_ring_waits_while_a_helper_types_in_a_list(play):
    session = play(switches=1, switch="key:F7", scan="all")
    choose(session, "Language", "F7")
    session.key("T", "U")
    session.pass_time(10_000)
    assert session.words_on(session.focus) == "Türkçe"


def test_a_gaze_works_at_home_on_the_next_day(play):
    QCursor.setPos(0, 0)
    session = play()
    session.have(FINN._replace(way="gaze"))
    session.close()
    session = play()
    QCursor.setPos(session.window.mapToGlobal(session.point_at("Classic")))
    session.pass_time(1500)
    QCursor.setPos(0, 0)
    assert session.state.under_way


def test_a_repeat_that_qt_did_not_mark_takes_no_card(play):
    session = play("--deal 4711")

    def picks_after(kind, moment):
        event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, 36, 0, 0)
        event.setTimestamp(moment)
        session.pass_time(600)
        QApplication.sendEvent(session.window.windowHandle(), event)
        session.settle()
        return draws_in(session.story)

    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    held = [(press, 1), (release, 700), (press, 700), (release, 720), (press, 1500)]
    assert [picks_after(*event) for event in held] == [1, 1, 1, 1, 2]


def test_a_repeat_that_qt_did_not_mark_does_not_end_the_hold_of_a_switch(play):
    session = play("--deal 4711", switches=1)
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, moment, wait in ((press, 1, 700), (release, 700, 0), (press, 700, 2500)):
        event = QKeyEvent(kind, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, 65, 0, 0)
        event.setTimestamp(moment)
        QApplication.sendEvent(session.window.windowHandle(), event)
        session.pass_time(wait)
    assert session.presenter.showing.paused


def test_an_assistive_tools_toggle_is_a_click_on_a_check_box_and_a_radio_button(play):
    session = play()
    open_page(session, "Colors and size")
    toggle(session.button("A color for each suit"))
    assert session.window.look.four_colors
    assert session.button("A color for each suit").isChecked()
    session.tap("Colors")
    toggle(session.button("Light"))
    assert (session.app.preferences.way.theme, session.title) == ("light", "Colors and size")


@pytest.mark.parametrize("row", [0, 2])
def test_an_assistive_tools_toggle_is_a_click_on_a_card_whether_or_not_it_is_current(play, row):
    session = play("--deal 4711")
    toggle(session.screen.fan, row)
    session.settle()
    draws = [event for event in session.scene.view.events if isinstance(event, Drew)]
    assert [draw.place for draw in draws if draw.taker == 0] == [row]


def test_with_two_switches_a_space_can_be_typed_and_still_moves_on(play):
    session = play()
    session.have(FINN)
    open_page(session, "Finn")
    session.set(switches=2)
    for letter in "ann lee ":
        QTest.keyClick(session.window.windowHandle(), letter)
    assert session.app.people.now.people[0].typed_name == "ann lee"
    session.key("Space")
    assert isinstance(session.focus, Button)


@pytest.fixture
def sent_to_reader(monkeypatch):
    """The words of each announcement, as it leaves the game."""
    sent, send = [], QAccessible.updateAccessibility

    def note(event):
        if isinstance(event, QAccessibleAnnouncementEvent):
            sent.append(event.message())
        send(event)

    monkeypatch.setattr(QAccessible, "updateAccessibility", note)
    return sent


def test_a_sound_alone_announces_nothing_and_a_sentence_waits_for_it(play, sound, sent_to_reader):
    session = play("--deal 4711 --speech reader")
    session.pass_time(LONGEST_CUE_MS - 1)
    assert sent_to_reader == []
    session.pass_time(1)
    session.app.output.play_cue(Cue("pair"))
    session.pass_time(5_000)
    assert sent_to_reader == [" ".join(session.story)]


def test_escape_keeps_a_reader_from_a_story_that_it_has_not_been_sent(play, sound, sent_to_reader):
    session = play("--deal 4711 --speech reader")
    session.key("Esc", after_ms=0)
    session.pass_time(60_000)
    assert sent_to_reader == []


def test_an_old_orca_finds_its_notification_however_late_but_not_behind_a_curtain(play, sound):
    session = play(
        "--deal 4711 --players 3 --people 2 --speech auto", reader=Reader(True, True, False)
    )
    session.key("Return", "Return", "H")
    answer = session.said[-1]
    session.key("T")
    session.pass_time(60_000)
    assert answer in whole_tree(session.window)
    session.key("Return")
    assert session.state is State.CURTAIN
    assert answer not in whole_tree(session.window)
