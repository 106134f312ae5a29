"""What the command line asked for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from oldmaid_qt import languages
from oldmaid_qt.narration.cast import seated
from oldmaid_qt.play.setup import Setup
from oldmaid_qt.storage.people import Household
from oldmaid_qt.storage.settings import Settings


@dataclass(frozen=True)
class Launch:
    settings: Mapping[str, Any] = field(default_factory=dict)
    table: Mapping[str, Any] = field(default_factory=dict)
    deal: int | None = None
    people: int | None = None
    resume: bool = False
    check: bool = False
    data_dir: Path | None = None
    transcript: Path | None = None

    def why_no_window(self, library: str | None, otherwise: str = "") -> str:
        from oldmaid_qt.narration.checkup import window_trouble

        translate = languages.text_in(self.settings.get("language") or languages.system_language())
        return f"oldmaid: {window_trouble(library, translate) or otherwise}"

    def setup(self, household: Household) -> Setup | None:
        """The game to deal at once, if any.

        What the flags leave out is the usual game and not the saved one, so that a command
        deals the same cards on every computer.
        """
        if self.deal is None and self.people is None and not self.table:
            return None
        wanted = Settings(**self.table)
        people = household.first(self.people) if self.people and self.people > 1 else ()
        players = seated(people, wanted.players - len(people)) if people else ()
        return replace(Setup.chosen(wanted, players), deal=self.deal)
