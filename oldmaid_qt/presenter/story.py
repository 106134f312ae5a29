"""The story of a game as one seat saw it."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from functools import cache, partial

from oldmaid_qt.engine import Event
from oldmaid_qt.language.phrases import Phrase, live
from oldmaid_qt.narration import brief, little, practice, story
from oldmaid_qt.narration.scene import Scene
from oldmaid_qt.table.table import Table

_TELLERS = {"brief": brief.shorten, "braille": brief.shorten, "little": little.tell}


class Story:
    def __init__(
        self, table: Table, seat: int, style: Callable[[], str], *, keeps_own_order: bool
    ) -> None:
        setup, held = table.setup, () if keeps_own_order else None
        view = table.first_view(seat)
        self.scene = Scene(
            view, setup.players, setup.maid_wins, held, deck=setup.deck, past=table.past
        )
        self.lines: list[Phrase] = []
        self._told = 0
        self._style = style
        self._coach = partial(practice.tell_practice, names_keys=setup.names_keys)
        self._is_practice = setup.practice

    def add(self, event: Event) -> Phrase | None:
        """Move on by one event, and return its line if it has one."""
        before, scene = self.scene, self.scene.after(event)
        self.scene = scene
        if (line := story.tell(before, scene)) is None:
            return None
        usual = cache(line)  # The voice, the caption and the transcript each ask for it.
        self.lines.append(live(lambda: self._in_style(before, scene) or usual))
        return self.lines[-1]

    def _in_style(self, before: Scene, scene: Scene) -> Phrase | None:
        """Where a style has no line, the usual one holds."""
        style = self._style()
        teller = self._coach if self._is_practice else _TELLERS.get(style)
        return teller(before, scene.in_style(style)) if teller else None

    def news(self, keeping_back: int = 0) -> list[Phrase]:
        """The lines that have not been told, which now count as told."""
        start, self._told = self._told, max(self._told, len(self.lines) - keeping_back)
        return self.lines[start : self._told]

    def copy(self) -> Story:
        twin = copy(self)
        twin.lines = [*self.lines]
        return twin
