"""The table as a small child has it, in the real window."""

import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.presenter.hands_on import right_place
from oldmaid_qt.presenter.state import State
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.table.ending import EndingScreen
from oldmaid_qt.widgets.table.table_screen import TableScreen
from tests.playing import settle
from tests.widgets.accessible import whole_tree
from tests.widgets.clipping import assert_nothing_is_clipped
from tests.widgets.fingers import Hand
from tests.widgets.grown_ups import BELLA, FINN, give_a_voice
from tests.widgets.stage import move_on, play_until

A_CLASS = " ".join(f"--person {letter}o::little" for letter in "BFJKLMNZ")


def places_of(session, name):
    return [n for n, card in enumerate(session.scene.hand) if str(card) == name]


def drag(session, glass, source, target, *, by_finger):
    if by_finger:
        hand = Hand(session, glass)
        hand.land(0, source)
        hand.slide(0, *(target - source).toTuple())
        hand.lift(0)
        return
    window, left = session.window.windowHandle(), Qt.MouseButton.LeftButton
    session.pass_time(600)
    QTest.mousePress(window, left, pos=source)
    for step in range(1, 6):
        QTest.mouseMove(window, source + (target - source) * step / 5)
    QTest.mouseRelease(window, left, pos=target)
    session.settle()


@pytest.mark.slow
def test_a_child_sees_at_most_three_buttons_and_no_deal_number(stage):
    session = stage("--pace fast")
    for _ in session.until(lambda: session.over):
        buttons = sum(isinstance(control, Button) for control in session.screen.controls)
        assert buttons <= 3 + session.presenter.showing.game.can_skip  # Then it has the toys' too.
        assert not session.window.footer.isVisible()
        assert not session.screen.verticalScrollBar().isVisible()
        assert session.focus in session.screen.controls
        move_on(session)
    assert (type(session.screen), len(session.screen.controls)) == (EndingScreen, 4)
    session.key("F10")
    assert session.title == "Menu"


@pytest.mark.parametrize("by_finger", [True, False])
def test_a_card_is_dragged_onto_its_partner_and_one_dropped_elsewhere_goes_back(
    stage, glass, by_finger
):
    session = stage()
    hand = session.screen.hand
    one, other = (session.point_at(hand, place) for place in places_of(session, "Fish"))
    drag(session, glass, one, QPoint(400, 150), by_finger=by_finger)
    assert (hand.count, session.scene.task.chosen, hand.delegate.in_flight) == (9, None, set())
    drag(session, glass, one, other, by_finger=by_finger)
    assert places_of(session, "Fish") == []
    play_until(session, lambda: session.scene.finding)
    drawn, place = session.point_at(session.screen.fan, 0), right_place(session.scene)
    drag(session, glass, drawn, session.point_at(hand, place), by_finger=by_finger)
    assert session.scene.finding is None


@pytest.mark.slow
def test_nothing_shown_tells_whether_the_card_drawn_has_a_partner(stage):
    session, seen = stage(switches=2), set()
    play_until(session, lambda: session.scene.finding)
    for _ in session.until(lambda: session.over):
        if draw := session.scene.finding:
            screen = session.screen
            assert (screen.hand.row, screen.tableau.foreground.poses.pointer) == (0, None)
            assert [slot.gap for slot in screen.hand.cards.rows][-2:] == [False, True]
            assert not any(slot.new or slot.chosen for slot in screen.hand.cards.rows)
            assert screen.fan.card_rect(0).height() > 1.5 * screen.hand.card_rect(0).height()
            seen.add(bool(draw.pair))
        move_on(session)
    assert seen == {True, False}


def test_no_friends_card_is_in_the_accessibility_tree(stage):
    session = stage("--pace fast")
    for _ in session.until(lambda: session.scene.view.turn is not None):
        move_on(session)
    game = session.app.host.dealing.table.record.played()
    hidden = {*game.hand(1), *game.hand(2)} - set(game.dealt_hand(0))
    tree = whole_tree(session.window).lower()
    assert len(hidden) > 2
    assert [c for c in hidden if f"{str(c).lower()}," in tree] == []


