"""A small child's game, with no window."""

import re
from collections import Counter

import pytest

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import ONLOOKER, Card, Drew, PairsLaid, Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.narration.endings import PARTIES, VISITS, ending_of
from oldmaid_qt.narration.scene import Step
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import Computer, Person, lone_table
from oldmaid_qt.presenter.child_help import HELP_AFTER_MS
from oldmaid_qt.presenter.hands_on import right_place
from oldmaid_qt.presenter.state import State
from oldmaid_qt.speech.output import Route
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.presenter.listening import Listener
from tests.sentences import YOU_TAKE

LITTLE = Setup.for_little_ones(GameOptions())
MIA = Person("mia", "rabbit", "Mia", way="little")
SAM = Person("sam", "owl", "Sam", language="es", way="little")
MUM = Person("mum", "cat", "Mum")


def child(setup=LITTLE, deal=12, **way):
    listener = Listener(**{"reminders": False, **way}).join(Table.deal(setup._replace(deal=deal)))
    listener.listen()
    return listener


def touch(listener, place):
    listener.act(Action.TOUCH_OWN_CARD, place)


def place_of(listener, name, which=0):
    return [n for n, card in enumerate(listener.scene.hand) if str(card) == name][which]


def pointed(listener):
    return listener.presenter.showing.game.pointed


def deciding(has_a_partner):
    def is_ready():
        draw = listener.scene.finding
        return draw and bool(draw.pair) == has_a_partner and not listener.scene.is_maid(draw.card)

    listener = child()
    return listener.play_until(is_ready)


@pytest.mark.parametrize("deal", range(1, 7))
def test_the_child_is_first_to_do_something_whoever_deals(deal):
    listener = child(deal=deal)
    assert (listener.scene.step, len(listener.scene.view.events)) == (Step.PAIRING, 1)
    assert listener.scene.hand == listener.table.record.played().dealt_hand(0)


def test_two_taps_make_a_pair_however_quick_and_then_a_friend_shows_theirs():
    listener = child()
    touch(listener, place_of(listener, "Car"))
    listener.presenter.act(Action.TOUCH_OWN_CARD, place_of(listener, "Car", 1))
    listener.listen()
    assert listener.output.heard[2:] == [
        "Two cars!",
        "Rose finds apples and suns!",
        "Find another pair!",
    ]
    assert "Car" not in map(str, listener.scene.hand)


def test_one_card_touched_twice_is_no_pair():
    listener = child()
    for _ in range(2):
        touch(listener, place_of(listener, "Car"))
    assert (listener.scene.found, listener.caption) == ((), "That's a car. Can you find two cars?")


def test_of_three_sevens_any_two_will_do():
    setup = Setup(Rules(ranks=4), lone_table(2), little_ones=True)
    listener = next(
        each
        for each in (child(setup, deal) for deal in range(1, 50))
        if 3 in Counter(card.rank for card in each.scene.hand).values()
    )
    ranks = [card.rank for card in listener.scene.hand]
    _, second, third = (
        n for n, rank in enumerate(ranks) if rank == max(ranks, key=lambda r: ranks.count(r) == 3)
    )
    touch(listener, second)
    touch(listener, third)
    assert len(listener.scene.hand) == len(ranks) - 2
    listener.play_until(lambda: listener.state is State.YOUR_TURN)
    assert sorted(listener.scene.hand) == sorted(listener.table.record.played().hand(0))


@pytest.mark.parametrize("has_a_partner", [True, False])
def test_help_grows_by_steps_and_the_first_gives_no_answer(has_a_partner):
    listener = deciding(has_a_partner)
    name = card_name(listener.scene.finding.card)(catalogs.load("en"))
    assert re.match(
        rf"{YOU_TAKE}{name.form('the').shown}\. Do you have [a-z ]+\?$", listener.caption
    )
    wrong = (right_place(listener.scene) + 1) % len(listener.scene.hand)
    touch(listener, wrong)
    assert listener.caption.endswith("Look closely. Is there one like it?")
    assert pointed(listener) is None
    touch(listener, wrong)
    touch(listener, pointed(listener))
    many = name.form("many").shown
    assert listener.caption.endswith(f"{many}!" if has_a_partner else " yet.")


