"""The host's rules, with no window."""

import subprocess
import sys

import pytest

from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action, Aside
from oldmaid_qt.language.phrases import plain
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.play.allowance import Allowance
from oldmaid_qt.play.notice_timing import SHOWN_AT_THE_TABLE_MS
from oldmaid_qt.presenter.state import State
from oldmaid_qt.table.setup import Setup
from tests.presenter.listening import alone

MIA = Person("mia", "frog", "Mia", language="es", way="little")
MAMIE = Person("mamie", "owl", "Mamie", language="fr", way="ear")
OPA = Person("opa", "cat", "Opa", way="large")


def table_of(*people):
    return Setup(Rules("pictures", ranks=8), (*people, Computer("fox")), deal=8, find_pair="never")


@pytest.mark.slow
def test_the_host_loads_no_qt():
    code = "import sys, oldmaid_qt.play.host; assert 'PySide6' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_new_game_replaces_an_unfinished_one_only_after_asking(evening):
    evening.start(alone(deal=1))
    evening.start(alone(deal=2))
    evening.do(Action.DEAL_NUMBER, 3)
    assert (evening.screens.asked, evening.table.setup.deal) == (["replace?"], 2)
    evening.do(Action.REPLACE_GAME)
    assert [game.setup.deal for game in evening.stores.saved.to_continue] == [3, 1]
    evening.finish()
    evening.do(Action.CLASSIC)
    assert evening.table.setup.deal == 1


def test_no_way_of_dealing_gets_round_the_limit(evening):
    evening.start(alone(players=2))
    Allowance(evening.stores.preferences).allow(0)
    evening.finish()
    answers = {Action.REPLACE_GAME, Action.FINISH_GAME}
    table, deals = evening.table, evening.host.dealing.handlers().keys() - answers
    for action in deals:
        evening.do(action, *{Action.DEAL_NUMBER: [5], Action.PLAY_DECK: ["food"]}.get(action, []))
    assert (evening.screens.asked, evening.table) == (["goodbye"] * len(deals), table)


@pytest.mark.parametrize("answer", [Action.REPLACE_GAME, Action.FINISH_GAME])
def test_no_answer_gets_round_the_limit(evening, answer):
    evening.start(alone())
    evening.do(Action.PLAY_AGAIN)
    table = evening.table
    evening.host.allowance.allow(0)
    evening.do(answer)
    assert evening.screens.asked[1:] == ["goodbye" if answer is Action.REPLACE_GAME else "table"]
    assert evening.table is table


def test_when_the_loser_deals_the_number_still_gives_the_same_hands(evening):
    evening.stores.preferences.choose(loser_deals=True)
    evening.start(alone(players=3, rules=Rules(ranks=5)))
    for _ in range(4):
        evening.finish()
        loser = evening.table.record.played().loser
        evening.do(Action.PLAY_AGAIN)
        dealt = evening.table.record.played().events[0]
        evening.do(Action.DEAL_NUMBER, evening.table.setup.deal)
        evening.do(Action.REPLACE_GAME)
        assert (dealt.dealer, dealt) == (loser, evening.table.record.played().events[0])


def test_the_screen_has_the_way_of_whoever_has_the_turn(evening):
    evening.start(table_of(MIA, OPA))
    sizes = {}

    def note_and_move():
        if (seat := evening.room.showing.game.chooser) is not None:
            sizes[seat] = evening.host.seating.screen_way.text_size
            evening.room.act(Action.TAKE, 0)
        return len(sizes) == 2

    evening.wait_until(note_and_move)
    assert sizes == {0: 100, 1: 200}


def test_a_headset_has_its_own_language_and_the_room_does_not_repeat_it(evening):
    evening.start(table_of(MIA, MAMIE))
    headset = evening.host.headsets.ears[1]

    def until_her_turn():
        if evening.room.showing.game.chooser == 0:
            evening.room.act(Action.PICK_FOR_ME)
        return headset.presenter.state is State.YOUR_TURN

    evening.wait_until(until_her_turn)
    assert evening.room.showing.game.chooser == 1
    evening.do(Action.BY_EAR, Aside(1, Action.RIGHT))
    assert headset.output.begun[-1].startswith("carte 2 ")
    assert "À toi" in " ".join(headset.output.begun)
    assert "À toi" not in " ".join(evening.output.begun)


def test_a_pause_in_the_room_stops_the_headset(evening):
    evening.start(table_of(MIA, MAMIE))
    heard = evening.host.headsets.ears[1].output.heard
    evening.room.act(Action.PAUSE)
    evening.clock.advance(60_000)
    assert heard == []
    evening.room.act(Action.GO_ON)
    evening.wait_until(lambda: heard)


def test_a_notice_waits_for_the_childs_first_instruction_and_then_leaves_the_table(evening):
    notice, timing = plain("The disk is full."), evening.host.notices
    evening.stores.preferences.choose(has_played=True)
    evening.do(Action.LITTLE_ONES)
    evening.board.post("disk", notice)
    evening.wait_until(lambda: notice.shown in evening.output.heard)
    assert evening.output.heard[-2:] == [evening.room.showing.caption.shown, notice.shown]
    assert (evening.room.state.awaits_a_card, timing.on_show) == (True, notice)
    evening.clock.advance(SHOWN_AT_THE_TABLE_MS)
    assert timing.on_show is None
    evening.screens.shows_the_table = False
    assert timing.on_show == notice


def test_a_notice_does_not_cover_the_ending(evening):
    evening.start(alone(players=2))
    evening.board.post("disk", plain("The disk is full."))
    evening.finish()
    assert (evening.host.notices.on_show, len(evening.board.notices)) == (None, 1)


def test_a_new_place_while_the_last_move_is_being_told_leads_back_to_the_table(evening):
    def press():
        if is_unfinished := evening.stores.saved.unfinished:
            evening.room.act(
                Action.PICK_FOR_ME if evening.room.state.awaits_a_card else Action.GO_ON
            )
            evening.stores.settle()
        return not (is_unfinished and evening.stores.saved.unfinished)

    evening.start(alone(players=2))
    evening.wait_until(press)
    table = evening.table
    assert evening.room.state.under_way
    evening.stores.preferences.choose(place="moon")
    evening.do(Action.CLASSIC)
    assert (evening.table, evening.screens.asked) == (table, ["table"])
