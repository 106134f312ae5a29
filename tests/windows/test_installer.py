"""OldMaid-Setup.exe, built under Wine and run there."""

import re
import shutil
import struct
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest

from oldmaid_qt import __version__
from oldmaid_qt.app.installer_words import WORDS
from oldmaid_qt.language import catalogs
from scripts import installer
from scripts.wine import set_up
from scripts.wine.session import USER_FOLDER, WineError
from tests.desktop.watching import GUARD_S, KEYS_TO_ADD_A_VOICE, SHORT
from tests.phones.wire import Page, Wire
from tests.sentences import draws_in
from tests.speech import real_voices
from tests.speech.sound_server import Recording
from tests.speech.stand_in_hub import StandInHub
from tests.widgets.own_pictures import photos
from tests.windows.wine_desk import DATA, WindowsGame, stored

INSTALLED = USER_FOLDER / "AppData/Local/Programs/Old Maid"
GAME = INSTALLED / "oldmaid.exe"
START_MENU = USER_FOLDER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\OldMaid"
NO_PYTHON = {"WINEPATH": ""}
QUIET = "--speech off --pace instant"
WINDOWED = 2  # A program's subsystem. That of a console program is 3.


@pytest.fixture(scope="module")
def built(wine_desk, qapp):
    if not (voices := set_up.CHECKOUT / "build/voices").exists():
        real_voices.put_in(voices, *real_voices.BUNDLED, put=shutil.copy)
    set_up.build_app(wine_desk.wine)
    return installer.build(set_up.CHECKOUT)


@pytest.fixture
def setup(desk, built):
    """The installer, on a computer that does not have the game."""
    shutil.rmtree(INSTALLED, ignore_errors=True)
    for shortcut in shortcuts():
        (START_MENU / shortcut).unlink()
    desk.wine.start("reg", "delete", ENTRY, "/f").communicate(timeout=60)
    return built


def shortcuts():
    return [file.name for file in START_MENU.glob("*.lnk")]


def installed_game(desk, flags):
    return WindowsGame(desk, f"{flags} {QUIET}", [GAME], env=NO_PYTHON)


def words_on_screen(desk):
    return desk.wine.run(*desk.pretend("read_window"))


def test_install_play_upgrade_finish_and_uninstall(desk, setup):
    desk.wine.run(setup, "/S")
    assert shortcuts() == ["Old Maid.lnk"]
    assert re.search(rf"DisplayVersion +\w+ +{__version__}", desk.wine.run("reg", "query", ENTRY))

    game = installed_game(desk, SHORT)
    game.wait_until_it_waits()
    game.advance(lambda: desk.key("Return"))
    with pytest.raises(WineError, match="status 5"):  # It is never replaced while it runs.
        desk.wine.run(setup, "/S")
    game.quit()

    saved, stale = stored("game.json"), INSTALLED / "_internal/from an older version.dll"
    stale.touch()
    desk.wine.run(setup, "/S")
    assert not stale.exists()
    assert stored("game.json") == saved

    game = installed_game(desk, "--resume")
    game.wait_until_it_waits()
    game.play_out(lambda: desk.key("Return"))
    game.quit()
    assert stored("game.json")["picks"][: len(saved["picks"])] == saved["picks"]
    assert draws_in(game.lines) >= 3
    assert not (DATA / "errors.log").exists()

    kept = {file.name: file.read_bytes() for file in DATA.glob("*.json")}
    desk.wine.run(INSTALLED / "uninstall.exe", "/S")
    desk.wait_for("the game's folder to go", lambda: not INSTALLED.exists())
    assert shortcuts() == []
    with pytest.raises(WineError):
        desk.wine.run("reg", "query", ENTRY)
    assert {file.name: file.read_bytes() for file in DATA.glob("*.json")} == kept != {}


def wait_until_it_has_started(desk):
    """It takes a second copy's note once its window has been painted."""
    desk.wait_for("the game", (DATA / ".running").exists, timeout=60)
    (note := DATA / ".come-forward").touch()
    desk.wait_for("its start", lambda: not note.exists() and desk.active_window(), timeout=60)


