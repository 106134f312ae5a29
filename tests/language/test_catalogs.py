"""The catalogs are complete and current, and a slip in one is named with its mend."""

import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from oldmaid_qt.language import catalogs
from oldmaid_qt.system import paths
from scripts import catalog_files
from scripts.catalog_checks import slips_in
from tests.language.catalog_files import catalog_with
from tests.narration import samples
from tests.narration.samples import catalog_of

ROOT = Path(__file__).parents[2]
LONGEST_MESSAGE = 900  # Letters. A vowelled Arabic noun has many forms.


@pytest.mark.slow
def test_the_catalogs_match_the_source():
    script = ROOT / "scripts" / "update_translations.py"
    done = subprocess.run([sys.executable, script, "--check"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("code", samples.KEPT)
def test_a_catalog_is_finished_and_has_no_slip_and_only_small_messages(code):
    assert slips_in(catalog_files.read(code), code) == []
    assert [
        e.source for e in catalog_of(code) if len(max(e.texts, key=len)) > LONGEST_MESSAGE
    ] == []


def test_the_spoken_catalog_is_enough_for_whole_games(tmp_path, monkeypatch):
    (tmp_path / "spoken").mkdir()
    for code in ("en", "fr"):
        shutil.copy(catalog_files.sources_of(code)[0], tmp_path / "spoken")
    whole = samples.transcript(catalogs.load("fr"))
    monkeypatch.setattr(paths, "TRANSLATIONS", tmp_path)
    french = catalogs.load.__wrapped__("fr")
    assert samples.transcript(french) == whole
    assert french.translation("Rules", "The aim") is None


def test_every_message_has_a_comment_for_the_translator():
    messages = ElementTree.fromstring(catalog_files.read("fr")).iter("message")
    assert [m.findtext("source") for m in messages if not m.findtext("extracomment")] == []


@pytest.mark.parametrize(
    ("context", "source", "text", "mend"),
    [
        ("Story", "{player} wins.", "", "Translate it"),
        ("Story", "{player} wins.", "Hij wint.", "{player} is missing"),
        ("Story", "{player} wins.", "{player} {speler}", "no field {speler}"),
        ("Story", "{player} wins.", "{player wint.", "lost its partner"),
        ("Story", "{player} wins.", "{player:van}", 'Add "| van: ..."'),
        ("Story", "{player} wins.", "{player:a/b/c/d}", "she/he/neither"),
        ("Story", "Six.", "[zes.", "[shown=spoken]"),
        ("Cast", "Rose | gender: she", "Roos | gender: zij", "one of she, he, neither"),
        ("Cast", "Rose | gender: she", "Roos | van Roos", "a colon"),
        ("Card", "J Q K A", "BVHA", "four letters"),
        ("Menu", "&Game", "Spel", "Put & before"),
        ("Voice", "Ctrl = Control", "Ctrl → Control", 'needs "="'),
        ("Grammar", catalogs.FORM_RULES.source, "van {word}", 'needs ":"'),
    ],
)
def test_a_slip_names_its_message_and_its_mend(context, source, text, mend):
    (slip,) = map(str, slips_in(catalog_with((context, source, text)), "nl"))
    assert f'{context}, "{source}"' in slip and mend in slip


def test_a_form_that_one_card_lacks_is_a_slip_and_so_is_broken_xml():
    duck, fish = ("Card", "duck | a: b", "eend | de: de eend"), ("Card", "fish | a: b", "vis")
    (slip,) = slips_in(catalog_with(duck, fish, ("Story", "{card}", "{card:de}")), "nl")
    assert "fish" in slip.source and '"| de: ..."' in slip.mend
    assert "&amp;" in slips_in(b"<TS>a & b</TS>", "nl")[0].mend
