import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.key_events import action_of
from oldmaid_qt.input.keys import KEYS, meaning_of, with_key
from oldmaid_qt.people.way import Way

NONE, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


def press(key, modifiers=NONE, text="", place=0):
    """`place` is a PC scan code."""
    code = place + (0 if sys.platform == "win32" else 8) if place else 0
    return QKeyEvent(QEvent.Type.KeyPress, key, modifiers, code, 0, 0, text)


def test_every_listed_key_means_its_action_and_no_other():
    for action, names in KEYS.items():
        for name in names:
            combination = QKeySequence(name)[0]
            event = press(combination.key(), combination.keyboardModifiers())
            assert action_of(event) == (action, None), name


@pytest.mark.skipif(sys.platform == "darwin", reason="its keys have other codes")
@pytest.mark.parametrize(
    ("event", "meaning"),
    [
        ((ord("Р"), NONE, "р", 35), (Action.SAY_CARDS, None)),
        ((ord("Т"), CONTROL, "", 49), (Action.HOME, None)),
        ((ord('"'), NONE, '"', 4), (Action.DIGIT, 3)),
        ((ord("٣"), NONE, "٣", 4), (Action.DIGIT, 3)),
        ((ord("+"), CONTROL | SHIFT, "", 13), (Action.LARGER, None)),
        ((Qt.Key.Key_Tab, SHIFT), (Action.PREVIOUS_CONTROL, None)),
        ((ord("H"), Qt.KeyboardModifier.AltModifier, "h", 35), None),
    ],
    ids=["Russian H", "Russian Ctrl+N", "French 3", "Arabic 3", "Ctrl+plus", "Shift+Tab", "Alt+H"],
)
def test_a_key_means_the_same_on_other_layouts(event, meaning):
    assert action_of(press(*event)) == meaning


def test_a_key_that_is_taken_is_swapped_and_an_arrow_keeps_its_meaning():
    way = Way(keys=with_key(Way(), Action.HINT, "H"))
    way = way._replace(keys=with_key(way, Action.LEFT, "A"))
    meanings = [meaning_of(key, way)[0] for key in ("H", "I", "A", "Left")]
    assert meanings == [Action.HINT, Action.SAY_CARDS, Action.LEFT, Action.LEFT]


def test_a_stored_key_cannot_take_away_one_that_the_game_needs():
    way = Way(keys={"hint": "Return", "pause": "X", "nonsense": "H"})
    meanings = [meaning_of(key, way)[0] for key in ("Return", "Esc", "H", "I")]
    assert meanings == [Action.CHOOSE, Action.PAUSE, Action.SAY_CARDS, Action.HINT]
