"""Which natural voice the game uses and offers, and what it keeps of their sentences."""

import os
from array import array

import pytest
from PySide6.QtCore import QThread

from oldmaid_qt.speech.natural.catalog import KOKORO, offers
from oldmaid_qt.speech.natural.speeds import Speeds
from oldmaid_qt.speech.natural.voices import NaturalVoices
from oldmaid_qt.speech.natural_process import sound_files
from oldmaid_qt.speech.voice_process.protocol import piper_library
from tests.speech.stand_in_hub import MODEL, settings_for

ENGLISH, FRENCH = "piper:en_US-ljspeech-medium", "piper:fr_FR-siwis-medium"


@pytest.fixture
def computer(tmp_path, monkeypatch, qapp):
    def computer(cores, *voice_ids, kokoro_costs=None):
        monkeypatch.setattr(QThread, "idealThreadCount", lambda: cores)
        piper_library(tmp_path).mkdir(exist_ok=True)
        for file in (file for name in voice_ids for file in offers()[name].files):
            (path := tmp_path / file.place).parent.mkdir(exist_ok=True)
            path.write_bytes(settings_for(path.name) if path.suffix == ".json" else MODEL)
        voices = NaturalVoices(tmp_path)
        for cost in kokoro_costs or ():
            voices.speeds.note(KOKORO, 2 * cost, 2)
        return voices

    return computer


@pytest.mark.parametrize(
    ("cores", "costs", "english", "french"),
    [
        (16, [], KOKORO, KOKORO),
        (2, [], ENGLISH, KOKORO),
        (2, [0.1] * 5, KOKORO, KOKORO),
        (16, [0.3] * 5, ENGLISH, KOKORO),
        (16, [1.5] * 5, ENGLISH, FRENCH),
        (16, [9, 9, 0.1, 0.1, 0.1], KOKORO, KOKORO),
    ],
)
def test_the_clearest_voice_that_keeps_up_is_offered_and_used(
    computer, cores, costs, english, french
):
    bare = computer(cores, kokoro_costs=costs)
    assert [bare.offers_for(code)[0].id for code in ("en", "fr")] == [english, french]
    voices = computer(cores, KOKORO, ENGLISH, FRENCH, kokoro_costs=costs)
    assert [voices.choose(code, "").id for code in ("en", "fr")] == [english, french]
    assert voices.offers_for("fr") == [] and voices.choose("de", "") is None


def test_a_voice_that_was_chosen_stays_and_one_that_has_gone_leaves_it_to_the_game(computer):
    voices = computer(1, KOKORO, ENGLISH)
    assert voices.choose("en", KOKORO).id == KOKORO
    assert voices.choose("en", "piper:gone").id == ENGLISH
    assert voices.choose("en", "gmw/en") is None


def test_the_only_voice_is_used_though_it_is_too_slow_and_a_quicker_one_is_offered(computer):
    voices = computer(1, KOKORO, kokoro_costs=[1.5] * 5)
    assert voices.choose("fr", "").id == KOKORO and voices.is_too_slow("fr")
    assert [offer.id for offer in voices.offers_for("fr")] == [FRENCH]


def test_a_speed_is_remembered_for_the_same_processor_only(tmp_path):
    speeds = Speeds(file := tmp_path / "speeds.json", 4)
    for _ in range(5):
        speeds.note(KOKORO, 3, 2)
    speeds.store()
    assert [Speeds(file, cores).keeps_up(KOKORO) for cores in (4, 8)] == [False, True]


@pytest.mark.parametrize(
    "content", ["", "[]", '{"4": 7}', '{"4": {"kokoro": "x"}}', "[" * 99_999], ids=range(5)
)
def test_a_damaged_file_of_speeds_is_passed_over(tmp_path, content):
    (file := tmp_path / "speeds.json").write_text(content)
    assert Speeds(file, 4).cost_of(KOKORO) == Speeds(tmp_path / "none", 4).cost_of(KOKORO)


def test_the_folder_of_sentences_stays_within_its_size_and_keeps_those_used_last(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(sound_files, "MOST_BYTES", 10_500)
    files = sound_files.SoundFiles(tmp_path)
    for number in range(30):
        files = sound_files.SoundFiles(tmp_path) if number % 7 == 0 else files
        files.add(f"{number}.wav", array("h", bytes(1000)))
        for name, used in ((number, number), (0, number + 1)):
            os.utime(tmp_path / f"{name}.wav", (1e9 + 10 * used,) * 2)
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 10_500
    assert [files.has(f"{number}.wav") for number in (0, 1, 29)] == [True, False, True]


def test_a_deleted_name_is_in_no_rendered_sentence(play, tmp_path):
    (rendered := tmp_path / "data/voices/rendered").mkdir(parents=True)
    (rendered / "said.wav").touch()
    people = play().app.people
    mia = people.now.unnamed._replace(id="mia", typed_name="Mia")
    people.keep(people.now._replace(people=(mia,)))
    assert list(rendered.iterdir())
    people.keep(people.now._replace(people=()))
    assert list(rendered.iterdir()) == []