def test_a_friend_answers_a_touch_with_a_hop_and_a_line_of_its_own(stage):
    session = stage()
    friends = session.screen.players
    session.tap(friends, 1)
    assert (friends.hopping, session.caption) == (1, "That's Walt! Ho ho! Is it time for honey?")
    assert session.focus is session.screen.hand


def test_a_giggle_is_seen_heard_and_owned_up_to(stage, monkeypatch):
    def has_her(number):
        game = Setup.for_little_ones(session.app.preferences.game)._replace(deal=number).new_game()
        return game.turn == 0 and "Old Maid" in map(str, game.hand(1)[1:])

    session = stage()
    give_a_voice(session, monkeypatch)
    session.do(Action.DEAL_NUMBER, next(filter(has_her, range(1, 200))))
    session.tap("New Game")
    play_until(session, lambda: session.state is State.YOUR_TURN)
    (place,), friends = session.scene.giggles, session.screen.players
    session.key(str(place + 1))
    assert session.said[-1].endswith("Rose giggles!")
    assert friends.poses[1].mood == "giggle"
    session.key("Home")
    assert friends.poses[1].mood in ("straight", "left")
    session.key("I")
    assert "If Rose giggles, don't take that one" in session.caption


@pytest.mark.parametrize("table", ["--players 2", "--players 8 --lang ar"])
def test_whoever_holds_out_cards_touches_them_with_arms_of_a_natural_length(play, table):
    session = play(f"--deal 5 --person Mia::little {table}")
    front, fan = session.screen.tableau.foreground, session.screen.fan
    play_until(session, lambda: front.poses.holding)
    cards = fan.card_rect(0) | fan.card_rect(fan.count - 1)
    assert fan.count >= 3 and len(front.poses.holding) == 2
    for figure, side, paw in front.poses.holding:
        assert cards.contains(paw)
        assert figure.arm_length(side, paw) < 85  # Its head is 100 wide.


@pytest.mark.parametrize("by_finger", [True, False])
@pytest.mark.parametrize("to", [QPoint(400, 520), QPoint(20, 120)], ids=["hand", "anywhere"])
def test_a_card_that_is_pulled_from_the_fan_is_taken(stage, glass, by_finger, to):
    session = stage()
    play_until(session, lambda: session.state is State.YOUR_TURN)
    picks = len(session.picks)
    drag(session, glass, session.point_at(session.screen.fan, 0), to, by_finger=by_finger)
    assert session.picks[picks:] == (0,) and session.scene.finding


def test_a_friends_eyes_follow_a_finger_along_the_cards_and_the_last_one_is_taken(stage, glass):
    session = stage()
    play_until(session, lambda: session.state is State.YOUR_TURN)
    fan, friends, hand = session.screen.fan, session.screen.players, Hand(session, glass)
    first, last = (session.point_at(fan, row) for row in (0, fan.count - 1))
    giggles, count, picks = session.scene.giggles, fan.count, len(session.picks)
    hand.land(0, first)
    assert friends.poses[1].mood == ("giggle" if 0 in giggles else "left")
    hand.slide(0, (last - first).x(), 0)
    assert friends.poses[1].mood == ("giggle" if count - 1 in giggles else "right")
    assert fan.delegate.in_flight == {count - 1}
    hand.lift(0)
    assert session.picks[picks] == count - 1


def test_two_unlike_cards_shake_their_heads(stage):
    session = stage()
    hand = session.screen.hand
    for place in (places_of(session, "Fish")[0], places_of(session, "Car")[0]):
        session.tap(hand, place)
    pictures = []
    for moment in (60, 180, 60_000):
        hand.shake.setCurrentTime(moment)
        pictures.append(hand.grab().toImage())
    assert pictures[0] != pictures[1] != pictures[2]


