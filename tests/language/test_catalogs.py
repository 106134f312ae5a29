"""The catalogs are complete, current, and use only the fields and forms that exist."""

import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest

from oldmaid_qt.language import catalogs
from oldmaid_qt.system import paths

ROOT = Path(__file__).parents[2]
ALWAYS_GIVEN = {"maid", "you", "player"}


def messages(code):
    tree = ElementTree.parse(paths.TRANSLATIONS / f"oldmaid_{code}.ts")
    for message in tree.iter("message"):
        translation = message.find("translation")
        forms = [form.text for form in translation] or [translation.text]
        yield message, message.findtext("source"), forms


@cache
def plural_forms(code):
    """As many as Qt's own lupdate makes room for."""
    with tempfile.TemporaryDirectory() as folder:
        source, catalog = Path(folder, "one.py"), Path(folder, "one.ts")
        source.write_text('translate("A", "b", None, n)')
        command = [paths.linguist_tool("lupdate"), source, "-target-language", code, "-ts", catalog]
        subprocess.run(command, check=True, capture_output=True)
        return len(list(ElementTree.parse(catalog).iter("numerusform")))


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}


def names(text):
    return {name for name, _ in fields(text)}


def test_the_catalogs_match_the_source():
    script = ROOT / "scripts" / "update_translations.py"
    done = subprocess.run([sys.executable, script, "--check"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("code", catalogs.available())
def test_every_message_is_finished_with_every_plural_form(code):
    for message, source, forms in messages(code):
        assert message.find("translation").get("type") is None, source
        assert all(forms), source
        assert len(forms) == (plural_forms(code) if message.get("numerus") else 1), source


@pytest.mark.parametrize("code", catalogs.available())
def test_a_translation_has_the_fields_of_its_source(code):
    for message, source, forms in messages(code):
        optional = ALWAYS_GIVEN | ({"count"} if message.get("numerus") else set())
        for form in forms:
            assert names(source) - (optional - {"player"}) <= names(form), form
            assert names(form) <= names(source) | optional, form


@pytest.mark.parametrize("code", catalogs.available()[1:])
def test_every_form_that_is_asked_for_is_defined_somewhere(code):
    texts = [form for _, _, forms in messages(code) for form in forms]
    defined = {name for text in texts for name in re.findall(r"\|\s*(\w+):", text)}
    asked = {spec.lower() for text in texts for _, spec in fields(text) if "/" not in spec}
    assert asked - {"", "plain"} <= defined


@pytest.mark.parametrize("code", catalogs.available()[1:])
def test_lists_keep_their_length_and_markup_stays_where_it_is_read(code):
    menu_keys = []
    for _, source, (text, *_) in messages(code):
        if " → " in source:
            assert all(
                re.compile(rule.split(" → ")[0]) and " → " in rule for rule in text.splitlines()
            )
        else:
            assert (text.count("\n"), text.count(";") if "zero;" in source else 0) == (
                source.count("\n"),
                27 * ("zero;" in source),
            ), source
        assert source != "J Q K A" or len(text.split()) == 4
        menu_keys += re.findall("&(.)", text.lower())
    assert len(set(menu_keys)) == len(menu_keys) == 5


def test_every_message_has_a_comment_for_the_translator():
    assert [source for m, source, _ in messages("fr") if not m.findtext("extracomment")] == []
