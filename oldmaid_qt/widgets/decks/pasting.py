"""A screen on which a copied picture can be pasted."""

from __future__ import annotations

from functools import cached_property

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence

from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.handed_in import has_pictures, pictures_in
from oldmaid_qt.widgets.controls.screen import Subscreen


class TakesPastes(Subscreen):
    def paste_buttons(self) -> list[Button]:
        """There is one only while a picture is copied."""
        return [self._paste_button] * has_pictures(_copied())

    @cached_property
    def _paste_button(self) -> Button:
        QGuiApplication.clipboard().dataChanged.connect(self._follow_the_clipboard)
        #: A button, while a picture is on the clipboard.
        words = translate("OwnDeck", "Paste the Picture")
        return Button(self.sheet, "icons/photo", words, self._paste)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def _follow_the_clipboard(self) -> None:
        if self.isVisible():
            self.refresh()

    def _paste(self) -> None:
        if brought := pictures_in(_copied()):
            self.requested.emit(Action.ADD_PICTURES, brought)
        else:
            #: After Ctrl+V, with no picture on the clipboard.
            self.message_shown.emit(translate("OwnDeck", "Copy a picture first."))


def _copied() -> QMimeData:
    return QGuiApplication.clipboard().mimeData() or QMimeData()
