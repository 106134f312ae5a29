"""The app that scripts/build-app made, copied elsewhere and run with no Python on its PATH.

OLDMAID_APP names the app's folder, as scripts/test --deb does. With --basetemp, the recordings and
screenshots are kept.
"""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PySide6.QtCore import qVersion

from oldmaid_qt import __version__
from oldmaid_qt.language import catalogs
from tests.desktop.conftest import give_up
from tests.desktop.desk import Desk, OrcaBusyError
from tests.desktop.hearing import assert_each_heard_once, sounds_in
from tests.desktop.watching import GUARD_S, KEYS_TO_ADD_A_VOICE, SHORT, Watched
from tests.speech.silence import RATE, wait_for_silence
from tests.speech.stand_in_hub import StandInHub
from tests.widgets.own_pictures import photos

BUILT = os.environ.get("OLDMAID_APP")
ARABIC_LETTER = re.compile("[\u0621-\u064a]")

pytestmark = [
    pytest.mark.desktop,
    pytest.mark.xdist_group("orca"),
    pytest.mark.skipif(not BUILT, reason="OLDMAID_APP names no built app"),
    pytest.mark.skipif(sys.platform != "linux", reason="the private desktop needs Linux"),
]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """The path is awkward on purpose, and longer than espeak-ng can hold."""
    built = Path(BUILT).absolute()
    home = tmp_path_factory.mktemp("app").resolve() / ("Zoé's games " * 15) / "ألعاب"
    yield shutil.copytree(built.parent if built.is_file() else built, home, symlinks=True)
    shutil.rmtree(home)


class DeskWithoutPython(Desk):
    def launch(self, command):
        return super().launch(command, {"PATH": str(self.home / "nothing")})


@pytest.fixture
def desk():
    with DeskWithoutPython(orca=False) as desk:
        yield desk
        print(desk.log(), *desk.utterances, sep="\n")  # Shown if the test failed.


def loaded_by(pid):
    lines = Path(f"/proc/{pid}/maps").read_text().splitlines()
    return {Path(line[line.index("/") :]) for line in lines if "/" in line}


def processes(desk, flag):
    def has_it(pid):
        try:
            return flag in Path(f"/proc/{pid}/cmdline").read_bytes()
        except OSError:  # It has just ended.
            return False

    return list(filter(has_it, desk.pids()))


def voice_processes(desk):
    return processes(desk, b"--voice-process")


def test_it_names_its_version_and_languages_with_an_empty_environment(app):
    def answer(flag):
        return subprocess.check_output([app / "oldmaid", flag], env={}, text=True)

    assert __version__ in answer("--version")
    assert ", ".join(catalogs.available()) in " ".join(answer("--help").split())


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_whole_spoken_game(desk, app, language, tmp_path):
    no_fonts = desk.home / "fonts.conf"  # Qt prefers the system's copy of a font to the app's.
    no_fonts.write_text(f"<fontconfig><cachedir>{desk.home}/fonts</cachedir></fontconfig>")
    desk.env["FONTCONFIG_FILE"] = str(no_fonts)
    recording = tmp_path / f"{language}.wav"
    recorder = desk.record(recording)
    game = Watched(desk, app / "oldmaid", f"{SHORT} --lang {language}", rate=RATE, sounds=0)
    game.wait_for("the first words", lambda: any(recording.read_bytes()[100:]))
    wait_for_silence(game, recording)
    desk.screenshot(tmp_path / f"{language}.png")
    font = "NotoSansArabic" if language == "ar" else "Lexend"
    assert any(font in f.name and f.is_relative_to(app) for f in loaded_by(game.process.pid))
    picks = 0
    for _ in game.until_over():
        game.advance(lambda: desk.key("Return"), until=lambda: True)
        picks += 1
        time.sleep(1)
        wait_for_silence(game, recording)
    desk.stop(recorder)

    said = list(filter(None, game.lines))
    sounds, words = sounds_in(recording), len(" ".join(said).split())
    assert picks >= 3
    assert {bool(ARABIC_LETTER.search(line)) for line in said} == {language == "ar"}
    assert len(sounds) >= len(said)
    # An Arabic word carries its article and pronouns, so it takes longer.
    assert 0.6 < sum(sounds) / (words / RATE * 60) < (3 if language == "ar" else 1.6)
    assert game.complaints() == []


