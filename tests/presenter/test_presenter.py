"""One presenter at a time, on a clock that the test moves."""

from itertools import pairwise

import pytest

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import Drew, Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.people.way import PACES
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Route
from oldmaid_qt.table.table import Table
from tests.presenter.listening import Listener, SlowDisk, alone, family

HOUR_MS = 3_600_000


def seated_at(setup, **how):
    return Listener(**how).join(Table.deal(setup))


def draws(listener):
    return sum(isinstance(event, Drew) for event in listener.scene.view.events)


def safe_early(**how):
    for deal in range(1, 40):
        listener = seated_at(alone(6, deal), **how)
        listener.play_until(lambda it=listener: 0 in it.scene.view.safe or it.state is State.OVER)
        if sum(map(bool, listener.scene.view.counts)) > 3:
            return listener
    raise AssertionError("never safe early")


@pytest.mark.parametrize("route", [Route.GAME, Route.READER])
@pytest.mark.parametrize("pace", PACES)
def test_a_patient_listener_hears_each_sentence_once_and_to_its_end(pace, route):
    listener = seated_at(alone(), pace=pace, route=route).finish()
    heard = " ".join(listener.output.heard).replace(
        " Press Enter, or Go On, when you are ready.", ""
    )
    heard = heard.removesuffix(" Press Enter to play again.")
    assert heard == " ".join(listener.story) == " ".join(listener.narrated)
    assert listener.output.begun == listener.output.heard


def test_captions_pace_a_game_with_no_voice():
    listener = seated_at(alone(), route=Route.CAPTIONS)
    listener.clock.advance(3_000)
    assert listener.story == ["You deal the cards, and you get twelve."]
    listener.clock.advance(1_000)
    assert listener.caption == listener.story[1]
    assert listener.output.begun == listener.output.cues == []


def test_a_press_moves_on_without_waiting():
    listener = seated_at(alone(), pace="slow")
    listener.act(Action.GO_ON)
    listener.act(Action.TAKE, 0)
    assert (len(listener.story), listener.output.heard) == (3, [])


def test_step_pace_waits_after_each_move_for_as_long_as_it_takes():
    listener = seated_at(alone(), pace="step")
    listener.play_until(lambda: draws(listener) == 1)
    listener.clock.advance(HOUR_MS)
    assert (listener.state, draws(listener)) == (State.BETWEEN_MOVES, 1)


def test_a_pause_is_silent_and_the_cut_sentence_is_said_again():
    listener = seated_at(alone())
    listener.act(Action.PAUSE)
    listener.clock.advance(HOUR_MS)
    assert (listener.output.heard, len(listener.story)) == ([], 1)
    assert "paused" in listener.caption
    listener.act(Action.GO_ON)
    listener.listen()
    assert listener.output.heard == listener.story


def test_a_pause_does_not_send_a_switch_user_to_the_keyboard():
    listener = seated_at(alone(), switches=1)
    listener.act(Action.PAUSE)
    assert listener.caption == "The game is paused. Press your switch."


def test_a_pause_hands_a_reader_nothing():
    listener = seated_at(alone(), route=Route.READER)
    listener.act(Action.PAUSE)
    assert listener.output.begun == [" ".join(listener.story)]


def test_a_question_cuts_in_and_the_story_goes_on_from_the_same_sentence():
    listener = seated_at(alone())
    listener.act(Action.SAY_TURN)
    listener.listen()
    assert listener.output.heard == ["Everyone is putting down their first pairs.", *listener.story]


def test_a_reminder_comes_after_each_long_silence_and_twice_at_most_for_a_turn():
    listener = seated_at(alone(), pace="instant")

    def reminders_after(milliseconds):
        listener.clock.advance(milliseconds)
        return sum(line.startswith("Take your time") for line in listener.output.begun)

    listener.listen()
    assert reminders_after(19_000) == 0
    listener.act(Action.MOVE_ALONG_CARDS)
    assert [reminders_after(ms) for ms in (19_000, 2_000, HOUR_MS)] == [0, 1, 2]
    listener.act(Action.PICK_FOR_ME)
    assert reminders_after(HOUR_MS) == 4


@pytest.mark.parametrize("way", [{"reminders": False}, {"switches": 1}])
def test_some_players_get_no_reminder(way):
    listener = seated_at(alone(), pace="instant", **way)
    listener.clock.advance(HOUR_MS)
    assert len(listener.output.begun) == 1


def test_a_safe_player_can_skip_to_the_end_and_nobody_else_can():
    playing = seated_at(alone())
    playing.act(Action.SKIP_TO_END)
    assert playing.caption == "You can skip to the end once you are safe."
    safe = safe_early(pace="step")
    safe.act(Action.SKIP_TO_END)
    assert (safe.state, safe.output.begun[-1]) == (State.OVER, safe.story[-1])
    assert safe.narrated == safe.story


