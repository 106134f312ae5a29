"""The choices for the next game, each explained in a line."""

from __future__ import annotations

from functools import partial

from oldmaid_qt.engine.rules import PLAYERS, RANKS
from oldmaid_qt.input.actions import Action
from oldmaid_qt.input.commands import COMMANDS
from oldmaid_qt.language.phrases import NOTHING, Phrase, fill, translate
from oldmaid_qt.narration.variants import VARIANT_WORDS
from oldmaid_qt.people.players import LONE_PERSON, Player
from oldmaid_qt.storage.deck_library import DeckLibrary
from oldmaid_qt.storage.people import People
from oldmaid_qt.storage.settings import Preferences
from oldmaid_qt.widgets.controls.button import Button
from oldmaid_qt.widgets.controls.chooser import OptionsScreen
from oldmaid_qt.widgets.controls.column import Column
from oldmaid_qt.widgets.controls.option import Choice, Option, numbers, setting
from oldmaid_qt.widgets.controls.screen import Screen
from oldmaid_qt.widgets.settings.deck_choice import deck_option, second_language


def _players(count: int) -> Phrase:
    #: "4 players"
    return translate("GameOptions", "%n players", None, count)


def _kinds(count: int) -> Phrase:
    #: The length of the deck, in ranks or pictures: "13 kinds of card".
    return translate("GameOptions", "%n kinds of card", None, count)


_PICTURES = {
    "classic": "faces/queen",
    "pictures": "pictures/duck",
    "color-pairs": "faces/old-maid",
    "joker": "faces/joker",
    "old-boy": "faces/old-boy",
}


def _when(explanation: Phrase) -> list[Choice]:
    return [
        #: When an option is on.
        Choice("little-ones", translate("GameOptions", "Only in Little Ones")),
        #: When an option is on.
        Choice("always", translate("GameOptions", "In every game"), explanation),
        #: When an option is on.
        Choice("never", translate("GameOptions", "Never")),
    ]


def _last_time(player: Player | None) -> Phrase:
    if player is None:
        return NOTHING
    if player.id == LONE_PERSON.id:
        #: Under "The loser deals next".
        return translate("GameOptions", "You had the Old Maid last time.")
    #: Under "The loser deals next": "Walt had the Old Maid last time."
    message = translate("GameOptions", "{player} had the Old Maid last time.")
    return fill(message, player=player.name)


def loser_deals(preferences: Preferences, people: People) -> Option:
    #: A house rule, as a check box.
    title = translate("GameOptions", "The loser deals next")
    detail = _last_time(people.now.last_maid)
    return setting(preferences, "loser_deals", "hand", title, detail=detail)


def maid_wins(preferences: Preferences) -> Option:
    #: A house rule, as a check box.
    title = translate("GameOptions", "Whoever ends with the Old Maid wins")
    #: Explains the check box before it.
    detail = translate("GameOptions", "The others are still safe, so nobody loses.")
    return setting(preferences, "maid_wins", "star", title, detail=detail)


def _deck_length(preferences: Preferences, seats: int | None) -> Option:
    """Shows the deck that will really be used, and offers none that is too short."""

    def length(wanted: int) -> int:
        game = preferences.game
        return game._replace(ranks=wanted).rules_for(seats or game.players).ranks

    option = setting(
        preferences,
        "ranks",
        "number",
        #: A game option.
        translate("GameOptions", "Size of the deck"),
        #: Explains the length of the deck.
        detail=translate(
            "GameOptions", "Fewer kinds of card make smaller hands and a quicker game."
        ),
    )
    return option._replace(
        value=lambda: length(preferences.game.ranks),
        offered=lambda: numbers(range(length(RANKS[0]), RANKS.stop), _kinds),
    )


