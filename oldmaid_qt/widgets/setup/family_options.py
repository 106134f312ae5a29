"""The choices on the Family screen, and those that belong to one person."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from oldmaid_qt.language.numbers import figure
from oldmaid_qt.language.phrases import Language, fill, live, translate
from oldmaid_qt.people.animals import ANIMALS, KINDS
from oldmaid_qt.people.players import Person
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.table.options import room_for_computers
from oldmaid_qt.widgets.controls.option import Choice, Option, numbers, setting
from oldmaid_qt.widgets.settings.deck_choice import deck_option
from oldmaid_qt.widgets.settings.options import gender, language_choices
from oldmaid_qt.widgets.setup.game_options import deck, loser_deals, maid_wins


def sharing(preferences: Preferences, shelf: DeckLibrary) -> list[Option]:
    option, people = partial(setting, preferences), preferences.people
    #: How many animals the computer plays.
    computers = option("computers", "dice", translate("Family", "Computer players"))
    return [
        deck(preferences)._replace(value=lambda: preferences.family_game.variant),
        deck_option(preferences, shelf),
        computers._replace(
            value=lambda: preferences.game.computers_beside(len(people.now.playing)),
            offered=lambda: numbers(room_for_computers(len(people.now.playing)), figure),
        ),
        option(
            "headphones",
            "ear",
            #: A check box.
            translate("Family", "Share one pair of headphones"),
            #: Explains the check box before it.
            detail=translate("Family", "Take turns with the headphones, to hear your own cards."),
        ),
        option(
            "open_hands",
            "eye",
            #: A check box.
            translate("Family", "Show everyone's cards"),
            #: Explains the check box before it.
            detail=translate("Family", "Everyone sees all the cards, for learning."),
        ),
        loser_deals(preferences, people),
        maid_wins(preferences),
    ]


def personal(
    person: Callable[[], Person],
    change: Callable[[Person], None],
    free_animals: Callable[[], Sequence[str]],
    language: Callable[[], Language],
) -> list[Option]:
    def animals() -> list[Choice]:
        free = (*free_animals(), person().animal)
        return [Choice(a, KINDS[a], picture=f"cast/{a}") for a in ANIMALS if a in free]

    return [
        Option(
            "animal",
            "star",
            #: A person's picture at the table.
            translate("Family", "Animal"),
            lambda: person().animal,
            lambda animal: change(person()._replace(animal=animal)),
            animals,
        ),
        gender(
            lambda: person().name(language()).gender,
            lambda chosen: change(person()._replace(gender=chosen)),
        ),
    ]


def own_language(preferences: Preferences, person: Person) -> Option:
    def choose(code: str) -> None:
        people, now = preferences.people, preferences.current(person)
        now = now.named_in(preferences.device.language)._replace(language=code)
        people.keep(people.now.with_person(now))

    def languages() -> list[Choice]:
        #: A person's language, when they have none of their own.
        return [Choice("", translate("Family", "The same as the game")), *language_choices()]

    name = live(lambda: preferences.current(person).name)
    #: "Mia's language"
    title = fill(translate("Family", "{player}'s language"), player=name)
    return Option(
        "own language",
        "globe",
        title,
        lambda: preferences.current(person).language,
        choose,
        languages,
    )