def test_each_process_loads_the_apps_own_libraries_and_none_is_left(desk, app):
    game = Watched(desk, app / "oldmaid", SHORT, rate=400)
    game.wait_for("your turn", lambda: game.your_turn)
    game.wait_for("SDL", lambda: any("SDL2" in f.name for f in loaded_by(game.process.pid)))
    (voice,) = voice_processes(desk)
    in_window, in_voice = loaded_by(game.process.pid), loaded_by(voice)

    for loaded, names in (
        (in_window, ("libpython", "libQt6Core", "libxcb-cursor", "libSDL2", "Lexend")),
        (in_voice, ("libpython", "libespeak-ng", "_miniaudio")),
    ):
        for name in names:
            copies = [file for file in loaded if file.name.startswith(name)]
            assert [file.is_relative_to(app) for file in copies] == [True], name
    assert not [file for file in in_voice if "Qt" in file.name]

    game.process.kill()
    desk.wait_for("the voice's end", lambda: voice not in desk.pids(), timeout=5)


def test_the_voices_come_from_the_app_and_not_from_the_system(desk, app):
    (app / "_internal/espeak-ng-data/lang/marker").write_text("name Bundled\nlanguage xx\n")
    command = [app / "oldmaid", "--voice-process", desk.home / "scratch"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=desk.env, text=True, **pipes) as voice:
        answer = next(line for line in voice.stdout if re.search('"(voices|no_engine)"', line))
    assert "Bundled" in answer


@pytest.mark.parametrize("language", ["ja", "zh_CN"])
def test_kokoro_reads_each_script_with_the_apps_own_libraries(desk, app, language):
    game = Watched(desk, app / "oldmaid", f"{SHORT} --lang {language}")
    game.wait_for("a sentence", lambda: list(game.data.glob("voices/rendered/*.wav")))
    (natural,) = processes(desk, b"--natural-process")
    assert {f.is_relative_to(app) for f in loaded_by(natural) if "onnxruntime" in f.name} == {True}
    assert not [file for file in loaded_by(natural) if "Qt" in file.name]


@pytest.fixture
def no_voices(app):
    voices = app / "_internal/oldmaid_qt/resources/voices"
    hidden = voices.rename(voices.with_name("hidden"))
    yield
    hidden.rename(voices)


def test_a_natural_voice_is_downloaded_and_then_speaks(desk, app, no_voices, qapp):
    with StandInHub() as hub:
        hub.add_real_voices()
        game = Desk.launch(desk, [app / "oldmaid", "--data-dir", desk.home / "data"], hub.settings)
        desk.find("Grown-ups", "button", timeout=60)
        desk.key(*KEYS_TO_ADD_A_VOICE)
        desk.find(re.compile("^Download "), "button", timeout=60)
        time.sleep(GUARD_S)
        desk.key("Return")
        rendered = desk.home / "data/voices/rendered"
        desk.wait_for("a sentence", lambda: list(rendered.glob("*.wav")), game, 60)


def test_a_heic_and_an_svg_become_cards_and_the_window_loads_no_gpl_code(desk, app):
    photos(folder := desk.home / "toys", ["teddy.webp"])
    shutil.copy(Path(__file__).parents[1] / "resources/art/pictures/boat.svg", folder)
    shutil.copy(Path(__file__).with_name("decks") / "samples/sideways.heic", folder)
    desk.run(app / "oldmaid", "--deck", folder, "--print-deck", desk.home / "cards.pdf")
    pictures = desk.run("pdfimages", "-list", desk.home / "cards.pdf")
    assert len(re.findall(r"^ +1 +\d+ image", pictures, re.M)) == 7  # Three pairs and the odd one.

    game = Watched(desk, app / "oldmaid", f"--deck {folder} --players 2 --pace instant", rate=400)
    game.wait_for("the first words", lambda: game.lines)
    in_window = " ".join(file.name for file in loaded_by(game.process.pid))
    assert "_imaging" in in_window
    assert re.findall("x265|heif|espeak", in_window) == []


