import re

import pytest
from hypothesis import given, settings

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.engine import Drew, Game, Rules
from oldmaid_qt.language.phrases import fill
from oldmaid_qt.narration import answers
from oldmaid_qt.view.cards import middle_cards, own_cards
from oldmaid_qt.view.seats import Seat
from tests.engine.tables import play, position, tables, take
from tests.engine.twins import twin_games
from tests.narration.scenes import QUESTIONS, now, scenes, shown, told


def test_first_pairs_are_named_and_the_queen_is_pointed_out():
    game = position("2♠ 5♥ 5♣ 7♦ 9♠ 9♥ 9♦ J♣ Q♥ K♠ K♦ A♣ A♥", "2♥ 7♣ 9♣ Q♠", "J♥ Q♦")
    assert told(game) == [
        "Walt mixes and deals the cards, and you get thirteen.",
        "You start with four pairs: fives, nines, kings and aces. "
        "Your queen of hearts might be the Old Maid.",
        "Rose has no pairs yet.",
        "Walt has no pairs yet.",
        "Your turn. Rose holds out four cards. Choose one.",
    ]


def test_one_pair_and_four_of_a_kind_read_well():
    sentences = told(position("5♥ 5♣ 2♠", "9♠ 9♥ 9♦ 9♣ 2♥ Q♠"))
    assert "You find a pair of fives." in sentences
    assert "Rose finds two pairs: all four nines." in sentences


def test_each_kind_of_draw_has_its_sentence():
    game = position("7♦ Q♥ 3♠", "7♣ 6♥", "6♣ 4♠", "4♥ 3♥")
    for card in ("7♣", "Q♥", "4♥", "6♣"):
        take(game, card)
    assert told(game)[6:] == [
        "You take the seven of clubs. It's a pair! You put down your sevens. "
        "Rose has one card left!",
        "June takes your queen of hearts. The Old Maid has left your hand! You have one card left!",
        "Walt takes a card from June and puts down a pair of fours. Walt has one card left!",
        "Rose picks a card from Walt, and it makes a pair of sixes.",
        "Walt has no cards left. Walt is safe!",
        "Rose is out of cards. Rose is safe! Only you and June are left.",
        "Your turn. Take one of June's two cards.",
    ]


def test_the_ending_is_kind_to_whoever_has_her():
    game = position("Q♠ 6♥", "6♣")
    take(game, "6♣")
    assert told(game)[-1].startswith("You have the Old Maid this time. What a funny visitor!")
    assert told(game, seat=1)[-1].endswith(
        "Finn has the Old Maid this time. Everyone else is safe!"
    )


def test_a_queen_is_announced_when_she_becomes_the_old_maid():
    game = position("Q♥ 2♠", "Q♠ 2♥", "Q♦ 3♠", "3♥", turn=1)
    take(game, "Q♦")
    assert "pair of queens. Your queen of hearts is the Old Maid!" in told(game)[-2]


def test_easy_says_every_place_needed_to_follow_a_card():
    game = position("Q♥ 2♠", "2♥ 4♠", "3♠ 5♠ 4♥", "3♥ 5♥", turn=1, level="easy")
    take(game, "4♥")
    assert told(game)[-2].startswith(
        "Rose takes card three from Walt. It goes down with her second card: a pair of fours."
    )


def test_the_odd_card_goes_by_its_own_name():
    assert "Old Boy this time" in told(play(Game(Rules("old-boy"), deal=1)))[-1]
    assert told(play(Game(Rules("hidden-card"), deal=1)))[-1].startswith("The hidden card is the")


def test_the_old_king_and_the_counting_cards_are_named_plainly():
    assert "Old King this time" in told(play(Game(Rules("old-king"), deal=1)))[-1]
    two, six = (DECKS["counting"].faces[n].name for n in (1, 5))
    assert shown(fill("{two:The}, {six:many}", two=two, six=six)) == "The two, sixes"


def test_french_declines_and_elides():
    game = position("A♦ Q♥ 3♠", "A♣", "3♥")
    take(game, "A♣")
    take(game, "Q♥")
    draw, safe, taken = told(game, code="fr")[5:8]
    assert "l’as de trèfle" in draw and safe.count("Rose") == 2
    assert taken.startswith("Victor") and "ta dame de cœur" in taken


def test_questions_are_answered():
    scene = now(position("2♠ Q♥ 5♥ 5♣", "2♥", "9♠ 9♥"))
    assert shown(answers.hand(scene)) == (
        "You have two cards: the two of spades and the queen of hearts. "
        "Your queen of hearts is the Old Maid!"
    )
    assert shown(answers.turn(scene)) == "It's your turn to take a card from Rose."
    assert shown(answers.counts(scene)) == "You have two cards. Rose has one card. Walt is safe."
    assert shown(answers.pairs(scene)) == "You have put down fives. Walt has put down nines."


@pytest.mark.slow
@settings(max_examples=40)
@given(tables())
def test_every_sentence_of_any_game_is_whole_and_spelled_out(table):
    game, seat = play(table.game()), min(table.people)
    sentences = told(game, seat)
    sentences += [shown(ask(scene)) for scene in scenes(game, seat)[1::9] for ask in QUESTIONS]
    for sentence in sentences:
        assert re.fullmatch(r"[A-Z][A-Za-z ,.:'!-]+[.!]", sentence), sentence
        assert "None" not in sentence
    picks = sum(isinstance(event, Drew) and event.taker == seat for event in game.events)
    assert sum(sentence.startswith("Your turn") for sentence in sentences) == picks


def everything_given_to(game, seat):
    scene = now(game, seat)
    seats = [Seat.of(scene, other) for other in scene.others]
    rows = [(row, shown(row.words)) for row in (*middle_cards(scene), *own_cards(scene), *seats)]
    return told(game, seat), [shown(ask(scene)) for ask in QUESTIONS], rows


@pytest.mark.slow
@settings(max_examples=60)
@given(twin_games())
def test_games_that_look_alike_give_the_same_sentences_labels_and_hints(twins):
    one, other, seat = twins
    assert everything_given_to(one, seat) == everything_given_to(other, seat)
