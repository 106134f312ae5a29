"""Leads from one deck screen to the next, and holds the decks that are being made."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from oldmaid_qt.decks.built_in import DECKS
from oldmaid_qt.decks.deck import USUAL
from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.gathering import Brought, Gathered
from oldmaid_qt.engine import Rules
from oldmaid_qt.input.actions import Action
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.options.deck_editor import DeckEditor
from oldmaid_qt.phones.network import Place
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.system.clock import Clock
from oldmaid_qt.widgets.controls.folders import FolderScreen
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.decks.deck_screen import BuiltInDeckScreen
from oldmaid_qt.widgets.decks.own_card import OwnCardScreen
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen
from oldmaid_qt.widgets.decks.picture_files import DECK_FILES, DeckFileScreen, PictureFilesScreen
from oldmaid_qt.widgets.decks.print_screen import PrintScreen
from oldmaid_qt.widgets.decks.reading import ArrivingScreen, ReadingScreen
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.grown_ups.file_picker import FilePicker, Wanted
from oldmaid_qt.widgets.paint.look import look_of

_Location = QStandardPaths.StandardLocation
_PICTURES = "jpg jpeg jpe jfif png heic heif hif webp avif gif bmp tif tiff svg zip"


class Workshop:
    def __init__(
        self,
        screens: ScreenStack,
        shelf: DeckLibrary,
        picker: FilePicker,
        clock: Clock,
        listen: Place | None,
    ) -> None:
        self._clock, self._listen = clock, listen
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
        self._pick(Wanted(title, _Location.DownloadLocation, DECK_FILES, own))

    def _pick(self, wanted: Wanted) -> None:
        if screen := self._screens.top:
            self._picker.ask(screen, wanted, self._ask_to_add)

    def _ask_to_add(self, paths: Sequence[Path]) -> None:
        self._screens.requested.emit(Action.ADD_PICTURES, paths)

    def add(self, brought: Brought) -> None:
        """To the deck that is open, or else to a new one."""
        self._screens.push(ReadingScreen(brought, partial(self._take_in, self._open_editor)))

    def ask_a_phone(self) -> None:
        """It loads the web server."""
        from oldmaid_qt.widgets.decks.from_a_phone import FromAPhoneScreen

        editor, language = self._open_editor or self._new_editor(), look_of(self._screens).language
        done = partial(self._show_deck, editor, len(editor.draft.cards))
        self._screens.push(FromAPhoneScreen(editor, self._listen, language, self._clock, done))

    @property
    def _open_editor(self) -> DeckEditor | None:
        opened = self._screens.opened(OwnDeckScreen)
        return opened.editor if opened else None

    def _editor(self, name: str) -> DeckEditor:
        if name not in self._editors:
            self._editors[name] = DeckEditor(self._shelf, name, self._shelf.draft(name) or Draft())
        return self._editors[name]

    def _take_in(self, editor: DeckEditor | None, gathered: Gathered) -> None:
        if sent := gathered.deck:
            if name := self._shelf.name_of(sent.whole):
                editor = self._editor(name)
                editor.keep_if_lent()
            else:
                editor = self._new_editor()
                editor.change(sent)
            self._show_deck(editor, len(editor.draft.cards))
        else:
            editor = editor or self._new_editor(gathered.title)
            count_before = len(editor.draft.cards)
            self._show_deck(editor, count_before, editor.add(gathered.found))

    def _show_deck(self, editor: DeckEditor, first_new: int, notes: Phrase | None = None) -> None:
        """If a new picture has no name, the new ones are first shown one by one."""
        draft = editor.draft
        screens: list[Screen] = [OwnDeckScreen(self._shelf.second_language, editor, notes)]
        if any(place >= first_new for place in draft.unnamed):
            screens.append(OwnCardScreen(editor, [p for p in draft.in_play if p >= first_new]))
        self._screens.push(*screens, in_place_of=(FolderScreen, ArrivingScreen))

    def _new_editor(self, title: str = "") -> DeckEditor:
        name = self._shelf.new_name()
        self._editors[name] = DeckEditor(self._shelf, name, Draft(title))
        return self._editors[name]