def test_enter_alone_installs_and_opens_it_in_the_language_of_windows(desk, setup, tmp_path):
    subprocess.run(
        ["localedef", "-i", "es_ES", "-f", "UTF-8", tmp_path / "es_ES.UTF-8"], check=True
    )
    spanish = catalogs.load("es")
    title = WORDS["Title"](spanish).shown
    program = desk.open(setup, env={"LOCPATH": str(tmp_path), "LC_ALL": "es_ES.UTF-8", **NO_PYTHON})
    assert WORDS["About"](spanish).shown in words_on_screen(desk)
    desk.screenshot(tmp_path / "welcome.png")
    desk.key("Return")
    desk.wait_for("the last page", lambda: "Terminar" in words_on_screen(desk), program, 120)
    desk.screenshot(tmp_path / "finish.png")
    desk.key("Return")
    assert program.wait(60) == 0
    assert shortcuts() == [f"{title}.lnk"]
    wait_until_it_has_started(desk)
    desk.key("ctrl+q")
    desk.wait_for("its end", lambda: not (DATA / ".running").exists())

    desk.wine.run(setup, "/S")  # An upgrade in another language leaves no second entry.
    assert shortcuts() == ["Old Maid.lnk"]


def test_the_installer_has_every_language_and_needs_no_administrator(built):
    header = (set_up.CHECKOUT / "build/oldmaid/installer.nsh").read_text(encoding="utf-8")
    known = {file.stem for file in Path("/usr/share/nsis/Contrib/Language files").glob("*.nlf")}
    named = set(re.findall(r'MUI_LANGUAGE "(\w+)"', header))
    assert len(named) == len(catalogs.available())
    assert len(named & known) >= 18  # NSIS has no Bengali or Swahili, which then get English.
    assert re.findall(rb'requestedExecutionLevel level="(\w+)"', built.read_bytes()) == [
        b"asInvoker"
    ]


def test_the_program_has_an_icon_a_version_and_no_console(built):
    program = (built.parent / "oldmaid/oldmaid.exe").read_bytes()
    (header,) = struct.unpack_from("<I", program, 0x3C)
    assert struct.unpack_from("<H", program, header + 92) == (WINDOWED,)
    assert f"FileVersion\0\0{__version__}".encode("utf-16-le") in program
    icon = (set_up.CHECKOUT / "build/oldmaid/oldmaid.ico").read_bytes()
    assert icon[-500:] in program
    assert icon[-500:] in built.read_bytes()


def test_the_installed_game_checks_itself_in_a_terminal(desk, setup):
    desk.wine.run(setup, "/S")
    assert "zlib" in (INSTALLED / "licenses/NSIS.txt").read_text().lower()
    report = desk.wine.run(GAME, "--check", env=NO_PYTHON)
    assert "Sound: it works." in report
    assert re.search("Fonts: (every language|install one for Chinese,)", report)
    assert "espeak" not in report


def test_the_installed_game_serves_a_phone_a_whole_game(desk, setup):
    desk.wine.run(setup, "/S")
    game = installed_game(desk, f"{SHORT} --person Mia::phone --listen 127.0.0.1:0")
    link = desk.wait_for("the link", lambda: re.search(r"http://\S+", desk.log()), game.process)[0]
    for path in ("/", "/main.js", "/lexend.ttf", "/art/000000/happy/cast/fox.svg"):
        with closing(Wire(link)) as wire:
            assert wire.ask(path) == 200 and len(wire.body()) > 300
    with closing(Page(link)) as page:
        page.hello()
        for _ in game.until_over():
            time.sleep(GUARD_S)
            if page.settle().awaited:
                page.press(page.awaited[0])
        page.wait_until(lambda: page.screen == "ending")
    game.quit()
    assert draws_in(page.heard) >= 3 and not (DATA / "errors.log").exists()


