"""Asks for files, with the system's picker unless that would trap the player."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.storage import user_folders
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.paint.look import look_of


class Wanted(NamedTuple):
    """`own_screen` walks the folders, for someone who cannot use the system's picker."""

    title: Phrase
    folder: QStandardPaths.StandardLocation
    patterns: Sequence[str]
    own_screen: Callable[[], Screen]
    many: bool = False


class FilePicker:
    def __init__(self, needs_own_screen: Callable[[], bool]) -> None:
        self._needs_own_screen = needs_own_screen

    def ask(self, asker: Screen, wanted: Wanted, chosen: Callable[[list[Path]], None]) -> None:
        if self._needs_own_screen():
            asker.open(wanted.own_screen())
            return
        title, folder = look_of(asker).shown(wanted.title), user_folders.usual_folder(wanted.folder)
        dialog = QFileDialog(asker, title, str(folder), " ".join(wanted.patterns))
        modes = QFileDialog.FileMode
        dialog.setFileMode(modes.ExistingFiles if wanted.many else modes.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(lambda: chosen([*map(Path, dialog.selectedFiles())]))
        dialog.open()
