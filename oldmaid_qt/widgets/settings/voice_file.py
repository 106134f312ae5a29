"""Walks the folders to a voice file.

The system's file chooser would trap a player who has only a switch or the game's own voice.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths
from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import Message, Phrase, fill, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.controls.screen import Subscreen

PAGE = 60
_LONGEST_NAME = 40


def first_folder() -> Path:
    downloads = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DownloadLocation)
    return Path(downloads if downloads and QDir(downloads).exists() else QDir.homePath())


def _entries(folder: Path) -> list[tuple[Path, bool]]:
    """Each with whether it is a folder. Voices come first, and hidden folders last."""
    wanted = QDir.Filter.AllDirs | QDir.Filter.Files | QDir.Filter.Hidden
    found = QDir(folder).entryInfoList(["*.onnx"], wanted | QDir.Filter.NoDotAndDotDot)
    found.sort(key=lambda entry: (entry.isDir(), entry.isHidden()))
    drives = QDir.drives() if folder == folder.parent else []
    entries = [(Path(entry.filePath()), entry.isDir()) for entry in (*found, *drives)]
    return [entry for entry in entries if entry[0] != folder]


def _naming(message: Message, path: Path) -> Phrase:
    name = path.name or str(path)
    if len(name) > _LONGEST_NAME:  # It cannot wrap, and would shrink until nobody could read it.
        name = f"{name[: _LONGEST_NAME // 2]}…{name[-_LONGEST_NAME // 2 :]}"
    return fill(message, name=name)


def _entry_words(path: Path, is_folder: bool) -> Phrase:
    if is_folder:
        #: A button that opens a folder: "Folder Downloads".
        return _naming(translate("VoiceFile", "Folder {name}"), path)
    #: A button. {name} is like "en_US-ljspeech-medium.onnx".
    return _naming(translate("VoiceFile", "Voice {name}"), path)


class VoiceFileScreen(Subscreen):
    #: A button, and the screen of folders that it opens.
    title = translate("VoiceFile", "Choose a Voice File")
    for_grown_ups = True

    def __init__(self, chosen: Callable[[Path], None], folder: Path, start: int = 0) -> None:
        super().__init__()
        self._chosen, self._folder = chosen, folder
        entries = _entries(folder)
        self._has_voices = any(not is_folder for _, is_folder in entries)
        self._where = TextLabel(self.sheet, self._where_words(), 20, bold=False)
        self._buttons = [self._entry(*entry) for entry in entries[start : start + PAGE]]
        if folder != folder.parent:
            up = partial(self._open, folder.parent)
            self._buttons.insert(0, Button(self.sheet, "icons/up", self._up_words(), up))
        if len(entries) > start + PAGE:
            more = partial(self._open, folder, start + PAGE)
            self._buttons.append(Button(self.sheet, "icons/next", self._more_words(), more))

    def first_focus(self) -> QWidget:
        return self._buttons[0] if self._buttons else self.back

    def _where_words(self) -> Phrase:
        if self._has_voices:
            #: Above the list of a folder's contents.
            return _naming(translate("VoiceFile", "This is the folder {name}."), self._folder)
        #: Above the list of a folder's contents.
        return _naming(translate("VoiceFile", "The folder {name} has no voice file."), self._folder)

    def _up_words(self) -> Phrase:
        #: A button that opens the folder which holds this one: "Up to Downloads".
        return _naming(translate("VoiceFile", "Up to {name}"), self._folder.parent)

    def _more_words(self) -> Phrase:
        #: A button that shows the rest of a long folder.
        return translate("VoiceFile", "Show More")

    def _entry(self, path: Path, is_folder: bool) -> Button:
        icon, act = ("icons/folder", self._open) if is_folder else ("icons/speaker", self._choose)
        return Button(self.sheet, icon, _entry_words(path, is_folder), partial(act, path))

    def _open(self, folder: Path, start: int = 0) -> None:
        self.open(VoiceFileScreen(self._chosen, folder, start))

    def _choose(self, model: Path) -> None:
        self.go_back()
        self._chosen(model)

    def arrange_body(self, column: Column) -> None:
        column.add(self._where)
        column.grid(self._buttons, 600)
