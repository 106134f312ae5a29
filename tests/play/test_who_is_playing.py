"""What is chosen at Home decides who is dealt in, and which game goes on."""

import pytest

from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.own import OwnCard
from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.animals import ANIMALS
from oldmaid_qt.people.players import LONE_PERSON, Computer, Person, lone_table
from oldmaid_qt.table.setup import Setup
from oldmaid_qt.view.buttons import Moment, To, buttons_for
from tests.presenter.listening import alone

GRANDPA = Person("grandpa", "owl", "Grandpa", language="fr", way="ear")
MIA = Person("mia", "frog", "Mia", way="little", pairs=13)  # Her games last a while.
SAM = Person("sam", "cat", "Sam")
KIT = Person("kit", "dog", "Kit", way="switch")
CLASS = tuple(Person(f"c{n}", ANIMALS[n % 8], f"Child {n}", group="Robins") for n in range(30))
GAMES = (Action.LITTLE_ONES, Action.CLASSIC)
WARNING = "This is our last game today. Have fun!"


@pytest.fixture
def family(evening):
    """It has played before, and Mia is chosen."""
    evening.stores.preferences.choose(has_played=True)
    evening.have(GRANDPA, MIA, SAM, KIT, *CLASS, playing=[MIA])
    evening.stores.people.keep_person(LONE_PERSON._replace(pairs=13))
    evening.go_home()
    return evening


def choose(evening, *people):
    evening.go_home()
    stored = evening.stores.people
    stored.keep(stored.now._replace(group=people[0].group if people else ""))
    wanted = {person.id for person in people}
    for person in stored.now.present:
        if (person.id in wanted) != (person.id in stored.now.chosen):
            evening.do(Action.TOGGLE_PLAYER, person.id)


def begin(evening, action):
    """A game with a move made, and so with something to lose."""
    while True:
        evening.do(action)
        evening.play_until(lambda: evening.table.record.picks or evening.table.is_over)
        if not evening.table.is_over:
            evening.go_home()
            return evening.table.record
        evening.finish()


def deals(evening):
    return [game.setup.deal for game in evening.stores.saved.to_continue]


def is_at(evening, game):
    now = evening.table.record
    same = (now.setup.deal, now.setup.rules) == (game.setup.deal, game.setup.rules)
    return same and now.picks[: len(game.picks)] == game.picks


def keep_deck(evening, name, pictures):
    cards = tuple(OwnCard(f"Toy {n}", f"picture {n}".encode()) for n in range(pictures))
    evening.stores.shelf.keep(name, Draft(name, cards))
    evening.stores.settle()


def main_button(evening):
    buttons = buttons_for(Moment(evening.room.showing.game), To.WINDOW)
    return [b.words(evening.room.language).shown for b in buttons if b.is_main]


def test_at_a_first_start_nobody_is_named_and_nothing_waits(evening):
    view = evening.host.home.view()
    assert (view.people, view.unnamed, view.is_first_start) == ((), LONE_PERSON, True)
    assert [(g.is_suggested, g.is_unfinished) for g in view.games] == [(True, False), (False,) * 2]


def test_little_ones_is_for_whoever_is_chosen_and_not_for_the_first_of_the_family(family):
    family.do(Action.LITTLE_ONES)
    family.finish()
    assert family.seated == ["mia", "computer-fox", "computer-bear"]
    assert (family.room.language.code, family.host.seating.screen_way.style) == ("en", "little")
    assert "Grandpa" not in " ".join(family.output.begun)


def test_play_with_this_deck_deals_the_same_child_new_cards(family):
    before = begin(family, Action.LITTLE_ONES).setup
    family.do(Action.PLAY_DECK, "food")
    family.do(Action.REPLACE_GAME)
    setup = family.setup
    assert (setup.players, setup.little_ones, setup.deck.id) == (before.players, True, "food")


