"""Every key of the game, and what a press means on any keyboard layout.

The game reads its keys itself. A key that Qt takes as a shortcut never reaches Orca, which
then talks on over the answer.
"""

from __future__ import annotations

import sys

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from oldmaid_qt.input.actions import MOVES_THE_FOCUS, Action
from oldmaid_qt.people.way import Way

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
    Action.MIX_CARDS: ("M",),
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
    Action.SAY_IN_ROOM: ("Ctrl+U",),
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

# Every screen needs these, so a key that is chosen for one of them is a second key.
_BASIC = (Action.LEFT, Action.RIGHT, Action.CHOOSE)
# F2 is spoken of in the messages that help someone who hears nothing else.
CHANGEABLE = (
    *_BASIC,
    *(a for a in KEYS if a not in {*MOVES_THE_FOCUS, *_BASIC, Action.PAUSE, Action.OPEN_MENU_BAR}
      and a is not Action.CHANGE_SPEAKER),
)  # fmt: skip
_USUAL = Way()

_Modifier = Qt.KeyboardModifier
_OTHER_MODIFIERS = _Modifier.AltModifier | _Modifier.MetaModifier
CARET_MOVES = (Action.LEFT, Action.RIGHT, Action.FIRST, Action.LAST)

# Where the game's keys lie on a US keyboard, as PC scan codes and as macOS key codes.
_US_KEYS = "1234567890QERTYUIPDHKLNM,."
_PC_CODES = (*range(2, 12), 16, 18, 19, 20, 21, 22, 23, 25, 32, 35, 37, 38, 49, 50, 51, 52)
_MAC_CODES = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
    *(12, 14, 15, 17, 16, 32, 34, 35, 2, 4, 40, 37, 45, 46, 43, 47),
)
# Shift, Ctrl, Meta, Alt and the three locks; then the keys that screen readers use in their way.
_ONLY_MODIFY = {
    *range(Qt.Key.Key_Shift, Qt.Key.Key_ScrollLock + 1),
    *(Qt.Key.Key_AltGr, Qt.Key.Key_Super_L, Qt.Key.Key_Super_R, Qt.Key.Key_Insert),
}
_NOT_LATIN = range(0x250, 0x110000)


def keys_of(action: Action, way: Way = _USUAL) -> tuple[str, ...]:
    """A key that someone has chosen works even with the letter keys off."""
    chosen = {name: key for name, key in way.keys.items() if _may_be_chosen(name, key)}
    usual = (key for key in KEYS.get(action, ()) if key not in chosen.values())
    usual = (key for key in usual if way.letter_keys or len(key) > 1)
    if own := chosen.get(action.name.lower()):
        return (own, *usual) if action in _BASIC else (own,)
    return tuple(usual)


def is_reserved(key: str) -> bool:
    """Whether the game could not be played without this key's usual meaning."""
    fixed = (keys for action, keys in KEYS.items() if action in _BASIC or action not in CHANGEABLE)
    return key.isdecimal() or any(key in keys for keys in fixed)


def with_key(way: Way, action: Action, key: str) -> dict[str, str]:
    """The chosen keys after this choice. Whatever had that key gets this action's old one."""
    chosen, old = dict(way.keys), keys_of(action, way)[:1]
    for other in CHANGEABLE:
        if other is not action and key in keys_of(other, way):
            chosen.pop(other.name.lower(), None)
            if old and not is_reserved(old[0]):
                chosen[other.name.lower()] = old[0]
    return {**chosen, action.name.lower(): key}


def _may_be_chosen(name: str, key: str) -> bool:
    return any(name == action.name.lower() for action in CHANGEABLE) and not is_reserved(key)


def name_of(event: QKeyEvent) -> str | None:
    """Such as "H" or "Ctrl+N". A key with Alt, and a key like Shift itself, have none."""
    if event.modifiers() & _OTHER_MODIFIERS or event.key() in _ONLY_MODIFY:
        return None
    # Shift is passed over, since many layouts need it for a sign.
    name = QtGui.QKeySequence(event.key()).toString()
    if name == "Tab" and event.modifiers() & _Modifier.ShiftModifier:
        name = "Backtab"
    if event.key() in _NOT_LATIN:  # On a Russian or Arabic layout no key types an H.
        name = _printed_on_us_keyboard(event) or name
    if event.modifiers() & _Modifier.ControlModifier:
        return f"Ctrl+{name}"
    digit = _digit_of(event, name)
    return (name or None) if digit is None else str(digit)


def meaning_of(key: str, way: Way = _USUAL) -> tuple[Action, int | None] | None:
    """What the key with this name asks for, with its target."""
    if key.isdecimal():
        return Action.DIGIT, int(key)
    return next(((action, None) for action in KEYS if key in keys_of(action, way)), None)


def action_of(event: QKeyEvent, way: Way = _USUAL) -> tuple[Action, int | None] | None:
    return meaning_of(name_of(event) or "", way)


def is_for_a_text_box(event: QKeyEvent) -> bool:
    """Whether this key would type, or move the caret."""
    found = action_of(event)
    if found is None or found[0] in CARET_MOVES or found[0] is Action.DIGIT:
        return True
    typed = event.key() < Qt.Key.Key_Escape  # The keys that type nothing are numbered from here.
    return typed and not event.modifiers() & _Modifier.ControlModifier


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