def test_a_safe_reader_user_watches_a_round_at_a_time():
    listener = safe_early(route=Route.READER)
    before = draws(listener)
    listener.act(Action.GO_ON)
    assert 1 < draws(listener) - before <= 5
    assert listener.state is State.BETWEEN_MOVES


def test_nothing_is_said_until_it_is_known_who_speaks():
    listener = seated_at(alone(), route=Route.UNDECIDED)
    listener.clock.advance(10_000)
    assert listener.output.begun == []
    listener.output.choose_route(Route.READER)
    assert " ".join(listener.output.begun) == " ".join(listener.story)
    assert listener.state is State.YOUR_TURN


@pytest.mark.parametrize("how", [{}, {"pace": "instant"}, {"route": Route.READER}])
def test_nothing_is_shown_or_said_of_a_move_until_it_is_stored(how):
    disk = SlowDisk()
    listener = Listener(**how).join(Table.deal(alone(), disk))
    assert listener.presenter.showing.game is None
    for _ in range(1_000):
        if disk.waiting:
            before = listener.presenter.showing.game, len(listener.narrated)
            listener.clock.advance(60_000)
            assert (listener.presenter.showing.game, len(listener.narrated)) == before
            disk.finish_one()
        assert draws(listener) <= len(disk.stored[-1].picks)
        if listener.state is State.OVER:
            break
        listener.act(Action.TAKE, 0)
    assert listener.state is State.OVER
    assert all(len(a.picks) < len(b.picks) for a, b in pairwise(disk.stored))


@pytest.mark.parametrize("how", [{"pace": "instant"}, {"route": Route.READER}])
def test_one_press_is_one_write_however_many_moves_follow(how):
    writes = []
    table = Table.deal(alone(), lambda record, done: (writes.append(record), done()))
    listener = Listener(**how).join(table)
    listener.act(Action.TAKE, 0)
    assert [len(record.picks) for record in writes] == [1, 5]


def test_an_action_from_an_observer_waits_until_the_change_is_whole():
    listener, depth, depths = Listener(pace="instant", guard_ms=0), [0], []

    def take_at_once():
        depth[0] += 1
        depths.append(depth[0])
        if listener.state is State.YOUR_TURN:
            listener.presenter.act(Action.TAKE, 0)
        depth[0] -= 1

    listener.presenter.changed.connect(take_at_once)
    listener.join(Table.deal(alone()))
    assert (listener.state, set(depths)) == (State.OVER, {1})


@pytest.mark.parametrize("how", [{"pace": "instant"}, {"route": Route.READER}])
def test_you_learn_your_new_card_before_the_curtain_falls(how):
    setup = family("", "")
    people = (person.with_adjusted({"cards_aloud": True}) for person in setup.players[:2])
    listener = seated_at(setup._replace(players=(*people, setup.players[2])), **how)
    listener.play_until(lambda: listener.state is State.BETWEEN_MOVES and listener.scene.new_card)
    name = card_name(listener.scene.new_card)(catalogs.load("en")).shown
    listener.clock.advance(HOUR_MS)
    assert listener.scene.new_card in listener.scene.view.hand
    assert name not in " ".join(listener.output.begun)
    assert "Press H to hear your new card." in listener.output.begun[-1]
    listener.act(Action.SAY_CARDS)
    assert listener.output.begun[-1].startswith(f"Your new card is the {name}.")
    listener.act(Action.GO_ON)
    assert (listener.state, listener.scene.view.hand) == (State.CURTAIN, ())


def test_a_persons_language_lasts_from_their_curtain_to_the_next():
    listener, seen = seated_at(family("fr", "")), set()

    def note():
        if listener.state.calls_for_a_choice:
            seen.add((listener.scene.view.turn, listener.presenter.showing.language.code))
        return listener.state is State.OVER

    listener.play_until(note)
    assert seen == {(0, "fr"), (1, "en")}


def test_after_a_game_alone_the_games_language_returns_to_the_screen():
    listener = seated_at(family("fr", computers=2)).finish()
    assert listener.presenter.showing.language.code == "en"
    assert "Mistigri" in listener.output.heard[-1]


def test_what_is_rendered_ahead_is_what_comes_to_be_said():
    listener = seated_at(alone(rules=Rules(ranks=6), find_pair="always"), pace="slow")
    for _ in range(200):
        told, ready = len(listener.story), {text.shown for text in listener.output.forecast()}
        listener.presenter.act(Action.PICK_FOR_ME if listener.state.awaits_a_card else Action.GO_ON)
        assert set(listener.story[told:]) <= ready
        if listener.state is State.OVER:
            return
        listener.act(Action.PAUSE)
        listener.act(Action.GO_ON)
    raise AssertionError("the game never ended")
