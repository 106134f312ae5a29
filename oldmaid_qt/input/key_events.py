"""The name of the key in a Qt event, on any layout."""

from __future__ import annotations

import sys

from PySide6 import QtGui
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.keys import meaning_of
from oldmaid_qt.people.way import Way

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
