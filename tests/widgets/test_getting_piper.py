"""A game that lacks Piper: real pip, with a folder of wheels or a server on loopback."""

import os
import socket
import sys
import zipfile
from itertools import product

import pytest
from packaging.requirements import Requirement

from oldmaid_qt.speech.natural import builds
from oldmaid_qt.speech.natural.library import REQUIREMENT
from oldmaid_qt.speech.voice_process.protocol import piper_library
from oldmaid_qt.system import python_build
from tests.speech.piper_wheel import PIPER
from tests.speech.stand_in_hub import settings_for
from tests.speech.voice_files import write_voice
from tests.widgets.voices import (
    BUTTON,
    NAME,
    VOICE_ID,
    check_up,
    open_screen,
    voice_for,
    wait_for_news,
    with_espeak,
)

PLATFORMS = {
    "win-amd64": ("win32", "AMD64"),
    "win-arm64": ("win32", "ARM64"),
    "darwin-x86_64": ("darwin", "x86_64"),
    "darwin-arm64": ("darwin", "arm64"),
    "linux-x86_64": ("linux", "x86_64"),
    "linux-aarch64": ("linux", "aarch64"),
}
TOO_NEW = "does not work with so new a Python. It works with Python "
NOWHERE = "Piper, which cannot be installed on this computer."


@pytest.fixture(autouse=True)
def computer(monkeypatch):
    """One without Piper. Call it to change its kind or its Python."""

    def change_to(platform, minor):
        monkeypatch.setattr(python_build, "PLATFORM", platform)
        monkeypatch.setattr(python_build, "VERSION", (3, minor))

    monkeypatch.setitem(sys.modules, "piper", None)
    change_to("linux-x86_64", 13)
    return change_to


