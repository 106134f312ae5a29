import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QLabel

from oldmaid_qt.controller import State
from oldmaid_qt.engine import Drew
from oldmaid_qt.engine.cards import ALL_CARDS, PICTURES
from oldmaid_qt.narration.card_names import card_name
from oldmaid_qt.narration.cast import ANIMALS, Player
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.widgets.table.curtain import CurtainScreen
from tests.engine.tables import tables
from tests.playing import settle
from tests.widgets.accessible import name_of, whole_tree

FAMILY = "--deal 4711 --players 3 --people 2"


def tap_on(session):
    screen = session.screen
    session.tap(screen.lift) if isinstance(screen, CurtainScreen) else session.tap(screen.fan, 0)


def names_a_card(text):
    """Pairs are told by their rank alone, so a card's whole name is always a private one."""
    names = [card_name(card) for card in ALL_CARDS if card.suit or card.rank in PICTURES]
    ways = (
        rf"{name.form('the').shown}|{name.form('your').shown}|{name.shown}, \d" for name in names
    )
    return re.findall(rf"\b(?:{'|'.join(ways)})\b", text)


def test_two_people_and_a_computer_finish_a_game_by_taps(play):
    session = play()
    session.tap("Family")
    session.tap("Deal the Cards")
    assert [player.is_person for player in session.controller.setup.players] == [True, True, False]
    session.finish(lambda: tap_on(session))
    assert session.story[-1].endswith("Everyone else is safe!")
    assert not any(line.startswith("You") for line in session.said)


def test_no_private_card_is_in_public_words_or_behind_the_curtain(play):
    session, curtains = play(), []

    @settings(max_examples=25)
    @given(tables().filter(lambda table: len(table.people) > 1), st.booleans())
    def check(table, headphones):
        players = tuple(
            Player(a, n in table.people) for n, a in enumerate(ANIMALS[: table.players])
        )
        setup = Setup(table.rules, players, table.level, table.deal, headphones=headphones)
        session.said.clear()
        session.controller.start(setup)
        while not session.over:
            settle()
            if session.controller.state is State.CURTAIN:
                curtains.append(whole_tree(session.window))
                said = len(session.said)
                session.key("H", "I", "T", "R", ",")
                assert (
                    names_a_card(" ".join([curtains[-1], *session.story, *session.said[said:]]))
                    == []
                )
            assert headphones or names_a_card(" ".join([*session.said, *session.story])) == []
            session.controller.take(None)

    check()
    assert len(curtains) > 50


def test_the_check_for_private_cards_can_fail(play):
    session = play(FAMILY)
    session.key("Return", "H")
    assert names_a_card(session.caption)
    assert names_a_card(whole_tree(session.window))


def until_someone_has_lost_a_card(session):
    while (
        session.controller.state is not State.YOUR_TURN or not session.controller.scene.lost_cards
    ):
        tap_on(session)
    scene = session.controller.scene
    return card_name(
        next(
            e for e in reversed(scene.view.events) if isinstance(e, Drew) and scene.is_you(e.giver)
        ).card
    )


def test_lifting_the_curtain_shows_the_card_that_you_lost_and_asking_says_it(play):
    session = play(FAMILY)
    lost = until_someone_has_lost_a_card(session).form("your").shown
    assert lost in session.screen.tableau.sides.lost.text()
    assert lost not in " ".join(session.said)
    session.key("H")
    assert lost in session.said[-1]


def start_family(session, **options):
    session.set(**options)
    players = (*session.context.people.now.people, Player("fox"))
    chosen = Setup.chosen(session.app.preferences.now, players)
    session.controller.start(replace(chosen, deal=4711))
    settle()


def test_with_headphones_each_person_hears_what_they_missed(play):
    session = play()
    start_family(session, headphones=True)
    lost = until_someone_has_lost_a_card(session).form("your").shown
    assert lost in session.said[-1]
    assert "Your turn" in session.said[-1]


def test_open_hands_show_every_card_with_no_curtain(play):
    session = play()
    start_family(session, open_hands=True)
    while not session.over:
        views = [view for view in session.screen.controls if hasattr(view, "cards")]
        faces = sum(len(slot.faces) for view in views for slot in view.cards.rows)
        assert faces == sum(session.controller.scene.view.counts)
        session.tap(session.screen.fan, 0)


def test_one_person_still_in_needs_no_curtain(play):
    for deal in range(1, 12):
        session, alone = play(f"--deal {deal} --players 5 --people 2"), 0
        while not session.over:
            if {0, 1} & set(session.controller.scene.view.safe):
                alone += 1
                assert session.controller.state is State.YOUR_TURN
            session.key("Return")
        session.close()
        if alone:
            return
    raise AssertionError("nobody was ever alone")


def rename(session, who, name):
    session.tap(f"Change {who}")
    session.screen.field.selectAll()
    session.screen.field.insert(name) if name else session.screen.field.backspace()
    session.key("Return")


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
    session.tap("Family")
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
        ("", "Type a name"),
        (" \u200b\x07", "Type a name"),
        ("bella", "Someone else"),
        ("x" * 21, "20 letters"),
    ],
)
def test_a_bad_name_gets_a_message_and_the_old_one_stays(play, name, message):
    session = play()
    session.tap("Family")
    rename(session, "Finn", name)
    assert message in session.screen.message.text()
    assert message in session.said[-1]
    session.tap("Back")
    assert session.button("Change Finn")


def test_people_are_added_changed_removed_and_remembered(play, tmp_path):
    session = play()
    for words in (
        "Family",
        "Add a Person",
        "Change Hugo",
        "Animal",
        "Fox",
        "Spoken of as",
        "Neither",
    ):
        session.tap(words)
    for words in ("Done", "Change Finn", "Remove", "Yes, Remove", "Bella"):
        session.tap(words)
    session.close()
    household = play().context.people.now
    assert [person.animal for person in household.people] == ["elephant", "fox"]
    assert household.playing == (Player("fox", True, gender="neither"),)
    assert "score" not in json.dumps(json.loads((tmp_path / "data/people.json").read_text()))


def test_the_loser_deals_next_but_a_replay_keeps_its_dealer(play):
    session = play("--deal 4711 --players 8", loser_deals=True)
    for _ in range(3):
        dealer = session.controller.setup.dealer
        session.finish()
        session.tap("Replay This Deal")
        assert session.controller.setup.dealer == dealer
        session.finish()
        loser = session.controller.scene.view.loser
        session.tap("Play Again")
        assert session.controller.setup.dealer == loser


def test_a_person_has_their_own_language_for_their_turn(play):
    session = play()
    people = session.context.people
    people.keep(people.now.with_person("frog", Player("frog", True, language="fr")))
    start_family(session)
    seen = set()
    while not session.over:
        seen.add((session.controller.scene.view.turn, session.screen.title()))
        tap_on(session)
    assert {title for seat, title in seen if seat == 0} == {"Rideau", "Table"}
    assert {title for seat, title in seen if seat == 1} == {"Curtain", "Table"}
    assert session.screen.title() == "The end"
