"""Everyone is at the same move, hears what concerns them once, and cannot stall the others."""

import random

import pytest

from oldmaid_qt.engine import Drew, PairsLaid, Rules, TurnBegan
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.people.way import WAYS, layered, together
from oldmaid_qt.presenter.hands_on import right_place
from oldmaid_qt.presenter.state import State
from oldmaid_qt.presenter.turn_states import LONGEST_WAIT_MS
from oldmaid_qt.speech.output import Route
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.clock import FakeClock
from tests.presenter.listening import Listener, alone

TICK_MS, THINK_MS = 250, 5_000
STRAY = [
    (Action.TOUCH_OWN_CARD, 0),
    (Action.GREET, 1),
    (Action.SAY_PLAYER, 2),
    (Action.PICK_FOR_ME,),
    (Action.MIX_CARDS,),
    (Action.HINT,),
    (Action.SAY_CARDS,),
    (Action.SAY_AGAIN,),
    (Action.SAY_COUNTS,),
]
# Each person is a language, a way, and whether they have a phone.
MIXES = [
    ["es little", "fr ear"],
    ["en little phone", "de read phone"],
    ["es little", "en read phone", "fr ear"],
    ["en little phone", "fr little phone", "de large"],
    ["en switch", "en read", "ja read phone"],
]


def quick_first(mixes):
    return [mixes[0], *(pytest.param(mix, marks=pytest.mark.slowest) for mix in mixes[1:])]


class Evening:
    """The room comes first among the listeners. Each person takes five seconds over a step."""

    def __init__(self, mix, deal=8):
        described = [words.split() for words in mix]
        people = [
            Person(animal, animal, f"P{seat}", language=code, way=way)
            for seat, (animal, (code, way, *_)) in enumerate(zip(ANIMALS, described, strict=False))
        ]
        players = (*people, Computer(ANIMALS[-1]))
        self.table = Table.deal(Setup(Rules("pictures", ranks=8), players, deal=deal))
        self.clock, ways = FakeClock(), [layered(WAYS[person.way]) for person in people]
        here = [seat for seat, words in enumerate(described) if "phone" not in words]
        self.own = {
            seat: Listener(self.clock, person.language, style=ways[seat].style).join(
                self.table, [seat]
            )
            for seat, person in enumerate(people)
            if seat not in here or person.way == "ear"
        }
        style = together([ways[seat] for seat in here]).style if here else "story"
        self.room = Listener(self.clock, style=style).join(self.table, here, in_company=True)
        self.listeners = [self.room, *self.own.values()]
        self._asked_at = {}

    @property
    def is_over(self):
        return all(each.state is State.OVER and not each.speaker.busy for each in self.listeners)

    def ticks(self):
        for _ in range(8_000):
            if self.is_over:
                return
            self.clock.advance(TICK_MS)
            for listener in self.listeners:
                self._move(listener)
            yield
        raise AssertionError("the game never ends")

    def _move(self, listener):
        game = listener.presenter.showing.game
        if game.chooser is None or self.own.get(game.chooser, self.room) is not listener:
            self._asked_at.pop(listener, None)
        elif self.clock.now - self._asked_at.setdefault(listener, self.clock.now) >= THINK_MS:
            del self._asked_at[listener]
            action = Action.TOUCH_OWN_CARD if game.state is State.HANDS_ON else Action.TAKE
            listener.presenter.act(action, right_place(game.scene) if game.scene.task else 0)


def moves_shown(listener):
    return sum(isinstance(event, TurnBegan) for event in listener.scene.view.events)


def doings_of(seat, listener):
    return sum(
        (isinstance(event, Drew) and event.taker == seat)
        or (isinstance(event, PairsLaid) and event.seat == seat and bool(event.pairs))
        for event in listener.scene.view.events
    )


@pytest.mark.parametrize("mix", quick_first(MIXES), ids=", ".join)
def test_nobody_is_told_of_a_move_before_the_table_is_there(mix):
    evening = Evening(mix)
    children = [seat for seat, words in enumerate(mix) if "little" in words]
    for _ in evening.ticks():
        assert max(map(moves_shown, evening.listeners)) == moves_shown(evening.room)
        for seat in children:
            found = doings_of(seat, evening.own.get(seat, evening.room))
            assert max(doings_of(seat, listener) for listener in evening.listeners) == found
    assert moves_shown(evening.room) > 3


@pytest.mark.parametrize("mix", quick_first(MIXES), ids=", ".join)
def test_each_hears_their_own_story_once_and_to_its_end(mix):
    evening = Evening(mix)
    list(evening.ticks())
    for listener in evening.own.values():
        last_words = " ".join(listener.output.heard)
        assert listener.story[-1] in last_words
        draws = [line for line in listener.story if line not in " ".join(listener.output.begun)]
        assert draws == []
    assert not any(word in " ".join(evening.room.output.begun) for word in ("À toi", "prend"))