def test_a_first_game_is_spoken_in_a_natural_voice_and_another_is_downloaded(desk, setup):
    desk.wine.run(setup, "/S")
    DATA.mkdir(parents=True)
    (DATA / "settings.json").write_text('{"version": 1, "rate": 250, "sounds": 0}')
    with StandInHub() as hub:
        env = {**NO_PYTHON, **hub.settings}
        with Recording(desk.env, "desk.monitor") as recording:  # Wine has no voice of its own.
            game = WindowsGame(desk, f"{SHORT} --pace fast", [GAME], env=env)
            game.play_out(lambda: desk.key("Return"))
            game.quit()
        spoken = sum(end - start for start, end in recording.bursts(gap=0.1))
        assert 0.5 < spoken / (len(" ".join(game.lines).split()) / 250 * 60) < 2
        with Recording(desk.env, "desk.monitor") as recording:
            game = WindowsGame(desk, f"{SHORT} --lang ja", [GAME], env=env)
            game.wait_for("Kokoro's words", lambda: recording.bursts(gap=0.1))
            game.quit()
        assert hub.requests == []

        shutil.rmtree(INSTALLED / "_internal/oldmaid_qt/resources/voices")
        shutil.rmtree(DATA)
        hub.add_real_voices()
        game = desk.open(GAME, env=env)
        wait_until_it_has_started(desk)
        desk.key(*KEYS_TO_ADD_A_VOICE)
        time.sleep(2 * GUARD_S)
        desk.key("Return")
        desk.wait_for("its words", lambda: list(DATA.glob("voices/rendered/*.wav")), game, 120)
        desk.key("ctrl+q")
    assert not (DATA / "errors.log").exists()


def test_the_installed_game_prints_a_deck_of_phone_photos(desk, setup):
    desk.wine.run(setup, "/S")
    shutil.rmtree(folder := USER_FOLDER / "toys", ignore_errors=True)
    photos(folder, ["teddy.webp"])
    shutil.copy(Path(__file__).parents[2] / "resources/art/pictures/boat.svg", folder)
    shutil.copy(Path(__file__).parents[1] / "decks/samples/sideways.heic", folder)
    flags = "--lang", "ru", "--deck", folder, "--print-deck", folder / "cards.pdf"
    desk.wine.run(GAME, *flags, env=NO_PYTHON)
    pictures = subprocess.check_output(["pdfimages", "-list", folder / "cards.pdf"], text=True)
    assert len(re.findall(r"^ +1 +\d+ image", pictures, re.M)) == 7


def test_the_apps_voice_gets_as_far_as_both_of_windows_speech_libraries(desk, built):
    """Wine's have no voices, so this is as far as it can get."""
    command = built.parent / "oldmaid/oldmaid.exe", "--voice-process", USER_FOLDER / "scratch.wav"
    traced = {**NO_PYTHON, "WINEDEBUG": "-all,+loaddll"}
    voice = desk.start(*command, env=traced, stdin=subprocess.PIPE)
    desk.wait_for("the list of voices", lambda: '"voices"' in desk.log(), voice, 120)
    voice.stdin.close()
    assert "sapi.dll" in desk.log()
    assert "windows.media.speech.dll" in desk.log()


def test_the_app_has_each_license_and_nothing_of_wines(built):
    app = built.parent / "oldmaid"
    files = {file.name.lower() for file in app.rglob("*")}
    assert files.isdisjoint(set_up.STAND_INS)
    licensed = {folder.name for folder in (app / "licenses").iterdir() if any(folder.glob("*"))}
    assert licensed >= {"oldmaid", "Python", "pyttsx3", "comtypes", "winrt-runtime", "libffi"}
    assert licensed >= {"piper-tts", "onnxruntime", "numpy", "unicode-rbnf", "anyascii"}
    assert licensed >= {"aiohttp", "ifaddr", "segno", "pillow", "pillow_heif"}
    assert (app / "licenses/PySide6_Essentials/Qt-third-party.txt").exists()
