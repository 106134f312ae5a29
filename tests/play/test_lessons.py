"""How to Play and the practice game cannot drift from the engine."""

import itertools

import pytest

from oldmaid_qt.engine import Drew, Game, Rules, game
from oldmaid_qt.narration.rulebook import CHAPTERS, differences
from oldmaid_qt.narration.words import all_of, number
from oldmaid_qt.play.examples import EXAMPLES
from oldmaid_qt.play.practice import PracticeTrail
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.play.trail import Trail
from oldmaid_qt.storage.settings import Settings
from tests.engine.tables import cards

pytestmark = pytest.mark.usefixtures("english")


@pytest.mark.parametrize(
    ("name", "before", "after", "sentence"),
    [
        (
            "first pairs",
            "2♠ 5♥ 5♣ 7♦ 9♠ 9♥ 9♦ J♣ Q♥ K♠ K♦ A♥ A♣",
            "2♠ 7♦ 9♦ J♣ Q♥",
            "You put down four pairs: fives, nines, kings and aces.",
        ),
        ("a pair", "2♠ 7♦ 9♦ J♣ Q♥", "2♠ 9♦ J♣ Q♥", "You take the seven of clubs. It's a pair!"),
        ("no pair", "2♠ 9♦ J♣ Q♥", "2♠ 4♥ 9♦ J♣", "June takes your queen of hearts."),
        ("skipping", "2♠ 4♥ 9♦", "4♥ 9♦ J♣", "Your turn. Walt has"),
        ("last two", "6♥ Q♠", "Q♠", "You have the Old Maid this time."),
    ],
)
def test_an_example_ends_as_the_rules_say(name, before, after, sentence):
    steps = EXAMPLES[name].steps()
    assert (steps[0].scene.view.hand, steps[-1].scene.view.hand) == (cards(before), cards(after))
    assert any(step.line().shown.startswith(sentence) for step in steps)


def draws_of(name):
    return [e for e in EXAMPLES[name].steps()[-1].scene.view.events if isinstance(e, Drew)]


def test_the_examples_do_what_their_words_claim():
    assert (draws_of("a pair")[0].place, EXAMPLES["a pair"].steps()[0].scene.view.counts[1]) == (
        2,
        6,
    )
    assert draws_of("no pair")[1].pair is None
    assert [(draw.taker, draw.giver) for draw in draws_of("skipping")] == [(0, 2), (3, 0), (2, 3)]


def test_every_example_is_in_a_chapter():
    assert [name for chapter in CHAPTERS for name in chapter.examples] == list(EXAMPLES)


def test_the_table_of_hand_sizes_is_the_engines():
    rows = [line().shown for line in CHAPTERS[3].more()]
    for players, row in enumerate(rows, 2):
        sizes = sorted(Game(players=players, deal=1).events[0].counts, reverse=True)
        assert all_of(map(number, sizes)).shown in row
    assert rows[0] == "Two players get twenty-six and twenty-five cards."


def test_the_chosen_rules_are_compared_with_the_classic_ones():
    assert "classic rules, just as" in differences(Rules())[0]().shown
    said = " ".join(line().shown for line in differences(Rules("joker", "right", 5)))
    assert all(part in said for part in ("one joker", "five kinds", "on your right"))


@pytest.mark.parametrize("places", list(itertools.product((0, -1), repeat=3)))
def test_practice_gives_each_kind_of_turn_whatever_is_picked(places):
    trail, picks, said = PracticeTrail(), iter((*places, 0)), []
    while trail.scene.view.loser is None:
        if trail.upcoming is None and trail.scene.view.turn == 0:
            trail.take(next(picks) % trail.scene.view.counts[1])
        said += [line().shown for line in trail.show_next()]
    match, no_match, maid, last = (s for s in said if s.startswith(("You take", "Surprise")))
    assert "It's a pair!" in match
    assert "No pair" in no_match
    assert "Old Maid" in maid
    assert said[said.index(last) + 1].startswith("Rose has no cards left")
    assert trail.scene.view.loser == 2


def test_a_fresh_deal_for_little_ones_always_gives_the_child_turns(monkeypatch):
    over_after_one_turn = 13027
    monkeypatch.setattr(game, "new_deal_number", itertools.count(over_after_one_turn).__next__)
    for _ in range(200):
        trail = Trail(Setup.for_little_ones(Settings()))
        while trail.scene.view.loser is None:
            trail.show_next()
        assert sum(isinstance(e, Drew) and e.taker == 0 for e in trail.scene.view.events) >= 2