def test_someone_who_is_added_during_a_game_is_dealt_in_next_time(family):
    choose(family, MIA, SAM)
    family.do(Action.CLASSIC)
    table, people = family.table, family.stores.people
    noor = Person("noor", "rabbit", "Noor")
    people.keep(people.now.with_person(noor).with_playing("noor", plays=True))
    family.finish()
    assert family.table is table
    family.do(Action.PLAY_AGAIN)
    assert family.seated == ["mia", "sam", "noor"]


def test_play_again_has_a_person_and_a_deck_as_they_are_now(family):
    keep_deck(family, "toys", 4)
    family.do(Action.CHOOSE_DECK, "toys")
    family.do(Action.LITTLE_ONES)
    family.finish()
    family.stores.people.keep_person(MIA._replace(typed_name="Mimi", language="es"))
    keep_deck(family, "toys", 6)
    family.do(Action.PLAY_AGAIN)
    child = family.setup.players[0]
    assert (child.typed_name, child.language, family.setup.rules.ranks) == ("Mimi", "es", 6)


def test_a_new_deck_leaves_the_rules_of_a_game_that_flags_dealt(family):
    family.stores.preferences.choose(ranks=3)
    family.start(Setup(rules := Rules("joker", "right"), lone_table(8)))
    family.do(Action.CHOOSE_DECK, "food")
    family.do(Action.PLAY_AGAIN)
    family.do(Action.REPLACE_GAME)
    assert (family.setup.rules, len(family.seated)) == (rules, 8)


def test_a_deal_number_gives_the_player_with_no_name_the_same_cards_however_they_play(evening):
    evening.stores.people.keep_person(LONE_PERSON._replace(way="little"))
    evening.stores.preferences.choose(variant="pictures", players=6)
    evening.do(Action.DEAL_NUMBER, 77)
    assert (evening.setup.rules, len(evening.seated)) == (Rules("pictures"), 6)


def test_a_class_of_thirty_is_remembered_and_a_ninth_player_is_refused(family):
    choose(family, *CLASS[:8])
    family.do(Action.TOGGLE_PLAYER, "c8")
    assert family.output.begun[-1].startswith("Only 8 can play at once.")
    family.do(Action.TOGGLE_PLAYER, "c0")
    family.do(Action.TOGGLE_PLAYER, "c29")
    family.restart()
    assert family.host.home.view().people == CLASS
    family.do(Action.LITTLE_ONES)
    assert family.seated == [child.id for child in (*CLASS[1:8], CLASS[29])]


@pytest.mark.parametrize(
    ("people", "asked", "little_ones", "classic"),
    [(1, 0, 2, 3), (1, 5, 2, 3), (2, 0, 0, 0), (2, 2, 2, 2), (7, 3, 1, 1), (8, 3, 0, 0)],
)
def test_computers_play_only_when_needed_or_asked(family, people, asked, little_ones, classic):
    choose(family, *CLASS[:people])
    if asked:
        family.stores.preferences.choose(computers=asked)
    for action, computers in zip(GAMES, (little_ones, classic), strict=True):
        family.do(action)
        assert (len(family.setup.people), len(family.seated)) == (people, people + computers)


@pytest.mark.parametrize("action", GAMES)
def test_two_people_with_one_animal_play_a_whole_game(family, action):
    twins = CLASS[0], CLASS[8]
    choose(family, *twins)
    family.stores.preferences.choose(computers=1, ranks=6)
    game = begin(family, action)
    family.restart()
    family.do(action)
    assert is_at(family, game)
    family.finish()
    assert [player.animal for player in family.setup.players] == ["fox", "fox", "bear"]
    loser = family.seated[family.table.record.played().loser]
    assert (family.stores.people.now.last_maid.id, family.stores.troubles) == (loser, [])


@pytest.mark.parametrize("restarts", [False, True])
def test_each_group_keeps_and_is_offered_its_own_game_of_each_kind(family, restarts):
    groups, games = [(MIA,), (MIA, SAM), (), CLASS[:3]], []
    for people in groups:
        choose(family, *people)
        assert not any(offer.is_unfinished for offer in family.host.home.view().games)
        games += [(people, action, begin(family, action)) for action in GAMES]
    for people, action, game in games:
        if restarts:
            family.restart()
        choose(family, *people)
        assert all(offer.is_unfinished for offer in family.host.home.view().games)
        family.do(action)
        assert is_at(family, game)
    assert (len(deals(family)), family.screens.asked) == (len(games), [])


