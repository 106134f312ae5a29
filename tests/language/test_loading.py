import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from PySide6.QtCore import QTranslator

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.system import paths

CATALOG = """<?xml version="1.0" encoding="utf-8"?>
<TS version="2.1" language="{code}"><context><name>Test</name>{messages}</context></TS>
"""
HELLO = "<message><source>Hello</source><translation>{}</translation></message>"
CARDS = """<message numerus="yes"><source>%n card(s)</source><translation>
<numerusform>%n card</numerusform><numerusform>%n cards</numerusform></translation></message>"""


def write_catalog(code, messages=""):
    path = paths.TRANSLATIONS / f"oldmaid_{code}.ts"
    path.write_text(CATALOG.format(code=code, messages=messages), encoding="utf-8")
    return path


def hello(code):
    return translate("Test", "Hello")(catalogs.load(code)).shown


def hello_in(compiled):
    translator = QTranslator()
    assert translator.load(str(compiled))
    return translator.translate("Test", "Hello")


@pytest.fixture
def folder(tmp_path):
    """A folder of small catalogs, in place of the game's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalogs, "load", cache(catalogs.load.__wrapped__))
        patch.setattr(paths, "TRANSLATIONS", tmp_path)
        write_catalog("en", CARDS)
        write_catalog("fr", HELLO.format("Bonjour"))
        for code in ("ar", "es", "pt_BR", "zh_CN", "zh_TW"):
            write_catalog(code)
        yield tmp_path


def test_a_language_is_one_file(folder):
    write_catalog("de", HELLO.format("Hallo"))
    assert catalogs.available() == ("en", "ar", "de", "es", "fr", "pt_BR", "zh_CN", "zh_TW")
    assert hello("de") == "Hallo"


def test_the_spoken_game_and_the_rest_are_one_language(folder):
    (folder / "spoken").mkdir()
    write_catalog("de", HELLO.format("Hallo")).rename(folder / "spoken/oldmaid_de.ts")
    assert "de" in catalogs.available() and hello_in(paths.compiled_catalog("de")) == "Hallo"
    write_catalog("de", CARDS.replace("%n cards", "%n Karten"))
    assert hello("de") == "Hallo"
    assert translate("Test", "%n card(s)", None, 2)(catalogs.load("de")).shown == "2 Karten"


def test_a_leftover_compiled_file_is_no_language(folder):
    paths.compiled_catalog("fr")
    (folder / "oldmaid_fr.ts").unlink()
    assert "fr" not in catalogs.available()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("FR", "fr"),
        ("fr_CA.UTF-8", "fr"),
        ("pt-br", "pt_BR"),
        ("PT_BR", "pt_BR"),
        ("pt_PT", "pt_BR"),
        ("es_MX", "es"),
        ("zh-Hant", "zh_TW"),
        ("zh_HK", "zh_TW"),
        ("zh", "zh_CN"),
        ("de", None),
        ("french", None),
        ("C", None),
        ("", None),
    ],
)
def test_match_finds_the_nearest_available_language(folder, text, code):
    assert catalogs.match(text) == code


def test_match_prefers_the_territory_and_then_the_plain_language(folder):
    write_catalog("pt")
    assert [catalogs.match(tag) for tag in ("pt-br", "pt", "pt_PT")] == ["pt_BR", "pt", "pt"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not use LANGUAGE")
@pytest.mark.parametrize(("preferred", "code"), [("zu:fr_CA:en", "fr"), ("zu", "en")])
def test_the_system_language_is_the_first_that_the_game_speaks(preferred, code):
    script = "from oldmaid_qt.language import catalogs; print(catalogs.system_language())"
    env = {**os.environ, "LANGUAGE": preferred, "LC_ALL": "C.UTF-8"}
    assert subprocess.check_output([sys.executable, "-c", script], env=env).decode().strip() == code


def test_a_language_is_named_in_its_own_words():
    names = [catalogs.native_name(code) for code in ("en", "fr", "es", "pt_BR", "ja")]
    assert names == ["English", "Français", "Español", "Português (Brasil)", "にほんご"]


def test_a_language_has_its_own_figures_and_direction(folder):
    found = [catalogs.load(code) for code in ("en", "fr", "ar")]
    assert [(each.figure(1.5), each.is_right_to_left) for each in found] == [
        ("1.5", False),
        ("1,5", False),
        ("1.5", True),
    ]


def test_an_untranslated_plural_reads_as_english(folder):
    assert translate("Test", "%n card(s)", None, 2)(catalogs.load("fr")).shown == "2 cards"


def test_a_language_that_cannot_be_loaded_says_why(folder):
    write_catalog("es", "<message>")
    with pytest.raises(paths.CatalogError, match=r"oldmaid_es\.ts"):
        catalogs.load("es")
    with pytest.raises(ValueError, match="choose from en, ar"):
        catalogs.load("de")


def test_a_catalog_is_compiled_again_only_when_its_source_changes(folder):
    first = paths.compiled_catalog("fr").stat().st_ino
    assert paths.compiled_catalog("fr").stat().st_ino == first
    os.utime(write_catalog("fr", HELLO.format("Salut")), (1e9, 1e9))  # Even to an older one.
    assert hello_in(paths.compiled_catalog("fr")) == "Salut"


def test_copies_that_start_together_all_get_a_whole_catalog(folder):
    before = {path.name for path in folder.iterdir()}
    with ThreadPoolExecutor(6) as pool:
        translators = pool.map(catalogs._translator, ["fr"] * 6)
        greetings = {translator.translate("Test", "Hello") for translator in translators}
    assert greetings == {"Bonjour"}
    assert {path.name for path in folder.iterdir()} - before == {"oldmaid_fr.qm"}


def test_a_catalog_that_cannot_be_written_in_place_is_compiled_elsewhere(folder):
    (folder / "oldmaid_fr.qm").mkdir()  # Unlike a read-only folder, this stops root too.
    os.utime(folder / "oldmaid_fr.qm", (1e9, 1e9))
    assert hello("fr") == "Bonjour"
