"""Whole games over the wire, beside the real window."""

import json
import random
import re

import pytest

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import Drew
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.players import Person
from oldmaid_qt.phones.group import STAND_IN_MS
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.play.phone_seats import IDLE_AFTER_MS, LOST_AFTER_MS
from oldmaid_qt.presenter.holder import Holder
from oldmaid_qt.presenter.state import State
from tests.phones.home import LISTEN, TWO
from tests.sentences import YOU_TAKE, names_a_card
from tests.widgets.accessible import whole_tree

MIXED = (
    f"{LISTEN} --deal 12 --players 4 --ranks 7 --person Mia::phone --person Dad --person Sam::phone"
)


def story_of(table, number):
    presenter = table.host.phones[number].presenter
    return [line(presenter.language).shown for line in presenter.story]


def by_reader(page):
    page.send("choose", name="speech", value="reader")
    return page.settle()


def test_the_deal_waits_for_every_phone_and_each_link_is_printed(home, capsys):
    table = home(TWO)
    assert capsys.readouterr().out.splitlines() == [table.link(0), table.link(1)]
    mia = table.page(0).hello(joined=False)
    assert (mia.screen, mia.caption, mia.main["words"]) == (
        "welcome",
        "Hello, Mia!",
        "Join",
    )
    mia.hello()
    assert (mia.screen, table.session.title, table.session.state) == (
        "waiting",
        "Phones",
        State.NO_GAME,
    )
    assert table.session.said[-1] == "Mia: Connected"
    sam = table.page(1).hello()
    table.settle()
    assert (mia.screen, sam.screen, table.session.title) == ("table", "table", "Table")
    assert (mia.picture["hand"]["name"], sam.picture["hand"]["name"]) == (
        "Your cards",
        "Tes cartes",
    )


@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_each_phone_hears_its_whole_story_once_and_the_room_no_card(home, pace):
    table = home(f"{MIXED} --pace {pace}")
    pages = [by_reader(table.page(number).hello()) for number in range(2)]
    table.finish()
    for number, page in enumerate(pages):
        heard, lines = " ".join(page.heard), story_of(table, number)
        assert re.search(".*".join(map(re.escape, lines[len(table.game.people) * 3 :])), heard)
        draws = [line for line in lines if re.match(YOU_TAKE, line)]
        assert draws and all(heard.count(line) == lines.count(line) for line in draws)
    assert names_a_card(" ".join(table.session.said)) == []
    assert {event.taker for event in table.game.events if isinstance(event, Drew)} >= {0, 1, 2}


def test_the_window_never_holds_a_phones_card(home):
    table = home(MIXED)
    table.join_all()
    for picks in range(1, 6):
        table.until(lambda picks=picks: len(table.session.picks) >= picks)
        on_show = str(whole_tree(table.session.window))
        held = (*table.game.hand(0), *table.game.hand(2))
        assert held and table.session.scene.view.seat == 1
        lost = [card for _, card in table.session.scene.lost_cards]
        assert [
            c for c in held if table.session.shown(card_name(c)) in on_show and c not in lost
        ] == []


def test_a_move_sent_twice_or_out_of_turn_or_late_counts_once(home):
    table = home(TWO, guard_ms=0)
    pages = table.join_all()
    mover, other = sorted(pages, key=lambda page: not page.awaited)
    card, before = mover.awaited[0], len(table.session.picks)
    other.press(card)
    assert len(table.session.picks) == before
    mover.send(card["sends"]["type"], **{k: v for k, v in card["sends"].items() if k != "type"})
    mover.press(card)
    table.until(lambda: mover.awaited)
    picks = table.session.picks
    mover.press(card)
    assert table.session.picks == picks and mover.awaited


def test_a_move_is_on_every_screen_at_once_though_its_voice_is_behind(home):
    table = home(f"{TWO} --pace normal")
    slow, quick = table.page(1, speaks=False).hello(), by_reader(table.page(0).hello())
    table.until(lambda: quick.awaited)
    quick.press(quick.awaited[0])
    table.settle()
    drawn = max(n for n, e in enumerate(table.game.events) if isinstance(e, Drew) and e.taker == 0)
    assert len(table.session.scene.view.events) > drawn
    assert int(slow.picture["moment"].split(".")[1]) > drawn


