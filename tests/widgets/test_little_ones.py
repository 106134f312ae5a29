import random
import secrets
import wave
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from oldmaid_qt.controller import State
from oldmaid_qt.narration import pair_search
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.speech import cues
from oldmaid_qt.system.paths import resource
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.settings import voice_file
from oldmaid_qt.widgets.settings.gate import GateScreen
from oldmaid_qt.widgets.settings.natural_voice import NaturalVoiceScreen
from tests.playing import settle, wait_until


def little_game(session, wanted):
    """Deal Little Ones until your first turn offers a place for which `wanted(game, place)`."""
    for deal in range(1, 200):
        setup = replace(Setup.for_little_ones(session.app.preferences.now), deal=deal)
        game = setup.new_game()
        places = range(len(game.hand(1))) if game.turn == 0 and len(game.hand(0)) > 2 else ()
        for place in (place for place in places if wanted(game, place)):
            session.controller.start(setup)
            settle()
            return place
    raise AssertionError("no such deal")


def matches(game, place):
    return game.hand(1)[place] in game.hand(0)


def is_maid(game, place):
    return place > 0 and str(game.hand(1)[place]) == "Old Maid"


def tap_what_stands_out(session):
    """A player who reads nothing: the cards that glow, or else the one bright button."""
    screen = session.screen
    glowing = [view for view in screen.controls if getattr(view, "invites", False)]
    bright = [c for c in screen.controls if isinstance(c, Button) and c.primary]
    if glowing:
        session.tap(glowing[0], glowing[0].row)
    else:
        (only,) = bright
        session.tap(only)


def test_a_first_start_leads_through_practice_a_game_and_the_next_by_single_taps(play):
    session, games = play(), []
    session.controller.began.connect(lambda: games.append(session.controller.setup))
    for _ in range(100):
        tap_what_stands_out(session)
        if len(games) == 3:
            break
    assert [(game.practice, game.little_ones) for game in games] == [
        (True, False),
        (False, True),
        (False, True),
    ]
    session.close()
    assert "Show Me" not in [button.words() for button in play().screen.controls]


def test_finding_the_pair_nudges_then_helps(play):
    session = play()
    place = little_game(session, matches)
    session.tap(session.screen.fan, place)
    hand, right = session.screen.hand, pair_search.partner_place(session.controller.scene)
    assert (session.controller.state, session.focus) == (State.FINDING, hand)
    session.tap(hand, (right + 1) % hand.count)
    assert "Good try!" in session.caption
    session.tap(hand, (right + 1) % hand.count)
    assert session.caption.startswith("Here it is")
    assert (hand.row, hand.points) == (right, True)
    session.key("Return")
    assert any(line.startswith("You found it!") for line in session.story)


def test_other_games_have_no_search_and_no_faces(play):
    session = play("--deal 4711 --level easy")
    while not session.over:
        assert session.controller.state is State.YOUR_TURN
        assert session.controller.scene.giggles is None
        session.key("Return")


def test_a_giggle_is_seen_heard_and_owned_up_to(play, sound):
    session = play("--speech game")
    place = little_game(session, is_maid)
    fan, face = session.screen.fan, session.screen.tableau.sides.giver
    straight = face.grab().toImage()
    session.key(str(place + 1))
    assert session.said[-1] == f"card {place + 1} of {fan.count}. Rose giggles!"
    assert face.grab().toImage() != straight
    session.key("Home")
    assert face.grab().toImage() == straight
    QTest.mouseMove(session.window.windowHandle(), session.point_at(fan, place))
    settle()
    assert session.said[-1] == "Rose giggles!"
    session.key("I")
    assert "Rose always giggles at the Old Maid" in session.caption


def test_buttons_say_their_names_when_pointed_at(play, sound):
    session = play("--speech game")
    for nudge in (0, 2):
        QTest.mouseMove(
            session.window.windowHandle(), session.point_at("Classic") + QPoint(nudge, 0)
        )
        settle()
    assert session.said[1:] == ["Classic"]


@pytest.mark.parametrize(("reminders", "given"), [(True, 2), (False, 0)])
def test_a_reminder_comes_twice_at_most(play, reminders, given):
    session = play("--deal 4711", reminders=reminders)
    for _ in range(4):
        session.app.speaker.hush()
        session.app.reminder.timer.timeout.emit()
    assert sum(line.startswith("Take your time") for line in session.said) == given


def test_how_to_play_leaves_the_game_where_it_was(play):
    session = play("--deal 4711")
    scene = session.controller.scene
    session.key("F1")
    session.tap("Take turns")
    session.tap("Example: A pair")
    session.tap("Next")
    assert session.caption.startswith("You take the seven of clubs")
    session.tap("Back")
    assert session.screen.tableau.hand.count == 5
    session.key("Esc", "Esc", "Esc")
    assert session.controller.scene is scene
    assert session.focus is session.screen.fan


def test_read_to_me_speaks_and_lights_each_line_in_turn(play, sound):
    session = play("--speech game", rate=400)
    session.key("F1")
    session.tap("The aim")
    lines, lit = session.screen.list, []
    session.app.voice.started.connect(lambda _: lit.append(lines.lit))
    session.tap("Read to Me")
    wait_until(lambda: lines.lit is None)
    assert lit == [0, 1, 2]
    assert session.said[-3:] == [lines.lines.name(row) for row in range(3)]


