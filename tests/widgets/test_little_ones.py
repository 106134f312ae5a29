import random
import secrets

import pytest
from PySide6.QtCore import QPoint, QVariantAnimation
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from oldmaid_qt.presenter.state import State
from oldmaid_qt.storage.settings import DEFAULTS
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.grown_ups.gate import GateScreen
from oldmaid_qt.widgets.table.cards import CardRow
from tests.playing import settle
from tests.widgets.grown_ups import unlock


def tap_what_stands_out(session):
    """A player who reads nothing: where a hand points, a card that glows, or the bright button."""
    screen = session.screen
    glowing = [
        view for view in screen.controls if isinstance(view, CardRow) and view.delegate.invites
    ]
    bright = [c for c in screen.controls if isinstance(c, Button) and c.primary]
    if glowing:
        session.tap(glowing[0], session.presenter.showing.game.pointed or 0)
    else:
        (only,) = bright
        session.tap(only)


@pytest.mark.slow
def test_a_first_start_leads_through_practice_a_game_and_the_next_by_single_taps(play):
    session, games = play(), []
    for _ in range(300):
        tap_what_stands_out(session)
        games += [session.setup] if not games or games[-1] is not session.setup else []
        if len(games) == 3:
            break
    assert [(game.practice, game.little_ones) for game in games] == [
        (True, True),
        (False, True),
        (False, True),
    ]
    session.close()
    session = play()
    session.tap("Little Ones")
    assert not session.setup.practice


def test_other_games_have_no_search_and_no_faces(play):
    session = play("--deal 4711 --level easy")
    for _ in session.until(lambda: session.over):
        assert session.state is State.YOUR_TURN
        assert session.scene.giggles is None
        session.key("Return")


def test_buttons_say_their_names_when_pointed_at(play, sound):
    session = play("--speech game")
    for nudge in (0, 2):
        QTest.mouseMove(
            session.window.windowHandle(), session.point_at("Classic") + QPoint(nudge, 0)
        )
        settle()
    assert session.said[1:] == ["Classic"]


def test_a_player_who_walks_away_is_reminded_twice(play):
    session = play("--deal 4711")
    session.pass_time(3_600_000)
    assert sum(line.startswith("Take your time") for line in session.said) == 2


def test_how_to_play_leaves_the_game_where_it_was(play):
    session = play("--deal 4711")
    scene = session.scene
    session.key("F1")
    session.tap("Take turns")
    session.tap("Example: A pair")
    session.tap("Next")
    assert session.caption.startswith("You take the seven of clubs")
    session.tap("Back")
    assert session.screen.tableau.hand.count == 5
    session.key("Esc", "Esc", "Esc")
    assert session.scene is scene
    assert session.focus is session.screen.fan


@pytest.mark.slowest
def test_read_to_me_speaks_and_lights_each_line_in_turn(play, sound):
    session = play("--speech game", rate=400)
    session.key("F1")
    session.tap("The aim")
    model, lit = session.screen.list.lines, []
    session.app.voice.started.connect(lambda _: lit.append([line.lit for line in model.rows]))
    session.tap("Read to Me")
    session.wait_until(lambda: not any(line.lit for line in model.rows))
    assert [lines.index(True) for lines in lit] == [0, 1, 2, 3]
    assert session.said[-4:] == [model.index(row).data() for row in range(4)]


@pytest.mark.slowest
def test_cards_fly_and_then_the_table_is_as_it_would_be_without_motion(play):
    pictures = []
    for motion in (True, False):
        # In a theme with scenery, that would go with the motion.
        session = play("--deal 4711 --pace step --theme white-on-black", motion=motion, guard_ms=0)
        QTest.mouseMove(session.window.windowHandle(), QPoint(2, 300))
        settle()
        flew = 0
        for _ in range(14):
            flew += bool(session.screen.flight_layer.flights)
            for clock in session.screen.findChildren(QVariantAnimation):
                clock.setCurrentTime(5000)
            pictures.append(session.window.grab().toImage())
            session.key("Return", after_ms=0)
        assert flew > 7 if motion else flew == 0
        session.close()
    assert pictures[:14] == pictures[14:]