def test_a_voice_that_never_answers_holds_nothing_up_and_the_reader_gets_its_words(home):
    table = home(f"{LISTEN} --deal 29 --ranks 4 --players 2 --person Mia::phone --pace normal")
    page = table.page(speaks=False).hello()
    for _ in table.session.until(lambda: page.awaited):
        table.settle(5000)
    assert story_of(table, 0)[0] in " ".join(page.heard)


def test_a_phone_that_was_away_hears_what_it_missed_and_no_more(home):
    table = home(MIXED)
    mia, _ = map(by_reader, table.join_all())
    table.until(lambda: mia.awaited)
    mia.press(mia.awaited[0])
    known, last = len(story_of(table, 0)), mia.picture
    table.drop(mia)
    table.until(lambda: table.game.turn == 0)
    back = table.page(0).hello(game=last["game"], told=last["told"])
    missed = story_of(table, 0)[known:]
    assert len(missed) > 2 and back.heard == [" ".join(["Welcome back.", *missed])]
    assert back.awaited and back.picture["note"] == " ".join(["Welcome back.", *missed[:-1]])
    assert "note" not in back.press(back.awaited[0]).picture


def test_it_comes_back_to_the_same_place_after_a_restart(home):
    table = home(TWO)
    mia, _ = map(by_reader, table.join_all())
    table.until(lambda: len(table.session.picks) > 3 and mia.awaited)
    link, last = table.link(0), mia.picture
    table.close()
    again = home(f"{LISTEN} --resume")
    back = again.page(link=link).hello(game=last["game"], told=last["told"] - 2)
    assert back.cards() == [card["words"] for card in last["hand"]["things"]]
    assert back.heard == [" ".join(["Welcome back.", *story_of(again, 0)[-2:]])]
    again.page(1).hello()
    again.finish()


def test_a_known_phone_gets_its_person_and_choices_back_in_a_new_game(home):
    table = home(TWO)
    mia = table.page(0).hello()
    for name, value in {"language": "ar", "size": "200", "theme": "plain"}.items():
        mia.send("choose", name=name, value=value)
    mia.settle()
    link = table.link(0)
    table.close()
    back = home(TWO).page(link=link).hello(joined=False).picture
    assert "Mia" in back["caption"]
    assert (back["direction"], back["size"], back["plain"]) == ("rtl", 2, True)


@pytest.mark.parametrize(("leaves", "after_ms"), [(True, LOST_AFTER_MS), (False, IDLE_AFTER_MS)])
def test_the_table_says_whom_it_waits_for_and_the_computer_stands_in(home, leaves, after_ms):
    table = home(TWO)
    session, (mia, _) = table.session, table.join_all()
    table.until(lambda: mia.awaited)
    table.drop(mia) if leaves else table.pages.remove(mia)
    session.pass_time(after_ms)
    assert session.notices[0].startswith("We are waiting for Mia's phone.")
    before = len(session.picks)
    for button in ("Phones", "Mia", "The computer plays for them"):
        session.tap(button)
    session.pass_time(STAND_IN_MS)
    assert (session.title, session.notices) == ("Table", []) and len(session.picks) > before
    back = table.page(0).hello() if leaves else mia.settle().press(mia.main)
    assert back.cards() and table.host.phones[0].holder is Holder.PHONE
    mia.close()


def test_a_seat_can_be_handed_to_the_shared_screen_and_back(home):
    table = home(TWO)
    session, (mia, _) = table.session, table.join_all()
    table.until(lambda: mia.awaited)
    table.drop(mia)
    for button in ("Phones", "Mia", "On this screen"):
        session.tap(button)
    session.pass_time(1)
    assert (session.chooser, session.scene.hand) == (0, table.game.hand(0))
    before = len(session.picks)
    session.key("Return")
    assert len(session.picks) > before
    back = table.page(0).hello()
    assert "hand" not in back.picture
    back.press(back.main)
    table.settle(1000)
    assert session.scene.is_public
    table.finish()


def test_a_pause_at_the_table_holds_the_phones(home):
    table = home(TWO)
    mia, _ = table.join_all()
    table.until(lambda: mia.awaited)
    before = table.session.picks
    table.session.key("Esc")
    mia.settle().press(mia.awaited[0])
    assert (table.session.picks, mia.picture["note"]) == (
        before,
        "The game is paused at the computer.",
    )
    table.session.key("Return")
    mia.settle().press(mia.awaited[0])
    assert table.session.picks != before


