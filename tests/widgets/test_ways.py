"""Several people at one table, each in their own way and language."""

import re

import pytest
from PySide6.QtGui import QCursor

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import ONLOOKER, Drew
from oldmaid_qt.input.actions import Action
from oldmaid_qt.presenter.hands_on import right_place
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Route
from oldmaid_qt.speech.readers import Reader
from tests.sentences import names_a_card
from tests.widgets.accessible import whole_tree
from tests.widgets.grown_ups import BELLA, FINN, open_page
from tests.widgets.turns import until_the_turn_of

PEOPLE = "--person Rose:es:little --person Walt:fr:ear --person June:en:switch"
THREE = f"--deal 7 --variant classic {PEOPLE}"
IN_ENGLISH = re.sub(":(es|fr|en):", "::", THREE)
ROSE, WALT, JUNE = range(3)


def presses(session):
    def tap():
        if session.scene.task:
            session.tap(session.screen.hand, right_place(session.scene))
        else:
            session.tap(session.screen.fan, 0)

    return {
        ROSE: tap,
        WALT: lambda: session.key("Return"),
        JUNE: lambda: session.key("Space"),
    }


def play_on(session):
    """Yields at each turn, and then its owner presses."""
    for _ in session.until(lambda: session.over):
        yield session.chooser
        presses(session)[session.chooser]()


@pytest.mark.slow
def test_a_press_that_is_someone_elses_does_nothing_and_no_curtain_falls(play):
    session, turns = play(THREE), set()
    for seat in play_on(session):
        turns.add(seat)
        assert session.state.awaits_a_card
        before = session.scene, session.screen, session.screen.fan.row
        for other in {ROSE, WALT, JUNE} - {seat}:
            presses(session)[other]()
        if seat == ROSE:
            session.key("End", "2", "P", "M", "Tab", "X")
        if seat == WALT:
            session.pass_time(30_000)  # The switch's ring stays away.
            session.tap(session.screen.fan, session.screen.fan.count - 1)
        assert (session.scene, session.screen) == before[:2]
        assert seat == JUNE or session.screen.fan.row == before[2]
    assert turns == {ROSE, WALT, JUNE}


def test_a_press_out_of_turn_cuts_no_sentence_short(play):
    session = play(f"{THREE} --pace normal")
    session.tap(session.screen.players, 1)
    session.key("Return", "Space", after_ms=100)
    assert len(session.story) == 1


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.slowest
def test_a_by_ear_players_cards_are_neither_drawn_nor_said_in_the_room(play, open_hands):
    session = play(IN_ENGLISH)
    session.start(session.setup._replace(open_hands=open_hands))
    told = 0
    for seat in play_on(session):
        assert session.scene.view.seat != WALT
        assert not open_hands or session.scene.open_hands[WALT] == ()
        assert seat == WALT or session.scene.view.seat == seat
        session.key("H", "I")
        assert session.said[-1].startswith("Everyone can hear this voice, so your cards stay")
        now_said, told = " ".join(session.said[told:]), len(session.said)
        theirs = session.app.host.dealing.table.record.played().hand(WALT)
        assert [card for card in theirs if session.shown(card_name(card)) in now_said] == []


def test_unless_they_choose_to_have_them_said(play):
    session = play(IN_ENGLISH)
    until_the_turn_of(session, WALT)
    session.key("H")
    assert session.said[-1].endswith("To have the cards said in the room, press Ctrl+U.")
    session.key("Ctrl+U")
    assert session.said[-1] == "Walt, Say my cards in the room: on"
    session.key("Return")
    assert "You take the " in session.said[-1]
    session.key("H")
    assert "You have " in session.said[-1] and names_a_card(session.said[-1])


