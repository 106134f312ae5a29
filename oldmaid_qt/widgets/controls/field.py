"""A box to type in."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from oldmaid_qt.widgets.controls.button import Words
from oldmaid_qt.widgets.paint.look import look_of

translate = QCoreApplication.translate


class Field(QLineEdit):
    def __init__(self, parent: QWidget, words: Words, longest: int) -> None:
        super().__init__(parent, alignment=Qt.AlignmentFlag.AlignCenter)
        self.words, self._longest = words, longest
        # Not `maxLength`: that moves the caret, after which Orca passes over the focus in silence.
        self.textEdited.connect(self._keep_short)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _keep_short(self, text: str) -> None:
        if len(text) > self._longest:
            self.setText(text[: self._longest])

    def refresh(self) -> None:
        self.setAccessibleName(self.words())

    def spoken_text(self) -> str:
        """Digits go one by one, as they are typed."""
        text = self.text()
        #: Said of a list or a text box with nothing in it.
        return " ".join(text) if text.isdecimal() else text or translate("Focus", "empty")

    def heightForWidth(self, width: int) -> int:
        return look_of(self).px(80)
