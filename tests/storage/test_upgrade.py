"""Files from before there were groups open with the same people, ways and game."""

import json

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.people.players import LONE_PERSON
from oldmaid_qt.people.way import Way
from oldmaid_qt.storage.players import encode_player
from tests.play.evening import Evening
from tests.storage.opening import SAMPLES, Opened


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())


def write(folder, **records):
    for name, record in records.items():
        (folder / f"{name}.json").write_text(json.dumps(record))


def opened(folder, **records):
    """They must open the same once this release has written them."""
    write(folder, **records)
    stores = Opened(folder)
    stores.people.keep(stores.people.now)
    if stores.saved.now:
        stores.saved.keep(stores.saved.now)
    stores.folder.close()
    again = Opened(folder)
    assert (again.people.now, again.saved.now) == (stores.people.now, stores.saved.now)
    assert stores.troubles == again.troubles == []
    return again


@pytest.mark.parametrize("version", [1, 2, 3])
def test_home_offers_the_game_that_was_left_to_the_people_who_left_it(qapp, tmp_path, version):
    write(tmp_path, people=sample(f"people-{version}"), game=sample(f"game-{version}"))
    evening = Evening(tmp_path)
    left = evening.stores.saved.now
    assert [offer.is_unfinished for offer in evening.host.home.view().games] == [False, True]
    evening.do(Action.CLASSIC)
    evening.close()
    assert [p[:3] for p in evening.setup.players[:2]] == [p[:3] for p in left.setup.players[:2]]
    assert (evening.setup.deal, evening.table.record.picks[:5]) == (4711, left.picks)


def test_each_person_keeps_their_way_and_what_was_adjusted(tmp_path):
    stores = opened(tmp_path, people=sample("people-3"))
    assert [*map(stores.preferences.way_of, stores.people.now.people)] == [
        Way(cards="open", switches=1, switch="pad:a", scan="any", hold_ms=500),
        Way(
            cards="spoken", moves_with="keys", output="1f2e3d4c", style="brief", keys={"hint": "J"}
        ),
        Way(text_size=300, theme="yellow-on-black"),
    ]


def test_with_no_game_whoever_did_not_sit_out_is_chosen(tmp_path):
    stores = opened(tmp_path, people=sample("people-3") | {"sitting_out": ["owl"]})
    assert [person.animal for person in stores.people.now.playing] == ["frog", "owl"]


@pytest.mark.parametrize(("last_alone", "place"), [("owl", 1), ("", 0), ("removed", 0)])
def test_whoever_played_alone_goes_on_alone_in_their_way(tmp_path, last_alone, place):
    game = sample("game-3") | {"picks": []}
    game["players"][:2] = encode_player(LONE_PERSON), {"animal": "bear", "person": False}
    stores = opened(tmp_path, people=sample("people-3") | {"last_alone": last_alone}, game=game)
    household = stores.people.now
    assert household.playing == (household.unnamed,)
    assert stores.preferences.way == stores.preferences.way_of(household.people[place])


def test_the_way_of_a_phone_becomes_reading_on_a_phone(tmp_path):
    people, game = sample("people-3"), sample("game-3")
    people["people"][0]["way"] = game["players"][0]["way"] = "phone"
    stores = opened(tmp_path, people=people, game=game)
    mia, sam, _ = stores.people.now.people
    assert (mia.way, mia.on_phone, sam.on_phone) == ("read", True, False)
    assert stores.saved.now.setup.on_phones == {0: mia}
    assert not stores.people.now.unnamed.on_phone


@pytest.mark.parametrize("has_people", [False, True])
@pytest.mark.parametrize(("stored", "animal"), [("dog", "dog"), ("", "frog"), ([], "frog")])
def test_a_childs_own_animal_is_kept(tmp_path, has_people, stored, animal):
    people = {"people": sample("people-3") | {"last_alone": ""}} if has_people else {}
    stores = opened(tmp_path, settings={"version": 1, "own_animal": stored}, **people)
    assert stores.people.now.unnamed.animal == animal


@pytest.mark.parametrize("file", ["people", "settings"])
def test_keys_that_were_chosen_for_renamed_commands_still_work(play, tmp_path, file):
    keys = {"keys": {"new_game": "J", "settings": "K"}}
    people = {"version": 3, "people": [{"animal": "owl", "adjusted": keys}]}
    (tmp_path / "data").mkdir()
    write(tmp_path / "data", **{file: people if file == "people" else {"version": 1, **keys}})
    session = play("--deal 4711")
    session.key("J")
    assert session.title == "Old Maid"
    session.key("K")
    assert session.title == "People"
