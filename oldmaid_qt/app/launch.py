"""What the command line asked for."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from oldmaid_qt.language import catalogs
from oldmaid_qt.language.phrases import Language
from oldmaid_qt.people.household import Household
from oldmaid_qt.people.players import seated
from oldmaid_qt.table.options import GameOptions
from oldmaid_qt.table.setup import Setup


class Launch(NamedTuple):
    settings: Mapping[str, Any] = MappingProxyType({})
    table: Mapping[str, Any] = MappingProxyType({})
    deal: int | None = None
    people: int | None = None
    resume: bool = False
    check: bool = False
    data_dir: Path | None = None
    transcript: Path | None = None

    @property
    def language(self) -> Language:
        """For what is printed before there are any settings."""
        return catalogs.load(self.settings.get("language") or catalogs.system_language())

    @property
    def asks_for_nothing(self) -> bool:
        """Whether a game that is running already would do as well."""
        return not any(self._replace(data_dir=None))

    def why_no_window(self, library: str | None, otherwise: str = "") -> str:
        from oldmaid_qt.app.checkup import window_trouble

        trouble = window_trouble(library)
        return f"oldmaid: {trouble(self.language).shown if trouble else otherwise}"

    def setup(self, household: Household, language: Language) -> Setup | None:
        """The game to deal at once, if any.

        What the flags leave out is the usual game and not the saved one, so that a command
        deals the same cards on every computer.
        """
        if self.deal is None and self.people is None and not self.table:
            return None
        wanted = GameOptions(**self.table)
        people = household.first(self.people) if self.people and self.people > 1 else ()
        players = seated(people, wanted.players - len(people), language) if people else ()
        return Setup.chosen(wanted, players)._replace(deal=self.deal)
