import json
from pathlib import Path

import pytest

from oldmaid_qt.storage.files import Trouble
from oldmaid_qt.storage.settings import Preferences, Settings

SAMPLE = (Path(__file__).parent / "samples" / "settings-1.json").read_text(encoding="utf-8")


def load(folder, flags=None, defaults=None):
    troubles = []
    report = lambda trouble, path: troubles.append(trouble)  # noqa: E731
    return Preferences(folder, report, defaults or Settings(), flags or {}), troubles


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_format_1_opens_whole_even_after_notepad(tmp_path, encoding):
    (tmp_path / "settings.json").write_bytes(SAMPLE.replace("\n", "\r\n").encode(encoding))
    preferences, troubles = load(tmp_path)
    stored = json.loads(SAMPLE)
    del stored["version"]
    assert {name: getattr(preferences.now, name) for name in stored} == stored
    assert troubles == []


def test_a_choice_is_kept_and_a_flag_is_not(tmp_path):
    load(tmp_path, flags={"theme": "light"})[0].choose(rate=200)
    assert load(tmp_path)[0].now == Settings(rate=200)


def test_a_default_follows_the_system_until_something_is_chosen(tmp_path):
    load(tmp_path)[0].choose(rate=200)
    assert load(tmp_path, defaults=Settings(theme="system"))[0].now.theme == "system"


def test_two_copies_keep_each_others_choices(tmp_path):
    one, other = load(tmp_path)[0], load(tmp_path)[0]
    one.choose(rate=200)
    other.choose(pace="slow")
    assert load(tmp_path)[0].now == Settings(rate=200, pace="slow")


@pytest.mark.parametrize("bad", ['"pink"', "7", "null", "[]", "{}", "true"])
def test_one_bad_value_costs_only_that_setting(tmp_path, bad):
    (tmp_path / "settings.json").write_text(f'{{"version": 1, "theme": {bad}, "rate": 200}}')
    preferences, troubles = load(tmp_path)
    assert (preferences.now, troubles) == (Settings(rate=200), [Trouble.BAD_VALUE])


def test_a_setting_that_this_release_does_not_know_is_kept(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 1, "later": 5}')
    load(tmp_path)[0].choose(rate=200)
    assert json.loads(path.read_text()) == {"version": 1, "later": 5, "rate": 200}
