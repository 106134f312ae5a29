"""A box to type in."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from oldmaid_qt.widgets.controls.button import Words
from oldmaid_qt.widgets.look import look_of

translate = QCoreApplication.translate


class Field(QLineEdit):
    def __init__(self, parent: QWidget, words: Words, longest: int) -> None:
        super().__init__(parent, alignment=Qt.AlignmentFlag.AlignCenter, maxLength=longest)
        self.words = words
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def refresh(self) -> None:
        self.setAccessibleName(self.words())

    def spoken_text(self) -> str:
        """Digits go one by one, as they are typed."""
        text = self.text()
        #: Said of a list or a text box with nothing in it.
        return " ".join(text) if text.isdecimal() else text or translate("Focus", "empty")

    def heightForWidth(self, width: int) -> int:
        return look_of(self).px(80)
