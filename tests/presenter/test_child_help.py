"""Help in pictures, wrong tries, hiding her, and a class, with no window."""

import random
import re

import pytest

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.engine import Drew, PairsLaid
from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.presenter.child_help import HELP_AFTER_MS
from oldmaid_qt.presenter.hands_on import place_count, right_place
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Route
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.practice import PracticeTable
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from oldmaid_qt.view.cards import Slot
from oldmaid_qt.view.signs import SAME, TO, UNLIKE, WHICH
from oldmaid_qt.view.table import table_view
from tests.presenter.listening import Listener

LITTLE = Setup.for_little_ones(GameOptions())
CLASS = [Person(animal, animal, animal.title(), way="little") for animal in ANIMALS]
A_PLACE = r"\b[Cc]ards? (one|two|three|four|five|six|seven|eight|nine|\d)\b"


def seated(setup=LITTLE, deal=12, **way):
    listener = Listener(**{"reminders": False, **way}).join(Table.deal(setup._replace(deal=deal)))
    return listener.play_until(lambda: True)


def table_of(*players):
    return Setup.chosen(GameOptions(variant="pictures"), players)


def view_of(listener):
    return table_view(listener.presenter.showing)


def unlike_places(scene):
    return 0, next(n for n, card in enumerate(scene.hand) if card != scene.hand[0])


def test_two_unlike_cards_both_refuse_and_neither_is_checked():
    listener = seated()
    places = unlike_places(listener.scene)
    for place in places:
        listener.act(Action.TOUCH_OWN_CARD, place)
    slots = view_of(listener).hand.slots
    assert tuple(n for n, slot in enumerate(slots) if slot.refuses) == places
    assert not any(slot.chosen for slot in slots)
    listener.act(Action.TOUCH_OWN_CARD, 0)
    assert [
        (s.refuses, s.chosen) for s in view_of(listener).hand.slots if s.refuses or s.chosen
    ] == [(False, True)]


@pytest.mark.parametrize("step", [Step.PAIRING, Step.FINDING])
def test_a_child_who_is_always_wrong_gets_a_hand_and_the_fourth_try_is_done_together(step):
    listener = seated()
    listener.play_until(lambda: listener.scene.step is step)
    pointed, scene = [], listener.scene
    wrong = (
        unlike_places(scene)
        if step is Step.PAIRING
        else [(right_place(scene) + 1) % len(scene.hand)]
    )
    for _ in range(4):
        pointed.append(listener.presenter.showing.game.pointed is not None)
        for place in wrong:
            listener.act(Action.TOUCH_OWN_CARD, place)
        assert not any(slot.refuses for slot in view_of(listener).middle.slots)
    assert pointed == [False, False, True, True]
    assert listener.scene.task is None
    listener.listen()
    assert any(line.startswith("Let's do it together.") for line in listener.output.heard)


@pytest.mark.parametrize(
    ("way", "by_number"),
    [({}, False), ({"moves_with": "keys"}, True), ({"route": Route.READER}, True)],
)
def test_a_place_is_named_by_number_only_to_a_child_who_listens(way, by_number):
    chance, said = random.Random(1), []
    for deal in range(1, 5):
        listener = seated(deal=deal, **way)
        while (
            listener.play_until(lambda each=listener: each.state is not State.TELLING).state
            is not State.OVER
        ):
            listener.act(Action.HINT)
            listener.act(Action.TOUCH_OWN_CARD, chance.randrange(place_count(listener.scene) or 1))
            listener.act(Action.PICK_FOR_ME if listener.state.awaits_a_card else Action.GO_ON)
        said += listener.output.begun
    assert bool(re.search(A_PLACE, " ".join(said))) == by_number


def test_the_bubble_shows_what_to_do_whenever_a_card_is_awaited_and_gives_no_answer():
    listener, seen = seated(), set()

    def look():
        signs, scene = view_of(listener).signs, listener.scene
        assert len(signs) == 3 or not listener.state.awaits_a_card
        if scene.step is Step.PAIRING:
            assert signs[1] == SAME and scene.hand.count(signs[0].faces[0]) == 2
        elif scene.finding and not scene.is_maid(scene.finding.card):
            assert (signs[0].faces, *signs[1:]) == ((scene.finding.card,), SAME, WHICH)
            seen.add(bool(scene.finding.pair))
        elif listener.state is State.YOUR_TURN:
            assert (signs[0].faces, *signs[1:]) == ((), TO, "cast/frog")
        return listener.state is State.OVER

    listener.play_until(look)
    assert seen == {True, False}


