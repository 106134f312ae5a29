"""Boxes to type in."""

from __future__ import annotations

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from oldmaid_qt.drawing import fonts
from oldmaid_qt.input import key_events
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase, joined, plain, translate
from oldmaid_qt.widgets.controls.control import Control
from oldmaid_qt.widgets.paint.look import look_of
from oldmaid_qt.widgets.paint.style_sheets import dress_scroll_bar, dress_text_box

#: Said of a list or a text box with nothing in it.
EMPTY = translate("Focus", "empty")
#: The box in which a person's name is typed, or a picture's.
NAME = translate("Family", "Name")


class TextBox(Control):
    repeats = True

    def takes_key(self, event: QKeyEvent) -> bool:
        return key_events.is_for_a_text_box(event)

    def contents(self) -> Phrase:
        raise NotImplementedError

    def description(self) -> Phrase:
        #: Said after the name of a box in which you type.
        return joined([self.words, translate("Focus", "text box"), self.contents()], ", ")


class Field(TextBox, QLineEdit):
    def __init__(self, parent: QWidget, words: Phrase, longest: int) -> None:
        QLineEdit.__init__(self, parent)
        fonts.load_other_scripts()  # Anything may be typed.
        self.words, self._longest = words, longest
        # Not `maxLength`: that moves the caret, after which Orca passes over the focus in silence.
        self.textEdited.connect(self._keep_short)
        self.setAcceptDrops(False)  # Dropped files are the window's.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _keep_short(self, text: str) -> None:
        if len(text) > self._longest:
            self.setText(text[: self._longest])

    def refresh(self) -> None:
        dress_text_box(self)
        self.setAccessibleName(look_of(self).shown(self.words))

    def choose(self, row: int) -> None:
        self.returnPressed.emit()

    def contents(self) -> Phrase:
        """Digits go one by one, as they are typed."""
        text = self.text()
        return plain(" ".join(text) if text.isdecimal() else text) if text else EMPTY

    def heightForWidth(self, width: int) -> int:
        return look_of(self).px(64)


class LinesField(TextBox, QPlainTextEdit):
    """Enter begins a new line, and Tab leads on."""

    edited = Signal(str)

    def __init__(self, parent: QWidget, words: Phrase, longest: int) -> None:
        QPlainTextEdit.__init__(self, parent)
        fonts.load_other_scripts()
        self.words, self._longest = words, longest
        self.setAcceptDrops(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.WidgetWidth)
        self.textChanged.connect(lambda: self.edited.emit(self.toPlainText()))

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insertPlainText(source.text()[: max(0, self._longest - len(self.toPlainText()))])

    def takes_key(self, event: QKeyEvent) -> bool:
        action, _ = key_events.action_of(event) or (None, None)
        return action in (Action.UP, Action.DOWN, Action.CHOOSE) or super().takes_key(event)

    def refresh(self) -> None:
        dress_text_box(self)
        dress_scroll_bar(self.verticalScrollBar())
        self.setAccessibleName(look_of(self).shown(self.words))

    def choose(self, row: int) -> None:
        self.setFocus()

    def contents(self) -> Phrase:
        """The line that is being typed."""
        line = self.textCursor().block().text()[:100]
        return plain(line) if line else EMPTY

    def heightForWidth(self, width: int) -> int:
        return look_of(self).px(150)
