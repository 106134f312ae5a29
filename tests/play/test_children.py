"""What lasts from game to game: a child's size of game and hat, and the sitting's past."""

import re
from itertools import pairwise

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.narration.animal_lines import OWN_LINES
from oldmaid_qt.narration.endings import ending_of
from oldmaid_qt.people.players import Person
from oldmaid_qt.presenter.hands_on import right_place
from oldmaid_qt.presenter.state import State

MIA = Person("mia", "rabbit", "Mia", way="little")


@pytest.fixture
def with_mia(evening):
    evening.stores.preferences.choose(has_played=True)
    evening.have(MIA)
    return evening


def play_well(evening, on_her_turn=lambda: None):
    def press():
        room = evening.room
        if room.state is State.HANDS_ON:
            room.act(Action.TOUCH_OWN_CARD, right_place(room.showing.game.scene))
        elif room.state is State.YOUR_TURN:
            on_her_turn()
            room.act(Action.TAKE, 0)
        elif room.state is State.CURTAIN:
            room.act(Action.GO_ON)
        return room.state is State.OVER

    evening.wait_until(press)
    evening.stores.settle()


def sizes(evening, play, games):
    found = []
    for _ in range(games):
        evening.do(Action.PLAY_AGAIN if evening.table else Action.LITTLE_ONES)
        found.append(evening.setup.rules.ranks)
        play(evening)
    return found


def with_help(evening):
    evening.finish()


def test_the_game_begins_with_three_pairs_grows_is_remembered_and_shrinks(with_mia):
    assert sizes(with_mia, play_well, 4) == [3, 4, 5, 7]
    with_mia.restart()
    assert sizes(with_mia, with_help, 6) == [10, 7, 5, 4, 3, 3]


def test_counting_grows_apart_from_the_pictures(with_mia):
    with_mia.have(MIA._replace(pairs=13))
    with_mia.do(Action.CHOOSE_DECK, "counting")
    assert sizes(with_mia, play_well, 2) == [3, 4]
    with_mia.do(Action.CHOOSE_DECK, "animals")
    assert sizes(with_mia, play_well, 1) == [13]


def test_a_size_that_a_grown_up_has_fixed_stays(with_mia):
    with_mia.stores.preferences.choose(MIA, fixed_pairs=5)
    assert sizes(with_mia, play_well, 2) + sizes(with_mia, with_help, 2) == [5] * 4


def test_a_family_plays_at_the_size_of_its_smallest_child(with_mia):
    leo = Person("leo", "cat", "Leo", way="little", pairs=13)
    with_mia.have(MIA._replace(pairs=7), leo, Person("mum", "owl", "Mum"))
    assert sizes(with_mia, play_well, 2) == [7, 10]


def test_a_small_game_shows_no_deal_number_and_a_number_deals_what_it_always_did(with_mia):
    sizes(with_mia, play_well, 1)
    assert with_mia.room.showing.game.deal is None
    with_mia.do(Action.DEAL_NUMBER, 12)
    assert (with_mia.setup.rules.ranks, with_mia.room.showing.game.deal) == (13, 12)


@pytest.mark.parametrize("pairs", [3, 4, 5, 7, 10, 13])
def test_at_every_size_the_child_begins_by_finding_a_pair_and_gets_a_turn(with_mia, pairs):
    setup = with_mia.host.dealing.next.fresh([MIA], little=True).resized(pairs)
    for game in (setup.new_game() for _ in range(20)):
        assert len(game.dealt_hand(0)) > len(game.hand(0)) > 0
        while game.turn != 0:
            game.take(game.random_place())
        assert game.loser is None


def test_a_hat_stays_on_in_the_next_game_after_a_restart_and_at_another_table(with_mia):
    with_mia.do(Action.LITTLE_ONES)
    with_mia.wait_until(lambda: with_mia.room.state.awaits_a_card and not with_mia.room.is_telling)
    for _ in range(2):
        with_mia.do(Action.DRESS, 0)
    showing = with_mia.room.showing
    assert (showing.game.scene.players[0].face, showing.caption.shown) == (
        "cast/rabbit/party",
        "A party hat!",
    )
    for action in (Action.LITTLE_ONES, Action.CLASSIC):
        with_mia.restart()
        with_mia.do(action)
        assert with_mia.setup.players[0].hat == "party"


def test_each_animal_has_six_lines_of_its_own():
    lines = [line.source for own in OWN_LINES.values() for line in own]
    assert len(set(lines)) == len(lines) == 6 * len(OWN_LINES)


@pytest.mark.slow
def test_in_ten_games_nothing_comes_twice_in_a_row_and_the_tenth_has_something_new(with_mia):
    room, endings, prizes, losers, stories = with_mia.room, [], [], [], []
    said = {"fox": [], "bear": []}

    def note():
        for passage in room.showing.caption.passages:
            is_its_own = passage.speaker in said and not re.match(
                r"(Pick|Take|Choose|Two|Yes, t|A pair)", passage.spoken
            )
            if is_its_own and room.showing.caption != note.last:
                said[passage.speaker].append(passage.spoken)
        note.last = room.showing.caption

    def poke():
        with_mia.wait_until(lambda: not room.is_telling)
        for seat in (1, 2):
            room.act(Action.GREET, seat)
        with_mia.clock.advance(500)

    note.last = None
    room.changed.connect(note)
    for _ in range(10):
        sizes(with_mia, lambda evening: play_well(evening, poke), 1)
        scene = room.showing.game.scene
        endings.append(ending_of(scene).name)
        losers.append(scene.view.loser)
        stories.append(" ".join(line(room.language).shown for line in room.story))
        for _ in range(2):
            room.act(Action.PLAY_WITH_TOY)
        prizes.append(room.showing.played.toy.name)
    for lines in (endings, *said.values()):
        assert len(lines) >= 10 and all(one != other for one, other in pairwise(lines))
    assert len(set(prizes)) == 10
    remembered = ["last time" in story.lower() for story in stories[1:]]
    assert any(remembered)
    assert all(loser != 0 for loser, does in zip(losers, remembered, strict=False) if does)
