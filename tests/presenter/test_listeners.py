"""Several listeners at one table, with no window."""

from collections import Counter
from functools import partial

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import ONLOOKER, Drew, SeatView, TurnBegan
from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration import story
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.people.way import PACES
from oldmaid_qt.presenter.actions import ACTIONS
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Route
from oldmaid_qt.table.options import WHEN
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.clock import FakeClock
from tests.engine.tables import tables
from tests.presenter.listening import Listener, SlowDisk, family


def test_one_game_is_told_to_three_listeners_in_three_languages_at_once():
    clock, table = FakeClock(), Table.deal(family("", "", "", computers=0))
    listeners = [
        Listener(clock, code).join(table, [seat]) for seat, code in enumerate(("es", "fr", "ja"))
    ]
    assert [listener.speaker.busy for listener in listeners] == [True] * 3
    spanish, french, japanese = (listener.output.begun[0] for listener in listeners)
    assert spanish == "Tú repartes las cartas, y te tocan diecisiete."
    assert french == "Finn distribue les cartes, et tu en reçois dix-sept."
    assert japanese.endswith("きみの ぶんは 17まい。")
    for _ in range(2_000):
        clock.advance(1_000)
        for listener in listeners:
            if listener.state is State.YOUR_TURN and not listener.speaker.busy:
                listener.presenter.act(Action.PICK_FOR_ME)
    assert [listener.state for listener in listeners] == [State.OVER] * 3
    for listener in listeners:
        whose_turn = set(listener.output.heard) - set(listener.story)
        assert [line for line in listener.output.heard if line not in whose_turn] == listener.story
    assert "A Bella le toca tomar una carta de Hugo." in listeners[0].output.heard
    assert len({listener.scene.view.loser for listener in listeners}) == 1


def expected_story(game, setup, seat, language):
    """Worked out from the engine's own view of that seat, with no table or presenter."""
    view = SeatView.before_deal(game.rules, game.players, seat, game.level, game.people)
    scene, lines = Scene(view, setup.players), []
    for event in game.events:
        before, scene = scene, scene.after(event.seen_by(seat))
        if line := story.tell(before, scene):
            lines.append(line(language).shown)
    return lines


listener_kinds = st.fixed_dictionaries(
    {
        "language": st.sampled_from(["en", "fr", "de"]),
        "route": st.sampled_from([Route.GAME, Route.READER, Route.CAPTIONS]),
        "pace": st.sampled_from(PACES),
        "style": st.sampled_from(["story", "story", "little"]),
    }
)
ways = st.sampled_from(["read", "read", "little"])


