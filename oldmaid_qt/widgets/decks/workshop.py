"""Leads from one deck screen to the next, and holds the decks that are being made."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.gathering import Gathered
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.folders import FolderScreen
from oldmaid_qt.widgets.decks.deck_editor import DeckEditor
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen
from oldmaid_qt.widgets.decks.reading import ReadingScreen
from oldmaid_qt.widgets.decks.shelf_screen import ShelfScreen
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.paint.look import look_of


class Workshop:
    def __init__(self, screens: ScreenStack, shelf: DeckLibrary, preferences: Preferences) -> None:
        self._screens, self._shelf, self._preferences = screens, shelf, preferences
        self._editors: dict[str, DeckEditor] = {}

    def shelf_screen(self) -> ShelfScreen:
        return ShelfScreen(self._preferences, self._own_decks)

    def add(self, paths: Sequence[Path]) -> None:
        """To the deck that is open, or else to a new one."""
        opened = self._screens.opened(OwnDeckScreen)
        editor = opened.editor if opened else None
        self._screens.push(ReadingScreen(paths, partial(self._take_in, editor)))

    def _own_decks(self) -> list[DeckEditor]:
        drafts = self._shelf.drafts
        for name in drafts.keys() - self._editors.keys():
            self._editors[name] = DeckEditor(self._shelf, name, drafts[name])
        return [self._editors[name] for name in drafts]

    def _take_in(self, editor: DeckEditor | None, gathered: Gathered) -> None:
        if sent := gathered.deck:
            same = (b for b in self._own_decks() if sent.whole in (b.draft.whole, b.draft.deck))
            editor, notes = next(same, None) or self._new_editor(sent), None
            editor.keep_if_lent()
        else:
            editor = editor or self._new_editor(Draft(gathered.title))
            draft, notes = editor.draft.with_found(gathered.found, look_of(self._screens).language)
            editor.change(draft)
        screen = OwnDeckScreen(self._preferences, editor, notes)
        self._screens.push(screen, in_place_of=(FolderScreen, ReadingScreen))

    def _new_editor(self, draft: Draft) -> DeckEditor:
        name = self._shelf.new_name()
        editor = self._editors[name] = DeckEditor(self._shelf, name, draft)
        if draft.cards:
            editor.change(draft)
        return editor
