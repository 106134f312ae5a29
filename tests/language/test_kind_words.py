"""No translation holds a word that is obscene or hurtful in a children's game.

Each line of banned/CODE.txt has a pattern, a tab, and how it is heard. Case and Arabic vowels
are ignored.
"""

import re
from pathlib import Path

import pytest

from oldmaid_qt.language import catalogs
from tests.narration.samples import catalog_of

BANNED = Path(__file__).with_name("banned")
ARABIC_VOWELS = re.compile("[\u064b-\u0652]")


@pytest.mark.parametrize("code", sorted(file.stem for file in BANNED.glob("*.txt")))
def test_no_translation_holds_a_banned_word(code):
    lines = (BANNED / f"{code}.txt").read_text("utf-8")
    banned = [line.split("\t") for line in lines.splitlines()]
    texts = [text for entry in catalog_of(code) for text in entry.texts]
    texts += [entry.source for entry in catalog_of("fr")] if code == catalogs.ENGLISH else []
    assert texts and banned
    assert [
        (heard_as, text)
        for pattern, heard_as in banned
        for text in texts
        if re.search(pattern, ARABIC_VOWELS.sub("", text), re.IGNORECASE)
    ] == []
