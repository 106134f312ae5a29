"""Leads from one deck screen to the next, and holds the decks that are being made."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import USUAL
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.gathering import Gathered
from oldmaid_qt.decks.making.archive import EXTENSION
from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.options.deck_editor import DeckEditor
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.widgets.controls.folders import FolderScreen
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.decks.deck_screen import BuiltInDeckScreen
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen
from oldmaid_qt.widgets.decks.picture_files import DeckFileScreen, PictureFilesScreen
from oldmaid_qt.widgets.decks.print_screen import PrintScreen
from oldmaid_qt.widgets.decks.reading import ReadingScreen
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.grown_ups.file_picker import FilePicker, Wanted
from oldmaid_qt.widgets.paint.look import look_of

_Location = QStandardPaths.StandardLocation
_PICTURES = "jpg jpeg jpe jfif png heic heif hif webp avif gif bmp tif tiff"


class Workshop:
    def __init__(self, screens: ScreenStack, shelf: DeckLibrary, picker: FilePicker) -> None:
        self._screens, self._shelf, self._picker = screens, shelf, picker
        self._editors: dict[str, DeckEditor] = {}

    def deck_screen(self, name: str | None) -> Screen:
        if name is None:
            return PrintScreen(USUAL, Rules())
        if name in DECKS:
            return BuiltInDeckScreen(self._shelf.second_language, DECKS[name])
        return OwnDeckScreen(self._shelf.second_language, self._editor(name))

    def pick_pictures(self) -> None:
        patterns = [f"*.{kind}" for kind in f"{_PICTURES} {_PICTURES.upper()}".split()]
        own, title = partial(PictureFilesScreen, self._ask_to_add), PictureFilesScreen.title
        self._pick(Wanted(title, _Location.PicturesLocation, patterns, own, many=True))

    def pick_deck_file(self) -> None:
        own, title = partial(DeckFileScreen, self._ask_to_add), DeckFileScreen.title
        self._pick(Wanted(title, _Location.DownloadLocation, [f"*{EXTENSION}*"], own))

    def _pick(self, wanted: Wanted) -> None:
        if screen := self._screens.top:
            self._picker.ask(screen, wanted, self._ask_to_add)

    def _ask_to_add(self, paths: Sequence[Path]) -> None:
        self._screens.requested.emit(Action.ADD_PICTURES, paths)

    def add(self, paths: Sequence[Path]) -> None:
        """To the deck that is open, or else to a new one."""
        opened = self._screens.opened(OwnDeckScreen)
        editor = opened.editor if opened else None
        self._screens.push(ReadingScreen(paths, partial(self._take_in, editor)))

    def _editor(self, name: str) -> DeckEditor:
        if name not in self._editors:
            self._editors[name] = DeckEditor(self._shelf, name, self._shelf.draft(name) or Draft())
        return self._editors[name]

    def _take_in(self, editor: DeckEditor | None, gathered: Gathered) -> None:
        if sent := gathered.deck:
            same = (
                b
                for b in map(self._editor, self._shelf.drafts)
                if sent.whole in (b.draft.whole, b.draft.deck)
            )
            editor, notes = next(same, None) or self._new_editor(sent), None
            editor.keep_if_lent()
        else:
            editor = editor or self._new_editor(Draft(gathered.title))
            draft, notes = editor.draft.with_found(gathered.found, look_of(self._screens).language)
            editor.change(draft)
        screen = OwnDeckScreen(self._shelf.second_language, editor, notes)
        self._screens.push(screen, in_place_of=(FolderScreen, ReadingScreen))

    def _new_editor(self, draft: Draft) -> DeckEditor:
        name = self._shelf.new_name()
        editor = self._editors[name] = DeckEditor(self._shelf, name, draft)
        if draft.cards:
            editor.change(draft)
        return editor