@pytest.mark.parametrize("has_a_partner", [True, False])
def test_to_touch_the_card_drawn_is_to_keep_it(has_a_partner):
    listener = deciding(has_a_partner)
    listener.act(Action.TAKE, 0)
    assert (listener.state is State.HANDS_ON) == has_a_partner


def test_a_child_who_only_waits_is_helped_through_to_the_end():
    listener = child(reminders=True)
    listener.clock.advance(3_600_000)
    assert listener.state is State.OVER
    assert listener.output.heard[2:5] == [
        "Can you find two fish?",
        "Try this one!",
        "Let's do it together. Two fish!",
    ]


@pytest.mark.parametrize("way", [{"switches": 1}, {"reminders": False}])
def test_nothing_is_done_for_someone_who_needs_their_time(way):
    listener = child(**{"reminders": True, **way})
    listener.clock.advance(3_600_000)
    assert (listener.scene.step, listener.scene.found) == (Step.PAIRING, ())


def test_looking_through_the_cards_by_ear_puts_off_the_help():
    listener = child(reminders=True)
    for _ in range(10):
        listener.clock.advance(HELP_AFTER_MS - 1000)
        listener.act(Action.MOVE_ALONG_CARDS)
    assert listener.caption == "Your turn. Find two the same!"


def test_mixing_and_holding_out_change_nothing_in_the_game():
    plain, by_hand = child(LITTLE._replace(find_pair="never")).finish(), child()
    orders = []
    while by_hand.play_until(
        lambda: by_hand.scene.step is Step.OFFERING or by_hand.state is State.OVER
    ).scene.task:
        before = by_hand.scene.hand
        by_hand.act(Action.MIX_CARDS)
        orders.append((before, by_hand.scene.hand))
        touch(by_hand, 0)
        assert by_hand.scene.tempted == 0
    assert all(
        sorted(one) == sorted(other) and (one != other or len(one) == 1) for one, other in orders
    )
    assert len(orders) > 2
    assert by_hand.table.record.picks == plain.table.record.picks


def test_telling_a_childs_pairs_first_changes_no_hint():
    for deal in range(1, 15):
        listener = child(deal=deal).play_until(lambda: True)
        listener.play_until(lambda each=listener: each.state in (State.YOUR_TURN, State.OVER))
        assert listener.scene.view.hint == listener.table.record.played().view(0).hint


@pytest.mark.parametrize("route", [Route.GAME, Route.READER])
@pytest.mark.parametrize("deal", range(1, 9))
def test_every_pair_and_draw_is_told_in_short_sentences(deal, route):
    listener = child(deal=deal, route=route).finish()
    heard, english = " ".join(listener.output.heard), catalogs.load("en")
    # A child who listens to a reader is also given their cards, as a list.
    sentences = [s for s in re.split(r"[.!?]", heard) if not re.match(r" You have \w+ cards:", s)]
    assert max(len(sentence.split()) for sentence in sentences) <= 10
    events = listener.table.record.played().events
    pairs = [pair for event in events if isinstance(event, PairsLaid) for pair in event.pairs]
    draws = [event for event in events if isinstance(event, Drew)]
    for card, _ in (*pairs, *(draw.pair for draw in draws if draw.pair)):
        many = card_name(card)(english).form("many").shown
        assert re.search(
            rf"(finds?|match(es)?|gets?|puts? down|[Tt]wo|pair of)[\w ,]* {many}\b", heard
        ), many
    by_others = r"(?:takes|picks|gets) (?:your|the Old|from|\w+'s)|\w (?:finds|matches|gets) two"
    told = re.findall(
        rf"{YOU_TAKE}|{by_others}",
        heard,
    )
    assert len(told) == len(draws)


@pytest.mark.slow
def test_drawing_her_and_passing_her_on_have_her_voice_and_a_sound():
    jokes = set()
    for deal in range(1, 20):
        listener = child(deal=deal).finish()
        texts = (line(listener.presenter.language) for line in listener.presenter.story)
        jokes |= {p.spoken for text in texts for p in text.passages if p.speaker == "maid"}
        jokes |= {cue.name for cue in listener.output.cues} & {"maid", "bye"}
    assert jokes == {"Peekaboo!", "Bye-bye!", "maid", "bye"}