@pytest.mark.slow
def test_what_concerns_a_person_is_told_in_their_language(play):
    session = play(THREE)
    titles = {seat: session.shown(session.screen.hand.words) for seat in play_on(session)}
    assert titles == {ROSE: "Cartas de Rose", WALT: "Cartes de June", JUNE: "June's cards"}
    told = "\n".join(session.story)
    for words in ("Te toca, Rose.", "À toi, Walt.", "June's turn."):
        assert words in told
    assert re.search("^Rose pioche chez Walt.*\n¡Dos cuatros!", told, re.M)
    assert "Walt pioche chez June.\nWalt picks from June." in told
    assert not re.search("Rose's turn|Walt's turn|Rose is safe|Walt is safe", told)
    assert "Max" in told and "Pepe" not in told  # The dog has one name for everybody.
    spanish, french, english = session.story[-1].splitlines()
    assert "Doña Canela" in spanish and "Mistigri" in french and "Old Maid" in english


@pytest.mark.slowest
def test_each_language_is_said_by_its_own_voice(play, sound, monkeypatch):
    session = play(f"{THREE} --speech game", rate=400, voice_warned="es fr")
    session.finish(lambda: session.do(Action.PICK_FOR_ME))
    session.key("Esc")
    said, say = [], session.app.voice.say
    monkeypatch.setattr(
        session.app.voice,
        "say",
        lambda text, **how: said.append(how["language"]) or say(text, **how),
    )
    session.key(",", ".")
    said.clear()
    session.key("R")
    session.wait_until(lambda: not session.app.speaker.busy, seconds=60)
    assert said == ["es", "fr", "en"]


def test_anyone_can_pause_and_go_on(play):
    session = play(THREE)
    until_the_turn_of(session, WALT)
    before = session.picks
    for pause, go_on in (
        (lambda: session.key("Esc"), lambda: session.key("Return")),
        (lambda: session.hold("Space", 3100), lambda: session.tap("Continuer")),
    ):
        pause()
        assert session.presenter.showing.paused
        session.tap(session.screen.fan, 0)
        go_on()
        assert (session.presenter.showing.paused, session.picks) == (False, before)


@pytest.mark.slow
def test_the_ending_is_open_to_each_in_their_own_language(play):
    session = play(THREE)
    list(play_on(session))
    session.key("Right")
    assert session.window.look.language.code == "fr"
    focus = session.focus
    session.pass_time(60_000)
    assert session.focus is focus
    session.key("Space")
    assert (session.window.look.language.code, session.focus) == (
        "en",
        session.button("Play Again"),
    )
    session.key("Space")
    assert session.state.under_way


@pytest.mark.parametrize(("other", "curtains"), [("ear", set()), ("little", {0}), ("read", {0, 1})])
@pytest.mark.slowest
def test_the_curtain_falls_only_for_a_secret_that_another_could_see(play, other, curtains):
    session, seen = play(f"--deal 7 --person Mum --person Al::{other}"), set()
    for _ in session.until(lambda: session.over):
        if session.state is State.CURTAIN:
            seen.add(session.chooser)
            assert session.caption.startswith("Everyone else, look away.")
            assert names_a_card(whole_tree(session.window)) == []
        elif other == "little" and session.chooser == 1:
            assert session.scene.view.seat == 1
        elif other == "ear":
            assert session.scene.view.seat == 0
        session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)
    assert seen == curtains


def test_a_by_ear_player_can_neither_lift_anothers_curtain_nor_hear_their_cards(play):
    session = play("--deal 7 --person Mum --person Dad --person Walt::ear")
    until_the_turn_of(session, 0)
    session.key("Return")
    assert (session.state, session.scene.view.seat) == (State.CURTAIN, ONLOOKER)
    session.tap(session.screen.lift)
    session.key("H")
    assert names_a_card(session.said[-1]) == []


@pytest.mark.slowest
def test_the_screen_is_large_for_whoever_needs_it_on_their_turn_and_at_the_end(play):
    session, zooms = play("--deal 7 --person Gran::large --person Mia::little"), set()
    for _ in session.until(lambda: session.over):
        if session.chooser is not None:
            zooms.add((session.chooser, session.window.look.zoom))
        session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)
    assert (zooms, session.window.look.zoom) == ({(0, 2), (1, 1)}, 2)


