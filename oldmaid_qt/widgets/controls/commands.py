"""One thing that a player can do, whether by key, by menu or by button."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from oldmaid_qt.widgets.controls.button import Button, Words


@dataclass(frozen=True)
class Command:
    menu: str
    icon: str
    words: Words
    run: Callable[[], object]
    keys: tuple[str, ...] = ()

    @property
    def has_letter_key(self) -> bool:
        return bool(self.keys) and len(self.keys[0]) == 1

    @property
    def key_text(self) -> str:
        return QKeySequence(self.keys[0]).toString(QKeySequence.SequenceFormat.NativeText)

    def button(self, parent: QWidget, **style: Any) -> Button:
        return Button(parent, f"icons/{self.icon}", self.words, self.run, **style)
