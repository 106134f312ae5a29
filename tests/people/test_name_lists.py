"""Lists as teachers paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oldmaid_qt.language.typed import folded, tidy_name
from oldmaid_qt.people import name_lists
from oldmaid_qt.people.household import MOST_PEOPLE
from oldmaid_qt.people.name_lists import names_in
from oldmaid_qt.people.players import LONGEST_NAME


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nBen\nCy\nDee",
        "\ufeffAnn\r\n\r\n  Ben \r\n\u00a0\r\nCy\rDee\r\n",
        "1. Ann\n2) Ben\n(3) Cy\n10 - Dee",
        "1.\tAnn\n2.\tBen\n3.\tCy\n4.\tDee\n5.\t",
        "a) Ann\nb) Ben\nc. Cy\nd.\tDee",
        "• Ann\n- Ben\n* Cy\no\tDee",
        "\uf0b7\tAnn\n☐ Ben\n-----\n✅ Cy\n④Dee",
        "Ann, Ben, Cy, Dee",
        "Ann,Ben,Cy,Dee,",
        "Ann; Ben; Cy; Dee",
        "Ann, Ben, Cy and Dee",
        "Ann\tBen\tCy\tDee",
        "Ann, Ben,\nCy, Dee",
        "Ann, Ben, Cy\nDee",
        "Ann; Ben\nCy; Dee",
        '"Ann"\n"Ben"\n“Cy”\n\'Dee\'',
        "Class 2:\nAnn\nBen\nCy\nDee",
        "Name\nAnn\nBen\nCy\nDee",
        "Ann\t7\nBen\t2B\nCy\tM\nDee\tdee@school.example",
    ],
)
def test_whatever_surrounds_the_names_is_left_out(text):
    assert names_in(text) == ["Ann", "Ben", "Cy", "Dee"]


@pytest.mark.parametrize(
    "text",
    [
        "Smith, Ann\nO'Neil, Mary-Jo",
        '1. "Smith, Ann"\n2. "O\'Neil, Mary-Jo"',
        "Smith, Ann; O'Neil, Mary-Jo",
        "Ann Smith <ann@school.example>; Mary-Jo O'Neil <mj@school.example>",
        "Ann\tSmith\nMary-Jo\tO'Neil",
        "1\tAnn\tSmith\tF\t2020-03-01\n2\tMary-Jo\tO'Neil\tF\t2020-05-09",
        "S104\tAnn Smith\tRobins\nS105\tMary-Jo O'Neil\tWrens",
        "Smith, Ann\t2B\nO'Neil, Mary-Jo\t2B",
        "First name\tLast name\nAnn\tSmith\nMary-Jo\tO'Neil",
        "No.\tSurname\tFirst Name\n1\tSmith\tAnn\n2\tO'Neil\tMary-Jo",
        "First name,Last name,Class\nAnn,Smith,Robins\nMary-Jo,O'Neil,Wrens",
    ],
)
def test_a_register_gives_one_name_a_child_with_the_given_name_first(text):
    assert names_in(text) == ["Ann Smith", "Mary-Jo O'Neil"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann, Ben, Cy\nDee, Eve", "Ann|Ben|Cy|Dee|Eve"),
        ("张伟、王芳，李娜", "张伟|王芳|李娜"),
        ("张伟、王芳\n李娜,刘洋。", "张伟|王芳|李娜|刘洋"),
        ("1、张伟\n2王芳\n３．李娜", "张伟|王芳|李娜"),
        ("张伟 王芳\u3000李娜", "张伟|王芳|李娜"),
        ("1\t张伟\t男\n2\t王芳\t女", "张伟|王芳"),
        ("山田\u3000太郎\n佐藤\u3000花子", "山田 太郎|佐藤 花子"),
        ("سارة، محمد، عبد الله", "سارة|محمد|عبد الله"),
        ("\u200f١- سارة\n\u200f٢- عبد الله", "سارة|عبد الله"),
        ("१. प्रिया\n२. आरव", "प्रिया|आरव"),
        ("Zoe\u0308\nJ. R.\nAnn B.", "Zoë|J. R.|Ann B."),
        ("🌟 Ann\nBen 🦊\n🎉🎉\nCy 👩‍🚀", "Ann|Ben 🦊|Cy 👩‍🚀"),
        ("María Fernanda de la Cruz 🦊\n" + "Wolfe" * 9, "María C|" + "Wolfe" * 4),
    ],
)
def test_names_of_every_script_and_length(text, names):
    assert names_in(text) == names.split("|")


@pytest.mark.parametrize("text", ["", " \n\t\r\n", "1.\n2.\n", ",,;", "\u200b\u202e", "Class 2:"])
def test_a_list_with_no_names_adds_nobody(text):
    assert names_in(text) == []


def test_namesakes_are_numbered_around_those_who_are_here():
    assert names_in("Ann\nann\nBen\nBen", taken=["ANN", "Ann 3"]) == [
        "Ann 2",
        "ann 4",
        "Ben",
        "Ben 2",
    ]
    assert names_in("Alexandria Jo Lee B\n" * 2)[1] == "Alexandria Jo Lee 2"


@pytest.mark.parametrize("line", ["Ann\n", "Wolfewolfewolfewolf{}\n" * 2])
def test_the_work_for_a_huge_paste_grows_only_with_its_length(monkeypatch, line):
    compared = []
    monkeypatch.setattr(name_lists, "folded", lambda name: compared.append(name) or folded(name))
    text = "".join(line.replace("{}", chr(ord("一") + n)) for n in range(2 * MOST_PEOPLE))
    assert len(set(names_in(text))) == MOST_PEOPLE + 1
    assert len(compared) < 5 * MOST_PEOPLE
    assert names_in("a" * 100_000) == ["a" * LONGEST_NAME]


@given(st.text() | st.text('Aab张 \t\n,;、.1)@:"\u0301\u200d'))
def test_any_text_gives_names_that_fit_and_differ(text):
    names = names_in(text)
    assert all(name and name == tidy_name(name, LONGEST_NAME) for name in names)
    assert len(set(map(folded, names))) == len(names)