@pytest.mark.slow
def test_play_again_has_the_focus_however_many_pages_the_result_takes(play):
    session = play(f"{THREE} --text-size 300")
    list(play_on(session))
    assert session.screen.caption.page_count > 1
    assert session.focus is session.screen.play_again


def test_a_resting_pointer_takes_a_card_only_on_the_gaze_players_turn(play):
    QCursor.setPos(0, 0)
    session = play("--deal 7 --person Ada::gaze --person Mia::little")
    for seat in (1, 0):
        until_the_turn_of(session, seat)
        before = session.picks
        QCursor.setPos(session.window.mapToGlobal(session.point_at(session.screen.fan, 0)))
        session.pass_time(1500)
        assert (session.picks != before) == (seat == 0)
        QCursor.setPos(0, 0)


def test_a_screen_reader_is_the_blind_players_and_the_room_has_the_games_voice(play, sound):
    orca = Reader(running=True, certain=True)
    assert play(f"{THREE} --speech auto", reader=orca).app.output.route is Route.GAME
    assert play("--person Walt::ear --speech auto", reader=orca).app.output.route is Route.READER


@pytest.mark.slowest
def test_the_table_of_three_is_set_up_from_a_first_start_in_twenty_presses(play):
    session = play()
    taps = [
        *("Add a Person", "=Rose", "Cannot read yet", "Language", "Español", "Done"),
        *("Add a Person", "=Walt", "Without seeing", "Language", "Français", "Done"),
        *("Add a Person", "=June", "One big button", "+Space", "Done"),
        "Little Ones",
    ]  # fmt: skip
    for tap in taps:
        if tap.startswith("="):
            session.screen.field.insert(tap[1:])
        elif tap.startswith("+"):
            session.key(tap[1:])
        else:
            session.tap(tap)
    assert sum(not tap.startswith("=") for tap in taps) <= 20
    people = [(p.typed_name, p.language, p.way) for p in session.setup.players[:3]]
    assert people == [("Rose", "es", "little"), ("Walt", "fr", "ear"), ("June", "", "switch")]
    assert session.setup.rules.variant == "pictures"
    list(play_on(session))
    assert {e.taker for e in session.scene.view.events if isinstance(e, Drew)} == {0, 1, 2}


def test_a_way_follows_a_person_who_plays_alone(play):
    session = play()
    session.have(FINN, BELLA, playing=[FINN])
    open_page(session, "Bella", "Large print", "Done", "Back")
    assert session.window.look.zoom == 1
    for words in ("Finn", "Bella", "Classic"):
        session.tap(words)
    assert session.window.look.zoom == 2
    session.close()
    session = play()
    assert session.window.look.zoom == 2
    open_page(session, "Colors and size")
    assert "For whoever is playing now: Bella" in whole_tree(session.screen)


def test_a_key_can_be_changed_and_every_list_follows(play):
    session = play("--deal 4711")
    open_page(session, "You", "More Settings", "Change the Keys", "Say My Cards")
    session.key("Left")
    assert session.said[-1].startswith("The game needs that key.")
    session.key("J")
    assert session.button("Say My Cards").accessibleDescription() == "J"
    session.key("Ctrl+K")
    assert "J: Say My Cards" in whole_tree(session.window)
    session.do(Action.BACK_TO_TABLE)
    session.key("H")
    assert not session.caption.startswith("You have")
    session.key("J")
    assert session.caption.startswith("You have six cards")


@pytest.mark.slowest
@pytest.mark.parametrize("reader", [None, Reader(running=True, certain=True)])
def test_a_first_start_says_once_what_this_is_and_how_to_begin(play, sound, reader):
    session = play("--speech auto", reader=reader, rate=400)
    session.wait_until(lambda: session.said and not session.app.speaker.busy)
    session.key("F1", "Esc")
    session.wait_until(lambda: not session.app.speaker.busy)
    heard = session.announced if reader else session.said
    assert sum(line.startswith("This is Old Maid, a card game.") for line in heard) == 1
