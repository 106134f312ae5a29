"""Leads from one deck screen to the next, and holds the decks that are being made."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from oldmaid_qt.decks.draft import Draft
from oldmaid_qt.decks.gathering import Gathered
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.storage.shelf import Shelf
from oldmaid_qt.widgets.controls.folders import FolderScreen
from oldmaid_qt.widgets.decks.bench import Bench
from oldmaid_qt.widgets.decks.own_deck import OwnDeckScreen
from oldmaid_qt.widgets.decks.reading import ReadingScreen
from oldmaid_qt.widgets.decks.shelf_screen import ShelfScreen
from oldmaid_qt.widgets.frame.screen_stack import ScreenStack
from oldmaid_qt.widgets.paint.look import look_of


class Workshop:
    def __init__(self, screens: ScreenStack, shelf: Shelf, preferences: Preferences) -> None:
        self._screens, self._shelf, self._preferences = screens, shelf, preferences
        self._benches: dict[str, Bench] = {}

    def shelf_screen(self) -> ShelfScreen:
        return ShelfScreen(self._preferences, self._own_decks)

    def add(self, paths: Sequence[Path]) -> None:
        """To the deck that is open, or else to a new one."""
        opened = self._screens.opened(OwnDeckScreen)
        bench = opened.bench if opened else None
        self._screens.push(ReadingScreen(paths, partial(self._take_in, bench)))

    def _own_decks(self) -> list[Bench]:
        drafts = self._shelf.drafts
        for name in drafts.keys() - self._benches.keys():
            self._benches[name] = Bench(self._shelf, name, drafts[name])
        return [self._benches[name] for name in drafts]

    def _take_in(self, bench: Bench | None, gathered: Gathered) -> None:
        if sent := gathered.deck:
            same = (b for b in self._own_decks() if sent.whole in (b.draft.whole, b.draft.deck))
            bench, notes = next(same, None) or self._new_bench(sent), None
            bench.keep_if_lent()
        else:
            bench = bench or self._new_bench(Draft(gathered.title))
            draft, notes = bench.draft.with_found(gathered.found, look_of(self._screens).language)
            bench.change(draft)
        screen = OwnDeckScreen(self._preferences, bench, notes)
        self._screens.push(screen, in_place_of=(FolderScreen, ReadingScreen))

    def _new_bench(self, draft: Draft) -> Bench:
        name = self._shelf.new_name()
        bench = self._benches[name] = Bench(self._shelf, name, draft)
        if draft.cards:
            bench.change(draft)
        return bench