def test_show_me_points_at_every_step_and_shows_that_she_has_no_partner_and_must_go():
    listener, bubbles = Listener(reminders=False).join(PracticeTable()), []

    def note():
        view = view_of(listener)
        bubbles.append(tuple(str(*s.faces) if isinstance(s, Slot) else s for s in view.signs))
        assert view.awaited is None or view.awaited.pointed is not None

    listener.presenter.moved_on.connect(note)
    listener.finish()
    assert bubbles.index(("Old Maid", UNLIKE, WHICH)) < bubbles.index(("Old Maid", TO, "cast/bear"))
    story = " ".join(listener.story)
    assert story.index("never has a pair") < story.index("try to pass her on")


def test_she_is_hidden_wherever_the_child_likes_and_the_game_is_the_same():
    picks = set()
    for place in (0, 1, 2):
        listener = Listener(reminders=False).join(PracticeTable())
        listener.play_until(
            lambda each=listener: each.scene.finding and each.scene.is_maid(each.scene.finding.card)
        )
        listener.act(Action.TOUCH_OWN_CARD, place)
        assert str(listener.scene.hand[place]) == "Old Maid"
        picks.add(listener.finish().table.record.picks)
    assert len(picks) == 1


def test_counting_asks_for_a_numeral_and_its_things_and_counts_them():
    listener = seated(LITTLE.with_deck(DECKS["counting"]).resized(3), deal=None)
    assert listener.caption.endswith("Match a number to that many things!")
    one, _, other = view_of(listener).signs
    pictures = {s.deck.art_of(s.faces[0], is_partner=s.is_partner) for s in (one, other)}
    assert sum(art.endswith("-numeral") for art in pictures) == 1 < len(pictures)
    games = (seated(listener.table.setup._replace(dealer=None), deal) for deal in range(1, 9))
    story = " ".join(line for game in games for line in game.finish().story)
    assert "Count with me: one, two, three!" in story and "four" not in story


@pytest.mark.parametrize("touch_ms", [100, 600, 2000])
def test_a_quick_child_moves_on_under_the_words_and_every_move_is_still_heard_to_its_end(touch_ms):
    listener, early = Listener().join(Table.deal(LITTLE._replace(deal=12))), 0
    for _ in range(5_000):
        listener.clock.advance(touch_ms)
        if listener.state.awaits_a_card:
            early += not listener.output.begun[-1].endswith(listener.caption)
            listener.presenter.act(Action.PICK_FOR_ME)
    assert listener.state is State.OVER and early
    events = listener.table.record.played().events
    by_friends = [e for e in events if isinstance(e, Drew) and e.taker]
    by_friends += [e for e in events if isinstance(e, PairsLaid) and e.seat]
    told = [
        line for line in listener.story if re.match(r"(Rose|Walt) (?!is|mixes|has (one|the))", line)
    ]
    assert len(told) == len(by_friends)
    assert [
        line for line in told if not any(line in heard for heard in listener.output.heard)
    ] == []


def test_a_class_waits_for_a_child_who_is_walking_up_and_calls_them_by_name():
    listener = seated(table_of(*CLASS), 5, style="little", reminders=True)
    scene, name = listener.scene, CLASS[listener.scene.view.seat].typed_name
    listener.clock.advance(3_600_000)
    assert (listener.scene, view_of(listener).called) == (scene, scene.view.seat)
    calls = [line for line in listener.output.heard if "it's your turn" in line]
    assert len(calls) == 3 and all(name in line for line in calls)
    assert Action.PAUSE in [button.action for button in view_of(listener).buttons]
    listener.act(Action.TOUCH_OWN_CARD, 0)
    listener.clock.advance(5 * HELP_AFTER_MS)
    assert listener.scene.view.seat != scene.view.seat


def test_a_child_who_is_out_is_asked_to_help_and_every_safe_child_is_a_star():
    listener = seated(table_of(*CLASS), 5, style="little").finish()
    story, loser = " ".join(listener.story), listener.scene.view.loser
    first_out = CLASS[listener.scene.view.safe[0]].typed_name
    assert re.search(rf"{first_out}\W*, help \W?\w+\W? choose!", story)
    ending = ending_of(listener.scene)
    assert (set(ending.stars), ending.is_a_visit) == (set(range(8)) - {loser}, False)


def test_two_safe_children_are_both_named_and_a_lone_child_with_her_has_the_visit():
    endings = set()
    for deal in range(1, 12):
        for players in (CLASS[:2], [CLASS[0], Person("mum", "owl", "Mum")]):
            listener = seated(
                table_of(*players, Computer("dog")), deal, style="little", pace="instant"
            )
            ending, loser = ending_of(listener.finish().scene), listener.scene.view.loser
            assert ending.is_a_visit == (loser == 0 and players[1].id == "mum")
            assert ("are the stars" in listener.caption) == (loser == 2)
            endings.add((ending.is_a_visit, len(ending.stars)))
    assert endings == {(True, 1), (False, 1), (False, 2)}


def test_a_fresh_deal_leaves_nobody_in_a_class_out_before_a_draw():
    for _ in range(10):
        game = table_of(*CLASS).new_game()
        assert all(game.hand(seat) for seat in range(8))
