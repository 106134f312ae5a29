"""What the scripts say when set-up fails, from real pip's own complaints."""

import os
import socket
import subprocess
import sys

import pytest

from scripts import pip_failure

pytestmark = pytest.mark.slow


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
