"""The screen that adds a natural voice, against a small local server."""

import re
from pathlib import Path

import pytest

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language import catalogs
from oldmaid_qt.options.voice_offer import HARD_WITH_ESPEAK
from oldmaid_qt.speech.natural.catalog import KOKORO
from oldmaid_qt.speech.voice_process.protocol import piper_library
from oldmaid_qt.widgets.controls.folders import PAGE
from oldmaid_qt.widgets.grown_ups import natural_voice
from oldmaid_qt.widgets.grown_ups.natural_voice import NaturalVoiceScreen
from tests.speech.stand_in_hub import MODEL, settings_for
from tests.widgets.grown_ups import open_page, pick_file
from tests.widgets.voices import (
    BUTTON,
    NAME,
    VOICE_ID,
    open_screen,
    voice_for,
    wait_for_news,
    with_espeak,
)


@pytest.fixture(autouse=True)
def piper(tmp_path):
    """These voices never speak, so Piper's folder will do where it has no wheel."""
    piper_library(tmp_path / "data/voices").mkdir(parents=True)


@pytest.fixture
def session(play, hub, sound):
    hub.add(VOICE_ID, model=MODEL * 5)
    session = open_screen(play())
    assert hub.requests == []
    return session


def test_a_voice_has_its_size_and_license_and_is_used_once_it_is_there(session):
    about = "English\n2 MB from the internet. License: public domain."
    assert session.shown(session.button(BUTTON).detail) == about
    session.tap(BUTTON)
    wait_for_news(session, "ready")
    assert (voice_for(session, "en"), session.notices) == (VOICE_ID, [])
    session.key("Return")
    assert session.title == "Voice and sound"


def test_a_download_can_be_stopped_and_taken_up_again(session, hub):
    hub.past_halfway.clear()
    session.tap(BUTTON)
    session.wait_until(lambda: "49%" in session.screen.message.text())
    assert len([line for line in session.said if line.startswith("Downloading")]) == 1
    session.tap("Cancel")
    hub.past_halfway.set()
    assert voice_for(session, "en") is None
    session.tap(BUTTON)
    wait_for_news(session, "ready")
    assert hub.requests[1][1].startswith("bytes=")


@pytest.mark.parametrize("hangs_up", [False, True])
def test_a_download_goes_on_during_a_game_and_its_end_is_a_notice(session, hub, hangs_up):
    hub.past_halfway.clear()
    hub.hangs_up = hangs_up
    session.tap(BUTTON)
    assert session.focus is session.button("Go On")
    assert not any("Download" in session.words_on(each) for each in session.screen.controls)
    session.key("Return")
    progress = session.button("Add a Natural Voice").detail
    session.wait_until(lambda: "49%" in session.shown(progress))
    for words in ("Back", "Classic"):
        session.tap(words)
    hub.past_halfway.set()
    session.wait_until(lambda: session.notices)
    assert ("Check the internet" if hangs_up else "voice is ready") in session.notices[0]
    assert (session.title, voice_for(session, "en")) == ("Table", None if hangs_up else VOICE_ID)


def pick_language(session, name):
    session.key("Ctrl+L")
    session.tap(name)


@with_espeak
def test_picking_a_language_offers_its_voice_in_one_press_and_only_once(play, hub, sound):
    hub.add(KOKORO)
    session = play("--speech game")
    pick_language(session, "Deutsch")
    assert isinstance(session.screen, NaturalVoiceScreen)
    session.key("Tab")
    session.key("Return")
    pick_language(session, "Deutsch")
    assert not isinstance(session.screen, NaturalVoiceScreen)
    assert hub.requests == []

    pick_language(session, "にほんご")
    session.key("Return")
    session.wait_until(lambda: voice_for(session, "ja") == KOKORO)
    session.key("Return")
    pick_language(session, "Italiano")
    assert not isinstance(session.screen, NaturalVoiceScreen)
    assert session.app.preferences.device.voices == {}


@with_espeak
def test_a_second_language_waits_its_turn_and_one_that_failed_is_offered_again(play, hub, sound):
    german, polish = (hub.add(f"piper:{n}-medium").id for n in ("de_DE-kerstin", "pl_PL-darkman"))
    session = play("--speech game")
    hub.past_halfway.clear()
    for name in ("Deutsch", "Polski"):
        pick_language(session, name)
        pressed = session.focus.geometry()
        session.key("Return")
        assert not session.screen.controls[-3].geometry().intersects(pressed)  # Cancel.
        session.key("Return")
    hub.past_halfway.set()
    session.wait_until(lambda: session.notices)
    assert [voice_for(session, code) for code in ("de", "pl")] == [german, polish]

    for _ in range(2):
        pick_language(session, "Nederlands")
        assert isinstance(session.screen, NaturalVoiceScreen)
        session.key("Return")
        session.wait_until(lambda: "internet" in session.screen.message.text())
        session.do(Action.BACK)


@with_espeak
def test_a_persons_language_has_the_offer_too(play, hub, sound):
    session = play("--speech game")
    open_page(session, "People", "Add a Person", "Language", "Polski")
    assert session.focus is session.button("Download Darkman")
    session.tap("Not Now")
    assert (session.title, hub.requests) == ("A new player", [])


def test_nothing_is_offered_while_the_game_does_not_speak(play):
    session = play()
    pick_language(session, "Deutsch")
    assert not isinstance(session.screen, NaturalVoiceScreen)


def test_the_list_of_voices_leads_to_a_natural_one(play, sound):
    session = play()
    open_page(session, "Voice and sound", "Voice: English", "Add a Natural Voice")
    assert session.button(BUTTON) in session.screen.controls
    assert session.app.preferences.device.voices == {}


@with_espeak
def test_offline_it_says_so_and_the_game_goes_on(play, sound):
    session = open_screen(play("--speech game"))
    session.tap(BUTTON)
    wait_for_news(session, "Check the internet")
    assert session.words_on(session.focus).startswith("Download")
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
    assert voice_for(session, "en") == VOICE_ID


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
    assert voice_for(session, "en") == VOICE_ID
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
@pytest.mark.parametrize("style", ["", "--person Mia::little"])
def test_what_is_foreseen_is_what_comes_to_be_said(play, sound, style):
    session, forecasts = play(f"--deal 4711 --speech game --pace slow {style}"), {}
    session.app.output.prepare = lambda topic, forecast, _: forecasts.update({topic: forecast})
    session.key("Return")
    for _ in range(25):
        before, ready = len(session.story), {text.shown for text in forecasts["story"]()}
        session.do(Action.PICK_FOR_ME if session.state.awaits_a_card else Action.GO_ON)
        assert set(session.story[before:]) <= ready


def test_the_names_of_the_next_controls_are_foreseen(play, sound):
    session, forecasts = play("--speech game"), {}
    session.app.output.prepare = lambda topic, forecast, _: forecasts.update({topic: forecast})
    session.key("Tab")
    for _ in range(12):
        ready = {text.shown for text in forecasts["controls"]()}
        session.key("Tab")
        assert session.said[-1] in ready


def test_the_warning_is_for_the_languages_that_the_manual_found_hard_to_understand():
    manual = (Path(__file__).parents[2] / "docs/languages.md").read_text(encoding="utf-8")
    rows = re.findall(r"`(\w+)` \| ([\d.]+)% \| [\d,]+ (words|characters)", manual)
    most = {"words": 25, "characters": 20}
    assert {code for code, _, _ in rows} <= set(catalogs.available())
    assert {code for code, wrong, unit in rows if float(wrong) > most[unit]} == HARD_WITH_ESPEAK
