"""The grown-ups' pages and the Menu, by every kind of press."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.players import Person
from oldmaid_qt.speech.output import Route
from oldmaid_qt.widgets.controls.field import TextBox
from oldmaid_qt.widgets.controls.form import CheckBox, DropDown, PictureChoice
from oldmaid_qt.widgets.controls.requests import Place
from oldmaid_qt.widgets.controls.slider import Slider
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen
from oldmaid_qt.widgets.decks.picture_files import PictureFilesScreen
from tests.widgets.accessible import role_of
from tests.widgets.fingers import Hand
from tests.widgets.grown_ups import give_a_voice
from tests.widgets.own_pictures import photos
from tests.widgets.switch_user import step_to
from tests.widgets.tour import FAMILY, tour

VOLUME, SIZE = "Volume of the voice", "Size of cards and words"
MIA = Person("mia", "rabbit", "Mia", way="little")
OMA = Person("oma", "owl", "Oma", way="ear", adjusted={"rate": 300})


def on_show(session):
    return [session.words_on(control) for control in session.screen.controls]


def settings_on(screen):
    """A row of pictures is one setting."""
    rows = {id(c.option) for c in screen.controls if isinstance(c, PictureChoice)}
    return len(rows) + sum(
        isinstance(control, Slider | DropDown | CheckBox | TextBox) for control in screen.controls
    )


def sound_page(play, **settings):
    session = play(**settings)
    session.do(Action.GROWN_UPS, "sound")
    return session


@pytest.mark.slowest
def test_no_page_has_more_than_twelve_settings(play):
    session = play()
    counts = {name: settings_on(session.screen) for name in tour(session, choosers=())}
    assert 10 <= max(counts.values()) <= 12, counts


@pytest.mark.slowest
def test_every_screen_is_one_press_from_the_grown_ups_and_the_language(play):
    """Or is itself. With the next test, that makes three presses at the most."""
    session = play()
    for name in tour(session, choosers=("theme",)):
        if not {"Grown-ups", "Menu", "Home", "Voice and sound"} & {*on_show(session)}:
            # A question, or a child's picture: its way back leads to a screen that has one.
            ways_on = {"Back", "No, Go Back", "Finish That Game", "For grown-ups"}
            assert ways_on & {*on_show(session)} or name == "reader question", name


@pytest.mark.parametrize("text_size", [100, 300])
@pytest.mark.parametrize(
    ("flags", "first"), [("--deal 4711", "Menu"), ("--deal 12 --person Mia::little", "Home")]
)
def test_volume_language_and_lock_are_three_presses_from_a_game(play, flags, first, text_size):
    session = play(f"{flags} --text-size {text_size}")
    for presses, wanted in (
        (["Grown-ups", "Voice and sound"], VOLUME),
        (["Grown-ups", "Child lock and limits"], "Child lock"),
        (["Language"], "Deutsch"),
    ):
        for words in (first, *presses):
            session.tap(words)
        assert wanted in on_show(session)
        session.do(Action.BACK_TO_TABLE)


def test_the_menu_has_eight_things(play):
    session = play("--deal 4711")
    session.key("F10")
    assert len(on_show(session)) == 8 and {"Home", "Mute"} < {*on_show(session)}


def test_mute_silences_the_voice_and_the_sounds_and_is_not_stored(play, sound):
    session = play("--deal 4711 --speech game")
    cues = []
    session.app.output.cued.connect(lambda: cues.append(1))
    for words in ("Menu", "Mute", "Back", "Pick for Me"):
        session.tap(words)
    assert (session.app.output.route, cues) == (Route.CAPTIONS, [])
    session.do(Action.HOME)
    session.tap("Mute")
    assert session.app.output.route is Route.GAME
    assert session.app.preferences.device.speech == "game"


def test_a_slider_by_tap_keys_and_a_readers_own_step(play):
    session = sound_page(play)
    slider, volumes = session.button(VOLUME), []
    value = lambda: QAccessible.queryAccessibleInterface(slider).valueInterface()  # noqa: E731
    for press in (
        lambda: session.slide(VOLUME, 40),
        lambda: session.key("Right"),
        lambda: session.key("Home", "Left"),
        lambda: session.key("End", "Return"),
        lambda: value().setCurrentValue(11),
    ):
        press()
        volumes.append(session.app.preferences.device.volume)
    assert (volumes, slider.value()) == ([40, 50, 10, 10, 20], 20)
    assert role_of(slider) is QAccessible.Role.Slider


def test_a_slider_says_its_new_value_in_the_games_voice(play, monkeypatch):
    session = sound_page(play)
    heard = give_a_voice(session, monkeypatch)
    session.key("Left")
    session.pass_time(3000)
    assert heard[-1] == f"{VOLUME}, slider, 90%"


def test_a_slider_runs_from_the_right_in_arabic(play):
    session = play("--lang ar")
    session.do(Action.GROWN_UPS, "sound")
    session.key("Right")
    assert session.app.preferences.device.volume == 90
    assert session.focus.middle_of(1).x() > session.focus.middle_of(2).x()


def test_a_dragged_size_waits_for_the_mouse_to_let_go(play):
    session = play()
    session.do(Action.GROWN_UPS, "look")
    slider, handle = session.button(SIZE), session.window.windowHandle()
    start, end = (slider.mapTo(session.window, slider.middle_of(n).toPoint()) for n in (1, 3))
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(handle, end)
    assert session.window.way.text_size == 100
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=end)
    assert session.window.way.text_size == 150


def test_a_finger_drags_a_slider_and_a_gaze_rests_on_it(play, glass):
    session = sound_page(play, dwell_ms=500)
    slider, hand = session.button(VOLUME), Hand(session, glass)
    at = [slider.mapTo(session.window, slider.middle_of(n).toPoint()) for n in range(11)]
    hand.land(0, at[10])
    hand.slide(0, at[3].x() - at[10].x(), 5)
    hand.lift(0)
    assert session.app.preferences.device.volume == 30
    QCursor.setPos(session.window.mapToGlobal(at[7]))
    session.pass_time_until(lambda: session.app.preferences.device.volume == 70)
    QCursor.setPos(0, 0)


def test_a_switch_reaches_a_slider_and_steps_it(play):
    session = sound_page(play, switches=2, scan="all")
    step_to(session, Place(session.button("Volume of the sounds")))
    session.key("Return", "Return")
    assert session.app.preferences.device.sounds == 80


@pytest.mark.parametrize(
    ("keys", "wanted"), [("tur", "Türkçe"), ("ge", "Deutsch"), ("pp", "Português (Brasil)")]
)
def test_typing_in_a_list_goes_to_that_choice(play, keys, wanted):
    session = play()
    session.tap("Language")
    session.key(*keys)
    assert session.words_on(session.focus) == wanted


def test_the_speed_is_for_those_who_play_but_a_blind_player_keeps_their_own(play):
    session = play()
    session.have(MIA, OMA, FAMILY[0], playing=[MIA, OMA])
    session.do(Action.GROWN_UPS, "sound")
    session.slide("Speed of the voice", 125)
    way_of = session.app.preferences.way_of
    assert [way_of(person).rate for person in (MIA, OMA, FAMILY[0])] == [125, 300, 150]


@pytest.mark.parametrize(
    ("way", "needed"),
    [
        ("Cannot read yet", {"fixed_pairs"}),
        ("Large print", {"text_size", "theme"}),
        ("Without seeing", {"style", "output", "rate", "cards_aloud"}),
        ("Eye gaze", {"dwell_ms"}),
    ],
)
def test_a_person_has_only_the_adjustments_that_they_need(play, way, needed):
    session = play()
    session.tap("Add a Person")
    session.tap(way)
    names = {c.option.name for c in session.screen.controls if hasattr(c, "option")}
    assert names - {"animal", "way", "language", "on_phone"} == needed


def test_a_page_that_is_left_untouched_adds_nobody_and_one_that_is_typed_in_does(play):
    session = play()
    for keys in ("", "mia"):
        session.tap("Add a Person")
        session.key(*keys, "Escape")
    assert [person.typed_name for person in session.app.people.now.playing] == ["mia"]
    assert len(session.app.people.now.people) == 1


def test_a_list_that_was_typed_outlasts_a_slip_of_escape(play):
    session = play()
    session.tap("Grown-ups")
    session.tap("Add a Class")
    session.key("a", "Return", "b", "Escape")
    session.tap("Add a Class")
    assert session.screen.message.text() == "2 names: a, b"


def test_a_group_is_renamed_added_to_and_removed(play):
    session = play()
    session.have(MIA, OMA._replace(group="Owls"))
    for words in ("Grown-ups", "Group", "Owls", "Edit This Group"):
        session.tap(words)
    session.type(" 2")
    session.screen.names.setPlainText("Oma, Ben")
    session.tap("Done")
    people = session.app.people
    assert [p.typed_name for p in people.now.present] == ["Oma", "Oma 2", "Ben"]
    assert people.now.groups == ["", "Owls 2"]
    for words in ("Edit This Group", "Remove", "Yes, Remove"):
        session.tap(words)
    assert people.now.people == people.now.playing == (MIA,)


def test_a_stored_setting_that_a_default_replaced_can_still_be_undone(play):
    session, giggles = play(), "Giggles give the Old Maid away"
    session.do(Action.GROWN_UPS, "game")
    assert giggles not in on_show(session)
    session.app.preferences.choose(funny_faces="never")
    session.tap(giggles)
    session.tap("Only in Little Ones")
    assert giggles not in on_show(session)


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_systems_picker_makes_a_deck(play, documents):
    folder, session = photos(documents / "photos"), play()
    session.do(Action.GROWN_UPS, "decks")
    session.tap("Make Your Own Deck")
    dialog = session.window.findChild(QFileDialog)
    dialog.setDirectory(str(folder))
    dialog.findChild(QLineEdit).setText('"bike.jpg" "grandpa.JPG" "zoe.png"')
    dialog.accept()
    session.wait_until(lambda: isinstance(session.screen, OwnDeckScreen))
    assert len(session.screen.editor.draft.cards) == 3


@pytest.mark.parametrize("way", [{"switches": 2}, {"dwell_ms": 1000}])
def test_a_switch_or_a_gaze_gets_the_games_own_picker(play, way):
    session = play(**way)
    session.do(Action.PICK_PICTURES)
    assert isinstance(session.screen, PictureFilesScreen)


def test_keys_with_only_the_games_voice_get_the_games_own_picker(play, monkeypatch):
    session = play()
    give_a_voice(session, monkeypatch)
    session.do(Action.GROWN_UPS, "decks")
    session.key("Return")
    assert isinstance(session.screen, PictureFilesScreen)


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_touch_screen_is_filled_until_another_size_is_chosen(play, glass):
    session = play(size=None)
    assert session.window.isMaximized()
    session.window.showNormal()
    session.window.setMinimumSize(1, 1)
    session.resize(790, 640)
    session.wait_until(lambda: session.app.preferences.device.window == "790x640")
    session.settle()
    session.close()
    window = play(size=None).window
    assert (window.isMaximized(), window.height()) == (False, 640)


def test_a_voice_is_heard_in_its_own_language_as_soon_as_it_is_chosen(play):
    session = play()
    session.have(OMA._replace(language="de"))
    session.do(Action.GROWN_UPS, "sound")
    lists = [c for c in session.screen.controls if isinstance(c, DropDown)]
    session.tap(next(control for control in lists if control.option.name == "voice de"))
    session.tap("The usual voice")
    assert session.said[-1] == "Deutsch"


def test_a_name_that_is_taken_adds_no_stranger_and_a_new_person_can_be_removed(play):
    session = play()
    session.have(MIA)
    session.tap("Add a Person")
    session.key(*"mia", "Escape")
    assert session.app.people.now.people == (MIA,)
    session.tap("Add a Person")
    session.key(*"leo")
    session.tap("Remove")
    session.tap("Yes, Remove")
    assert session.app.people.now.people == (MIA,)


def test_the_gate_waits_for_the_second_answer(play):
    session = play(child_lock=True)
    session.tap("Grown-ups")
    answer = session.screen.answer
    session.key(*answer[:3], "Return", *answer[3:], "Return")
    assert session.title == "People"