@pytest.mark.slow
def test_play_again_waits_for_the_table_and_keeps_a_grown_ups_limit(home):
    table = home(TWO)
    mia, sam = table.join_all()
    table.finish()
    assert mia.picture["note"] == "Deal 12"
    Allowance(table.session.app.preferences).allow(1)
    table.session.do(Action.GROWN_UPS)
    stale = sam.main
    mia.press(mia.main)
    table.settle(60_000)
    assert (table.session.title, mia.screen) == ("People", "ending")
    table.session.key("Esc")
    table.settle(60_000)
    assert (mia.screen, sam.screen) == ("table", "table")
    dealt = table.session.setup
    table.finish()
    sam.press(stale).press(sam.main)
    mia.press(mia.main)
    table.settle(60_000)
    assert table.session.setup is dealt and mia.heard[-1].startswith("Thank you for playing!")


@pytest.mark.slow
def test_a_small_child_plays_by_hand_on_a_phone(home):
    table = home(
        f"{LISTEN} --deal 12 --players 3 --variant pictures --person Mia::phone --person Dad::phone"
    )
    mia = table.page(0).hello()
    mia.send("choose", name="style", value="little")
    mia.settle()
    table.page(1).hello()
    steps, chance = set(), random.Random(1)

    def touch():
        if mia.picture.get("hand", {}).get("invites"):
            steps.add(mia.picture["moment"].split(".")[2])
            table.settle(600)
            mia.press(
                next((c for c in mia.awaited if c["isPointedAt"]), chance.choice(mia.awaited))
            )
        return mia.screen == "ending"

    table.until(touch)
    assert steps == {"PAIRING", "FINDING", "OFFERING"}


def test_history_and_settings_open_over_the_game(home):
    table = home(TWO)
    mia, _ = table.join_all()
    table.until(lambda: mia.awaited)
    assert mia.open("history").picture["sections"][0]["lines"] == story_of(table, 0)
    mia.press(mia.main).open("settings")
    (german,) = (c for c in mia.picture["settings"][1]["choices"] if c["language"] == "de")
    assert mia.press(german).press(mia.main).picture["hand"]["name"] == "Deine Karten"
    stored = json.loads((table.session.app.folder.path / "phones.json").read_bytes())
    assert stored["known"]["guest:mia"]["choices"] == {"language": "de"}


def test_a_seat_that_leaves_the_screen_uncovers_no_hand_and_ends_no_pause(home):
    table = home(MIXED)
    session, (mia, _) = table.session, table.join_all()
    table.until(lambda: mia.awaited)
    table.host.phones[0].hand_to(Holder.SCREEN)
    table.settle(1000)
    session.key("Return", "Esc")
    assert session.scene.view.seat == 0
    mia.press(mia.main)
    table.settle(1000)
    assert session.presenter.showing.paused
    session.key("Return")
    table.settle(1000)
    assert session.scene.is_public and mia.awaited


def test_giving_up_a_new_deal_leaves_the_old_game_as_its_seats_now_are(home):
    table = home(TWO)
    session, (mia, _) = table.session, table.join_all()
    table.until(lambda: mia.awaited)
    newcomer = Person("noor", "cat", "Noor", on_phone=True)
    session.start(session.setup._replace(players=(*session.setup.players[:2], newcomer)))
    for button in ("Mia", "On this screen", "Back"):
        session.tap(button)
    table.settle(1000)
    assert session.chooser == 0


def test_a_phone_is_not_asked_to_move_while_a_child_is_still_busy(home):
    table = home(
        f"{LISTEN} --deal 3 --players 2 --person Mia::phone --person Kid::little", reminders=False
    )
    session, (mia,) = table.session, table.join_all()
    table.settle(60_000)
    assert (session.state, table.game.turn, bool(mia.awaited)) == (State.HANDS_ON, 0, False)
    table.finish()


def test_a_phone_that_returns_during_a_pause_hears_what_it_missed_after_it(home):
    table = home(MIXED)
    mia, _ = table.join_all()
    table.until(lambda: mia.awaited)
    last = mia.press(mia.awaited[0]).picture
    table.drop(mia)
    table.until(lambda: table.game.turn == 0)
    table.session.key("Esc")
    back = table.page(0).hello(game=last["game"], told=last["told"])
    assert back.heard == ["The game is paused at the computer."]
    table.session.key("Return")
    assert back.settle().heard[-1].startswith("Welcome back. Sam takes")


def test_with_everyone_on_a_phone_the_room_waits_for_no_press(home):
    table = home(f"{TWO} --pace step")
    table.join_all()
    for _ in range(60):
        table.settle(2_000)
    assert table.session.state is State.OTHERS_TURN
