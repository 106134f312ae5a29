"""What the command line asked for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from oldmaid_qt.storage.settings import Settings
from oldmaid_qt.table_setup import Setup


@dataclass(frozen=True)
class Launch:
    settings: Mapping[str, Any] = field(default_factory=dict)
    table: Mapping[str, Any] = field(default_factory=dict)
    deal: int | None = None
    data_dir: Path | None = None
    transcript: Path | None = None

    def setup(self) -> Setup | None:
        """The game to deal at once, if any.

        What the flags leave out is the usual game and not the saved one, so that a command
        deals the same cards on every computer.
        """
        if self.deal is None and not self.table:
            return None
        return replace(Setup.chosen(Settings(**self.table)), deal=self.deal)
