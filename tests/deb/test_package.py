"""What the package holds, and its whole life on a family's computer."""

import json
import os
import re
import shutil
import time

import pytest

from oldmaid_qt import __version__
from oldmaid_qt.language import catalogs
from scripts.standalone import deb
from tests.deb.bare_debian import HOME, USER, BareDebian, output
from tests.desktop.desk import Desk
from tests.desktop.hearing import sounds_in
from tests.desktop.watching import SHORT, Followed
from tests.speech.silence import RATE, wait_for_silence

DATA = f"{HOME}/.local/share/oldmaid"
DROPPED = f"/{deb.HOME}/_internal/espeak-ng-data/af_dict"  # The later package lacks it.


@pytest.fixture
def debian(tmp_path):
    root = tmp_path / "debian"
    yield BareDebian(root)
    shutil.rmtree(root)


@pytest.fixture
def later_package(tmp_path):
    tree, package = tmp_path / "later", tmp_path / "later.deb"
    output("dpkg-deb", "--raw-extract", deb.path(), tree)
    control, sums = tree / "DEBIAN/control", tree / "DEBIAN/md5sums"
    control.write_text(re.sub(r"(?m)^Version: .*", r"\g<0>.1", control.read_text()))
    sums.write_text(re.sub(rf".*{DROPPED[1:]}\n", "", sums.read_text()))
    (tree / DROPPED[1:]).unlink()
    output("dpkg-deb", "-Znone", "--build", tree, package)
    shutil.rmtree(tree)
    yield package
    package.unlink()


@pytest.fixture
def desk():
    with Desk(orca=False) as desk:
        yield desk
        print(desk.log())  # Shown if the test failed.


class Installed(Followed):
    """Started by its name, as the menu does, by a user who is not root, with no network."""

    def __init__(self, desk, debian, flags):
        said = debian.path(f"{HOME}/said.txt")
        said.unlink(missing_ok=True)
        super().__init__(desk, said)
        os.chown(said, USER, USER)
        words = ["oldmaid", "--transcript", f"{HOME}/said.txt", *flags.split()]
        self.process = desk.launch(
            debian.command(*words, user=USER, offline=True), debian.join(desk)
        )

    def pick(self):
        self.advance(lambda: self.desk.key("Return"))

    def quit(self):
        self.desk.key("ctrl+q")
        assert self.process.wait(30) == 0


def choose_settings(debian, **settings):
    output(*debian.command("mkdir", "-p", DATA, user=USER))
    file = debian.path(f"{DATA}/settings.json")
    file.write_text(json.dumps({"version": 1, **settings}))
    os.chown(file, USER, USER)


def contents_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def named_for_the_game(debian):
    return [
        file for top in ("/usr", "/etc", "/opt") for file in debian.path(top).rglob("*oldmaid*")
    ]


def assert_a_whole_game_is_heard(desk, debian):
    recording = desk.home / "heard.wav"
    recorder = desk.record(recording)
    game = Installed(desk, debian, SHORT)
    game.wait_for("the first words", lambda: any(recording.read_bytes()[100:]))
    for _ in game.until_over():
        game.wait_for("your turn", game.waits)
        wait_for_silence(game, recording)
        game.pick()
    time.sleep(1)
    wait_for_silence(game, recording)
    desk.stop(recorder)
    game.quit()
    said = list(filter(None, game.lines))
    sounds, words = sounds_in(recording), len(" ".join(said).split())
    assert game.picks >= 3
    assert len(sounds) >= len(said)
    assert len(list(debian.path(f"{DATA}/voices/rendered").glob("*.wav"))) >= len(set(said))
    assert 0.6 < sum(sounds) / (words / RATE * 60) < 1.6


def test_install_play_upgrade_continue_and_remove(debian, desk, later_package):
    assert not debian.path("/usr/bin/python3").exists()
    debian.install(deb.path())
    assert debian.run("dpkg", "--verify", "oldmaid") == ""
    assert __version__ in debian.run("oldmaid", "--version")
    choose_settings(debian, rate=RATE, sounds=0)  # Only words count.
    assert_a_whole_game_is_heard(desk, debian)

    game = Installed(desk, debian, f"{SHORT} --speech off --pace instant")
    game.wait_for("your turn", game.waits)
    game.pick()
    game.quit()
    saved = json.loads(debian.path(f"{DATA}/game.json").read_bytes())
    assert saved["picks"] and not game.over

    assert debian.path(DROPPED).exists()
    debian.install(later_package)
    assert debian.run("dpkg-query", "-W", "-f", "${Version}", "oldmaid") == f"{__version__}.1"
    assert not debian.path(DROPPED).exists()
    game = Installed(desk, debian, "--resume --speech off --pace instant")
    game.play_out(lambda: desk.key("Return"))
    game.quit()
    finished = json.loads(debian.path(f"{DATA}/game.json").read_bytes())
    assert len(finished["picks"]) > len(saved["picks"])
    assert finished["picks"][: len(saved["picks"])] == saved["picks"]
    assert not debian.path(f"{DATA}/errors.log").exists()

    # Root could leave files in the game's own folder, which dpkg would not remove.
    assert "Voices for English" in debian.run("oldmaid", "--check")
    kept = contents_of(debian.path(DATA))
    assert named_for_the_game(debian)
    debian.run("apt-get", "remove", "--yes", "oldmaid")
    assert named_for_the_game(debian) == []
    assert contents_of(debian.path(DATA)) == kept


def test_root_owns_every_file_and_every_user_can_read_it():
    rows = output("dpkg-deb", "--contents", deb.path()).splitlines()
    assert {row.split()[1] for row in rows} == {"root/root"}
    assert {row.split()[0][1:] for row in rows if row[0] != "l"} == {"rwxr-xr-x", "rw-r--r--"}


def test_it_has_a_menu_entry_in_each_language_an_icon_and_a_copyright_file(tmp_path):
    output("dpkg-deb", "--raw-extract", deb.path(), tree := tmp_path / "tree")
    share = tree / "usr/share"
    assert output("desktop-file-validate", share / "applications/oldmaid.desktop") == ""
    entry = (share / "applications/oldmaid.desktop").read_text("utf-8")
    assert re.findall(r"(?m)^Name\[(\w+)\]=.", entry) == list(catalogs.available()[1:])
    (icon,) = re.findall(r"(?m)^Icon=(.*)", entry)
    assert {file.suffix for file in share.glob(f"icons/hicolor/*/apps/{icon}.*")} == {
        ".png",
        ".svg",
    }
    assert "MIT License" in (share / "doc/oldmaid/copyright").read_text("utf-8")
    summed = {line[34:] for line in (tree / "DEBIAN/md5sums").read_text().splitlines()}
    files = (file for file in tree.glob("usr/**/*") if file.is_file() and not file.is_symlink())
    assert summed == {str(file.relative_to(tree)) for file in files}
    shutil.rmtree(tree)
