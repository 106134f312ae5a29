"""Home in the real window, with every press counted."""

import pytest
from PySide6.QtGui import QGuiApplication

from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.players import Person
from oldmaid_qt.speech.readers import Reader
from tests.widgets.accessible import whole_tree
from tests.widgets.clipping import assert_nothing_is_clipped

MIA = Person("mia", "rabbit", "Mia", way="little")
OPA = Person("opa", "owl", "Opa", language="de", way="ear")
CHILDREN = [f"{first}{last}" for first in ("Ro", "Mi", "Le", "Sa") for last in "almnst"]


class Counted:
    """Taps, and counts them. Typing is free."""

    def __init__(self, session):
        self.session, self.presses = session, 0

    def __call__(self, *targets):
        for target in targets:
            self.session.tap(target)
            self.presses += 1


def names_at_the_table(session):
    return [session.shown(player.name) for player in session.setup.players]


def test_a_first_start_names_nobody_and_one_press_plays_show_me(play):
    session = play()
    assert session.app.people.now.people == ()
    assert len(session.screen.controls) == 7
    session.tap("Little Ones")
    assert session.setup.practice and session.state.under_way


@pytest.mark.parametrize("by_keys", [False, True])
def test_keys_are_spoken_of_only_once_one_is_used(play, by_keys):
    session = play()
    assert session.said == ["This is Old Maid, a card game. Choose a game."]
    assert not {"Tab", "Enter"} & {*whole_tree(session.screen).split()}
    if by_keys:
        session.key("Tab", "Backtab")
        assert session.caption == "Tab moves on, and Enter chooses."
    session.tap("Little Ones")
    session.finish(lambda: session.do(Action.PICK_FOR_ME if session.chooser == 0 else Action.GO_ON))
    assert ("Enter" in " ".join(session.story)) == by_keys


def test_a_reader_is_told_of_the_keys_after_the_first_one(play):
    session = play("--speech auto", reader=Reader(running=True, certain=True))
    session.key("Tab", "Tab")
    assert session.announced.count("Tab moves on, and Enter chooses.") == 1


def test_a_parent_and_two_named_children_are_playing_in_nine_presses(play):
    tap = Counted(session := play())
    for name in ("Dad", "Mia", "Leo"):
        tap("Add a Person")
        session.type(name)
        tap(*["Cannot read yet"] * (name != "Dad"), "Done")
    tap("Little Ones")
    assert (tap.presses, names_at_the_table(session)) == (9, ["Dad", "Mia", "Leo"])
    assert [player.way for player in session.setup.players] == ["read", "little", "little"]


def test_a_class_of_24_is_stored_and_six_are_playing_in_twelve_presses(play):
    """One of them is Ctrl+V."""
    tap = Counted(session := play())
    QGuiApplication.clipboard().setText("\r\n".join(CHILDREN))
    tap("Grown-ups", "Add a Class")
    session.key("Ctrl+V")
    tap(session.screen.field)
    session.type("Owls")
    assert session.screen.message.text() == f"24 names: {', '.join(CHILDREN)}"
    tap("Done", *CHILDREN[3:9], "Little Ones")
    assert (tap.presses + 1, names_at_the_table(session)) == (12, CHILDREN[3:9])
    session.close()
    people = play().app.people.now.people
    assert [(p.typed_name, p.group, p.way) for p in people] == [
        (name, "Owls", "little") for name in CHILDREN
    ]


def test_a_class_fits_the_smallest_window_with_no_scrolling(play):
    session = play(has_played=True)
    session.have(*(Person(name, "fox", name) for name in CHILDREN), playing=())
    assert_nothing_is_clipped(session, "a class")
    assert not session.screen.verticalScrollBar().isVisible()


def test_the_choice_is_remembered_so_the_next_day_is_one_press(play):
    session = play(has_played=True)
    session.have(OPA, MIA, playing=[OPA])
    session.tap("Mia")
    assert session.said[-1] == "Mia is playing!"
    session.tap("Opa")
    session.close()
    session = play(has_played=True)
    session.key("Return")
    assert names_at_the_table(session)[0] == "Mia" and session.setup.little_ones
    assert session.presenter.language.code == "en"


def test_an_unfinished_game_is_marked_for_its_own_people_only(play):
    def marked():
        return [session.words_on(tile) for tile in session.screen.games if tile.is_unfinished]

    session = play(has_played=True)
    session.have(OPA, MIA, playing=[MIA])
    session.tap("Little Ones")
    deal = session.setup.deal
    session.tap("Home")
    assert marked() == ["Little Ones"]
    session.tap("Opa")
    assert marked() == []
    session.key("Escape")
    session.tap("Opa")
    session.tap("Little Ones")
    assert session.setup.deal == deal


def test_a_child_picks_their_animal_friends_place_and_deck_by_picture(play):
    session = play(has_played=True)
    for picture in ("You", "Walt: Bear", "The kitchen", "Pictures on the cards", "Food"):
        session.tap(picture)
    session.tap("Little Ones")
    setup = session.setup
    assert [player.animal for player in setup.players] == ["cat", "fox", "dog"]
    assert (setup.place, setup.deck.id) == ("garden", "food")


def test_under_the_lock_a_child_chooses_who_plays_but_adds_nobody(play):
    session = play(child_lock=True)
    session.have(MIA, playing=())
    session.tap("Mia")
    assert session.app.people.now.playing == (MIA,)
    session.tap("Add a Person")
    assert session.title == "For grown-ups"


def test_show_me_waits_behind_home_and_is_owed_until_it_is_finished(play):
    session = play()
    session.tap("Little Ones")
    table = session.app.host.dealing.table
    session.tap("Home")
    session.tap("Little Ones")
    assert session.app.host.dealing.table is table
    session.close()
    (session := play()).tap("Little Ones")
    assert session.setup.practice
