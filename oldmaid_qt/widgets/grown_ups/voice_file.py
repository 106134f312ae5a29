"""Choosing a voice file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir

from oldmaid_qt.language.phrases import translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.folders import THIS_FOLDER, FolderScreen, naming
from oldmaid_qt.widgets.controls.labels import TextLabel


class VoiceFileScreen(FolderScreen):
    #: A button, and the screen of folders that it opens.
    title = translate("VoiceFile", "Choose a Voice File")
    shows_hidden_folders = True  # Other programs keep their voices in such.

    def __init__(self, chosen: Callable[[Path], None], folder: Path, start: int = 0) -> None:
        found = QDir(folder).entryList(["*.onnx"], QDir.Filter.Files | QDir.Filter.Hidden)
        super().__init__(folder, [folder / name for name in found], start)
        self._chosen = chosen
        #: Above the list of a folder's contents.
        has_none = translate("VoiceFile", "The folder {name} has no voice file.")
        where = naming(THIS_FOLDER if found else has_none, folder)
        self._where = TextLabel(self.sheet, where, 20, bold=False)
        #: A button. {name} is like "en_US-ljspeech-medium.onnx".
        words = translate("VoiceFile", "Voice {name}")
        self._voices = [
            Button(self.sheet, "icons/speaker", naming(words, file), partial(self._choose, file))
            for file in self.files
        ]

    def screen_for(self, folder: Path, start: int) -> FolderScreen:
        return VoiceFileScreen(self._chosen, folder, start)

    def _choose(self, model: Path) -> None:
        self.go_back()
        self._chosen(model)

    def arrange_body(self, column: Column) -> None:
        column.add(self._where)
        column.grid([*self.up, *self._voices, *self.onward], 600)
