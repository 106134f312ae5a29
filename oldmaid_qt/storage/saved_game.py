"""The latest game, in game.json, and the unfinished games that were put aside for it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Set
from functools import partial

from oldmaid_qt.decks.deck import USUAL, Deck
from oldmaid_qt.decks.own_faces import deck_of
from oldmaid_qt.people.players import Person
from oldmaid_qt.storage.files import StoredFile, remove_all
from oldmaid_qt.storage.folder import DataFolder
from oldmaid_qt.storage.game_decks import GameDecks
from oldmaid_qt.storage.game_format import FORMAT_VERSION, decode_game, encode_game
from oldmaid_qt.table.setup import GameRecord, Setup

_ASIDE = re.compile(r"game\.aside-([1-9][0-9]{0,8})\.json")

Deleted = Set[str | bytes]  # People's ids, and pictures and recordings.


class SavedGame:
    """A game loses what a person deletes, and goes on without it."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._decks = folder, GameDecks(folder)
        self._deleted: Deleted = frozenset()
        self._file = folder.file("game.json", FORMAT_VERSION)
        names = (_ASIDE.fullmatch(path.name) for path in folder.path.glob("game.aside-*"))
        self._files = {int(n[1]): folder.file(n[0], FORMAT_VERSION) for n in names if n}
        decode = partial(decode_game, deck_named=self._decks.named)
        now = self._file.read(decode)
        aside = {n: game for n, file in sorted(self._files.items()) if (game := file.read(decode))}
        is_any_damaged = any(folder.path.glob("game.*damaged-*"))
        if is_any_damaged or len(aside) < len(self._files) or not self._file.is_whole:
            self._decks.spare_the_unread()
        self._games = now, _not_continued_by(now, aside)  # One value, for the writing thread.
        # The rest belongs to that thread.
        self._on_disk = {self._files[number]: game for number, game in aside.items()}
        self._on_disk |= {self._file: now} if now else {}
        self._stored_aside = self._games[1].keys()

    @property
    def now(self) -> GameRecord | None:
        return self._games[0]

    @property
    def unfinished(self) -> bool:
        return self.now is not None and self.now.played().loser is None

    @property
    def to_continue(self) -> list[GameRecord]:
        """Every unfinished game, the latest first."""
        now, aside = self._games
        earlier = reversed(_not_continued_by(now, aside).values())
        return [now, *earlier] if now and self.unfinished else [*earlier]

    def keep(self, game: GameRecord, stored: Callable[[], None] = lambda: None) -> None:
        """In place of the latest game."""
        game = game._replace(setup=self.without_deleted(game.setup))
        self._games = game, _not_continued_by(game, self._games[1])
        self._folder.write("game", self._write, stored)

    def put_aside(self) -> None:
        """Let the latest game outlast the next, if it is unfinished."""
        now, aside = self._games
        if now and self.unfinished and now not in aside.values():
            number = max(self._files, default=0) + 1
            self._files[number] = self._folder.file(f"game.aside-{number}.json", FORMAT_VERSION)
            self._games = now, {**aside, number: now}

    def take_up(self, game: GameRecord) -> None:
        """Make one of `to_continue` the latest."""
        if game != self.now:
            self.put_aside()
            self.keep(game)

    def forget(self, deleted: Deleted, kept: Deleted) -> None:
        """Call it before the deletion itself is stored, so that a kill leaves no copy behind."""
        self._deleted = (self._deleted | deleted) - kept
        if gone := frozenset(deleted - kept):
            now, aside = before = self._games
            left = {n: g._replace(setup=self.without_deleted(g.setup)) for n, g in aside.items()}
            self._games = now and now._replace(setup=self.without_deleted(now.setup)), left
            self._folder.write(gone, partial(self._erase, gone, rewrites=self._games != before))

    def without_deleted(self, setup: Setup) -> Setup:
        """A person who was removed goes by their animal's name."""
        if not self._deleted:
            return setup
        players = (
            p._replace(typed_name="", said_as="", recording="")
            if isinstance(p, Person) and p.id in self._deleted
            else p
            for p in setup.players
        )
        return setup._replace(players=tuple(players), deck=_without(setup.deck, self._deleted))

    def clean_up(self) -> None:
        self._folder.attempt("game's leftovers", self._remove_leftovers)

    def _erase(self, gone: Deleted, *, rewrites: bool) -> None:
        if copies := self._decks.holding(gone & self._deleted):
            self._file.check()
            remove_all(copies)  # First, since this works on a full disk too.
        if rewrites:
            self._write()

    def _write(self) -> None:
        """In such an order that a kill leaves every game in at least one file."""
        now, aside = self._games
        for number, game in aside.items():
            if self._on_disk.get(self._files[number]) != game:
                self._store(self._files[number], game)
        if now:
            self._store(self._file, now)
        self._stored_aside = aside.keys()
        self._remove_leftovers()

    def _store(self, file: StoredFile, game: GameRecord) -> None:
        if game.setup.deck.own:
            file.check()
            self._decks.store(game.setup.deck)
        file.write(encode_game(game))
        self._on_disk[file] = game

    def _remove_leftovers(self) -> None:
        """Games that are no longer aside, and decks that no game has."""
        self._file.check()
        needed = {self._file, *(self._files[number] for number in self._stored_aside)}
        for file in self._on_disk.keys() - needed:
            remove_all([file.path])
            del self._on_disk[file]
        self._decks.keep_only(game.setup.deck for game in self._on_disk.values())


def _not_continued_by(
    game: GameRecord | None, games: Mapping[int, GameRecord]
) -> dict[int, GameRecord]:
    """Without those that are this game, at this or an earlier move."""

    def is_continued(other: GameRecord) -> bool:
        return game is not None and other == (game.setup, game.picks[: len(other.picks)])

    return {number: other for number, other in games.items() if not is_continued(other)}


def _without(deck: Deck, deleted: Deleted) -> Deck:
    if not (deck.own and deck.own.contents & deleted):
        return deck
    left = deck.own.without(deleted)
    return (deck_of(left) if left else USUAL)._replace(second_language=deck.second_language)
