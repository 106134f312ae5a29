"""Play by the pointer of an eye tracker, with its trembling, blinks and strays."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from oldmaid_qt.input.gaze import SAMPLE_MS
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.presenter.hands_on import right_place
from oldmaid_qt.presenter.state import State
from tests.widgets.stage import play_until
from tests.widgets.turns import own_places

DWELL_MS, JITTER, STRAYS = 1000, 40, 0.05
BLINK_MS, BETWEEN_BLINKS_MS = 200, 3000
GLANCE_MS, LINGER_MS = 400, 600


class Eyes:
    """A blink throws the pointer to the foot of the window, as a closing lid does."""

    def __init__(self, session, seed):
        self._session, self._chance, self._blink_ms = session, random.Random(seed), 0

    def rest(self, point, milliseconds, until=lambda: False):
        """Returns how long it took, or None."""
        window, chance = self._session.window, self._chance
        for passed in range(0, milliseconds, SAMPLE_MS):
            if until():
                return passed
            is_due = chance.random() < SAMPLE_MS / BETWEEN_BLINKS_MS
            self._blink_ms = BLINK_MS if is_due else self._blink_ms - SAMPLE_MS
            at = point + QPoint(*(round(chance.gauss(0, JITTER)) for _ in range(2)))
            if self._blink_ms > 0:
                at.setY(window.height() - 1)
            elif chance.random() < STRAYS:
                at = QPoint(chance.randrange(window.width()), chance.randrange(window.height()))
            QCursor.setPos(window.mapToGlobal(at))
            self._session.pass_time(SAMPLE_MS)
        return None


@pytest.fixture(autouse=True)
def pointer_out_of_the_way():
    QCursor.setPos(0, 0)
    yield
    QCursor.setPos(0, 0)


@pytest.fixture
def laptop(play, monkeypatch):
    """The tests' screen is smaller than this window, and Qt finds no widget beyond it."""
    session = play(dwell_ms=DWELL_MS, reminders=False, size=(1366, 768))
    window = session.window
    monkeypatch.setattr(
        QApplication, "widgetAt", lambda at: window.childAt(window.mapFromGlobal(at))
    )
    return session


@pytest.mark.slowest
def test_in_ten_games_a_noisy_gaze_picks_what_it_means_soon_and_nothing_else(laptop):
    session = laptop
    eyes, chance, times = Eyes(session, 1), random.Random(2), []
    for deal in range(1, 11):
        session.deal(deal)
        meant = []
        while not session.over:
            screen = session.screen
            eyes.rest(session.point_at(screen.hand, 0), 1500)
            for row in range(screen.fan.count):
                eyes.rest(session.point_at(screen.fan, row), GLANCE_MS)
            eyes.rest(session.point_at(screen.caption), GLANCE_MS)
            assert own_places(session) == meant
            meant.append(chance.randrange(screen.fan.count))
            card = session.point_at(screen.fan, meant[-1])
            times.append(eyes.rest(card, 10 * DWELL_MS, lambda m=meant: own_places(session) == m))
            if not session.over:
                eyes.rest(card, LINGER_MS)
            assert own_places(session) == meant
    assert len(times) > 30 and sum(ms <= 2 * DWELL_MS for ms in times) >= 0.95 * len(times)


def test_eyes_that_stay_on_a_card_pick_once(play):
    session = play("--deal 4711", dwell_ms=DWELL_MS, reminders=False, size=(1366, 768))
    Eyes(session, 1).rest(session.point_at(session.screen.fan, 1), 15_000)
    assert own_places(session) == [1]


def test_looking_at_the_table_while_the_story_is_told_skips_nothing(play):
    stories = []
    for dwell_ms in (0, 400):
        session = play("--deal 4711 --pace slow", dwell_ms=dwell_ms)
        for cards in (session.screen.hand, session.screen.players):
            QCursor.setPos(session.window.mapToGlobal(session.point_at(cards, 1)))
            session.pass_time(2000)
        stories.append(session.said)
        session.close()
    assert stories[0] == stories[1]


def test_a_child_can_look_over_every_card_and_none_is_a_wrong_answer(stage):
    session = stage(dwell_ms=400)
    play_until(session, lambda: session.scene.step is Step.FINDING)
    screen, scene = session.screen, session.scene
    wrong = [row for row in range(screen.hand.count) if row != right_place(scene)]
    for cards, row in ((screen.fan, 0), *((screen.hand, row) for row in wrong)):
        QCursor.setPos(session.window.mapToGlobal(session.point_at(cards, row)))
        session.pass_time(1500)
    assert (session.scene, session.presenter.showing.game.pointed) == (scene, None)


def test_a_child_rests_the_eyes_on_pause_and_can_then_look_anywhere(stage):
    def look_at(*target):
        QCursor.setPos(session.window.mapToGlobal(session.point_at(*target)))
        session.pass_time(1500)

    session = stage(dwell_ms=400)
    play_until(session, lambda: session.state is State.YOUR_TURN)
    look_at("Pause")
    look_at(session.screen.fan, 0)
    assert (session.presenter.showing.paused, session.state) == (True, State.YOUR_TURN)
    look_at("Go On")
    look_at(session.screen.fan, 0)
    assert session.scene.finding