def test_the_game_behind_home_waits_only_while_its_people_are_chosen(family):
    game, table = begin(family, Action.CLASSIC), family.table
    family.do(Action.CLASSIC)
    assert (family.table, family.screens.asked) == (table, ["table"])
    choose(family, SAM)
    assert (family.table, deals(family)) == (None, [game.setup.deal])


@pytest.mark.parametrize(
    "request_",
    [(Action.PLAY_AGAIN,), (Action.REPLAY,), (Action.DEAL_NUMBER, 5), (Action.PLAY_DECK, "food")],
)
def test_nothing_unfinished_is_replaced_without_asking(family, request_):
    other, game = begin(family, Action.CLASSIC), begin(family, Action.LITTLE_ONES)
    family.do(*request_)
    assert (family.screens.asked, is_at(family, game)) == (["replace?"], True)
    family.do(Action.FINISH_GAME)
    assert is_at(family, game)
    family.do(*request_)
    family.do(Action.REPLACE_GAME)
    assert deals(family) == [family.setup.deal, other.setup.deal]


def test_new_rules_ask_before_they_replace_a_game(family):
    game = begin(family, Action.CLASSIC)
    family.stores.preferences.choose(variant="joker")
    family.do(Action.CLASSIC)
    assert (family.screens.asked, deals(family)) == (["replace?"], [game.setup.deal])
    family.do(Action.REPLACE_GAME)
    assert (family.setup.rules.variant, deals(family)) == ("joker", [family.setup.deal])


def test_replacing_a_game_spares_another_groups_that_has_the_same_number(family):
    for person in (SAM, MIA):
        choose(family, person)
        family.do(Action.DEAL_NUMBER, 4711)
    choose(family, SAM)
    family.stores.preferences.choose(variant="joker")
    family.do(Action.CLASSIC)
    family.do(Action.REPLACE_GAME)
    left = [(g.setup.players[0].id, g.setup.rules.variant) for g in family.stores.saved.to_continue]
    assert left == [("sam", "joker"), ("mia", "classic")]


def test_a_game_that_is_finished_in_spite_of_too_short_a_deck_keeps_its_cards(family):
    keep_deck(family, "toys", 3)
    game = begin(family, Action.LITTLE_ONES)
    family.restart()
    family.do(Action.CHOOSE_DECK, "toys")
    family.do(Action.LITTLE_ONES)
    assert family.screens.asked == ["replace?"]
    family.do(Action.FINISH_GAME)
    assert is_at(family, game) and family.setup.deck == game.setup.deck


@pytest.mark.parametrize("classic_first", [False, True])
def test_the_first_little_ones_game_is_show_me_and_the_next_is_not(evening, classic_first):
    if classic_first:
        begin(evening, Action.CLASSIC)
        evening.restart()
    evening.do(Action.LITTLE_ONES)
    assert evening.setup.practice
    evening.finish()
    assert "Enter" not in " ".join(evening.output.begun)
    evening.restart()
    evening.do(Action.LITTLE_ONES)
    assert (evening.setup.little_ones, evening.setup.practice) == (True, False)
    assert len(deals(evening)) == 1 + classic_first


def test_a_family_that_has_played_before_is_not_taught_again(family):
    begin(family, Action.CLASSIC)
    family.do(Action.LITTLE_ONES)
    assert not family.setup.practice


def test_show_me_names_keys_to_someone_who_has_used_one(evening):
    evening.screens.keys_are_used = True
    evening.do(Action.LITTLE_ONES)
    evening.wait_until(lambda: evening.room.state.awaits_a_card)
    assert "the arrows and Enter" in evening.room.showing.caption.shown


