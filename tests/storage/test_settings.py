import json

import pytest

from oldmaid_qt.people.way import Way
from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.settings import DeviceSettings, Preferences
from oldmaid_qt.table.options import GameOptions
from tests.storage.opening import SAMPLES, Opened

SAMPLE = (SAMPLES / "settings-1.json").read_text(encoding="utf-8")


def choose(folder, flags=None, **choices):
    stores = Opened(folder, **(flags or {}))
    stores.preferences.choose(**choices)
    stores.folder.close()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_format_1_opens_whole_even_after_notepad(tmp_path, encoding):
    (tmp_path / "settings.json").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    stores = Opened(tmp_path)
    stored = json.loads(SAMPLE)
    del stored["version"]
    assert {name: stores.preferences.value(name) for name in stored} == stored
    assert stores.troubles == []


def test_each_setting_belongs_to_the_device_a_person_or_the_next_game_and_to_only_one():
    parts = (*DeviceSettings._fields, *Way._fields, *GameOptions._fields)
    assert len(parts) == len(set(parts))


def test_a_choice_is_kept_and_a_flag_is_not(tmp_path):
    choose(tmp_path, flags={"theme": "light"}, rate=200)
    assert Opened(tmp_path).preferences.way == Way(rate=200)


def test_a_default_follows_the_system_until_something_is_chosen(tmp_path):
    choose(tmp_path, rate=200)
    assert Preferences(DataFolder(tmp_path), {"theme": "system"}, {}).way.theme == "system"


def test_a_choice_that_another_computer_has_stored_is_kept(tmp_path):
    stores = Opened(tmp_path)
    (tmp_path / "settings.json").write_text('{"version": 1, "sounds": 20}')
    stores.preferences.choose(volume=50)
    stores.folder.close()
    assert Opened(tmp_path).preferences.device == DeviceSettings(sounds=20, volume=50)


@pytest.mark.parametrize("bad", ['"pink"', "7", "null", "[]", "{}", "true"])
def test_one_bad_value_costs_only_that_setting(tmp_path, bad):
    (tmp_path / "settings.json").write_text(f'{{"version": 1, "theme": {bad}, "rate": 200}}')
    stores = Opened(tmp_path)
    assert (stores.preferences.way, stores.troubles) == (Way(rate=200), [Trouble.BAD_VALUE])


def test_a_setting_that_this_release_does_not_know_is_kept(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 1, "later": 5}')
    choose(tmp_path, volume=60)
    assert json.loads(path.read_text()) == {"version": 1, "later": 5, "volume": 60}


def test_the_one_way_of_earlier_releases_goes_to_the_player_with_no_name_only_once(tmp_path):
    (tmp_path / "settings.json").write_text(SAMPLE, encoding="utf-8")
    old = {name: value for name, value in json.loads(SAMPLE).items() if name in Way._fields}
    stores = Opened(tmp_path)
    assert (stores.people.now.people, stores.people.now.unnamed.way) == ((), "switch")
    assert stores.preferences.way == Way(**old, cards="open")
    stores.folder.close()
    choose(tmp_path, rate=100)
    assert Opened(tmp_path).preferences.way == Way(**old | {"rate": 100}, cards="open")


@pytest.mark.parametrize("people", ["people-1.json", "people-2.json"])
def test_the_one_way_of_earlier_releases_becomes_the_first_persons_and_only_once(tmp_path, people):
    (tmp_path / "settings.json").write_text(SAMPLE, encoding="utf-8")
    (tmp_path / "people.json").write_bytes((SAMPLES / people).read_bytes())
    old = {name: value for name, value in json.loads(SAMPLE).items() if name in Way._fields}
    for _ in range(2):
        stores = Opened(tmp_path)
        first, second, *_ = stores.people.now.people
        assert first.way == "switch"
        assert (
            stores.preferences.way_of(first) == stores.preferences.way == Way(**old, cards="open")
        )
        assert stores.preferences.way_of(second) == Way()
        stores.people.remember_maid(second)
        stores.folder.close()
    choose(tmp_path, rate=100)
    assert Opened(tmp_path).preferences.way.rate == 100


def test_the_old_way_is_kept_when_everyone_had_been_removed(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "text_size": 200}')
    (tmp_path / "people.json").write_text('{"version": 2, "people": []}')
    choose(tmp_path, rate=100)
    assert Opened(tmp_path).preferences.way == Way(text_size=200, rate=100)


def test_a_bad_value_in_a_persons_way_costs_only_that_value(tmp_path):
    person = {"animal": "owl", "way": "large", "adjusted": {"rate": "fast", "pace": "slow", "x": 1}}
    (tmp_path / "people.json").write_text(json.dumps({"version": 3, "people": [person]}))
    stores = Opened(tmp_path)
    way = stores.preferences.way
    assert (way.rate, way.pace, way.text_size) == (150, "slow", 200)
    assert stores.troubles == [Trouble.BAD_VALUE]
