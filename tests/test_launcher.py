"""Which Python the scripts take, and what they say when real pip fails."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import pip_failure

pytestmark = pytest.mark.slow


def python_found(folder, old=(), new=()):
    """On a PATH of two folders with awkward names."""
    folders = folder / "first one", folder / "[second]"
    for place, names, status in zip(folders, (old, new), (1, 0), strict=True):
        place.mkdir()
        for name in names:
            (place / name).write_text(f"#!/bin/sh\nexit {status}\n")
            (place / name).chmod(0o755)
    finder = Path(__file__).parents[1] / "scripts/find_python.sh"
    done = subprocess.run(
        ["/bin/sh", "-euc", '. "$0"; echo "$python"', finder],
        env={"PATH": ":".join(map(str, folders))},
        capture_output=True,
        text=True,
    )
    return done.stderr if done.returncode else Path(done.stdout.strip()).name


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has launch.cmd")
@pytest.mark.parametrize("name", ["python3.11", "python3.15", "python3.27", "python"])
def test_any_python_that_is_new_enough_is_found_behind_an_old_one(tmp_path, name):
    assert python_found(tmp_path, ["python3", "python3.10"], ["python3.11-config", name]) == name


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has launch.cmd")
def test_with_only_an_old_python_it_says_what_is_needed(tmp_path):
    assert "needs Python 3.11 or newer" in python_found(tmp_path, ["python3", "python3.10"])


def complaint(*arguments):
    settings = {k: v for k, v in os.environ.items() if not k.upper().endswith("_PROXY")}
    command = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "install"]
    done = subprocess.run(
        [*command, "--dry-run", *arguments, "no-such-wheel"],
        env={**settings, "PIP_CONFIG_FILE": os.devnull},
        capture_output=True,
        errors="replace",
    )
    return pip_failure.explain(done.stderr)


def test_a_missing_wheel_is_named_and_not_blamed_on_the_network(tmp_path):
    told = complaint("--no-index", "--find-links", str(tmp_path))
    assert told.startswith("no-such-wheel has no build for this computer")


def test_a_server_that_does_not_answer_is():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        assert "network" in complaint("--index-url", address, "--retries=1", "--timeout=0.3")
