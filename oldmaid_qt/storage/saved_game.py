"""The latest game, kept as its set-up and its picks: the engine makes the rest again."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from oldmaid_qt.engine import Game, Rules
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.storage.files import Record, Report, StoredFile, field_of
from oldmaid_qt.storage.people import decode_players, encode_player

FORMAT_VERSION = 1
_OPTIONS = ("little_ones", "find_pair", "funny_faces", "headphones", "open_hands")


@dataclass(frozen=True)
class Save:
    setup: Setup
    picks: tuple[int, ...]

    @cached_property
    def finished(self) -> bool:
        return self.played().loser is not None

    def played(self) -> Game:
        game = self.setup.new_game()
        for place in self.picks:
            game.take(place)
        return game


class SavedGame:
    def __init__(self, folder: Path, report: Report) -> None:
        self._file = StoredFile(folder / "game.json", FORMAT_VERSION, report)
        self.now = self._file.read(_decode)

    @property
    def unfinished(self) -> bool:
        return self.now is not None and not self.now.finished

    def keep(self, save: Save) -> None:
        self.now, setup = save, save.setup
        self._file.write(
            {
                "variant": setup.rules.variant,
                "takes_from": setup.rules.takes_from,
                "ranks": setup.rules.ranks,
                "level": setup.level,
                "deal": setup.deal,
                "dealer": setup.dealer,
                **{name: getattr(setup, name) for name in _OPTIONS},
                "players": [encode_player(player) for player in setup.players],
                "picks": list(save.picks),
            }
        )


def _decode(record: Record) -> Save:
    setup = Setup(
        Rules(
            field_of(record, "variant", str),
            field_of(record, "takes_from", str),
            field_of(record, "ranks", int),
        ),
        decode_players(field_of(record, "players", list)),
        field_of(record, "level", str),
        field_of(record, "deal", int),
        field_of(record, "dealer", int),
        **{name: field_of(record, name, bool, False) for name in _OPTIONS},
    )
    if not setup.people:
        raise ValueError("nobody is playing")
    save = Save(setup, tuple(field_of(record, "picks", list)))
    save.played()  # The engine's errors are ValueErrors too.
    return save