def test_a_whole_game_under_orca(desk, app):
    try:
        desk.start_orca()
    except OrcaBusyError as error:
        give_up(str(error))
    game = Watched(desk, app / "oldmaid", SHORT)
    heard = game.hear_it_wait()
    for _ in game.until_over():
        game.advance(lambda: desk.key("Return"))
        heard += game.hear_it_wait()
    assert game.picks >= 3
    assert_each_heard_once(game.lines, heard)
    assert any(re.search(r"card \d of \d", utterance.text) for utterance in heard)
    # Qt says this when a busy machine's reader is slow to answer about a key.
    assert [line for line in game.complaints() if "keyEventError" not in line] == []


def test_no_library_lacks_another_and_the_unused_are_left_out(app):
    inside = app / "_internal"
    libraries = [file for file in inside.rglob("*.so*") if file.name != "libqgtk3.so"]
    needs = subprocess.check_output(
        ["ldd", *libraries], env={**os.environ, "LD_LIBRARY_PATH": str(inside)}, text=True
    )
    assert "libQt6Core" in needs
    assert re.findall(r"\S+ => not found", needs) == []
    unused = re.compile(r"libonnxruntime\.|Qt6?(Qml|Quick)|libstdc\+\+|libglib|libpulse")
    assert list(filter(unused.search, (file.name for file in libraries))) == []
    assert [file.name for file in (inside / "sdl2dll/dll").iterdir()] == ["libSDL2-2.0.so"]
    assert not (app / "licenses/pip").exists()
    assert list(inside.rglob("qtbase_ar.qm"))
    assert (inside / "piper/voice.py").exists() and (inside / "pykakasi/kakasi.py").exists()
    assert (inside / "pillow_heif/as_plugin.py").exists() and list(inside.glob("libx265*"))


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("oldmaid", "MIT License"),
        ("Python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("PySide6_Essentials", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("ICU", "Unicode, Inc."),
        ("pyinstaller", "Bootloader Exception"),
        ("pyttsx3", "Mozilla Public License"),
        ("miniaudio", "Permission is hereby granted"),
        ("SDL2", "Sam Lantinga"),
        ("PySDL2", "Marcus von Appen"),
        ("pysdl2-dll", "Mozilla Public License"),
        ("fontpkg-lexend", "SIL Open Font License"),
        ("fontpkg-noto-sans-arabic", "SIL Open Font License"),
        ("noto-cjk-sans-jp-bold", "SIL Open Font License"),
        ("Kokoro", "Apache License"),
        ("LJSpeech", "public domain"),
        ("pypinyin", "Permission is hereby granted"),
        ("piper-tts", "GNU GENERAL PUBLIC LICENSE"),
        ("pillow_heif", "GNU GENERAL PUBLIC LICENSE Version 2"),
        ("pillow_heif", "GNU LESSER GENERAL PUBLIC LICENSE Version 3"),
        ("pillow_heif", "Name: x265"),
        ("pykakasi", "GNU GENERAL PUBLIC LICENSE"),
        ("libespeak-ng1", "GNU GENERAL PUBLIC LICENSE"),
        ("libxcb-cursor0", "Permission is hereby granted"),
    ],
)
def test_a_part_comes_with_its_license(app, part, words):
    texts = (file.read_text(encoding="utf-8") for file in (app / "licenses" / part).iterdir())
    assert any(words in " ".join(text.split()) for text in texts)
    assert f"  {part} " in (app / "licenses/README.txt").read_text(encoding="utf-8")


def test_qts_notices_are_for_the_bundled_qt(app):
    text = (app / "licenses/PySide6_Essentials/Qt-third-party.txt").read_text(encoding="utf-8")
    assert text.partition("\n")[0].endswith(f" {qVersion()}")
    assert f"Source: Qt {qVersion().rpartition('.')[0]}." in text
    for holder in ("Adobe Systems", "Robert Penner", "Kristian Høgsberg", "Behdad Esfahbod"):
        assert holder in text


def test_the_menu_entry_opens_the_game(desk, app):
    desk.run(app / "add-to-menu")
    desk.spawn(["gio", "launch", desk.home / ".local/share/applications/oldmaid.desktop"])
    window = desk.wait_for("the window", desk.active_window)
    assert "Old Maid" in desk.run("xdotool", "getwindowname", window)
