import pytest

from oldmaid_qt.decks.names import card_name
from oldmaid_qt.engine import Card
from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import fill, filled, plain, read_noun, translate
from oldmaid_qt.language.words import all_of, number, one_of


def test_a_message_chooses_a_form_and_its_capital():
    card = read_noun("dame de {suit} | your: ta dame de {suit}", suit=plain("cœur"))
    assert filled("{card:Your}, {card}", card=card).shown == "Ta dame de cœur, dame de cœur"


def test_a_missing_form_falls_back_on_the_plain_one():
    assert filled("{who:genitive}", who=plain("Mia")).shown == "Mia"


@pytest.mark.parametrize(("gender", "word"), [("she", "a"), ("he", "b"), ("neither", "c")])
def test_a_message_agrees_with_a_gender(gender, word):
    assert filled("{who:a/b/c}", who=read_noun(f"X | gender: {gender}")).shown == word


def test_the_spoken_form_may_differ_even_inside_a_field():
    text = filled("{who}[は=わ]", who=read_noun("[J=Jay]"))
    assert (text.shown, text.spoken) == ("Jは", "Jayわ")


def test_a_field_is_never_read_as_markup():
    name = "{0} [a=b] %n <b> | x: y"
    assert filled("{who}!", who=plain(name)).spoken == f"{name}!"


def test_lists_and_numbers_are_spelled_out():
    english = catalogs.load("en")
    assert all_of(map(number, (0, 13, 27)))(english).shown == "zero, thirteen and twenty-seven"
    assert one_of(map(number, (1, 2)))(english).shown == "one or two"


def test_one_phrase_is_said_in_two_languages_at_once():
    phrase = fill(translate("Answer", "You have {card:the}."), card=card_name(Card.parse("7♦")))
    assert [phrase(catalogs.load(code)).shown for code in ("fr", "en", "fr")] == [
        "Tu as le sept de carreau.",
        "You have the seven of diamonds.",
        "Tu as le sept de carreau.",
    ]