class SeveralAtOneTable(RuleBasedStateMachine):
    """The room shares a screen or only looks on, and some people have a presenter of their own."""

    listeners = ()

    @initialize(dealt=tables(), data=st.data())
    def sit_down(self, dealt, data):
        people = sorted(dealt.people)
        players = tuple(
            Person(animal, animal, name_language="en", way=data.draw(ways))
            if seat in people
            else Computer(animal)
            for seat, animal in enumerate(ANIMALS[: dealt.players])
        )
        extras = {"find_pair": data.draw(st.sampled_from(WHEN))}
        extras["funny_faces"] = data.draw(st.booleans())
        self.setup = Setup(dealt.rules, players, dealt.level, dealt.deal, **extras)
        self.clock, self.disk = FakeClock(), SlowDisk()
        self.table = Table.deal(self.setup, self.disk)
        private = data.draw(st.lists(st.sampled_from(people), max_size=2, unique=True))
        # A person may have both the room's screen and headphones.
        in_room = [seat for seat in people if seat not in private or data.draw(st.booleans())]
        self.seats = [in_room, *([seat] for seat in private)]
        self.listeners = [
            Listener(self.clock, **data.draw(listener_kinds)).join(self.table, seats)
            for seats in self.seats
        ]
        self.checked = [0] * len(self.listeners)
        for number, listener in enumerate(self.listeners):
            listener.presenter.changed.connect(partial(self.check_what_is_shown, number))

    @rule(who=st.integers(0, 2), action=st.sampled_from(list(ACTIONS)), place=st.integers(0, 30))
    def act(self, who, action, place):
        target = {
            Action.TAKE: [place % 4],
            Action.TOUCH_OWN_CARD: [place],
            Action.JOIN_CARDS: [(place % 5, place // 5)],
            Action.POINT_AT_CARD: [place],
            Action.GREET: [place % len(self.setup.players)],
            Action.SHOW_HAT: [place % len(self.setup.players)],
            Action.PLAY_WITH_TOY: [place] * (place % 2),
            Action.SAY_PLAYER: [place % len(self.setup.players)],
        }
        self.listeners[who % len(self.listeners)].presenter.act(action, *target.get(action, []))

    @rule(who=st.integers(0, 2), presses=st.integers(1, 12))
    def hurry(self, who, presses):
        for _ in range(presses):
            self.press_on(self.listeners[who % len(self.listeners)])

    @rule(milliseconds=st.sampled_from([1, 100, 600, 5_000, 30_000]))
    def wait(self, milliseconds):
        self.clock.advance(milliseconds)

    @precondition(lambda self: self.disk.waiting)
    @rule()
    def the_disk_answers(self):
        self.disk.finish_one()

    @rule(who=st.integers(0, 2), route=st.sampled_from([Route.GAME, Route.READER]))
    def a_reader_comes_or_goes(self, who, route):
        self.listeners[who % len(self.listeners)].output.choose_route(route)

    def press_on(self, listener):
        """Only what the screen offers to someone who sits down and presses the bright thing."""
        if self.disk.waiting:
            self.disk.finish_one()
        listener.act(Action.RETURN_TO_TABLE)
        if listener.state.awaits_a_card:
            listener.presenter.act(Action.PICK_FOR_ME)
        elif listener.state not in (State.OVER, State.OTHERS_TURN):
            listener.presenter.act(Action.GO_ON)

    def hearer(self, number):
        return self.seats[number][0] if len(self.seats[number]) == 1 else ONLOOKER

    def check_what_is_shown(self, number):
        """No listener is shown a card that is hidden from it, or a move that is not stored."""
        game = self.listeners[number].presenter.showing.game
        if game is None:
            return
        view, truth = game.scene.view, self.disk.stored[-1].played()
        assert view.seat in (ONLOOKER, *self.seats[number])
        seen = Counter(event.seen_by(view.seat) for event in truth.events)
        assert Counter(view.events) <= seen
        turns = [event for event in view.events if isinstance(event, TurnBegan | Drew)]
        assert (
            turns
            == [e.seen_by(view.seat) for e in truth.events if isinstance(e, TurnBegan | Drew)][
                : len(turns)
            ]
        )
        if game.state is State.CURTAIN:
            assert view.seat == ONLOOKER

    @invariant()
    def no_voice_names_a_hidden_card(self):
        """A pair is told by its rank alone, so a card's whole name is always someone's own."""
        if not self.listeners or not self.disk.stored:
            return
        events = self.disk.stored[-1].played().events
        for number, listener in enumerate(self.listeners):
            said = " ".join(listener.output.begun[self.checked[number] :])
            self.checked[number] = len(listener.output.begun)
            if not said or listener.state is State.OVER:
                continue
            seen = {card for seat in self.seats[number] for card in events[0].hands[seat]}
            for draw in (event for event in events if isinstance(event, Drew)):
                seen |= {draw.card} if {draw.taker, draw.giver} & {*self.seats[number]} else set()
            hidden = (card for card in self.setup.rules.deck if card.suit and card not in seen)
            language = listener.presenter.language
            assert [card for card in hidden if card_name(card)(language).shown in said] == []

    def teardown(self):
        if not self.listeners:
            return
        for _ in range(2_000):
            if all(listener.state is State.OVER for listener in self.listeners):
                break
            for listener in self.listeners:
                self.press_on(listener)
        assert {listener.state for listener in self.listeners} == {State.OVER}, "no way on"
        self.no_voice_names_a_hidden_card()
        game = self.table.record.played()
        for number, listener in enumerate(self.listeners):
            self.check_the_story(game, self.hearer(number), listener)

    def check_the_story(self, game, seat, listener):
        """No sentence is lost or told twice."""
        expected = expected_story(game, self.setup, seat, listener.presenter.language)
        has_a_child = any(p.way == "little" for p in self.setup.players if isinstance(p, Person))
        is_little = listener.presenter.showing.game.is_little
        if not (is_little or has_a_child or self.setup.find_pair == "always"):
            assert listener.story == expected
        assert len(listener.story) >= len(expected)
        in_story = set(listener.story)
        assert [line for line in listener.narrated if line in in_story] == listener.story


SeveralAtOneTable.TestCase.settings = settings(max_examples=60, stateful_step_count=40)
TestSeveralAtOneTable = pytest.mark.slow(SeveralAtOneTable.TestCase)
