import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTranslator

from oldmaid_qt import languages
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


def hello():
    return QCoreApplication.translate("Test", "Hello")


def hello_in(compiled):
    translator = QTranslator()
    assert translator.load(str(compiled))
    return translator.translate("Test", "Hello")


@pytest.fixture
def catalogs(qapp, tmp_path):
    """A folder of small catalogs, in place of the game's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(paths, "TRANSLATIONS", tmp_path)
        write_catalog("en", CARDS)
        write_catalog("fr", HELLO.format("Bonjour"))
        for code in ("ar", "es", "pt_BR", "zh_CN", "zh_TW"):
            write_catalog(code)
        yield tmp_path
    languages.install("en")


def test_a_language_is_one_file(catalogs):
    write_catalog("de", HELLO.format("Hallo"))
    assert languages.available() == ("en", "ar", "de", "es", "fr", "pt_BR", "zh_CN", "zh_TW")
    languages.install("de")
    assert hello() == "Hallo"


def test_a_leftover_compiled_file_is_no_language(catalogs):
    paths.compiled_catalog("fr")
    (catalogs / "oldmaid_fr.ts").unlink()
    assert "fr" not in languages.available()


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
def test_match_finds_the_nearest_available_language(catalogs, text, code):
    assert languages.match(text) == code


def test_match_prefers_the_territory_and_then_the_plain_language(catalogs):
    write_catalog("pt")
    assert [languages.match(tag) for tag in ("pt-br", "pt", "pt_PT")] == ["pt_BR", "pt", "pt"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not use LANGUAGE")
@pytest.mark.parametrize(("preferred", "code"), [("zu:fr_CA:en", "fr"), ("zu", "en")])
def test_the_system_language_is_the_first_that_the_game_speaks(preferred, code):
    script = "from oldmaid_qt import languages; print(languages.system_language())"
    env = {**os.environ, "LANGUAGE": preferred, "LC_ALL": "C.UTF-8"}
    assert subprocess.check_output([sys.executable, "-c", script], env=env).decode().strip() == code


def test_a_language_is_named_in_its_own_words():
    names = [languages.native_name(code) for code in ("en", "fr", "es", "pt_BR", "ja")]
    assert names == ["English", "Français", "Español", "Português (Brasil)", "にほんご"]


def test_install_switches_our_texts_and_qts_and_the_locale(catalogs):
    def state():
        cancel = QCoreApplication.translate("QPlatformTheme", "Cancel")
        return languages.current(), hello(), cancel, QLocale().toString(1.5)

    languages.install("fr")
    assert state() == ("fr", "Bonjour", "Annuler", "1,5")
    languages.install("en")
    assert state() == ("en", "Hello", "Cancel", "1.5")


def test_arabic_turns_the_layout_round_and_english_turns_it_back(catalogs, qapp):
    languages.install("ar")
    assert qapp.layoutDirection() == Qt.LayoutDirection.RightToLeft
    languages.install("en")
    assert qapp.layoutDirection() == Qt.LayoutDirection.LeftToRight


def test_an_untranslated_plural_reads_as_english(catalogs):
    languages.install("fr")
    assert QCoreApplication.translate("Test", "%n card(s)", None, 2) == "2 cards"


def test_a_failed_install_changes_nothing(catalogs):
    languages.install("fr")
    write_catalog("es", "<message>")
    with pytest.raises(paths.CatalogError, match=r"oldmaid_es\.ts"):
        languages.install("es")
    with pytest.raises(ValueError, match="choose from en, ar"):
        languages.install("de")
    assert (languages.current(), hello()) == ("fr", "Bonjour")


def test_a_catalog_is_compiled_again_only_when_its_source_changes(catalogs):
    first = paths.compiled_catalog("fr").stat().st_ino
    assert paths.compiled_catalog("fr").stat().st_ino == first
    os.utime(write_catalog("fr", HELLO.format("Salut")), (1e9, 1e9))  # Even to an older one.
    assert hello_in(paths.compiled_catalog("fr")) == "Salut"


def test_copies_that_start_together_all_get_a_whole_catalog(catalogs):
    before = {path.name for path in catalogs.iterdir()}
    with ThreadPoolExecutor(6) as pool:
        greetings = set(pool.map(lambda _: hello_in(paths.compiled_catalog("fr")), range(6)))
    assert greetings == {"Bonjour"}
    assert {path.name for path in catalogs.iterdir()} - before == {"oldmaid_fr.qm"}


def test_a_catalog_that_cannot_be_written_in_place_is_compiled_elsewhere(catalogs):
    (catalogs / "oldmaid_fr.qm").mkdir()  # Unlike a read-only folder, this stops root too.
    os.utime(catalogs / "oldmaid_fr.qm", (1e9, 1e9))
    languages.install("fr")
    assert hello() == "Bonjour"
