"""The story of a game as one seat saw it."""

from __future__ import annotations

from copy import copy

from oldmaid_qt.engine import Drew, Event
from oldmaid_qt.language.phrases import Phrase
from oldmaid_qt.narration import coaching, pair_search, story
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.table.table import Table


class Story:
    def __init__(self, table: Table, seat: int) -> None:
        self.scene = Scene(table.first_view(seat), table.setup.players)
        self.lines: list[Phrase] = []
        self._told = 0
        self._tell = coaching.tell_practice if table.setup.practice else story.tell

    def add(self, event: Event) -> None:
        before, self.scene = self.scene, self.scene.after(event)
        if line := self._tell(before, self.scene):
            self.lines.append(line)

    def ask_for_partner(self, draw: Drew) -> None:
        """Show only the card drawn. The draw itself is added once its partner is found."""
        self.scene = self.scene._replace(finding=draw)
        self.lines.append(pair_search.ask(self.scene))

    def news(self, keeping_back: int = 0) -> list[Phrase]:
        """The lines that have not been told, which now count as told."""
        start, self._told = self._told, max(self._told, len(self.lines) - keeping_back)
        return self.lines[start : self._told]

    def copy(self) -> Story:
        twin = copy(self)
        twin.lines = [*self.lines]
        return twin
