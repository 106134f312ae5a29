"""The screen and the headphones are held awake during play, and let go when nobody plays."""

import pytest
from PySide6.QtWidgets import QWidget

from oldmaid_qt.widgets.flow.activity import IDLE_AFTER_MS


@pytest.mark.slow
def test_a_game_that_plays_on_with_no_press_stays_active_until_it_waits(play):
    session = play("--deal 8 --players 8 --pace slow")
    changes = []
    session.app.activity.changed.connect(changes.append)
    for _ in session.until(lambda: not session.scene.view.hand and session.scene.event, 5000):
        session.key("P") if session.state.awaits_a_card else session.pass_time(1000)
    session.pass_time_until(lambda: session.over, most_ms=3_600_000)
    assert session.app.activity.is_active and changes == []
    session.pass_time(IDLE_AFTER_MS + 60_000)
    assert changes == [False]


@pytest.mark.parametrize("switches", [0, 1])
def test_reminders_and_scanning_do_not_keep_an_empty_room_awake(play, switches):
    session = play("--deal 4711", switches=switches, scan_ms=10_000)
    session.pass_time(IDLE_AFTER_MS - 1000)
    assert session.app.activity.is_active
    session.pass_time(2000)
    assert not session.app.activity.is_active
    session.key("Right")
    assert session.app.activity.is_active


def test_another_window_ends_it_at_once(play, qtbot):
    session, other = play("--deal 4711"), QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    session.wait_until(other.isActiveWindow)
    assert not session.app.activity.is_active
    session.window.activateWindow()
    session.wait_until(lambda: session.app.activity.is_active)
