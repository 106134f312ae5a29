"""What a parent is told when something is missing or goes wrong."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from oldmaid_qt.app import diagnosis
from oldmaid_qt.app.error_log import ErrorLog
from oldmaid_qt.language import catalogs
from tests.playing import settle

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries")


def oldmaid(tmp_path, *flags, before=(), **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    inherited = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [
        *before,
        sys.executable,
        "-m",
        "oldmaid_qt",
        "--lang",
        "en",
        "--data-dir",
        tmp_path,
        *flags,
    ]
    no_bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/no-bus"}
    return subprocess.run(
        command,
        env=inherited | no_bus | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )


@linux_only
def test_no_display_gets_one_line_and_no_abort(tmp_path):
    done = oldmaid(tmp_path)
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "oldmaid: There is no display to open a window on. "
        "Start the game from a desktop, or set DISPLAY."
    ]


def without(library):
    """A command prefix under which a system library is really not there."""
    if subprocess.run(["unshare", "-rm", "true"], capture_output=True).returncode:
        pytest.skip("needs a private mount namespace")
    folder = next(Path("/usr/lib").glob(f"*/{library}")).parent
    script = (
        f"d=$(mktemp -d) && mount -t tmpfs none $d && mkdir $d/real $d/less && "
        f"mount --bind {folder} $d/real && ln -s $d/real/* $d/less/ && rm $d/less/{library}* && "
        f'mount --bind $d/less {folder} && exec "$@"'
    )
    return ["unshare", "-rm", "sh", "-c", script, "sh"]


@linux_only
@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libEGL.so.1", "libegl1"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_with_its_cure(tmp_path, library, package):
    done = oldmaid(tmp_path, before=without(library), TMPDIR=str(tmp_path))
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert library in line
    assert line.endswith(f"sudo apt install {package}")


def test_a_library_whose_name_ends_in_a_digit_has_a_dash_in_its_package():
    assert diagnosis.debian_package("libdbus-1.so.3") == "libdbus-1-3"


@pytest.mark.slow
@linux_only
def test_check_reports_what_works_and_what_does_not(tmp_path, sound):
    working = oldmaid(tmp_path, "--check")
    assert (working.returncode, working.stderr) == (0, "")
    assert "Sound: it works." in working.stdout
    assert "no display" in working.stdout
    assert "Screen reader: none is running" in working.stdout
    assert re.search("Fonts: (every language|install one for Chinese,)", working.stdout)
    assert f"Saving: it works, in {tmp_path}" in working.stdout
    assert working.stdout.count("Voices for") == len(catalogs.available())
    assert ": none. Install" not in working.stdout
    sound.stop()
    (tmp_path / "file").touch()
    broken = oldmaid(tmp_path / "file", "--check").stdout
    assert "Plug in a speaker" in broken
    assert "nothing can be written" in broken


def test_help_has_the_same_report(play, sound):
    session = play()
    for words in ("Grown-ups", "Help", "Check This Computer"):
        session.tap(words)
    lines = session.screen.list.lines
    session.wait_until(
        lambda: "Sound: it works." in [session.shown(line.words) for line in lines.rows]
    )


@pytest.mark.qt_no_exception_capture
def test_an_exception_is_logged_and_told_once_and_the_game_is_kept(play, tmp_path, monkeypatch):
    session = play("--deal 4711")
    session.key("Return")
    saved = (tmp_path / "data/game.json").read_bytes()
    monkeypatch.setattr(sys, "excepthook", ErrorLog(tmp_path / "data", session.app.notices))
    faulty = session.button("Hint")
    faulty.clicked.connect(lambda: 1 / 0)
    for _ in range(3):
        session.tap(faulty)
    settle()
    assert (tmp_path / "data/errors.log").read_text("utf-8").count("ZeroDivisionError") == 1
    assert [notice[:4] for notice in session.notices] == ["Oops"]
    assert (tmp_path / "data/game.json").read_bytes() == saved
    session.finish()
