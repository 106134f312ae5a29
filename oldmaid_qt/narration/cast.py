"""Who sits at the table."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QCoreApplication

from oldmaid_qt import languages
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
LONGEST_NAME = 20
_JOINERS = "\u200c\u200d"  # Persian and emoji need them.


@dataclass(frozen=True)
class Player:
    """With no name or gender of their own, a player goes by the animal's."""

    animal: str
    is_person: bool = False
    typed_name: str = ""
    gender: str = ""
    language: str = ""

    @property
    def name(self) -> Text:
        name = isolated(self.typed_name) if self.typed_name else noun(_NAMES[self.animal]())
        return replace(name, gender=self.gender or name.gender)

    def is_called(self, name: str) -> bool:
        return _folded(self.typed_name or self.name.shown) == _folded(name)


def isolated(name: str) -> Text:
    """A name that runs the other way is isolated, or it would pull its neighbors out of order."""
    directions = {unicodedata.bidirectional(letter) for letter in name}
    contrary = directions & ({"L"} if languages.is_right_to_left() else {"R", "AL"})
    return Text(f"\u2068{name}\u2069" if contrary else name, name)


def tidy_name(typed: str) -> str:
    """On one line, and without the invisible signs that could mute a voice or flip a sentence."""
    text = " ".join(typed.split())
    kept = (c for c in text if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept)).strip(f" {_JOINERS}")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def lone_table(players: int) -> tuple[Player, ...]:
    """One person, as the frog, and computer players from their left."""
    return seated([Player("frog", is_person=True, gender="neither")], players - 1)


def seated(people: Sequence[Player], computers: int) -> tuple[Player, ...]:
    """The people, then animals that none of them has, and last of all one that shares a name."""
    free = [Player(a) for a in ANIMALS if all(person.animal != a for person in people)]
    free.sort(key=lambda animal: any(person.is_called(animal.name.shown) for person in people))
    return (*people, *free[:computers])