@pytest.mark.parametrize("mix", quick_first(MIXES[1:]), ids=", ".join)
@pytest.mark.parametrize("presser", [0, 1])
def test_pressing_anything_at_any_rate_slows_nobodys_move(mix, presser):
    def when_others_moved(presses):
        evening, chance, times = Evening(mix), random.Random(1), []
        listener = evening.listeners[presser]
        for _ in evening.ticks():
            is_waited_for = listener.state.calls_for_a_choice or listener.state is State.OVER
            if presses and not is_waited_for and listener.scene.view.turn is not None:
                listener.presenter.act(*chance.choice(STRAY))
            times += [evening.clock.now] * (len(evening.table.record.picks) - len(times))
            if presses and evening.table.record.played().loser is not None:
                break
        return times

    quiet, pressing = when_others_moved(presses=False), when_others_moved(presses=True)
    assert len(quiet) == len(pressing) and pressing[-1] <= quiet[-1] + TICK_MS


@pytest.mark.parametrize("press", STRAY[:5])
def test_a_touch_never_holds_up_a_game_alone(press):
    def until_your_turn(presses):
        listener = Listener().join(Table.deal(alone(deal=2)))
        while listener.state is State.TELLING and listener.clock.now < 120_000:
            if presses:
                listener.presenter.act(*press)
            listener.clock.advance(TICK_MS)
        return listener.clock.now, listener.output.heard

    assert until_your_turn(presses=True) == until_your_turn(presses=False)


@pytest.mark.slow
def test_a_child_who_only_ever_tickles_the_animals_is_still_helped_to_the_end():
    listener = Listener().join(Table.deal(Setup.for_little_ones(GameOptions())))
    for touch in range(3_000):
        listener.presenter.act(Action.GREET, 1 + touch % 2)
        listener.clock.advance(500)
    assert listener.state is State.OVER


def test_a_question_at_a_shared_table_is_answered_when_the_story_stops():
    evening = Evening(["en read", "en read"])
    evening.room.presenter.act(Action.SAY_COUNTS)
    assert len(evening.room.output.begun) == 1
    evening.room.listen()
    assert evening.room.output.heard[-1].startswith("P0 has ")


def test_a_phone_whose_voice_is_stuck_is_not_waited_for():
    evening = Evening(["en read", "en read phone"])
    evening.own[1].output.speak = lambda *_: None
    evening.clock.advance(30_000 + LONGEST_WAIT_MS)
    assert len(evening.own[1].output.heard) == 1 and moves_shown(evening.room) > 0


def test_the_room_catches_up_at_once_after_another_screen():
    evening = Evening(["en read phone", "fr read phone"])
    evening.room.presenter.act(Action.LEAVE_TABLE)
    evening.listeners.remove(evening.room)
    list(evening.ticks())
    evening.room.presenter.act(Action.RETURN_TO_TABLE)
    assert (evening.room.state, evening.room.output.begun[-1]) == (
        State.OVER,
        evening.room.story[-1],
    )
    assert evening.room.narrated == evening.room.story


def test_when_one_skips_to_the_end_the_others_follow():
    for deal in range(1, 60):
        clock, setup = FakeClock(), alone(players=6, deal=deal)
        table = Table.deal(setup)
        room, phone = Listener(clock).join(table, [], in_company=True), Listener(clock).join(table)
        phone.presenter.suit("en", layered({"guard_ms": 0}))
        while not (phone.presenter.showing.game.can_skip or phone.state is State.OVER):
            clock.advance(TICK_MS)
            phone.presenter.act(Action.PICK_FOR_ME)
        if phone.state is not State.OVER and sum(phone.scene.view.counts) > 6:
            break
    phone.presenter.act(Action.SKIP_TO_END)
    clock.advance(12_000)
    assert (phone.state, room.state) == (State.OVER, State.OVER)


def test_someone_with_open_cards_hears_what_they_drew_and_lost():
    evening = Evening(["en switch", "en little", "en little"])
    list(evening.ticks())
    heard = " ".join(evening.room.output.heard)
    assert "P0 now has " in heard and "P0 no longer has " in heard


def test_a_family_in_one_language_hears_each_pair_once_and_no_secret_is_promised():
    for deal in range(1, 4):
        evening = Evening(["en little", "en little"], deal)
        list(evening.ticks())
        assert not [line for line in evening.room.story if "\n" in line or "secret" in line]


@pytest.mark.slow
def test_a_child_who_is_safe_still_hears_their_language():
    for deal in range(1, 40):
        evening, told_when_safe = Evening(["es little", "en read", "en read"], deal), None
        for _ in evening.ticks():
            if told_when_safe is None and 0 in evening.room.scene.view.safe:
                told_when_safe = len(evening.room.story)
        if len(since := evening.room.story[told_when_safe or 10_000 : -1]) > 3:
            break
    assert "está a salvo" in " ".join(since)


@pytest.mark.parametrize("route", [Route.CAPTIONS, Route.READER])
def test_a_childs_own_events_are_shown_with_no_voice_too(route):
    evening = Evening(["en little phone", "en read phone"])
    for listener in evening.listeners:
        listener.output.choose_route(route)
    list(evening.ticks())
    shown = " ".join(evening.own[0].output.heard or evening.own[0].narrated)
    assert all(line in shown for line in evening.own[0].story)


def test_a_deal_number_gives_the_same_hands_when_the_loser_deals():
    for dealer in range(4):
        dealt = alone(deal=None, dealer=dealer).new_game()
        again = alone(deal=dealt.deal).new_game()
        assert (dealt.dealer, dealt.events) == (dealer, again.events)