def deck(preferences: Preferences) -> Option:
    variants = [
        Choice(name, *words, _PICTURES.get(name, "icons/eye"))
        for name, words in VARIANT_WORDS.items()
    ]
    #: A game option: which variant.
    title = translate("GameOptions", "Kind of game")
    return setting(preferences, "variant", "cards", title, variants)


def next_game(preferences: Preferences, shelf: DeckLibrary, seats: int | None) -> list[Option]:
    option = partial(setting, preferences)
    options = [
        #: A game option.
        option(
            "players",
            "people",
            translate("GameOptions", "Players"),
            numbers(PLAYERS, _players),
            #: Explains the number of players.
            translate("GameOptions", "You and the animals. More players make a longer game."),
        ),
        #: A game option: Easy, Normal or Hard.
        option(
            "level",
            "star",
            translate("GameOptions", "How tricky the animals are"),
            [
                #: A level.
                Choice(
                    "easy",
                    translate("GameOptions", "Easy"),
                    #: Explains the choice before it, in one line.
                    translate(
                        "GameOptions",
                        "The animals never mix their cards, so you can follow the Old Maid.",
                    ),
                ),
                #: A level.
                Choice(
                    "normal",
                    translate("GameOptions", "Normal"),
                    #: Explains the choice before it, in one line.
                    translate("GameOptions", "The animals mix their cards every time."),
                ),
                #: A level.
                Choice(
                    "hard",
                    translate("GameOptions", "Hard"),
                    #: Explains the choice before it, in one line.
                    translate(
                        "GameOptions",
                        "The animals slide the Old Maid to the place that you pick most.",
                    ),
                ),
            ],
        ),
        deck(preferences),
        deck_option(preferences, shelf),
        second_language(preferences),
        loser_deals(preferences, preferences.people),
        maid_wins(preferences),
        _deck_length(preferences, seats),
        #: A game option.
        option(
            "takes_from",
            "again",
            translate("GameOptions", "Who you take a card from"),
            [
                #: A direction.
                Choice(
                    "left",
                    translate("GameOptions", "Take from the left"),
                    #: Explains the choice before it, in one line.
                    translate("GameOptions", "Then the player on your right takes from you."),
                ),
                #: A direction.
                Choice(
                    "right",
                    translate("GameOptions", "Take from the right"),
                    #: Explains the choice before it, in one line.
                    translate(
                        "GameOptions", "Then you hold out your cards to the player on your left."
                    ),
                ),
            ],
        ),
        option(
            "find_pair",
            "eye",
            #: A game option.
            translate("GameOptions", "Find your own pairs"),
            #: Explains the option before it.
            _when(
                translate("GameOptions", "After each draw, you look for a pair in your own hand.")
            ),
        ),
        option(
            "funny_faces",
            "people",
            #: A game option.
            translate("GameOptions", "Giggles give the Old Maid away"),
            #: Explains the option before it.
            _when(translate("GameOptions", "An animal may giggle when you point at her card.")),
        ),
    ]
    return [each for each in options if not (seats and each.name == "players")]


def deal_button(screen: Screen, action: Action) -> Button:
    #: The button that starts a game with the options above it.
    words = translate("Options", "Deal the Cards")
    return Button(screen.sheet, "icons/play", words, screen.asks(action), primary=True)


class GameOptionsScreen(OptionsScreen):
    """`seats` is the size of the family's table, if the next deal is for them."""

    title = COMMANDS[Action.GAME_OPTIONS].words

    def __init__(self, preferences: Preferences, shelf: DeckLibrary, seats: int | None) -> None:
        #: A heading above the game options.
        heading = translate("GameOptions", "For the next game")
        super().__init__([(heading, next_game(preferences, shelf, seats))])
        self._decks = self.button_for(Action.DECKS)
        self._deal = deal_button(self, Action.DEAL_SAME_TABLE if seats else Action.DEAL_ALONE)

    def arrange_body(self, column: Column) -> None:
        super().arrange_body(column)
        column.grid([self._decks, self._deal], 340)
