"""Choosing pictures, a folder of them, or a deck file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDir, QRectF, QStandardPaths
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from oldmaid_qt.decks.gathering import pictures_to_pick
from oldmaid_qt.decks.making.archive import EXTENSION, MANIFEST
from oldmaid_qt.decks.making.errors import DeckError
from oldmaid_qt.decks.making.photos import read_picture
from oldmaid_qt.decks.troubles import fault_words
from oldmaid_qt.drawing.look import Look
from oldmaid_qt.language.phrases import Phrase, isolated, joined, live, translate
from oldmaid_qt.language.typed import tidy_name
from oldmaid_qt.storage import user_folders
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.folders import THIS_FOLDER, FolderScreen, naming, short_name
from oldmaid_qt.widgets.controls.labels import TextLabel
from oldmaid_qt.widgets.decks.background import Background, Post
from oldmaid_qt.widgets.decks.decks_page import OPEN_A_DECK_FILE
from oldmaid_qt.widgets.paint.photos import draw_picture

_Location = QStandardPaths.StandardLocation
DECK_FILES = (f"*{EXTENSION}*", "*.zip", MANIFEST)
Chosen = Callable[[Sequence[Path]], None]


class DeckFileScreen(FolderScreen):
    title = OPEN_A_DECK_FILE

    def __init__(self, chosen: Chosen, folder: Path | None = None, start: int = 0) -> None:
        folder = folder or user_folders.usual_folder(_Location.DownloadLocation)
        names = QDir(folder).entryList(DECK_FILES, QDir.Filter.Files)
        super().__init__(folder, [folder / name for name in names], start)
        self._chosen = chosen
        self._where = TextLabel(self.sheet, naming(THIS_FOLDER, folder), 20, bold=False)
        self._decks = [
            Button(self.sheet, "icons/cards", _name_of(file), partial(chosen, [file]))
            for file in self.files
        ]

    def screen_for(self, folder: Path, start: int) -> FolderScreen:
        return DeckFileScreen(self._chosen, folder, start)

    def arrange_body(self, column: Column) -> None:
        column.add(self._where)
        column.grid([*self.up, *self._decks, *self.onward], 600)


class PictureFilesScreen(FolderScreen):
    """Ticks last from one folder to the next."""

    #: A button, and the screen of folders that it opens.
    title = translate("OwnDeck", "Add Pictures")

    def __init__(
        self,
        chosen: Chosen,
        folder: Path | None = None,
        start: int = 0,
        ticked: list[Path] | None = None,
    ) -> None:
        folder = folder or user_folders.usual_folder(_Location.PicturesLocation)
        where = naming(THIS_FOLDER, folder)
        try:
            files = pictures_to_pick(folder)
        except DeckError as error:
            files, where = [], joined([where, fault_words(error)])
        super().__init__(folder, files, start)
        self._chosen, self._ticked, self._has_pictures = chosen, ticked or [], bool(files)
        self._where = TextLabel(self.sheet, where, 20, bold=False)
        self._use = Button(self.sheet, "icons/check", live(self._what), self._finish, primary=True)
        self._thumbnails: dict[Path, bytes] = {}
        self._pictures = {file: self._tick_for(file) for file in self.files}
        Background(self, partial(self._read_thumbnails, self.files))

    def screen_for(self, folder: Path, start: int) -> FolderScreen:
        return PictureFilesScreen(self._chosen, folder, start, self._ticked)

    def first_focus(self) -> QWidget:
        return self._use if self._has_pictures else super().first_focus()

    def _what(self) -> Phrase:
        if self._ticked:
            #: A button, once some pictures are ticked.
            return translate("OwnDeck", "Use the Checked Pictures")
        #: A button, while no picture is ticked.
        return translate("OwnDeck", "Use This Whole Folder")

    def _finish(self) -> None:
        self._chosen(self._ticked or [self.folder])

    def _tick_for(self, file: Path) -> Button:
        def toggle() -> None:
            (self._ticked.remove if file in self._ticked else self._ticked.append)(file)
            self.refresh()

        button = Button(self.sheet, partial(self._draw, file), _name_of(file), toggle, poster=110)
        button.make_checkable(lambda: file in self._ticked)
        return button

    def _read_thumbnails(self, files: Sequence[Path], post: Post) -> None:
        for file in files:
            try:
                picture = read_picture(file)
            except DeckError:
                picture = b""
            if not post(partial(self._show_thumbnail, file, picture)):
                return

    def _show_thumbnail(self, file: Path, picture: bytes) -> None:
        self._thumbnails[file] = picture
        self._pictures[file].update()

    def _draw(self, file: Path, painter: QPainter, box: QRectF, look: Look) -> None:
        if picture := self._thumbnails.get(file):
            draw_picture(painter, box.adjusted(look.px(38), 0, -look.px(38), 0), picture)

    def arrange_body(self, column: Column) -> None:
        column.add(self._where)
        if self._has_pictures or self._ticked:
            column.add(self._use)
        column.grid(self.up, 600)
        column.grid(list(self._pictures.values()), 250)
        column.grid(self.onward, 380)


def _name_of(file: Path) -> Phrase:
    return isolated(tidy_name(short_name(file)))
