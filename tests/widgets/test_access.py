"""By ear, by switch and by dwell, in this process. tests/desktop/ has them on a real desktop."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from oldmaid_qt.speech.readers import Reader
from oldmaid_qt.widgets.access.focus_voice import describe
from oldmaid_qt.widgets.table.menu import MenuScreen
from tests.playing import settle, wait_until
from tests.widgets.tour import tour


@pytest.mark.slow
def test_whatever_takes_the_focus_is_spoken_on_every_screen(play, sound):
    session = play("--speech game")
    for name in tour(session, choosers=("theme",)):
        for _ in session.screen.controls:
            before = len(session.said)
            session.key("Tab")
            assert len(session.said) == before + 1, name
            assert session.said[-1].endswith(describe(session.focus).shown), name


def test_the_voice_gives_name_role_state_and_value(play, sound):
    session = play("--speech game")
    session.key("Ctrl+,")
    assert session.said[-1] == "Settings, Back, button"
    session.key("Tab", "Return", "Down")
    assert session.said[-3:] == [
        "Colors, button, Felt table",
        "Colors, Felt table, chosen",
        "Light, not chosen",
    ]
    session.key("Esc", "Tab", "Tab", "Space")
    assert session.said[-2:] == ["A color for each suit, off", "A color for each suit, on"]


@pytest.mark.qt_log_ignore("This plugin does not support")  # Offscreen has no real popups.
def test_menus_are_spoken(play, sound):
    session = play("--speech game")
    session.key("Alt+A", "Down")
    assert session.said[-2:] == ["Hint, I", "Say My Cards, H"]
    session.key("Esc", "Esc")


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_game_waits_while_the_keyboard_is_in_the_menu_bar(play):
    session = play("--deal 4711 --pace slow")
    session.key("F10")
    assert not session.controller.plays_by_itself
    session.key("Esc")
    assert not session.controller.plays_by_itself
    session.key("Esc")
    assert session.controller.plays_by_itself


def test_a_pick_is_told_by_the_story_and_not_by_the_focus(play, sound):
    session = play("--deal 4711 --speech game")
    session.key("Right", "Return")
    assert session.said[1] == "card 2 of 4"
    assert [line[:8] for line in session.said[2:]] == ["You take"]


def test_two_switches_step_and_choose(play):
    session = play("--deal 4711", switches=2)
    session.key("Space", "Space")
    assert session.screen.fan.row == 2
    before = len(session.story)
    session.key("Return")
    assert session.story[before].startswith("You take")


def test_one_switch_scans_by_itself_and_chooses(play):
    session = play(switches=1, scan_ms=300)
    wait_until(lambda: session.focus is session.button("Language"))
    session.key("Space")
    assert session.screen.title() == "Language"


def test_a_switch_pressed_while_the_others_play_opens_the_menu(play):
    session = play("--deal 4711 --pace slow", switches=1)
    session.key("Space")
    assert isinstance(session.screen, MenuScreen)


def test_resting_the_pointer_clicks_once(play):
    session = play("--deal 4711", dwell_ms=100)
    before = len(session.story)
    QCursor.setPos(session.window.mapToGlobal(session.point_at(session.screen.fan, 1)))
    wait_until(lambda: len(session.story) > before)
    after = len(session.story)
    QTest.qWait(400)
    assert len(session.story) == after


def test_resting_on_the_scroll_bar_scrolls(play):
    session = play("--text-size 300", dwell_ms=100)
    session.key("Ctrl+,")
    bar = session.screen.verticalScrollBar()
    QCursor.setPos(bar.mapToGlobal(bar.rect().bottomLeft()) + bar.rect().topRight() / 2)
    wait_until(lambda: bar.value() > bar.pageStep())


def test_leaving_the_window_pauses_and_coming_back_recaps(play, qtbot):
    session = play("--deal 4711 --pace fast")
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    assert not (session.controller.plays_by_itself or session.app.speaker.busy)
    session.window.activateWindow()
    wait_until(session.window.isActiveWindow)
    settle()
    assert session.said[-1].startswith("Welcome back. You have twelve cards.")
    assert session.controller.plays_by_itself


def test_an_arrow_runs_off_the_end_of_a_list_but_not_off_the_cards(play):
    session = play("--deal 4711 --speech auto", reader=Reader(running=True, certain=True))
    session.key("End")
    told = len(session.announced)
    session.key("Right")
    assert (session.focus, session.announced[told:]) == (session.screen.fan, ["card 4 of 4"])
    session.key("F1", "Down")
    assert session.focus is session.button("Show Me")
    assert session.announced[told + 1 :] == []


def test_a_number_pad_takes_digits_wherever_the_focus_is_up_to_its_length(play):
    session = play()
    session.key("Ctrl+D", "4", "Tab", "7")
    assert session.screen.field.text() == "47"
    session.screen.field.insert("1" * 100)
    assert len(session.screen.field.text()) == 40


def test_a_repeat_that_qt_did_not_mark_takes_no_card(play):
    session = play("--deal 4711")

    def picks_after(kind, moment):
        event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, 36, 0, 0)
        event.setTimestamp(moment)
        QApplication.sendEvent(session.window.windowHandle(), event)
        return sum(line.startswith("You take") for line in session.story)

    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    held = [(press, 1), (release, 700), (press, 700), (release, 720), (press, 1500)]
    assert [picks_after(*event) for event in held] == [1, 1, 1, 1, 2]
