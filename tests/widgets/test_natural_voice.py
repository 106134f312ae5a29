"""The screen that adds a natural voice, against a small local server."""

import re
from pathlib import Path

import pytest

from oldmaid_qt.language import catalogs
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.speech.voice_process.protocol import piper_library
from oldmaid_qt.widgets.controls.folders import PAGE
from oldmaid_qt.widgets.flow.voice_offer import HARD_WITH_ESPEAK
from oldmaid_qt.widgets.grown_ups import natural_voice
from oldmaid_qt.widgets.grown_ups.natural_voice import NaturalVoiceScreen
from tests.speech.stand_in_hub import MODEL, settings_for
from tests.widgets.grown_ups import open_page, pick_file
from tests.widgets.voices import ADDED, BUTTON, NAME, open_screen, wait_for_news, with_espeak


@pytest.fixture(autouse=True)
def piper(tmp_path):
    """These voices never speak, so Piper's folder will do where it has no wheel."""
    piper_library(tmp_path / "data/voices").mkdir(parents=True)


@pytest.fixture
def session(play, hub, sound):
    hub.add(NAME, model=MODEL * 5, terms="Public domain")
    session = play()
    open_page(session, "Voice and sound")
    assert hub.requests == []
    session.tap("Add a Natural Voice")
    wait_for_news(session, "Choose one")
    return session


def test_a_voice_has_its_size_and_license_and_is_used_once_it_is_there(session):
    assert session.focus is session.button(BUTTON)
    assert session.shown(session.focus.detail) == "2 MB from the internet. License: public domain."
    session.tap(BUTTON)
    wait_for_news(session, "ready")
    assert session.app.preferences.device.voices == ADDED
    session.key("Return")
    assert session.title == "Voice and sound"


@pytest.mark.parametrize("way_out", ["Cancel", "Back"])
def test_a_download_can_be_left_and_taken_up_again(session, hub, way_out):
    hub.past_halfway.clear()
    session.tap(BUTTON)
    wait_for_news(session, "50%")
    assert session.focus is session.button("Cancel")
    session.tap(way_out)
    hub.past_halfway.set()
    if way_out == "Back":
        session.tap("Add a Natural Voice")
        wait_for_news(session, "Choose one")
    assert session.app.preferences.device.voices == {}
    session.tap(BUTTON)
    wait_for_news(session, "ready")
    assert hub.requests[-1][1].startswith("bytes=")


@with_espeak
def test_the_best_voice_has_the_focus(play, hub, sound):
    hub.add("en_GB-alan-low")
    hub.add(NAME)
    session = play("--speech game")
    assert hub.requests == []
    wait_for_news(open_screen(session), "Choose one")
    session.key("Return")
    wait_for_news(session, "ready")
    assert session.app.preferences.device.voices == ADDED


@with_espeak
def test_offline_it_says_so_and_the_game_goes_on(play, sound):
    session = open_screen(play("--speech game"))
    wait_for_news(session, "Check the internet")
    assert session.focus is session.button("Try Again")
    for words in ("Back", "Back", "Classic"):
        session.tap(words)
    assert session.title == "Table"


@with_espeak
@pytest.mark.slowest
def test_where_espeak_is_hard_to_understand_the_game_says_so_once(play, sound):
    for code, times in (("en", 0), ("ko", 1), ("ko", 0)):
        session, spoken = play(f"--speech game --lang {code} --deal 4711 --pace step", rate=350), []
        session.app.output.spoke.connect(spoken.append)
        session.wait_until(lambda spoken=spoken: spoken)
        assert len(session.notices) == times
        session.close()


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setattr(natural_voice, "usual_folder", lambda kind: folder)
    return folder


def browse(session):
    """With two switches, for which the game has its own picker."""
    session.set(switches=2)
    session.tap("Choose a Voice File")


def buttons(session):
    return [session.words_on(control) for control in session.screen.controls[1:-2]]


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_systems_picker_adds_a_voice(session, documents):
    (file := documents / f"{NAME}.onnx").write_bytes(MODEL)
    file.with_suffix(".onnx.json").write_bytes(settings_for(NAME))
    session.tap("Choose a Voice File")
    pick_file(session, file.name)
    wait_for_news(session, "ready")
    assert session.app.preferences.device.voices == ADDED


def test_two_switches_walk_the_folders_to_a_voice(session, home):
    (file := home.parent / "a/b" / f"{NAME}.onnx").parent.mkdir(parents=True)
    file.write_bytes(MODEL)
    file.with_suffix(".onnx.json").write_bytes(settings_for(NAME))
    browse(session)
    assert "The folder home has no voice file." in session.shown(session.screen.introduction())
    *folders, model = file.relative_to(home.parent).parts
    for words in ("Up to", *(f"Folder {name}" for name in folders), f"Voice {model}"):
        for _ in session.screen.controls:
            if not session.words_on(session.focus).startswith(words):
                session.key("Space")
        session.key("Return")
    assert session.app.preferences.device.voices == ADDED
    assert "The new voice is ready." in session.said


def test_a_wrong_file_is_explained(session, home):
    for name in ("{0} & <b>.onnx", "notes.txt"):
        (home / name).touch()
    for name in (".local", "Music"):
        (home / name).mkdir()
    browse(session)
    assert buttons(session)[1:] == ["Voice {0} & <b>.onnx", "Folder Music", "Folder .local"]
    session.tap("Voice {0} & <b>.onnx")
    assert "not a Piper voice" in session.screen.message.text()


def test_a_long_folder_comes_in_pages_and_one_that_has_gone_is_empty(session, home):
    for number in range(PAGE + 1):
        (home / f"{number:03}").mkdir()
    browse(session)
    session.tap("Show More")
    assert buttons(session) == [buttons(session)[0], "Folder 060"]
    (home / "060").rmdir()
    session.tap("Folder 060")
    assert buttons(session) == ["Up to home"]
    session.tap("Back")
    assert isinstance(session.screen, NaturalVoiceScreen)


@pytest.mark.slow
def test_what_is_rendered_ahead_is_what_comes_to_be_said(play, sound):
    session = play("--deal 4711 --speech game --pace slow", voices={"en": "piper:absent"})
    prepared = []
    session.app.voice.prepare = lambda texts, **_: prepared.extend(texts)
    session.key("Return")
    for _ in range(25):
        before, ready = len(session.story), set(prepared)
        session.key("Return")
        assert {
            respelled(line, session.presenter.language, for_espeak=True)
            for line in session.story[before:]
        } <= ready


def test_the_warning_is_for_the_languages_that_the_manual_found_hard_to_understand():
    manual = (Path(__file__).parents[2] / "docs/languages.md").read_text(encoding="utf-8")
    rows = re.findall(r"`(\w+)` \| ([\d.]+)% \| [\d,]+ (words|characters)", manual)
    most = {"words": 25, "characters": 20}
    assert {code for code, _, _ in rows} <= set(catalogs.available())
    assert {code for code, wrong, unit in rows if float(wrong) > most[unit]} == HARD_WITH_ESPEAK
