"""What a small child can play with, in the real window."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QCursor

from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.endings import PLAY
from oldmaid_qt.narration.toys import ALL_TOYS, TOYS
from oldmaid_qt.people.animals import ANIMALS, HATS, face_art
from oldmaid_qt.phones.files import art_path, find
from oldmaid_qt.system.assets import svg_of
from oldmaid_qt.system.paths import resource
from tests.widgets.fingers import Hand
from tests.widgets.stage import play_until


def toys_of(session):
    return [b for b in session.screen.tableau.toys.buttons.values() if b.isVisible()]


def heard_cues(session, monkeypatch):
    cues = []
    monkeypatch.setattr(session.presenter._narrator, "sound", lambda cue: cues.append(cue.name))
    return cues


def test_every_toy_and_ending_has_its_looks_and_its_sound():
    def looks(name):
        return len({svg_of(name, "", mood) for mood in ("happy", "surprise", "none")})

    for toy in ALL_TOYS:
        assert looks(f"toys/{toy.name}") == 2 + bool(toy.surprise), toy.name
    assert all(max(looks(f"endings/{e}-{side}") for side in ("back", "front")) == 3 for e in PLAY)
    names = [*(toy.name for toy in ALL_TOYS), *PLAY]
    assert sorted(names) == sorted(path.stem for path in resource("sounds", "toys").iterdir())
    assert all(len(toys) == 8 and any(toy.surprise for toy in toys) for toys in TOYS.values())


def test_a_phone_can_be_sent_every_animal_in_every_hat():
    faces = {find(art_path(face_art(animal, hat))).plain for animal in ANIMALS for hat in HATS}
    assert len(faces) == len(ANIMALS) * len(HATS)


@pytest.mark.parametrize("language", ["en", "ar"])
def test_all_eight_toys_are_in_view_and_clear_of_the_animals_at_any_size(stage, language):
    session = stage(f"--lang {language}")
    for size in ((800, 600), (1024, 768), (1366, 700), (1920, 1080), (800, 1280)):
        session.resize(*size)
        plan, boxes = session.screen.tableau.plan, [QRectF(b.geometry()) for b in toys_of(session)]
        assert len(boxes) == 8 and min(box.width() for box in boxes) >= 64, size
        boxes += [plan.friend(seat).box(0, 0, 100, 132) for seat in (1, 2)]
        boxes += [QRectF(session.screen.caption.geometry())]
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2)), size


@pytest.mark.parametrize("place", TOYS)
def test_each_toy_answers_a_finger_with_movement_and_sound_and_the_game_stays(
    stage, glass, place, monkeypatch
):
    session = stage(place=place)
    session.land()
    cues, hand = heard_cues(session, monkeypatch), Hand(session, glass)
    before = session.scene, session.caption, session.focus
    for button in toys_of(session):
        still = session.screen.sheet.grab(button.geometry()).toImage()
        hand.tap(session.point_at(button), after_ms=100)
        button.clock.setCurrentTime(200)
        assert cues[-1] == f"toys/{button.toy.name}"
        assert session.screen.sheet.grab(button.geometry()).toImage() != still
        for _ in range(2):
            session.tap(button, after_ms=100)
        assert button.mood == ("surprise" if button.toy.surprise else "happy")
    assert (session.scene, session.caption, session.focus) == before


@pytest.mark.parametrize(
    "calm", [{}, {"motion": False}, {"theme": "white-on-black"}, {"text_size": 200}]
)
def test_a_key_plays_with_each_toy_in_turn_and_says_what_it_does(stage, calm):
    session, captions = stage(**calm), []
    for _ in range(8):
        session.key("Y")
        captions.append(session.caption)
    assert captions == [session.shown(toy.surprise or toy.words) for toy in TOYS["kitchen"]]
    assert len(toys_of(session)) == (0 if calm else 8)


def test_resting_the_pointer_on_a_toy_plays_with_it(stage):
    session = stage(dwell_ms=400)
    toy = toys_of(session)[0]
    QCursor.setPos(session.window.mapToGlobal(session.point_at(toy)))
    session.pass_time_until(lambda: toy.mood == "happy", most_ms=2000)
    QCursor.setPos(0, 0)


def test_a_class_has_no_room_for_toys_but_has_the_button_which_shows_the_last_one(play):
    session = play(" ".join(f"--person {c}o::little" for c in "BFJKLMNZ"), reminders=False)
    for _ in range(2):
        session.tap("Play with a Toy", after_ms=100)
    button = session.button("Play with a Toy")
    assert (toys_of(session), button.picture, button.mood) == ([], "toys/clock", "surprise")


def test_a_touch_of_the_childs_own_animal_dresses_it(stage):
    session = stage()
    session.land()
    you = session.screen.tableau.you
    bare = you.grab().toImage()
    session.tap(you, 0)
    assert (session.caption, session.app.people.now.unnamed.hat) == ("A golden crown!", "crown")
    you.hop.setCurrentTime(60_000)
    assert you.grab().toImage() != bare


@pytest.mark.parametrize("motion", [True, False])
def test_the_ending_is_a_toy_with_a_surprise_at_the_second_touch(stage, motion):
    session = stage(motion=motion)
    play_until(session, lambda: session.over)
    session.pass_time(30_000)
    party, pictures = session.screen.picture, []
    assert session.words_on(party) in map(session.shown, PLAY.values())
    for _ in range(3):
        party.clock.setCurrentTime(60_000)
        pictures.append(party.grab().toImage())
        session.tap(party)
        assert (party.clock.state() is party.clock.State.Running) == motion
    assert all(one != other for one, other in combinations(pictures, 2))
    assert "Surprise! Look what's here: Teapot!" in session.said
    assert session.focus is session.screen.play_again


def test_one_switch_reaches_the_toys_a_hat_and_the_ending(stage):
    def stops():
        found = set()
        for _ in range(6):
            session.do(Action.NEXT_STOP)
            found.add(session.shown(session.focus.words))
        return found

    session = stage("--pace step", switches=1, scan_ms=20_000)
    session.do(Action.PRACTICE)
    play_until(session, lambda: session.presenter.showing.game.can_skip)
    assert stops() >= {"Party Time", "Play with a Toy", "You"}
    session.do(Action.SKIP_TO_END)
    session.pass_time(15_000)
    assert stops() >= {"Little Ones", session.words_on(session.screen.picture)}
