"""What each language needs of the grammar, and what happens where a catalog falls short."""

import shutil
import subprocess

import pytest

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import Card
from oldmaid_qt.language import catalogs, numbers
from oldmaid_qt.language.grammar import Grammar
from oldmaid_qt.language.lists import all_of, one_of
from oldmaid_qt.language.numbers import number
from oldmaid_qt.language.phrases import Passage, fill, joined, plain, translate
from oldmaid_qt.narration import draws
from oldmaid_qt.people.players import Computer, Person
from oldmaid_qt.speech.respelling import respelled
from oldmaid_qt.system import paths
from tests.language.catalog_files import catalog_with
from tests.narration.samples import for_espeak

TAKES_FROM = translate("Draw", "{taker} takes a card from {giver}.")


def said(phrase, code):
    return phrase(catalogs.load(code)).shown


def named(name, **more):
    return Person("a", "frog", name, **more).name


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("tr", "Ali", "Ali’den"),
        ("tr", "Oğuz", "Oğuz’dan"),
        ("tr", "Mehmet", "Mehmet’ten"),
        ("tr", "IŞIK", "IŞIK’tan"),
        ("tr", "Gül", "Gül’den"),
        ("ko", "민준", "민준이"),
        ("ko", "지우", "지우가"),
        ("ko", "Mia", "Mia가"),
    ],
)
def test_a_typed_name_gets_the_ending_that_its_sound_needs(code, name, expected):
    sentence = said(fill(TAKES_FROM, taker=named(name), giver=named(name)), code)
    assert expected in sentence.replace("'", "’")


def test_an_ending_follows_the_name_as_it_is_pronounced():
    name = named("Anne", said_as="앤")
    assert "Anne이" in said(fill(TAKES_FROM, taker=name, giver=name), "ko")


@pytest.mark.parametrize(
    ("code", "listed", "last", "expected"),
    [
        ("es", all_of, "Isabel", "Ana, Eva e Isabel"),
        ("es", all_of, "Hierro", "Ana, Eva y Hierro"),
        ("es", one_of, "Óscar", "Ana, Eva u Óscar"),
        ("it", all_of, "Elena", "Ana, Eva ed Elena"),
        ("de", all_of, "Jo", "Ana, Eva und Jo"),
        ("zh_CN", all_of, "Jo", "Ana、Eva和Jo"),
    ],
)
def test_a_list_is_joined_as_its_language_does(code, listed, last, expected):
    assert said(listed(map(named, ("Ana", "Eva", last))), code) == expected


def test_turkish_capitals_and_chinese_spaces():
    assert said(fill("{a:Plain} {b:Plain}", a=number(2), b=plain("ılık")), "tr") == "İki Ilık"
    assert said(joined([plain("好。"), plain("好。")]), "zh_CN") == "好。好。"


def test_a_rule_passes_over_an_accent_and_has_a_choice_for_any_word():
    grammar = Grammar.read("x: a after e | b after ö | c", "", "{first} {second}")
    words = ("Zoé", "Malmö", "Jo", "", "…")
    assert [grammar.pattern_for("x", word) for word in words] == ["a", "b", "c", "c", "c"]


def test_a_number_has_each_of_cldrs_forms_and_so_has_a_list_of_them():
    places = all_of([number(1), number(2)])
    assert said(fill("{n:ordinal-feminine-accusative}", n=places), "ru") == "первую и вторую"
    assert said(fill("{n:cardinal-alternate2} {n:digits}", n=number(2)), "zh_CN") == "两 2"
    assert [said(number(n), "en") for n in range(30)] == [
        numbers.spelled(n, "en") for n in range(30)
    ]


@pytest.mark.parametrize(
    ("name", "declined"), [("Аня", "Ани"), ("Мама", "Мамы"), ("Иван", "Ивана"), ("Mia", "Mia")]
)
def test_a_rule_can_replace_an_ending(name, declined):
    rule = "of: {word:stem}и after я | {word:stem}ы after а | {word}а after н | {word}"
    russian = catalogs.load.__wrapped__("ru")
    russian.grammar = Grammar.read(rule, "", "")
    text = fill("{name:of}", name=named(name))(russian)
    assert (text.shown, text.spoken) == (declined, declined)