@pytest.mark.parametrize("meanwhile", ["nothing", "another game", "a restart"])
def test_what_is_changed_at_home_reaches_a_game_that_goes_on(family, meanwhile):
    choose(family)
    game = begin(family, Action.LITTLE_ONES)
    family.do(Action.NEXT_PLACE)
    family.do(Action.NEXT_FRIEND, 1)
    family.do(Action.NEXT_OWN_ANIMAL)
    if meanwhile == "another game":
        begin(family, Action.CLASSIC)
    elif meanwhile == "a restart":
        family.restart()
    family.do(Action.CHOOSE_DECK, "food")
    view = family.host.home.view()
    family.do(Action.LITTLE_ONES)
    setup = family.setup
    assert is_at(family, game) and deals(family).count(setup.deal) == 1
    assert (setup.place, setup.deck.id) == ("garden", "food")
    assert [player.animal for player in setup.players] == ["bear", "fox", "cat"]
    assert (view.unnamed.animal, view.friends) == ("bear", setup.players[1:])
    family.restart()
    assert family.stores.saved.now.setup == setup


def test_a_person_who_takes_a_friends_animal_leaves_the_other_friends_in_their_seats(family):
    family.start(Setup(Rules(), (SAM, *map(Computer, ("owl", "dog", "rabbit"))), deal=4711))
    choose(family, SAM)
    family.stores.people.keep_person(SAM._replace(animal="owl"))
    family.do(Action.CLASSIC)
    assert [player.animal for player in family.setup.players] == ["owl", "fox", "dog", "rabbit"]


@pytest.mark.parametrize("has_a_game", [False, True])
def test_a_switch_user_who_unchecks_themselves_keeps_their_switch(family, has_a_game):
    choose(family, KIT)
    if has_a_game:
        begin(family, Action.CLASSIC)
    family.do(Action.TOGGLE_PLAYER, KIT.id)
    assert family.host.home.view().playing == {LONE_PERSON.id}
    assert [way.switches for way in family.host.seating.ways.values()] == [0, 1]
    family.do(Action.CLASSIC)
    assert [way.switches for way in family.host.seating.ways.values()] == [0]


def test_a_game_that_is_begun_by_mistake_does_not_use_up_the_day(family):
    family.host.allowance.allow(1)
    begin(family, Action.CLASSIC)
    family.do(Action.LITTLE_ONES)
    assert (family.setup.little_ones, family.host.allowance.games_left) == (True, 1)
    family.finish()
    family.restart()
    for action in GAMES:
        family.do(action)
    assert (family.screens.asked, family.table) == (["goodbye"] * 2, None)


def test_the_last_game_is_announced_and_its_ending_offers_goodbye(family):
    family.host.allowance.allow(2)
    family.do(Action.LITTLE_ONES)
    family.finish()
    assert WARNING not in " ".join(family.output.begun) and main_button(family) == ["Play Again"]
    family.do(Action.PLAY_AGAIN)
    family.wait_until(lambda: WARNING in " ".join(family.output.heard))
    assert family.room.showing.caption.shown.endswith(WARNING)
    family.finish()
    assert main_button(family) == ["Goodbye"]
    family.do(Action.PLAY_AGAIN)
    assert family.screens.asked == ["goodbye"]


def test_show_me_and_a_look_at_a_finished_game_cost_nothing(evening):
    evening.start(alone(players=2))
    evening.finish()
    evening.host.allowance.allow(1)
    evening.host.dealing.resume(evening.stores.saved.now)
    evening.finish()
    assert main_button(evening) == ["Play Again"]
    evening.do(Action.PRACTICE)
    evening.finish()
    assert evening.host.allowance.games_left == 1


def test_the_game_during_which_play_was_stopped_can_still_be_finished(family):
    game = begin(family, Action.CLASSIC)
    family.host.allowance.allow(0)
    family.do(Action.NEXT_PLACE)
    family.do(Action.CLASSIC)
    assert (family.screens.asked, is_at(family, game)) == (["table"], True)
