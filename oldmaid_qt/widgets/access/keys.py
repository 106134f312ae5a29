"""What a key press means, whatever the keyboard layout."""

from __future__ import annotations

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

PRESS_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)

# Where the game's keys lie on a US keyboard, as PC scan codes and as macOS key codes.
_KEYS = "1234567890ERTIPDH,."
_PC_CODES = (2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 18, 19, 20, 23, 25, 32, 35, 51, 52)
_MAC_CODES = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 14, 15, 17, 34, 35, 2, 4, 43, 47)
_LAST_LATIN = 0x24F


def _printed_on_us_keyboard(event: QKeyEvent) -> str:
    if event.modifiers() & _COMMAND_KEYS or not event.text().isprintable() or not event.text():
        return ""
    if sys.platform == "darwin":
        return dict(zip(_MAC_CODES, _KEYS, strict=True)).get(event.nativeVirtualKey(), "")
    x11_offset = 0 if sys.platform == "win32" else 8
    return dict(zip(_PC_CODES, _KEYS, strict=True)).get(event.nativeScanCode() - x11_offset, "")


def latin_twin(event: QKeyEvent) -> str:
    """For a letter of another script, the game's key in the same place; otherwise nothing."""
    return _printed_on_us_keyboard(event) if event.text()[:1] > chr(_LAST_LATIN) else ""


def digit_of(event: QKeyEvent) -> int | None:
    """The digit on this key, in any script, and on French keyboards without Shift."""
    for text in (event.text(), _printed_on_us_keyboard(event)):
        if len(text) == 1 and text.isdecimal() and not event.modifiers() & _COMMAND_KEYS:
            return int(text)
    return None


def step_of(arrow: int, widget: QWidget) -> int:
    """1 or -1, so that an arrow key moves the way that it points."""
    onward = Qt.Key.Key_Left if widget.isRightToLeft() else Qt.Key.Key_Right
    return 1 if arrow in (onward, Qt.Key.Key_Down) else -1
