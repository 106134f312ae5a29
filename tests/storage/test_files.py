"""Every fault of a stored file, through the real loaders and the real window."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oldmaid_qt.storage.files import MAX_BYTES, Trouble
from oldmaid_qt.storage.people import People
from oldmaid_qt.storage.saved_game import SavedGame
from oldmaid_qt.storage.settings import Preferences, Settings

SAMPLES = Path(__file__).parent / "samples"
FILES = ("settings", "people", "game")
DAMAGE = [
    b"",
    b"{",
    b"\xff\xfe\x00",
    b"[]",
    b'{"version": "1"}',
    b"[" * 100_000,
    b" " * MAX_BYTES + b"{}",
]


def fill(folder):
    folder.mkdir(exist_ok=True)
    for name in FILES:
        (folder / f"{name}.json").write_bytes((SAMPLES / f"{name}-1.json").read_bytes())
    return folder


def load(folder):
    troubles = []
    report = lambda trouble, path: troubles.append(trouble)  # noqa: E731
    stores = (
        Preferences(folder, report, Settings(), {}),
        People(folder, report),
        SavedGame(folder, report),
    )
    return *stores, troubles


def test_format_1_of_people_and_the_game_opens_whole(tmp_path):
    _, people, saved, troubles = load(fill(tmp_path))
    assert [(p.typed_name, p.gender, p.language) for p in people.now.playing] == [
        ("Mia", "she", "fr"),
        ("Sam", "neither", ""),
    ]
    assert people.now.last_maid.animal == "bear"
    assert " ".join(map(str, sorted(saved.now.played().hand(0)))) == "3♥ 6♥ 7♦ Joker"
    assert (saved.now.setup.headphones, troubles) == (True, [])
    people.keep(people.now)
    saved.keep(saved.now)
    for name in ("people", "game"):
        assert json.loads((tmp_path / f"{name}.json").read_bytes()) == json.loads(
            (SAMPLES / f"{name}-1.json").read_bytes()
        )


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_set_aside_and_the_rest_still_loads(tmp_path, name, damage):
    (fill(tmp_path) / f"{name}.json").write_bytes(damage)
    (tmp_path / f"{name}.damaged-1.json").write_text("from before")
    preferences, people, saved, troubles = load(tmp_path)
    assert troubles == [Trouble.DAMAGED]
    assert (tmp_path / f"{name}.damaged-1.json").read_text() == "from before"
    assert (tmp_path / f"{name}.damaged-2.json").read_bytes() == damage
    loaded = (preferences.now.rate == 200, people.now.last_maid is not None, saved.now is not None)
    assert loaded == tuple(other != name for other in FILES)


def test_a_notice_blocks_nothing(play, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/people.json").write_text("{")
    session = play("--deal 4711")
    assert "people.damaged-1.json" in session.screen.controls[0].words()
    session.finish()


@pytest.mark.parametrize("name", FILES)
def test_a_file_from_a_newer_version_is_left_untouched(play, tmp_path, name):
    (tmp_path / "data").mkdir()
    path = tmp_path / "data" / f"{name}.json"
    path.write_text('{"version": 2, "new": true}')
    session = play()
    session.tap("Classic")
    session.finish()
    assert path.read_text() == '{"version": 2, "new": true}'
    assert ["newer version" in line().shown for line in session.app.notices.lines] == [True]


def test_a_folder_that_cannot_be_written_gets_one_notice_and_play_goes_on(play, tmp_path):
    (tmp_path / "data").write_text("a file in its way stops even root")
    session = play()
    session.tap("Classic")
    session.finish()
    assert sum(line.startswith("Nothing can be saved") for line in session.said) <= 1
    assert [line().shown[:20] for line in session.app.notices.lines] == ["Nothing can be saved"]


def test_a_full_disk_keeps_the_last_good_file(tmp_path):
    resource = pytest.importorskip("resource")
    _, _, saved, troubles = load(fill(tmp_path))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        saved.keep(saved.now)
        saved.keep(saved.now)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert troubles == [Trouble.UNWRITABLE]
    assert load(tmp_path)[2].now == saved.now
    assert len(list(tmp_path.iterdir())) == len(FILES)


def test_two_copies_at_once_damage_nothing(tmp_path):
    script = (
        "import sys, pathlib; from tests.storage.test_files import load\n"
        "for n in range(100):\n"
        "    preferences, people, saved, troubles = load(pathlib.Path(sys.argv[1]))\n"
        "    preferences.choose(rate=100 + n); people.keep(people.now); saved.keep(saved.now)\n"
        "    assert not troubles\n"
    )
    command = [sys.executable, "-c", script, fill(tmp_path)]
    copies = [subprocess.Popen(command, cwd=Path(__file__).parents[2]) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(
        f"{name}.json" for name in FILES
    )


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@st.composite
def mangled(draw, value):
    """`value` with one part of it, at any depth, replaced by anything."""
    if isinstance(value, dict | list) and value and draw(st.integers(0, 9)):
        key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        value = value.copy()
        value[key] = draw(mangled(value[key]))
        return value
    return draw(anything)


@pytest.mark.parametrize("name", FILES)
def test_no_content_makes_a_loader_raise_or_lose_the_file(tmp_path_factory, name):
    sample = json.loads((SAMPLES / f"{name}-1.json").read_bytes())

    @settings(max_examples=300)
    @given(st.binary(max_size=40) | mangled(sample).map(lambda value: json.dumps(value).encode()))
    def check(content):
        folder = tmp_path_factory.mktemp("fuzz")
        (folder / f"{name}.json").write_bytes(content)
        preferences, people, saved, _ = load(folder)
        assert content in [path.read_bytes() for path in folder.iterdir()]
        preferences.choose(rate=200)
        people.keep(people.now)
        assert load(folder)[1].now == people.now
        assert saved.unfinished in (True, False)

    check()
