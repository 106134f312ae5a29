import pytest

from oldmaid_qt.narration.text import fill, noun, plain
from oldmaid_qt.narration.words import all_of, number, one_of


def test_a_message_chooses_a_form_and_its_capital():
    card = noun("dame de {suit} | your: ta dame de {suit}", suit=plain("cœur"))
    assert fill("{card:Your}, {card}", card=card).shown == "Ta dame de cœur, dame de cœur"


def test_a_missing_form_falls_back_on_the_plain_one():
    assert fill("{who:genitive}", who=plain("Mia")).shown == "Mia"


@pytest.mark.parametrize(("gender", "word"), [("she", "a"), ("he", "b"), ("neither", "c")])
def test_a_message_agrees_with_a_gender(gender, word):
    assert fill("{who:a/b/c}", who=noun(f"X | gender: {gender}")).shown == word


def test_the_spoken_form_may_differ_even_inside_a_field():
    text = fill("{who}[は=わ]", who=noun("[J=Jay]"))
    assert (text.shown, text.spoken) == ("Jは", "Jayわ")


def test_a_field_is_never_read_as_markup():
    name = "{0} [a=b] %n <b> | x: y"
    assert fill("{who}!", who=plain(name)).spoken == f"{name}!"


def test_lists_and_numbers_are_spelled_out(english):
    assert all_of(map(number, (0, 13, 27))).shown == "zero, thirteen and twenty-seven"
    assert one_of(map(number, (1, 2))).shown == "one or two"
