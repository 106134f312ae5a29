"""Walks the folders to a file.

The system's file picker would trap a player who has only a switch or the game's own voice.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir
from PySide6.QtWidgets import QWidget

from oldmaid_qt.language.phrases import Message, Phrase, fill, translate
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.deck_buttons import SHOW_MORE
from oldmaid_qt.widgets.controls.screen import Subscreen

PAGE = 60
_LONGEST_NAME = 40
#: Above the list of a folder's contents.
THIS_FOLDER = translate("VoiceFile", "This is the folder {name}.")


def short_name(path: Path) -> str:
    """A name cannot wrap, and a long one would shrink until nobody could read it."""
    name, half = path.name or str(path), _LONGEST_NAME // 2
    return f"{name[:half]}…{name[-half:]}" if len(name) > _LONGEST_NAME else name


def naming(message: Message, path: Path) -> Phrase:
    return fill(message, name=short_name(path))


def _folders_in(folder: Path, *, with_hidden: bool) -> list[Path]:
    """Hidden ones come last."""
    wanted = QDir.Filter.AllDirs | QDir.Filter.Hidden | QDir.Filter.NoDotAndDotDot
    found = sorted(QDir(folder).entryInfoList(wanted), key=lambda entry: entry.isHidden())
    found = [e for e in found if with_hidden or not (e.isHidden() or e.fileName()[0] == ".")]
    drives = QDir.drives() if folder == folder.parent else []
    return [path for entry in (*found, *drives) if (path := Path(entry.filePath())) != folder]


class FolderScreen(Subscreen):
    """One page of a folder: the way up, the files that a subclass wants, and then the folders."""

    for_grown_ups = True
    shows_hidden_folders = False

    def __init__(self, folder: Path, files: Sequence[Path], start: int) -> None:
        super().__init__()
        self.folder = folder
        entries = [*files, *_folders_in(folder, with_hidden=self.shows_hidden_folders)]
        self.files = files[start : start + PAGE]
        #: A button that opens the folder which holds this one: "Up to Downloads".
        up = naming(translate("VoiceFile", "Up to {name}"), folder.parent)
        self.up = [self._way_to(folder.parent, "up", up)] if folder != folder.parent else []
        #: A button that opens a folder: "Folder Downloads".
        opens = translate("VoiceFile", "Folder {name}")
        shown = entries[start + len(self.files) : start + PAGE]
        self.onward = [self._way_to(path, "folder", naming(opens, path)) for path in shown]
        if len(entries) > start + PAGE:
            self.onward.append(self._way_to(folder, "next", SHOW_MORE, start + PAGE))

    def screen_for(self, folder: Path, start: int) -> FolderScreen:
        raise NotImplementedError

    def first_focus(self) -> QWidget:
        return (*self.up, *self.onward, self.back)[0]

    def _way_to(self, folder: Path, icon: str, words: Phrase, start: int = 0) -> Button:
        return Button(self.sheet, f"icons/{icon}", words, partial(self._open, folder, start))

    def _open(self, folder: Path, start: int) -> None:
        self.open(self.screen_for(folder, start))
