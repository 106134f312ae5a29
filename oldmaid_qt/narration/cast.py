"""Who sits at the table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.narration.text import Text, noun

translate = QCoreApplication.translate

_NAMES: dict[str, Callable[[], str]] = {
    #: The fox. Choose names that are easy to say and to tell apart. Add forms as you need them.
    "fox": lambda: translate("Cast", "Rose | gender: she"),
    #: The bear's name, as in "Walt is safe!"
    "bear": lambda: translate("Cast", "Walt | gender: he"),
    #: The cat's name, as in "June is safe!"
    "cat": lambda: translate("Cast", "June | gender: she"),
    #: The dog's name, as in "Max is safe!"
    "dog": lambda: translate("Cast", "Max | gender: he"),
    #: The rabbit's name, as in "Lily is safe!"
    "rabbit": lambda: translate("Cast", "Lily | gender: she"),
    #: The owl's name, as in "Hugo is safe!"
    "owl": lambda: translate("Cast", "Hugo | gender: he"),
    #: The elephant's name, as in "Bella is safe!"
    "elephant": lambda: translate("Cast", "Bella | gender: she"),
    #: The frog's name, as in "Finn is safe!"
    "frog": lambda: translate("Cast", "Finn | gender: he"),
}
ANIMALS = tuple(_NAMES)


@dataclass(frozen=True)
class Player:
    animal: str
    is_person: bool = False

    @property
    def name(self) -> Text:
        return noun(_NAMES[self.animal]())


def lone_table(players: int) -> tuple[Player, ...]:
    """One person, as the frog, and computer players from their left."""
    return (Player("frog", is_person=True), *map(Player, ANIMALS[: players - 1]))
