"""Every key of the game, and what a press means on any keyboard layout.

The game reads its keys itself. A key that Qt takes as a shortcut never reaches Orca, which
then talks on over the answer.
"""

from __future__ import annotations

import sys
from functools import cache

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from oldmaid_qt.input.actions import Action

# An action's first key is the one that menus and the list of keys show.
KEYS: dict[Action, tuple[str, ...]] = {
    Action.LEFT: ("Left",),
    Action.RIGHT: ("Right",),
    Action.UP: ("Up",),
    Action.DOWN: ("Down",),
    Action.PAGE_UP: ("PgUp",),
    Action.PAGE_DOWN: ("PgDown",),
    Action.FIRST: ("Home",),
    Action.LAST: ("End",),
    Action.NEXT_CONTROL: ("Tab",),
    Action.PREVIOUS_CONTROL: ("Backtab",),
    Action.CHOOSE: ("Return", "Enter", "Space"),
    Action.OPEN_MENU_BAR: ("F10",),
    Action.NEW_GAME: ("Ctrl+N",),
    Action.ASK_DEAL_NUMBER: ("Ctrl+D",),
    Action.MENU: ("Ctrl+M",),
    Action.QUIT: ("Ctrl+Q",),
    Action.PICK_FOR_ME: ("P",),
    Action.PAUSE: ("Esc",),
    Action.SKIP_TO_END: ("Ctrl+E",),
    Action.HINT: ("I",),
    Action.SAY_CARDS: ("H",),
    Action.SAY_TURN: ("T",),
    Action.SAY_COUNTS: ("E",),
    Action.SAY_PAIRS: ("D",),
    Action.SAY_AGAIN: ("R",),
    Action.SAY_OLDER: (",",),
    Action.SAY_NEWER: (".",),
    Action.HISTORY: ("Ctrl+Y",),
    Action.LARGER: ("Ctrl++", "Ctrl+="),
    Action.SMALLER: ("Ctrl+-",),
    Action.FULL_SCREEN: ("F11",),
    Action.CHANGE_SPEAKER: ("F2",),
    Action.LANGUAGE: ("Ctrl+L",),
    Action.SETTINGS: ("Ctrl+,",),
    Action.HOW_TO_PLAY: ("F1",),
    Action.KEYS: ("Ctrl+K",),
}

_Modifier = Qt.KeyboardModifier
_OTHER_MODIFIERS = _Modifier.AltModifier | _Modifier.MetaModifier
CARET_MOVES = (Action.LEFT, Action.RIGHT, Action.FIRST, Action.LAST)

# Where the game's keys lie on a US keyboard, as PC scan codes and as macOS key codes.
_US_KEYS = "1234567890QERTYIPDHKLNM,."
_PC_CODES = (*range(2, 12), 16, 18, 19, 20, 21, 23, 25, 32, 35, 37, 38, 49, 50, 51, 52)
_MAC_CODES = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    *(12, 14, 15, 17, 16, 34, 35, 2, 4, 40, 37, 45, 46, 43, 47),
)
_NOT_LATIN = range(0x250, 0x110000)


def keys_of(action: Action, *, letter_keys: bool = True) -> tuple[str, ...]:
    return tuple(key for key in KEYS.get(action, ()) if letter_keys or len(key) > 1)


def action_of(event: QKeyEvent, *, letter_keys: bool = True) -> tuple[Action, int | None] | None:
    """What a key press asks for, with its target."""
    if event.modifiers() & _OTHER_MODIFIERS:
        return None
    control = bool(event.modifiers() & _Modifier.ControlModifier)
    # Shift is passed over, since many layouts need it for a sign.
    name = QtGui.QKeySequence(event.key()).toString()
    if name == "Tab" and event.modifiers() & _Modifier.ShiftModifier:
        name = "Backtab"
    if event.key() in _NOT_LATIN:  # On a Russian or Arabic layout no key types an H.
        name = _printed_on_us_keyboard(event) or name
    if not control and (digit := _digit_of(event, name)) is not None:
        return Action.DIGIT, digit
    action = _actions(letter_keys).get(f"Ctrl+{name}" if control else name)
    return (action, None) if action else None


def is_space(event: QKeyEvent) -> bool:
    return event.key() == Qt.Key.Key_Space


def is_for_a_text_box(event: QKeyEvent) -> bool:
    """Whether this key would type, or move the caret."""
    found = action_of(event)
    if found is None or found[0] in CARET_MOVES or found[0] is Action.DIGIT:
        return True
    typed = event.key() < Qt.Key.Key_Escape  # The keys that type nothing are numbered from here.
    return typed and not event.modifiers() & _Modifier.ControlModifier


@cache
def _actions(letter_keys: bool) -> dict[str, Action]:
    return {key: action for action in KEYS for key in keys_of(action, letter_keys=letter_keys)}


def _digit_of(event: QKeyEvent, name: str) -> int | None:
    """The digit on this key, in any script, and on French keyboards without Shift."""
    for text in (name, _printed_on_us_keyboard(event) if event.text() else ""):
        if len(text) == 1 and text.isdecimal():
            return int(text)
    return None


def _printed_on_us_keyboard(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return dict(zip(_MAC_CODES, _US_KEYS, strict=True)).get(event.nativeVirtualKey(), "")
    x11_offset = 0 if sys.platform == "win32" else 8
    return dict(zip(_PC_CODES, _US_KEYS, strict=True)).get(event.nativeScanCode() - x11_offset, "")
