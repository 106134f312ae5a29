"""Choosing a deck by its picture, for a grown-up and for a child."""

from __future__ import annotations

from functools import partial

from oldmaid_qt.language.phrases import translate
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.chooser import Chooser
from oldmaid_qt.widgets.controls.option import Choice, Option, setting
from oldmaid_qt.widgets.paint import posters
from oldmaid_qt.widgets.settings.options import language_choices, seconds

#: A game option: animals, food, the family's own photos and so on.
PICTURES_ON_CARDS = translate("GameOptions", "Pictures on the cards")


def deck_option(preferences: Preferences, shelf: DeckLibrary) -> Option:
    def chosen() -> str:
        return preferences.game.deck if preferences.game.deck in shelf.decks else shelf.chosen.id

    def choices() -> list[Choice]:
        decks = shelf.decks.items()
        return [Choice(name, d.title, picture=partial(posters.deck, d)) for name, d in decks]

    def choose(name: str) -> None:
        preferences.choose(deck=name, variant="pictures")

    return Option("deck", "photo", PICTURES_ON_CARDS, chosen, choose, choices, poster=130)


def second_language(preferences: Preferences) -> Option:
    return setting(
        preferences,
        "second_language",
        "globe",
        #: A game option, for someone who is learning a language.
        translate("GameOptions", "Also name the cards in"),
        [Choice("", seconds(0)), *language_choices()],
        #: Explains the option before it.
        translate("GameOptions", "Each card is named again, in a language that you are learning."),
    )


class DeckPicker(Chooser):
    """A child's choice leaves the grown-ups' kind of game as it is."""

    for_grown_ups = False
    for_a_child = centered = True

    def __init__(self, preferences: Preferences, shelf: DeckLibrary) -> None:
        option = deck_option(preferences, shelf)
        super().__init__(option._replace(choose=lambda name: preferences.choose(deck=name)))
        self.has_globe = False