def test_the_paw_follows_a_wiggled_card_and_goes_to_the_one_taken_with_no_stretching(stage, glass):
    session = stage("--pace normal")
    play_until(session, lambda: session.scene.step is Step.OFFERING)
    screen, front, hand = session.screen, session.screen.tableau.foreground, Hand(session, glass)
    session.tap("Mix My Cards")
    cards = {card: screen.hand.card_rect(n) for n, card in enumerate(session.scene.hand)}
    bait = screen.hand.card_rect(0).center().x()

    def paw_at(moment):
        front.paw_clock.setCurrentTime(moment)
        figure, side, paw = front.poses.reaching._replace(paw=front.paw).within_reach()
        assert figure.arm_length(side, paw) < 70
        return paw.x()

    hand.land(0, session.point_at(screen.hand, 0))
    assert paw_at(60_000) == pytest.approx(bait)
    hand.slide(0, 0, -80)
    hand.lift(0)
    way = [paw_at(moment) for moment in range(0, 1350, 50)]
    assert way[11] == pytest.approx(bait)
    assert way[17] == pytest.approx(cards[session.scene.event.card].center().x())


@pytest.mark.parametrize(
    "calm", [{"motion": False}, {"theme": "plain"}, {"theme": "white-on-black"}, {}]
)
def test_scenery_and_blinking_go_with_less_motion_and_in_the_plain_themes(stage, calm):
    session = stage(**calm)
    session.land()
    picture = session.window.grab().toImage()
    colors = {picture.pixel(x, y) for x in range(4, 120, 4) for y in range(90, 220, 4)}
    blinks = session.screen.players.blinker.isActive()
    assert (len(colors) > 30, blinks) == (not calm, not calm)


def test_the_animals_stop_blinking_when_nobody_plays(stage):
    friends = stage().screen.players
    blinked = set()
    for _ in range(100):
        if friends.blinker.isActive():
            friends.blinker.stop()
            friends.blinker.timeout.emit()
            blinked.add(friends.blinking)
    assert (blinked, friends.blinker.isActive()) == ({-1, 0, 1}, False)


@pytest.mark.slow
def test_every_card_lands_and_the_stage_is_then_as_if_nothing_had_moved(stage):
    session = stage("--pace fast")
    for _ in session.until(lambda: session.over):
        screen = session.screen
        session.land()
        assert screen.hand.delegate.in_flight == screen.fan.delegate.in_flight == set()
        assert_nothing_is_clipped(session, session.caption)
        move_on(session)


@pytest.mark.slowest
def test_a_safe_child_goes_to_the_party_with_one_press(stage):
    session = stage("--pace fast")
    for number in range(1, 30):
        session.start(session.setup._replace(deal=number, dealer=None))
        play_until(
            session,
            lambda: (
                session.over
                or (
                    session.presenter.showing.game.can_skip
                    and sum(map(bool, session.scene.view.counts)) > 1
                )
            ),
        )
        if not session.over:
            break
    assert session.words_on(session.focus) == "Party Time"
    session.set(switches=1)
    session.pass_time_until(lambda: not session.presenter.is_telling)
    session.key("Space", after_ms=0)
    assert "You are the star!" in session.caption


@pytest.mark.slowest
@pytest.mark.parametrize("press_ms", [1000, None], ids=["every second", "at random"])
@pytest.mark.parametrize("scan", ["cards", "any"])
def test_one_switch_finishes_a_game_by_hand_and_starts_another(stage, scan, press_ms):
    session, chance = stage("--pace normal", switches=1, scan=scan), random.Random(1)
    first = session.setup
    for _ in session.until(lambda: session.setup is not first, most=900):
        session.key("Space", after_ms=press_ms or chance.randrange(100, 4000))
    assert isinstance(session.screen, TableScreen) and session.screen.for_a_child


