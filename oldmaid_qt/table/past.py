"""What a table remembers of the games that have been finished since the program started."""

from __future__ import annotations

from typing import NamedTuple


class Past(NamedTuple):
    endings: tuple[str, ...] = ()  # Oldest first.
    maid: str = ""  # The id of the player who had her last time.

    @property
    def games(self) -> int:
        return len(self.endings)

    def after(self, ending: str, maid: str) -> Past:
        return Past((*self.endings, ending), maid)
