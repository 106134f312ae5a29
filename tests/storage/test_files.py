"""Every fault of a stored file, through the real loaders and the real window."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from oldmaid_qt.language import catalogs
from oldmaid_qt.people.players import LONE_PERSON, Computer, lone_table
from oldmaid_qt.storage.files import MAX_BYTES, Trouble
from oldmaid_qt.storage.folder import DataFolder
from tests.storage.opening import SAMPLES, Opened, wait_until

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


def test_version_1_of_people_and_the_game_opens_whole_and_becomes_version_4(tmp_path):
    stores = Opened(fill(tmp_path))
    household, game = stores.people.now, stores.saved.now
    assert [(p.typed_name, p.gender, p.language) for p in household.playing] == [
        ("Mia", "she", "fr"),
        ("Sam", "neither", ""),
    ]
    assert (household.people[2].animal, household.last_maid) == ("cat", Computer("bear"))
    assert " ".join(map(str, sorted(game.played().hand(0)))) == "3♥ 6♥ 7♦ Joker"
    as_dealt = (person._replace(way="read", adjusted={}) for person in household.playing)
    assert game.setup.players == (*as_dealt, Computer("fox"))
    assert (game.setup.headphones, stores.troubles) == (True, [])
    stores.keep_all()
    stores.folder.close()
    again = Opened(tmp_path)
    assert (again.people.now, again.saved.now) == (household, game)
    assert json.loads((tmp_path / "game.json").read_bytes())["version"] == 4


def holds_all_of(stored, sample):
    if isinstance(sample, dict):
        names = sample.keys() - {"version", "sitting_out", "last_alone"}
        return all(holds_all_of(stored[name], sample[name]) for name in names)
    if isinstance(sample, list):
        return all(holds_all_of(*pair) for pair in zip(stored, sample, strict=True))
    return stored == sample


@pytest.mark.parametrize("version", [2, 3, 4])
def test_later_versions_of_people_and_the_game_open_whole(tmp_path, version):
    samples = {n: (SAMPLES / f"{n}-{version}.json").read_bytes() for n in ("people", "game")}
    for name, sample in samples.items():
        (tmp_path / f"{name}.json").write_bytes(sample)
    stores = Opened(tmp_path)
    assert stores.people.now.people[2].name(catalogs.load("en")).shown == "Gaston"
    for name in samples:
        (tmp_path / f"{name}.json").unlink()
    stores.keep_all()
    stores.folder.close()
    assert stores.troubles == []
    samples["game"] = samples["game"].replace(b'"find_pair": false', b'"find_pair": "never"')
    for name, sample in samples.items():
        stored = json.loads((tmp_path / f"{name}.json").read_bytes())
        assert holds_all_of(stored, json.loads(sample))
    assert [person.typed_name for person in Opened(tmp_path).people.now.playing] == ["Mia", "Sam"]


def test_a_game_alone_from_version_1_is_still_a_game_alone(tmp_path):
    you = {"animal": "frog", "person": True, "name": "", "gender": "neither", "language": ""}
    game = json.loads((SAMPLES / "game-1.json").read_bytes())
    game["players"] = [you, *({"animal": animal, "person": False} for animal in ("fox", "bear"))]
    (tmp_path / "game.json").write_text(json.dumps({**game, "picks": []}))
    (tmp_path / "people.json").write_text(
        json.dumps({"version": 1, "people": [], "last_maid": you})
    )
    stores = Opened(tmp_path)
    assert (stores.saved.now.setup.players, stores.people.now.last_maid) == (
        lone_table(3),
        LONE_PERSON,
    )


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_is_set_aside_and_the_rest_still_loads(tmp_path, name, damage):
    (fill(tmp_path) / f"{name}.json").write_bytes(damage)
    (tmp_path / f"{name}.damaged-1.json").write_text("from before")
    stores = Opened(tmp_path)
    assert stores.troubles == [Trouble.DAMAGED]
    assert (tmp_path / f"{name}.damaged-1.json").read_text() == "from before"
    assert (tmp_path / f"{name}.damaged-2.json").read_bytes() == damage
    loaded = (
        stores.preferences.way.rate == 200,
        stores.people.now.last_maid is not None,
        stores.saved.now is not None,
    )
    assert loaded == tuple(other != name for other in FILES)


def test_a_notice_blocks_nothing(play, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/people.json").write_text("{")
    session = play("--deal 4711")
    assert "people.damaged-1.json" in session.words_on(session.screen.controls[0])
    session.finish()


@pytest.mark.parametrize("name", FILES)
def test_a_file_from_a_newer_version_is_left_untouched(play, tmp_path, name):
    (tmp_path / "data").mkdir()
    path = tmp_path / "data" / f"{name}.json"
    path.write_text('{"version": 99, "new": true}')
    session = play()
    session.tap("Classic")
    session.finish()
    assert path.read_text() == '{"version": 99, "new": true}'
    assert ["newer version" in notice for notice in session.notices] == [True]


def test_a_folder_that_cannot_be_written_gets_one_notice_and_play_goes_on(play, tmp_path):
    (tmp_path / "data").write_text("a file in its way stops even root")
    session = play()
    session.tap("Classic")
    session.finish()
    assert sum(line.startswith("Nothing can be saved") for line in session.said) <= 1
    assert [notice[:20] for notice in session.notices] == ["Nothing can be saved"]


def test_a_full_disk_keeps_the_last_good_file_and_what_was_refused_is_written_later(
    tmp_path, monkeypatch
):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr("oldmaid_qt.storage.folder.RETRY_SECONDS", 0.01)
    stores, mended = Opened(fill(tmp_path)), []
    stores.folder.mended.connect(lambda refusal: mended.append(refusal.trouble))
    good, limits = stores.saved.now, resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        for _ in range(2):
            stores.saved.keep(good._replace(picks=()))
            wait_until(lambda: not stores.folder.busy)
        assert Opened(tmp_path).saved.now == good
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    wait_until(lambda: mended)
    stores.folder.close()
    assert (stores.refused, mended) == ([Trouble.UNWRITABLE] * 2, [Trouble.UNWRITABLE])
    assert len(list(tmp_path.iterdir())) == len(FILES)
    assert Opened(tmp_path).saved.now.picks == ()


@pytest.mark.slow
def test_of_two_copies_at_once_each_stores_its_change_or_is_refused(tmp_path):
    script = (
        "import sys, pathlib; from tests.storage.opening import Opened\n"
        "from PySide6.QtCore import QCoreApplication; application = QCoreApplication()\n"
        "for _ in range(100):\n"
        "    stores = Opened(pathlib.Path(sys.argv[1]))\n"
        "    stores.preferences.choose(rate=stores.preferences.way.rate + 1)\n"
        "    stores.settle(); stores.folder.close()\n"
        "    print('refused' if stores.refused else 'stored')\n"
        "    assert not stores.troubles\n"
    )
    command = [sys.executable, "-c", script, fill(tmp_path)]
    how = {"cwd": Path(__file__).parents[2], "stdout": subprocess.PIPE, "text": True}
    copies = [subprocess.Popen(command, **how) for _ in range(2)]
    stored = sum(copy.communicate()[0].count("stored") for copy in copies)
    assert [copy.returncode for copy in copies] == [0, 0]
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(
        f"{name}.json" for name in FILES
    )
    assert Opened(tmp_path).preferences.way.rate == 200 + stored > 200


@pytest.mark.slow
def test_a_copy_that_starts_as_another_closes_never_shares_the_lock(tmp_path):
    script = (
        "import os, sys, time, pathlib; from oldmaid_qt.storage.lock import FolderLock\n"
        "folder = pathlib.Path(sys.argv[1])\n"
        "for _ in range(1500):\n"
        "    if (lock := FolderLock(folder)).is_ours:\n"
        "        os.mkdir(folder / 'alone'); time.sleep(0.0005); os.rmdir(folder / 'alone')\n"
        "    lock.release()\n"
    )
    command = [sys.executable, "-c", script, tmp_path]
    copies = [subprocess.Popen(command, cwd=Path(__file__).parents[2]) for _ in range(3)]
    assert [copy.wait() for copy in copies] == [0, 0, 0]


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


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.stem)
def test_no_content_makes_a_loader_raise_or_lose_the_file(tmp_path_factory, path):
    name, sample = path.stem.partition("-")[0], json.loads(path.read_bytes())

    @settings(max_examples=200)
    @example(json.dumps({**sample, "version": 99}).encode())
    @given(st.binary(max_size=40) | mangled(sample).map(lambda value: json.dumps(value).encode()))
    def check(content):
        folder = tmp_path_factory.mktemp("fuzz")
        (folder / f"{name}.json").write_bytes(content)
        stores = Opened(folder)
        assert content in [path.read_bytes() for path in folder.glob("*.json")]
        stores.preferences.choose(rate=200)
        stores.people.keep(stores.people.now)
        stores.folder.close()
        is_newer = Trouble.NEWER in stores.troubles  # Such a file is never written to.
        assert not is_newer or (folder / f"{name}.json").read_bytes() == content
        assert (is_newer and name == "people") or Opened(folder).people.now == stores.people.now
        assert stores.saved.unfinished == bool(
            stores.saved.now and stores.saved.now.played().turn is not None
        )

    check()


def test_the_pictures_that_an_earlier_release_kept_are_removed(qapp, tmp_path):
    (old := tmp_path / "art.cache").write_bytes(b"[]\n")
    stores = Opened(tmp_path)
    stores.clean_up()
    stores.settle()
    stores.folder.close()
    assert not old.exists()


def test_a_closed_folder_does_not_wait_for_the_disk_or_blame_it(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr("oldmaid_qt.storage.folder.PATIENCE_MS", 250)
    folder = DataFolder(tmp_path)
    folder.write("early", lambda: None)
    wait_until(lambda: not folder.busy)
    folder.close()
    with qtbot.assertNotEmitted(folder.refused, wait=400):
        folder.write("late", lambda: None)