def test_a_friend_calls_the_child_by_name_in_its_own_voice():
    listener = child(Setup.for_little_ones(GameOptions(), (MIA, Computer("owl"), Computer("fox"))))
    listener.play_until(lambda: listener.state is State.YOUR_TURN)
    passages = listener.presenter.showing.caption.passages
    assert [passage.speaker for passage in passages] == ["", "owl"]
    assert passages[0].spoken == "Your turn." and passages[1].spoken.endswith(", Mia!")


@pytest.mark.slow
def test_a_safe_child_is_the_star_and_one_who_has_her_gets_a_visit():
    seen = set()
    for deal in range(1, 60):
        listener = child(deal=deal, pace="instant").finish()
        ending, is_safe = ending_of(listener.scene), listener.scene.view.loser != 0
        assert (ending.stars, ending.is_a_visit) == ((0,), not is_safe)
        assert ("You are the star!" in listener.caption) == is_safe
        seen.add(ending.name)
    assert seen == {*PARTIES, *VISITS}


@pytest.mark.parametrize("little_ones", [True, False])
def test_by_the_house_rule_whoever_ends_with_her_wins(little_ones):
    setup = LITTLE._replace(maid_wins=True, little_ones=little_ones)
    ends = [child(setup, deal, pace="instant").finish().caption for deal in range(1, 12)]
    assert all(
        re.match(r"(You have the Old Maid, so you win|\w+ has the Old Maid, and wins)!", end)
        for end in ends
    )
    assert {end.startswith("You") for end in ends} == {True, False}


def test_each_child_at_a_family_table_plays_by_hand_in_their_language_and_a_parent_does_not():
    setup = Setup.chosen(GameOptions(variant="pictures"), (MUM, MIA, SAM, Computer("fox")))
    listener, steps = child(setup, 5, style="little"), set()

    def note():
        game = listener.presenter.showing.game
        if game.scene.task:
            steps.add((game.chooser, game.scene.step, listener.presenter.language.code))
        assert game.scene.view.seat != ONLOOKER or not game.scene.hand
        return listener.state is State.OVER

    listener.play_until(note)
    assert {(seat, code) for seat, _, code in steps} == {(1, "en"), (2, "es")}
    assert {step for _, step, _ in steps} == {Step.PAIRING, Step.FINDING, Step.OFFERING}


def test_at_a_shared_screen_a_child_is_called_by_name_before_hearing_of_their_last_card():
    setup = Setup.chosen(GameOptions(variant="pictures"), (MUM, Computer("fox"), MIA))
    games = (child(setup, deal, style="little").finish() for deal in range(1, 4))
    asked = [line for game in games for line in game.output.begun if "left! Hold" in line]
    assert asked and all(line.startswith("Mia! You have one card left!") for line in asked)


def test_a_childs_secret_cards_are_never_named_in_the_room():
    shy = MIA.with_adjusted({"cards": "secret"})
    listener = child(Setup(Rules(ranks=5), (MUM, shy, Computer("fox"))), 5, style="little").finish()
    assert not re.search("of (spades|hearts|diamonds|clubs)", " ".join(listener.output.begun))


def test_in_a_class_each_child_finds_one_first_pair_and_the_rest_go_down_with_it():
    eight = [MIA._replace(id=animal, animal=animal) for animal in ANIMALS]
    listener, asked = (
        child(Setup.chosen(GameOptions(variant="pictures"), eight), 5, style="little"),
        [],
    )
    while listener.scene.step is Step.PAIRING:
        asked.append((listener.scene.view.seat, len(listener.scene.task.pairs)))
        listener.act(Action.PICK_FOR_ME)
        assert re.match(
            "You " if asked[-1][1] > 1 else "(Two|Yes, two|A pair of) ", listener.caption
        )
        listener.listen()
    assert len(dict(asked)) == len(asked) > 5
    assert max(dict(asked).values()) > 1


def test_a_class_gets_the_deck_that_keeps_it_moving_and_others_keep_theirs():
    eight = [MIA._replace(id=str(number)) for number in range(8)]
    options = GameOptions(variant="pictures")
    assert Setup.chosen(options, eight).rules.deck.count(Card.parse("Duck")) > 2
    assert Setup.chosen(options, [MUM, *lone_table(8)[1:]]).rules == Rules("pictures")


def test_a_child_who_touches_their_cards_during_the_deal_is_not_kept_waiting():
    listener = Listener().join(Table.deal(LITTLE._replace(deal=12)))
    assert listener.state is State.TELLING
    touch(listener, 0)
    assert listener.scene.step is Step.PAIRING
