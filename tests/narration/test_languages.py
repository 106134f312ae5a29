"""Every language says everything, and its voice can say it."""

import re
import shutil
import subprocess
import unicodedata

import pytest

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.patterns import filled
from oldmaid_qt.language.phrases import Message
from oldmaid_qt.narration import characters, draws, little, story, tasks
from scripts.catalog_checks import fields_in
from tests.narration import samples


@pytest.fixture(params=samples.KEPT)
def language(request):
    return catalogs.load(request.param)


def test_a_game_reads_as_it_did_when_it_was_last_read(language):
    """After a deliberate change: python scripts/show_language.py CODE --keep"""
    assert samples.transcript(language) == samples.transcript_path(language.code).read_text(
        encoding="utf-8"
    )


@pytest.mark.slow
def test_every_message_renders_for_every_card_person_gender_and_count(language):
    rendered = 0
    for entry in samples.catalog_of(language.code):
        for pattern in () if "|" in entry.source or entry.context == "Number" else entry.texts:
            if entry.context == "Grammar":
                continue
            names = {name for name, _ in fields_in(pattern)}
            usual = {name: samples.values_for(name)[0](language) for name in names}
            for name in names:
                for value in samples.values_for(name):
                    text = filled(pattern, language, **{**usual, name: value(language)})
                    assert not re.search(r"[][{}|]", text.shown + text.spoken), pattern
                    rendered += 1
    assert rendered > 100


@pytest.mark.slow
def test_nothing_falls_back_on_english(language):
    texts = (*samples.everything(language), *samples.every_message(language))
    assert [text.shown for text in texts if any(part.is_aside for part in text.parts)] == []


def test_the_wordings_of_an_event_differ(language):
    for module in (story, draws, little, tasks, characters):
        for wordings in vars(module).values():
            if type(wordings) is tuple and isinstance(wordings[0], Message):
                assert len({language.translation(*each) for each in wordings}) >= 3, wordings


VOICES = {"pt_BR": "pt-br", "zh_CN": "cmn-latn-pinyin"}
SWITCH = re.compile(r"\([a-z-]+\)")  # How espeak marks a switch to another language.


@pytest.mark.slow
def test_espeak_reads_everything_in_the_languages_own_sounds(language):
    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")
    code, texts = language.code, samples.everything(language)
    spoken = list(dict.fromkeys(samples.for_espeak(text.spoken, language) for text in texts))
    if language.script != "Latn":  # A name typed in Latin letters may be read in English sounds.
        spoken = [re.sub("Mia|Isabel|Otto|Bo|H", "", sentence) for sentence in spoken]
    for sentence in spoken:
        signs = {sign for sign in sentence if unicodedata.category(sign)[0] in "SN"}
        assert not signs, sentence
        assert code != "ja" or not re.search(r"[\u4e00-\u9fffA-Za-z]", sentence), sentence
    voice = ["espeak-ng", "-q", "-x", "-v", VOICES.get(code, code)]
    phonemes = subprocess.run(voice, input="\n".join(spoken), capture_output=True, encoding="utf-8")
    assert len(phonemes.stdout) > 5000
    assert [line for line in phonemes.stdout.splitlines() if SWITCH.search(line)] == []