@pytest.mark.slowest
def test_a_whole_game_by_gaze(stage):
    session = stage(dwell_ms=400)
    for _ in session.until(lambda: session.over):
        screen, before = session.screen, session.scene
        cards = screen.fan if session.state is State.YOUR_TURN else screen.hand
        QCursor.setPos(0, 0)
        session.pass_time(600)
        QCursor.setPos(session.window.mapToGlobal(session.point_at(cards, right_place(before))))
        session.pass_time_until(lambda before=before: session.scene is not before, most_ms=2000)
    QCursor.setPos(0, 0)


@pytest.mark.slowest
def test_a_whole_game_by_the_arrows_and_enter(stage):
    session = stage()
    for _ in session.until(lambda: session.over):
        session.key("Home", *["Right"] * right_place(session.scene), "Return")
    assert not [line for line in session.said if line.startswith(("Look closely", "Try this"))]


def test_friends_and_a_place_are_picked_by_picture_and_the_same_cards_go_on(stage, play):
    session = stage()
    play_until(session, lambda: session.state is State.YOUR_TURN)
    picks, hand = session.picks, sorted(session.scene.hand)
    for picture in ("Home", "You", "Rose: Fox", "The kitchen", "Little Ones"):
        session.tap(picture)
    animals = [player.animal for player in session.setup.players]
    assert (animals, session.setup.place) == (["cat", "dog", "bear"], "garden")
    assert (session.picks, sorted(session.scene.hand)) == (picks, hand)
    session.close()
    assert play("--resume").setup == session.setup


def test_every_animal_can_be_had_and_none_sits_down_twice(stage):
    session, had = stage(), set()
    session.tap("Home")
    for seat in [0] * 6 + [1, 2] * 2 + [0] * 6:
        session.tap([c for c in session.screen.controls if str(c.picture)[:5] == "cast/"][seat])
        view = session.screen.view
        animals = [player.animal for player in (view.unnamed, *view.friends)]
        assert len(set(animals)) == 3
        had.add(animals[0])
    assert had == set(ANIMALS)


def test_little_ones_seats_the_familys_little_one_by_name(play):
    session = play(has_played=True)
    session.have(FINN, BELLA._replace(typed_name="Mia", way="little"), playing=())
    session.tap("Mia")
    session.tap("Little Ones")
    play_until(session, lambda: session.state is State.YOUR_TURN)
    assert (session.caption[-6:], session.setup.players[0].animal) == (
        ", Mia!",
        "elephant",
    )


@pytest.mark.slowest
@pytest.mark.parametrize("flags", [A_CLASS, "--person Al::little --players 2 --variant classic"])
@pytest.mark.parametrize("text_size", [100, 300])
def test_a_class_and_the_biggest_hand_fit_and_can_be_resumed(play, flags, text_size):
    session = play(f"{flags} --deal 5 --text-size {text_size}", reminders=False)
    for _ in range(14):
        assert_nothing_is_clipped(session, session.caption)
        move_on(session)
    session.close()
    again = play("--resume")
    assert again.setup.rules == session.setup.rules
    play_until(again, lambda: again.over)


def test_the_music_follows_the_place_and_stops_for_a_pause_a_grown_up_or_an_empty_room(
    stage, sound
):
    session = stage("--speech game")
    music = session.app.music
    assert music.playing == "kitchen"
    for action, playing in (
        (Action.PAUSE, None),
        (Action.GO_ON, "kitchen"),
        (Action.MENU, None),
        (Action.BACK, "kitchen"),
    ):
        session.do(action)
        assert music.playing == playing, action
    session.set(music=False)
    assert music.playing is None
    session.set(music=True)
    session.pass_time(600_000)
    settle()
    assert music.playing is None


def test_at_the_classic_table_the_cards_are_brighter_than_pick_for_me(play):
    session = play("--deal 4711")
    assert session.screen.fan.delegate.invites
    assert not any(c.primary for c in session.screen.controls if isinstance(c, Button))
