"""The choices on the Family screen, and those that belong to one person."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QCoreApplication

from oldmaid_qt.engine.rules import PLAYERS
from oldmaid_qt.narration.cast import ANIMALS, Player
from oldmaid_qt.widgets.context import Context
from oldmaid_qt.widgets.controls.button import Words
from oldmaid_qt.widgets.controls.option import Choice, Option
from oldmaid_qt.widgets.settings.options import LANGUAGE, numbers
from oldmaid_qt.widgets.setup.game_options import LOSER_DEALS

translate = QCoreApplication.translate

_ANIMAL_WORDS: dict[str, Words] = {
    #: An animal that a person can be.
    "fox": lambda: translate("Family", "Fox"),
    #: An animal that a person can be.
    "bear": lambda: translate("Family", "Bear"),
    #: An animal that a person can be.
    "cat": lambda: translate("Family", "Cat"),
    #: An animal that a person can be.
    "dog": lambda: translate("Family", "Dog"),
    #: An animal that a person can be.
    "rabbit": lambda: translate("Family", "Rabbit"),
    #: An animal that a person can be.
    "owl": lambda: translate("Family", "Owl"),
    #: An animal that a person can be.
    "elephant": lambda: translate("Family", "Elephant"),
    #: An animal that a person can be.
    "frog": lambda: translate("Family", "Frog"),
}


def _room_for_computers(context: Context) -> range:
    people = len(context.people.now.playing)
    return range(max(0, PLAYERS[0] - people), PLAYERS.stop - max(1, people))


def computers_for(context: Context) -> int:
    room = _room_for_computers(context)
    return max(room[0], min(context.preferences.now.computers, room[-1]))


class _Computers(Option):
    def choices(self, context: Context) -> Sequence[Choice]:
        return numbers(_room_for_computers(context), str)

    def value(self, context: Context) -> object:
        return computers_for(context)


SHARING = (
    #: How many animals the computer plays.
    _Computers("computers", "dice", lambda: translate("Family", "Computer players")),
    Option(
        "headphones",
        "ear",
        #: A check box.
        lambda: translate("Family", "We pass the headphones"),
        #: Explains the check box before it.
        detail=lambda _: translate("Family", "Each person hears their own cards."),
    ),
    Option(
        "open_hands",
        "eye",
        #: A check box.
        lambda: translate("Family", "Open hands"),
        #: Explains the check box before it.
        detail=lambda _: translate("Family", "Everyone sees all the cards, for learning."),
    ),
    LOSER_DEALS,
)


@dataclass(frozen=True, eq=False, kw_only=True)
class _Personal(Option):
    """Here `setting` names a field of Player."""

    person: Callable[[], Player]
    change: Callable[[Player], None]

    def value(self, context: Context) -> object:
        person = self.person()
        return person.name.gender if self.setting == "gender" else getattr(person, self.setting)

    def choose(self, context: Context, value: object) -> None:
        self.change(replace(self.person(), **{self.setting: value}))  # type: ignore[arg-type]


def personal(person: Callable[[], Player], change: Callable[[Player], None]) -> list[Option]:
    def animals(context: Context) -> list[Choice]:
        free = (*context.people.now.free_animals, person().animal)
        return [Choice(a, _ANIMAL_WORDS[a], picture=f"cast/{a}") for a in ANIMALS if a in free]

    def languages(context: Context) -> list[Choice]:
        #: A person's language, when they have none of their own.
        return [
            Choice("", lambda: translate("Family", "The same as the game")),
            *LANGUAGE.choices(context),
        ]

    genders = [
        #: How a person is spoken of, in languages whose grammar needs it.
        Choice("she", lambda: translate("Family", "She")),
        #: How a person is spoken of.
        Choice("he", lambda: translate("Family", "He")),
        #: How a person is spoken of: neither as she nor as he.
        Choice("neither", lambda: translate("Family", "Neither")),
    ]
    option = partial(_Personal, person=person, change=change)
    return [
        #: A person's picture at the table.
        option("animal", "star", lambda: translate("Family", "Animal"), animals),
        #: She, he or neither.
        option("gender", "people", lambda: translate("Family", "Spoken of as"), genders),
        option("language", "globe", LANGUAGE.title, languages),
    ]
