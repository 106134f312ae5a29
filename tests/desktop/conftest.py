import os
import sys
from pathlib import Path

import pytest

from tests.desktop.desk import Desk, OrcaBusyError, missing_programs


@pytest.hookimpl(tryfirst=True)  # Before -m chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.desktop)
            if "orca_desk" in item.fixturenames or item.get_closest_marker("starts_orca"):
                item.add_marker(pytest.mark.xdist_group("orca"))  # Only one can run.


def give_up(reason):
    """In CI, a test that cannot run must not pass for one that did."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def pytest_runtest_setup():
    if sys.platform != "linux":
        pytest.skip("the private desktop needs Linux")
    if missing := missing_programs():
        give_up(f"the private desktop needs {', '.join(missing)}; scripts/test installs them")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except OrcaBusyError as error:  # From a test that starts Orca midway.
        give_up(str(error))


@pytest.fixture
def desk():
    """A private desktop with no screen reader."""
    with Desk(orca=False) as desk:
        yield desk
        print(desk.log(), *desk.utterances, sep="\n")  # Shown if the test failed.


@pytest.fixture
def orca_desk(desk):
    """A private desktop where Orca is running, and has finished its greeting."""
    try:
        desk.start_orca()
    except OrcaBusyError as error:
        give_up(str(error))
    return desk