def test_a_new_ending_is_not_added_to_a_recording_or_to_another_spelling():
    russian = catalogs.load.__wrapped__("ru")
    russian.grammar = Grammar.read("of: {word:stem}и after я", "", "")
    mia = Person("a", "frog", "Mia", said_as="Мия", recording="clip")
    text = fill("у {name:of}", name=mia.name)(russian)
    assert text.shown == "у Mia"
    assert text.passages == (Passage("у"), Passage("Мии", clip="clip"))


@pytest.fixture
def dutch(tmp_path, monkeypatch):
    """A catalog that a volunteer has only begun."""
    shutil.copy(paths.TRANSLATIONS / "oldmaid_en.ts", tmp_path)
    begun = catalog_with(
        ("Cast", "Rose | gender: she", "Roos | gender: she"),
        ("Draw", "{taker} picks {card:your}.", "{taker} pakt {card}."),
        ("Draw", "{taker} gets {card:your}.", "{taker} krijgt {kaart}."),
    )
    (tmp_path / "oldmaid_nl.ts").write_bytes(begun)
    monkeypatch.setattr(paths, "TRANSLATIONS", tmp_path)
    return catalogs.load.__wrapped__("nl")


def test_a_missing_or_broken_message_is_in_english_and_in_an_english_voice(dutch, monkeypatch):
    monkeypatch.setattr(catalogs, "load", lambda code: dutch)
    fields = {"taker": Computer("fox").name, "card": card_name(Card.parse("Duck"))}
    missing, begun, broken = (fill(m, **fields)(dutch).passages for m in draws.TAKES_YOUR_CARD)
    assert missing == (Passage("Roos takes your duck.", "en", is_aside=True),)
    assert broken == (Passage("Roos gets your duck.", "en", is_aside=True),)
    assert begun == (Passage("Roos pakt"), Passage("duck.", "en", is_aside=True))
    assert all_of(map(number, (1, 7)))(dutch).passages == (Passage("een en zeven"),)
    assert respelled("Walt Ctrl", dutch, for_espeak=True) == "Walt Ctrl"


def test_espeaks_respellings_are_for_espeak_alone():
    english, words = catalogs.load("en"), "Your turn. Walt and Walter press Ctrl+Esc."
    for_any = respelled(words, english, for_espeak=False)
    assert for_any == "Yore turn. Walt and Walter press Control+Escape."
    assert respelled(words, english, for_espeak=True).startswith("Yore turn. Wallt and Walter")
    assert respelled("りょうた", catalogs.load("ja"), for_espeak=False) == "りょうた"


def test_a_number_in_digits_agrees_with_its_noun_for_every_voice():
    label = translate("Players", "%n cards", None, 21)(french := catalogs.load("fr"))
    assert (
        respelled(label.spoken, french, for_espeak=False).replace("-", " ") == "vingt et une cartes"
    )


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
@pytest.mark.parametrize(
    ("code", "name", "sound"),
    [
        ("en", "花子", "Frog"),
        ("en", "はなこ", "Hanako"),
        ("en", "Mia 🥰❤️👋🏽", "Mia"),
        ("en", "🦄", "Frog"),
        ("de", "Маша", "Masha"),
        ("ja", "花子", "はなこ"),
        ("ja", "Mia", "みあ"),
        ("ru", "Маша", "Маша"),
    ],
)
def test_no_name_is_spelled_out_as_letters(code, name, sound):
    language = catalogs.load(code)
    assert for_espeak(named(name)(language).spoken, language) == sound
    phonemes = subprocess.check_output(["espeak-ng", "-q", "-x", "-v", code, sound], text=True)
    assert "Et3" not in phonemes  # "letter"
