import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QLabel

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import Drew, Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Computer, Person, seated
from oldmaid_qt.presenter.state import State
from oldmaid_qt.table.setup import Setup
from tests.engine.tables import tables
from tests.sentences import ENGLISH, names_a_card
from tests.widgets.accessible import name_of, whole_tree
from tests.widgets.clipping import assert_nothing_is_clipped
from tests.widgets.grown_ups import BELLA, FINN, open_page
from tests.widgets.ink import lift_text

FAMILY = "--deal 4711 --players 3 --people 2"


def tap_on(session):
    screen = session.screen
    main = screen.view.main_button
    session.tap(screen.bar.button(main)) if main and main.is_main else session.tap(screen.fan, 0)


@pytest.mark.slow
def test_two_people_and_a_computer_finish_a_game_by_taps(play):
    session = play(computers=1)
    session.have(FINN, BELLA, playing=())
    for words in ("Finn", "Bella", "Classic"):
        session.tap(words)
    assert (session.setup.people, len(session.setup.players)) == ([0, 1], 3)
    session.finish(lambda: tap_on(session))
    assert session.story[-1].endswith("Everyone else is safe!")
    assert not any(line.startswith("You") for line in session.said)


@pytest.mark.slowest
def test_no_private_card_is_in_public_words_or_behind_the_curtain(play):
    session, curtains = play(), []

    @settings(max_examples=25)
    @given(tables().filter(lambda table: len(table.people) > 1), st.booleans())
    def check(table, headphones):
        players = tuple(
            Person(a, a) if n in table.people else Computer(a)
            for n, a in enumerate(ANIMALS[: table.players])
        )
        setup = Setup(table.rules, players, table.level, table.deal, headphones=headphones)
        session.said.clear()
        session.start(setup)
        for _ in session.until(lambda: session.over):
            if session.state is State.CURTAIN:
                curtains.append(whole_tree(session.window))
                said = len(session.said)
                session.key("H", "I", "T", "R", ",")
                assert (
                    names_a_card(" ".join([curtains[-1], *session.story, *session.said[said:]]))
                    == []
                )
            assert headphones or names_a_card(" ".join([*session.said, *session.story])) == []
            session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)

    check()
    assert len(curtains) > 50


def test_the_check_for_private_cards_can_fail(play):
    session = play(FAMILY)
    session.key("Return", "Ctrl+U", "H")
    assert names_a_card(session.caption)
    assert names_a_card(whole_tree(session.window))


def until_someone_has_lost_a_card(session):
    for _ in session.until(lambda: session.state is State.YOUR_TURN and session.scene.lost_cards):
        tap_on(session)
    scene = session.scene
    return card_name(
        next(
            e for e in reversed(scene.view.events) if isinstance(e, Drew) and scene.is_you(e.giver)
        ).card
    )(ENGLISH)


def test_lifting_the_curtain_shows_the_card_that_you_lost_and_says_it_only_if_you_choose(play):
    session = play(FAMILY)
    lost = until_someone_has_lost_a_card(session).form("your").shown
    session.key("H")
    assert lost not in " ".join([*session.said, whole_tree(session.window)])
    session.key("Ctrl+U", "H")
    assert lost in session.screen.tableau.sides.lost.text()
    assert lost in session.said[-1]


def start_family(session, **options):
    session.set(**options)
    players = seated(session.app.people.now.people or (FINN, BELLA), 1, ENGLISH)
    session.start(Setup.chosen(session.app.preferences.game, players)._replace(deal=4711))


def test_with_headphones_each_person_hears_what_they_missed(play):
    session = play()
    start_family(session, headphones=True)
    lost = until_someone_has_lost_a_card(session).form("your").shown
    assert lost in session.said[-1]
    assert "Your turn" in session.said[-1]


@pytest.mark.slow
def test_open_hands_show_every_card_with_no_curtain(play):
    session = play()
    start_family(session, open_hands=True)
    for _ in session.until(lambda: session.over):
        views = session.screen.tableau.open_hands
        faces = sum(len(slot.faces) for view in views for slot in view.cards.rows)
        assert faces == sum(session.scene.view.counts)
        session.tap(session.screen.fan, 0)


@pytest.mark.slowest
def test_one_person_still_in_needs_no_curtain(play):
    for deal in range(1, 12):
        session, alone = play(f"--deal {deal} --players 5 --people 2"), 0
        for _ in session.until(lambda it=session: it.over):
            if {0, 1} & set(session.scene.view.safe):
                alone += 1
                assert session.state is not State.CURTAIN
            session.key("Return")
        session.close()
        if alone:
            return
    raise AssertionError("nobody was ever alone")


def rename(session, who, name):
    open_page(session, who)
    session.type(name) if name else session.key("Backspace")
    session.key("Return")


