import pytest
from PySide6.QtGui import QColor, QPalette

from oldmaid_qt.drawing.look import contrast, theme_from_palette, theme_named
from oldmaid_qt.people.themes import THEMES
from oldmaid_qt.table.options import PLACES
from tests.widgets.ink import lift_text
from tests.widgets.tour import tour


def assert_contrasts(theme):
    text = [(theme.text, theme.table), (theme.text, theme.panel), (theme.on_accent, theme.accent)]
    text += [(theme.on_caption, theme.caption), *((ink, theme.card) for ink in theme.inks)]
    marks = [(theme.line, theme.table), (theme.line, theme.panel), (theme.accent, theme.table)]
    marks += [(theme.accent, theme.panel), (theme.on_back, theme.back), (theme.ring, theme.table)]
    marks += [(theme.ring, theme.ring_gap), (theme.card_edge, theme.card)]
    assert [pair for pair in text if contrast(*pair) < 7] == []
    assert [pair for pair in marks if contrast(*pair) < 3] == []
    assert max(contrast(edge, theme.table) for edge in (theme.card, theme.card_edge)) >= 3


def assert_words_contrast(session, name):
    """Returns the words that were looked at."""
    picture, inks = lift_text(session.screen.sheet)
    for ink in inks:
        y = round(ink.area.center().y())
        across = range(round(ink.area.left()) + 2, round(ink.area.right()) - 1, 5)
        worst = min(contrast(ink.color, picture.pixelColor(x, y)) for x in across)
        assert worst >= 7, (name, ink.text)
    return {ink.text for ink in inks}


def test_contrast_is_measured_as_wcag_defines_it():
    assert contrast("black", "white") == pytest.approx(21)
    assert contrast("#767676", "white") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", THEMES)
def test_text_has_seven_to_one_and_marks_three_to_one(name):
    assert_contrasts(theme_named(name))


@pytest.mark.parametrize(
    "ground", ["#000000", "#353535", "#777777", "#c0c0c0", "#ffffff", "#d02020"]
)
def test_any_system_colors_are_made_readable(ground):
    assert_contrasts(theme_from_palette(QPalette(QColor(ground))))


@pytest.mark.slowest
@pytest.mark.parametrize("name", THEMES)
def test_every_painted_word_has_seven_to_one_against_the_pixels_beneath_it(play, name):
    session = play(f"--theme {name}")
    for screen in tour(session, choosers=("theme", "variant")):
        assert assert_words_contrast(session, screen)


@pytest.mark.parametrize("place", PLACES)
def test_the_words_on_the_table_have_seven_to_one_in_every_place(play, place):
    session = play("--deal 4711")
    session.start(session.setup._replace(place=place))
    session.key("Return")
    session.land()
    session.settle()
    assert {"Pick for Me", "Taken from you", "Rose", "1"} <= assert_words_contrast(session, place)