@pytest.fixture(autouse=True)
def wheels(tmp_path, monkeypatch):
    """All that pip can find."""
    (folder := tmp_path / "wheels").mkdir()
    for name in [n for n in os.environ if n.startswith("PIP_") or n.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", folder.as_uri())
    return folder


@pytest.fixture
def voices(tmp_path):
    return tmp_path / "data/voices"


def add_wheel(folder, version="1.8.1", needs=""):
    with zipfile.ZipFile(folder / f"piper_tts-{version}-py3-none-any.whl", "w") as wheel:
        about = f"piper_tts-{version}.dist-info"
        facts = f"Metadata-Version: 2.1\nName: piper-tts\nVersion: {version}\n"
        wheel.writestr("piper/__init__.py", "#" * 200_000, zipfile.ZIP_DEFLATED)
        wheel.writestr(f"{about}/METADATA", facts + (needs and f"Requires-Dist: {needs}"))
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


def add_voice_and_piper(voices):
    piper_library(voices).mkdir(parents=True)
    write_voice(voices, settings=settings_for(NAME), name=f"{NAME}.onnx")


@pytest.fixture
def choosing(wheels, play, hub, sound):
    hub.add(VOICE_ID)
    session = open_screen(play())
    wait_for_news(session, "like a person")
    return session


def outcome_of_asking(session):
    session.tap(BUTTON)
    session.wait_until(lambda: "play meanwhile" not in session.screen.message.text())
    return session.screen.message.text()


def test_the_game_knows_of_the_same_builds_as_the_installer(computer):
    assert f"{PIPER.name}{PIPER.specifier}" == str(Requirement(REQUIREMENT))
    for (platform, (system, machine)), minor in product(PLATFORMS.items(), range(11, 18)):
        computer(platform, minor)
        facts = {"sys_platform": system, "platform_machine": machine}
        has_wheel = PIPER.marker.evaluate({**facts, "python_version": f"3.{minor}"})
        assert builds.can_be_installed() == has_wheel, (platform, minor)


@pytest.mark.slow
def test_piper_is_installed_beside_the_voice(choosing, wheels, voices):
    add_wheel(wheels)
    assert outcome_of_asking(choosing) == "The new voice is ready."
    assert voice_for(choosing, "en") == VOICE_ID
    assert (piper_library(voices) / "piper/__init__.py").exists()


@pytest.mark.slow
@pytest.mark.parametrize("versions", [[], ["1.8"], ["1.8", "1.8.1"]], ids=len)
def test_a_missing_build_is_found_before_the_voice_comes(choosing, hub, wheels, voices, versions):
    for version in versions:
        add_wheel(wheels, version, needs="onnxruntime")
    assert NOWHERE in outcome_of_asking(choosing)
    assert not any(path.endswith(".onnx") for path, _ in hub.requests)
    assert list(voices.glob("*")) == []


@pytest.mark.slow
def test_no_connection_is_told_apart(choosing, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.delenv("PIP_NO_INDEX")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{silent.getsockname()[1]}")
        monkeypatch.setenv("PIP_RETRIES", "1")
        monkeypatch.setenv("PIP_TIMEOUT", "0.3")
        assert "Check the internet" in outcome_of_asking(choosing)


@pytest.mark.slow
def test_no_room_is_told_apart(choosing, wheels, tmp_path, monkeypatch):
    add_wheel(wheels)
    full = "def full(*_): raise OSError(errno.ENOSPC, 'Plus de place')"
    script = f"import errno, shutil\n{full}\nshutil.copyfileobj = full"
    (tmp_path / "sitecustomize.py").write_text(script)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert "The disk may be full" in outcome_of_asking(choosing)


@pytest.mark.parametrize(
    ("platform", "minor", "reason"),
    [
        ("linux-x86_64", 15, f"{TOO_NEW}3.14."),
        ("darwin-x86_64", 14, f"{TOO_NEW}3.13."),
        ("win-arm64", 12, NOWHERE),
    ],
)
def test_where_there_is_no_build_it_says_why_and_fetches_nothing(
    play, hub, sound, computer, platform, minor, reason
):
    computer(platform, minor)
    session = play("--speech game")
    assert reason in check_up(session)
    assert reason in open_screen(session).screen.message.text()
    assert session.focus is session.button("Done")
    assert hub.requests == []


def test_an_app_that_was_built_without_piper_does_not_try_pip(play, monkeypatch):
    session = play()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert NOWHERE in open_screen(session).screen.message.text()


def notices_after_speaking(play, code):
    session, spoken = play(f"--speech game --lang {code} --deal 4711 --pace step", rate=350), []
    session.app.output.spoke.connect(spoken.append)
    session.wait_until(lambda: spoken)
    notices = list(session.notices)
    session.close()
    return notices


@with_espeak
@pytest.mark.slow
def test_a_hard_voice_is_owned_up_to_with_no_advice_that_cannot_work(
    play, sound, computer, monkeypatch
):
    monkeypatch.setattr("oldmaid_qt.options.voice_offer.HARD_WITH_ESPEAK", {"en"})
    computer("linux-x86_64", 15)
    (notice,) = notices_after_speaking(play, "en")
    assert "hard to understand" in notice
    assert "Natural Voice" not in notice


@with_espeak
@pytest.mark.slow
@pytest.mark.parametrize(("minor", "news"), [(14, "must be installed again"), (15, TOO_NEW)])
def test_after_a_change_of_python_it_says_once_why_the_voice_has_gone(
    play, sound, computer, voices, minor, news
):
    add_voice_and_piper(voices)
    computer("linux-x86_64", minor)
    (notice,) = notices_after_speaking(play, "en")
    assert news in notice
    assert notices_after_speaking(play, "en") == []


@pytest.mark.slow
@pytest.mark.parametrize("other", [("linux-x86_64", 14), ("linux-aarch64", 13)])
def test_another_python_gets_its_own_piper_and_keeps_the_voice(
    play, hub, sound, computer, wheels, voices, other
):
    add_voice_and_piper(voices)
    add_wheel(wheels)
    computer(*other)
    session = open_screen(play())
    assert not voice_for(session, "en")
    assert "must be installed again" in check_up(session)
    session.tap("Install Piper")
    wait_for_news(session, "ready")
    assert voice_for(session, "en")
    assert "Piper" not in check_up(session)
    assert hub.requests == []