@pytest.mark.slowest
@pytest.mark.parametrize(
    "name",
    [
        "<b>Mia</b>",
        "A & B",
        "{0} {x}",
        "%n %1",
        "[[x]] [a=b]",
        '"Zoë" 👨‍👩‍👧',
        "みお",
        "a | the: b",
    ],
)
def test_a_name_stays_text(play, name):
    session = play()
    session.have(FINN, BELLA)
    rename(session, "Finn", name)
    assert name_of(session.button(name)) == name
    session.close()
    session = play(FAMILY)
    session.finish()
    assert any(f"{name} takes a card" in line for line in session.story)
    assert {label.textFormat().name for label in session.window.findChildren(QLabel)} == {
        "PlainText"
    }


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("bella", "Someone else"),
        ("x" * 21, "20 letters"),
    ],
)
def test_a_bad_name_gets_a_message_and_the_old_one_stays(play, name, message):
    session = play()
    session.have(FINN._replace(typed_name="Leo"), BELLA)
    rename(session, "Leo", name)
    assert message in session.screen.message.text()
    assert message in session.said[-1]
    session.tap("Back")
    assert session.button("Leo")


@pytest.mark.parametrize("name", ["", " \u200b\x07"])
def test_with_no_name_a_person_goes_by_their_animals(play, name):
    session = play()
    session.have(FINN._replace(typed_name="Leo"))
    rename(session, "Leo", name)
    assert (session.title, session.app.people.now.people[0].typed_name) == ("People", "")
    assert session.button("Finn")


def test_people_are_added_changed_removed_and_remembered(play):
    session = play()
    session.have(FINN, BELLA)
    open_page(session, "Add a Person", "Fox", "More Settings", "Call this person", "Neither")
    added = session.app.people.now.people[-1].id
    for words in ("Back", "Done", "Finn", "Remove", "Yes, Remove", "Back", "Bella"):
        session.tap(words)
    session.close()
    household = play().app.people.now
    assert [person.animal for person in household.people] == ["elephant", "fox"]
    (fox,) = household.playing
    assert (fox.animal, fox.gender, fox.name(ENGLISH).shown) == ("fox", "neither", "Rose")
    assert fox.id == added


@pytest.mark.slowest
def test_the_loser_deals_next_but_a_replay_keeps_its_dealer(play):
    session = play("--deal 4711 --players 8", loser_deals=True)
    for _ in range(3):
        dealer = session.setup.dealer
        session.finish()
        session.tap("Replay This Deal")
        assert session.setup.dealer == dealer
        session.finish()
        loser = session.scene.view.loser
        session.tap("Play Again")
        assert session.setup.dealer == loser


def give_finn_a_language(session, code):
    session.have(FINN._replace(language=code), BELLA)


def until_finns_curtain(session):
    start_family(session)
    for _ in session.until(lambda: session.state is State.CURTAIN and session.scene.view.turn == 0):
        tap_on(session)


@pytest.mark.slow
def test_a_person_has_their_own_language_for_their_turn(play):
    session = play()
    give_finn_a_language(session, "fr")
    start_family(session)
    seen = set()
    for _ in session.until(lambda: session.over):
        seen.add((session.scene.view.turn, session.title))
        tap_on(session)
    assert {title for seat, title in seen if seat == 0} == {"Joueur suivant", "Table"}
    assert {title for seat, title in seen if seat == 1} == {"Next player", "Table"}
    assert session.title == "The end"


def test_the_language_screen_is_about_the_game_on_anyones_turn(play):
    session = play()
    give_finn_a_language(session, "fr")
    until_finns_curtain(session)
    session.key("Ctrl+L")
    assert (session.title, session.words_on(session.focus)) == ("Language", "English")
    session.key("Return")
    assert (session.app.preferences.device.language, session.title) == ("en", "Joueur suivant")


def test_the_gate_is_in_the_games_language(play):
    session = play(child_lock=True)
    give_finn_a_language(session, "ja")
    until_finns_curtain(session)
    session.key("Ctrl+Q")
    assert session.screen.message.text().count("Enter both answers") == 1


def test_after_a_game_alone_in_their_own_language_the_games_returns(play):
    session = play()
    give_finn_a_language(session, "ar")
    session.tap("Bella")
    session.tap(session.screen.games[1])
    assert session.window.isRightToLeft()
    session.finish()
    assert (session.title, session.window.isRightToLeft()) == ("The end", False)
    session.tap("Home")
    assert session.title == "Old Maid"


def test_new_rules_are_dealt_to_those_at_the_table_and_home_deals_to_those_chosen(play):
    session = play(FAMILY, computers=1)
    players = session.setup.players
    open_page(session, "The game", "Kind of game", "Joker", "New Game", "New Game")
    assert (session.setup.players, session.setup.rules.variant) == (players, "joker")
    session.finish()
    for words in ("Home", "Joker"):
        session.tap(words)
    assert session.setup.people == [0]


@pytest.mark.parametrize("text_size", [100, 300])
@pytest.mark.parametrize(
    "name", ["W" * 20, "\ufdfd" * 20, "W " * 9 + "W"], ids=["W", "wide", "words"]
)
@pytest.mark.slowest
def test_a_name_that_is_too_wide_is_shortened(play, name, text_size):
    session = play(f"--text-size {text_size}")
    people = [Person(animal, animal, name[place:]) for place, animal in enumerate(("frog", "owl"))]
    session.start(Setup(Rules(ranks=5), seated(people, 6, ENGLISH), deal=63))
    for _ in session.until(lambda: session.over):
        assert_nothing_is_clipped(session, session.state, may_shorten=True)
        inks = lift_text(session.screen.caption)[1]
        assert [ink for ink in inks if ink.pixels < 14 * text_size / 100] == []
        session.key("Return")
    assert_nothing_is_clipped(session, "the end", may_shorten=True)