def test_cards_fly_and_then_the_table_is_as_it_would_be_without_motion(play):
    pictures = []
    for motion in (True, False):
        session = play("--deal 4711 --pace step", motion=motion)
        QTest.mouseMove(session.window.windowHandle(), QPoint(2, 300))
        settle()
        flew = 0
        for _ in range(14):
            flew += bool(session.screen.flight_layer.flights)
            session.screen.flight_layer.clock.setCurrentTime(5000)
            pictures.append(session.window.grab().toImage())
            session.key("Return")
        assert flew > 7 if motion else flew == 0
        session.close()
    assert pictures[:14] == pictures[14:]


@pytest.mark.parametrize("name", ["draw", "pair", "turn", "safe"])
def test_a_sound_is_short(name):
    with wave.open(str(resource("sounds", f"{name}.wav"))) as sound:
        assert 100 < 1000 * sound.getnframes() / sound.getframerate() <= cues.LONGEST_MS


def test_a_sound_comes_before_its_sentence_at_its_own_volume(play, sound):
    session = play("--deal 4711 --speech game --pace step", sounds=100, volume=10)
    wait_until(lambda: session.app.voice.ready)
    session.key("Esc")
    with sound.record() as recording:
        recording.run_on(0.3)
        quiet = len(recording.samples)
        session.key("Return", "Return")
        wait_until(lambda: len(recording.samples) > quiet + 40_000)
    samples = [abs(sample) for sample in recording.samples[quiet:]]
    assert max(samples[:15_000]) > 2 * max(samples[20_000:]) > 400


def unlock(session):
    for digit in session.screen.code:
        session.tap(str(digit))
    session.tap("Unlock")


def test_the_lock_lets_a_grown_up_through_and_closes_again(play):
    session = play(child_lock=True)
    assert session.window.isFullScreen()
    session.tap("Settings")
    assert "enter these digits" in session.screen.introduction()
    assert "enter these digits" in session.button("Unlock").accessibleDescription()
    session.key("1", "Return")
    assert session.screen.title() == "Old Maid"
    session.tap("Settings")
    unlock(session)
    session.tap("Colors")
    session.tap("Light")
    session.tap("Back")
    assert not session.window.close()
    assert isinstance(session.screen, GateScreen)
    session.key("Esc", "F11")
    unlock(session)
    assert not session.window.isFullScreen()


KEYS = [
    *"PIHTEDR,.1234567890QZ",
    *("Return", "Space", "Esc") * 2,
    *("Tab", "Shift+Tab", "Left", "Right", "Up", "Down", "Home", "End", "PgDown", "Backspace"),
    *("F1", "F2", "F11"),
    *(f"Ctrl+{key}" for key in "NL+-MYDE,K"),
]


def mash(session, chance, inputs, keys):
    """Yields after each input, which often comes in the middle of an animation."""
    for _ in range(inputs):
        screen, kind = session.screen, chance.random()
        if kind < 0.45:
            session.key(chance.choice(keys))
        elif kind < 0.7:
            session.tap_at(QPoint(chance.randrange(800), chance.randrange(60, 600)))
        else:
            session.tap(chance.choice(screen.controls))
        yield
        if chance.random() < 0.3 and session.screen.flight_layer.flights:
            session.screen.flight_layer.clock.setCurrentTime(chance.randrange(1200))
        assert session.focus in session.screen.controls


def assert_the_game_can_be_finished(session):
    session.set(switches=0, guard_ms=0, pace="instant")
    session.context.screens.back_to_root()
    if not session.controller.under_way:
        session.deal(4711)
    session.finish(lambda: session.key("Return", "P"))


@pytest.mark.slow
@pytest.mark.parametrize("locked", [False, True])
def test_mashing_breaks_nothing_and_never_gets_past_the_lock(
    play, sound, monkeypatch, tmp_path, locked
):
    monkeypatch.setattr(NaturalVoiceScreen, "source", tmp_path.as_uri())  # Not the network.
    monkeypatch.setattr(voice_file, "first_folder", lambda: tmp_path)
    monkeypatch.setattr(secrets, "SystemRandom", lambda chance=random.Random(3): chance)  # noqa: B008
    session, screens = play("--pace fast", motion=True, child_lock=locked), set()
    settings = replace(session.app.preferences.now, has_played=True)
    keys = [*KEYS, "Ctrl+Q", "F10", "Alt+G"] if locked else KEYS
    for _ in mash(session, random.Random(int(locked)), 10_000, keys):
        screens.add(type(session.screen).__name__)
        if locked:
            assert session.window.isVisible() and session.window.isFullScreen()
            assert replace(session.app.preferences.now, has_played=True) == settings
        elif not session.window.isVisible():  # Quit is one of the buttons.
            session.window.showNormal()
            session.resize(800, 600)
            session.window.activateWindow()
            wait_until(session.window.isActiveWindow)
        elif (now := session.app.preferences.now).child_lock or now.guard_ms or now.dwell_ms:
            session.set(child_lock=False, guard_ms=0, dwell_ms=0)
    assert len(screens) >= (10 if locked else 16), screens
    assert_the_game_can_be_finished(session)