def test_the_lock_lets_a_grown_up_through_and_closes_again(play):
    session = play(child_lock=True)
    assert session.window.isFullScreen()
    session.tap("Grown-ups")
    assert "Enter both answers" in session.shown(session.screen.introduction())
    assert "Enter both answers" in session.screen.field.accessibleDescription()
    session.key("1", "Return")
    assert session.title == "Old Maid"
    session.tap("Grown-ups")
    unlock(session)
    session.tap("Colors and size")
    session.tap("Colors")
    session.tap("Light")
    session.tap("Back")
    assert not session.window.close()
    assert isinstance(session.screen, GateScreen)
    session.key("Esc", "F11")
    unlock(session)
    assert not session.window.isFullScreen()


def test_the_lock_keeps_an_unfinished_game(play):
    session = play("--deal 4711", child_lock=True)
    session.key("Return")
    kept = session.app.saved.now
    for words in ("Menu", "Hints and Questions", "Replay This Deal", "New Game"):
        session.tap(words)
    assert (type(session.screen), session.app.saved.now) == (GateScreen, kept)
    unlock(session)
    assert len(session.app.saved.now.picks) < len(kept.picks)


def test_the_close_button_closes_a_window_that_is_not_locked(play):
    assert play().window.close()


A_CHILDS_OWN = ("has_played", "place", "friends", "owes_show_me", "deck")
KEYS = [
    *"PIHTEDRMY,.1234567890QZ",
    *("Return", "Space", "Esc") * 2,
    *("Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Home", "End", "PgDown", "Backspace"),
    *("F1", "F2", "F10", "F11"),
    *(f"Ctrl+{key}" for key in "NL+-MYDE,K"),
]


def mash(session, chance, inputs, keys):
    """Yields after each input, which often comes in the middle of an animation."""
    for _ in range(inputs):
        kind, pause = chance.random(), chance.choice((0, 100, 600, 600))
        if kind < 0.45:
            session.key(chance.choice(keys), after_ms=pause)
        elif kind < 0.7:
            session.tap_at(QPoint(chance.randrange(800), chance.randrange(60, 600)), after_ms=pause)
        else:
            session.pass_time(pause)
            session.tap(chance.choice(session.screen.controls), after_ms=0)
        if picker := QApplication.activeModalWidget():  # The system's, for files.
            picker.reject()
            session.window.activateWindow()
            session.wait_until(session.window.isActiveWindow)
        yield
        if chance.random() < 0.3 and session.screen.flight_layer.flights:
            session.screen.flight_layer.clock.setCurrentTime(chance.randrange(1200))
        assert session.focus in session.screen.controls


def assert_the_game_can_be_finished(session):
    session.set(switches=0, guard_ms=0, dwell_ms=0, pace="instant", moves_with="anything")
    session.set(speech="off")  # A child's press never cuts it short, and it takes real time.
    session.app.host.allowance.allow(None)  # With no lock, mashing can set a limit.
    session.window.screens.back_to_root()
    if not session.state.under_way:
        session.deal(4711)
    session.screen.first_focus().setFocus()
    session.finish(lambda: session.key("Return", "P"))


@pytest.mark.slowest
@pytest.mark.qt_log_ignore("This plugin does not support")
@pytest.mark.parametrize("locked", [False, True])
def test_mashing_breaks_nothing_and_never_gets_past_the_lock(play, sound, monkeypatch, locked):
    monkeypatch.setattr(secrets, "SystemRandom", lambda chance=random.Random(3): chance)  # noqa: B008
    session, screens = play("--pace fast", child_lock=locked), set()

    def choices():
        return [
            session.app.preferences.value(name) for name in DEFAULTS if name not in A_CHILDS_OWN
        ]

    settings = choices()
    keys = [*KEYS, "Ctrl+Q"] if locked else KEYS
    for _ in mash(session, random.Random(int(locked)), 10_000, keys):
        screens.add(type(session.screen).__name__)
        if locked:
            assert session.window.isVisible() and session.window.isFullScreen()
            assert choices() == settings
        elif not session.window.isVisible():  # Quit is one of the buttons.
            session.window.showNormal()
            session.resize(800, 600)
            session.window.activateWindow()
            session.wait_until(session.window.isActiveWindow)
        elif session.app.preferences.device.child_lock:
            session.set(child_lock=False)
    assert len(screens) >= (10 if locked else 16), screens
    assert_the_game_can_be_finished(session)
