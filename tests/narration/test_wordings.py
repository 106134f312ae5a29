"""The story varies, notices what a person would, and gives nothing away by either."""

import re
from itertools import pairwise

import pytest

from oldmaid_qt.engine import Card, Game, Rules
from oldmaid_qt.narration.rulebook import CHAPTERS, differences
from oldmaid_qt.people.players import lone_table
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.table.table import Table
from tests.engine.tables import position, take
from tests.narration import samples
from tests.narration.scenes import shown, told


def story_of(deal, style, players=4):
    setup = Setup(Rules("pictures"), lone_table(players), deal=deal, find_pair="never")
    return [shown(line) for line in samples.played(Table.deal(setup), style=style)]


def shapes(lines, start):
    """Each line that begins so, without its names, cards and numbers."""
    kept = "Your turn has holds Take Pick Choose You take get draw pick takes picks gets from one"
    found = (line for line in lines if re.match(start, line))
    return [" ".join(w for w in line.split()[:5] if w in kept.split()) for line in found]


@pytest.mark.parametrize("style", ["story", "little"])
@pytest.mark.parametrize("start", ["Your turn", r"You \w+ an? ", r"\w+ \w+ your "])
def test_a_common_event_has_three_wordings_and_a_replay_the_same_ones(style, start):
    games = [story_of(deal, style) for deal in range(1, 6)]
    assert len({shape for game in games for shape in shapes(game, start)}) >= 3
    assert story_of(1, style) == games[0]


def test_no_prompt_is_worded_like_the_one_before():
    prompts = shapes(story_of(3, "story"), "Your turn.* cards")
    assert len(prompts) > 2
    assert all(one != following for one, following in pairwise(prompts))


def test_the_brief_style_never_varies():
    lines = [line for deal in range(1, 9) for line in story_of(deal, "brief")]
    assert not re.search(
        "picks|gets|draw|out the|mixes|left!|visitor|friend|over|end", " ".join(lines)
    )
    assert len(set(shapes(lines, "Your turn"))) == len(set(shapes(lines, r"\w+ \w+ your "))) == 1


def test_the_old_maid_is_seen_to_leave_and_to_come_back():
    game = position("Q♠ 5♠ 6♠", "5♥ 6♥", turn=1)
    take(game, "Q♠")
    take(game, "Q♠")
    leaves, _, returns = told(game)[-3:]
    assert leaves.endswith("queen of spades. The Old Maid has left your hand!")
    assert returns.endswith("is the Old Maid! She has come back to you!")
    assert "come back" not in " ".join(told(game, seat=1))


def test_in_the_picture_deck_she_is_named_once():
    apple, duck, maid = map(Card.parse, ("Apple", "Duck", "Old Maid"))
    game = Game.from_hands(Rules("pictures"), [[apple, duck, maid], [apple, duck]], 0)
    take(game, "Old Maid")
    assert told(game)[-2] == "Rose takes the Old Maid. She has left your hand!"


@pytest.mark.parametrize("deal", range(1, 11))
def test_a_last_card_and_the_last_two_are_remarked_on_once(deal):
    story = " ".join(story_of(deal, "story", players=5))
    last_cards = re.findall(r"(\w+) ha(?:s|ve) one card left", story)
    assert len(set(last_cards)) == len(last_cards) > 0
    assert story.count(" are left.") <= 1


@pytest.mark.parametrize(
    "point",
    [
        "Shuffle",
        "fifty-one cards",
        "Three or four is best",
        "five and up",
        "Suits don't matter",
        "keep them hidden",
        "like a fan",
        "If your neighbor is out",
        "only one pair",
        "the only black one",
        "never mix",
        "shows you which one",
        "Every deal has a number",
        "Replay This Deal",
        "Show All Hands",
        "put it back? Agree",
        "Old Maid is also called Pass the Lady",
        "first to hold out",
        "Le Vieux Garçon",
        "passes to the right",
        "tap any card in the fan",
        "a plain sentence",
        "an equal guess",
        "On Normal",
        "On Hard",
        "faces is part of the fun",
        "count cards",
    ],
)
def test_how_to_play_has_each_point_of_the_walkthrough(point):
    lines = [line for chapter in CHAPTERS for line in chapter.lines()]
    assert point in " ".join(map(shown, (*lines, *differences(Rules()))))
